"""Who is to sit where, planned for each game before its tables are opened."""

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped

from workshop.store import topics
from workshop.store.database import Model
from workshop.store.models.keys import Id, ParticipantId, WorkshopId, announcing


class Placement(Model):
    __tablename__ = "placements"
    __table_args__ = (UniqueConstraint("participant_id", "game"),)

    id: Mapped[Id]  # gives the seat order
    workshop_id: Mapped[WorkshopId]
    participant_id: Mapped[ParticipantId]
    game: Mapped[str]
    table_number: Mapped[int]  # from 0
    group_number: Mapped[int | None]  # from 0; None for whoever runs the table

    changes = announcing(topics.SEATING)


class Apart(Model):
    """Two people who shouldn't sit together. Only the coach sees this."""

    __tablename__ = "apart"
    __table_args__ = (UniqueConstraint("one_id", "other_id"),)

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    one_id: Mapped[ParticipantId]  # the lower of the two ids
    other_id: Mapped[ParticipantId]

    changes = announcing(topics.SEATING)
