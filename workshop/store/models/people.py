"""Who is in the room, where they sit, and which devices may act for them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from workshop.store import topics
from workshop.store.database import Model
from workshop.store.models.keys import (
    NEVER_REUSE_IDS,
    Id,
    ParticipantId,
    WorkshopId,
    part_of,
    renames,
)
from workshop.store.models.workshop import Workshop
from workshop.store.topics import Change

if TYPE_CHECKING:
    from workshop.store.models.table import Table


class Participant(Model):
    __tablename__ = "participants"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    name: Mapped[str]
    observer: Mapped[bool] = mapped_column(default=False)

    workshop: Mapped[Workshop] = relationship(back_populates="participants")
    seats: Mapped[list["Seat"]] = relationship(
        back_populates="participant", order_by="Seat.table_id", cascade="all, delete"
    )
    passes: Mapped[list["Pass"]] = relationship(back_populates="participant", cascade="all, delete")

    @property
    def has_phone(self) -> bool:
        return any(not access.pending for access in self.passes)

    def changes(self) -> Iterable[Change]:
        return [
            (self.workshop_id, topics.PEOPLE),
            (self.workshop_id, topics.person(self.id)),
            *renames(self, self.workshop_id, "name"),
        ]


class Seat(Model):
    __tablename__ = "seats"
    __table_args__ = (UniqueConstraint("table_id", "participant_id"), NEVER_REUSE_IDS)

    id: Mapped[Id]
    table_id: Mapped[int] = part_of("tables", index=True)
    participant_id: Mapped[ParticipantId]
    # The company or player, as the game numbers them. None: at the table, with no place in play.
    place: Mapped[int | None]
    # Runs the table, as scribe or Consultant. This flag gives no access: only a host's pass does.
    host: Mapped[bool] = mapped_column(default=False)
    # The seat was requested after the deal, and still waits for consent.
    pending: Mapped[bool] = mapped_column(default=False)

    table: Mapped["Table"] = relationship(back_populates="seats")
    participant: Mapped[Participant] = relationship(back_populates="seats")

    def changes(self) -> Iterable[Change]:
        return [
            *self.participant.changes(),
            (self.participant.workshop_id, topics.table(self.table_id)),
        ]


class Pass(Model):
    """One device's access. Deleting the row revokes it."""

    __tablename__ = "passes"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    # "participant", "host" or "tablet". "would-host" and "refused" are requests, and open nothing.
    kind: Mapped[str]
    participant_id: Mapped[int | None] = part_of("participants", index=True)
    table_id: Mapped[int | None] = part_of("tables", index=True)
    # What the device's cookie holds; None until a device has used the invitation.
    token: Mapped[str | None] = mapped_column(unique=True)
    invitation: Mapped[str | None] = mapped_column(unique=True)
    # The pass waits for consent, as its participant already has a phone or a secret.
    pending: Mapped[bool] = mapped_column(default=False)

    participant: Mapped[Participant | None] = relationship(back_populates="passes")

    def changes(self) -> Iterable[Change]:
        return [(self.workshop_id, topics.PEOPLE), (self.workshop_id, topics.device(self.id))]
