"""Where a debrief stands, and its dot votes."""

from collections.abc import Iterable

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from workshop.games.contract import Json
from workshop.store import topics
from workshop.store.database import Model
from workshop.store.models.keys import LASTING_IDS, Id, WorkshopId
from workshop.store.topics import Change


class Debrief(Model):
    """A workshop has at most one that isn't finished."""

    __tablename__ = "debriefs"
    __table_args__ = LASTING_IDS

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    game: Mapped[str]  # whose guide it follows
    scope: Mapped[str]  # one "table", all those of its "game", or the whole "workshop"
    table_id: Mapped[int | None] = mapped_column(
        ForeignKey("tables.id", ondelete="SET NULL"), index=True
    )
    length: Mapped[int]  # in minutes, as the guide offers them
    finished: Mapped[bool] = mapped_column(default=False)

    phase: Mapped[str]
    # By phase, the seconds that its timer had left when the room moved on.
    time_left: Mapped[Json] = mapped_column(default=dict)
    # The question put to the room: a moment's, or else the coach's own, or else the phase's
    # (0 is its main one, and the spare ones follow).
    moment_table_id: Mapped[int | None] = mapped_column(
        ForeignKey("tables.id", ondelete="SET NULL"), index=True
    )
    moment_id: Mapped[str | None]
    own_question: Mapped[str] = mapped_column(default="")
    question: Mapped[int] = mapped_column(default=0)
    # Whether phones may answer it.
    listening: Mapped[bool] = mapped_column(default=True)

    def changes(self) -> Iterable[Change]:
        return [(self.workshop_id, topics.DEBRIEF), (self.workshop_id, topics.DEBRIEF_ON_PHONES)]


class Vote(Model):
    __tablename__ = "votes"
    __table_args__ = LASTING_IDS

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    debrief_id: Mapped[int] = mapped_column(
        ForeignKey("debriefs.id", ondelete="CASCADE"), index=True
    )
    allowance: Mapped[int]  # dots a person
    closed: Mapped[bool] = mapped_column(default=False)

    def changes(self) -> Iterable[Change]:
        return [(self.workshop_id, topics.VOTES), (self.workshop_id, topics.DEBRIEF_ON_PHONES)]


class Ballot(Model):
    """That someone has voted, and with how many dots; never on what."""

    __tablename__ = "ballots"
    # With no row numbers, the order in which people voted is not kept either.
    __table_args__ = ({"sqlite_with_rowid": False},)

    vote_id: Mapped[int] = mapped_column(
        ForeignKey("votes.id", ondelete="CASCADE"), primary_key=True
    )
    participant_id: Mapped[int] = mapped_column(
        ForeignKey("participants.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    spent: Mapped[int]
