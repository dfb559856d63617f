"""A table plays one game, and keeps it as a log."""

import math
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from sqlalchemy.orm import Mapped, mapped_column, relationship

from workshop.games.contract import Json
from workshop.store import topics
from workshop.store.database import Model
from workshop.store.models.keys import NEVER_REUSE_IDS, Id, WorkshopId, part_of, renames
from workshop.store.topics import Change, Topic

if TYPE_CHECKING:
    from workshop.store.models.people import Seat
    from workshop.store.models.workshop import Workshop


class Table(Model):
    __tablename__ = "tables"
    unstamped = ("revealed_step",)
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    name: Mapped[str]
    game: Mapped[str]
    # The last step of its log when its result was shown to the room: see room/secrecy.py.
    revealed_step: Mapped[int | None]

    workshop: Mapped["Workshop"] = relationship(back_populates="tables")
    seats: Mapped[list["Seat"]] = relationship(
        back_populates="table", order_by="Seat.id", cascade="all, delete-orphan"
    )

    @property
    def topic(self) -> Topic:
        return topics.table(self.id)

    def changes(self) -> Iterable[Change]:
        return [
            (self.workshop_id, name) for name in (topics.TABLES, topics.TABLE_LIST, self.topic)
        ] + renames(self, self.workshop_id, "name")


class Clock:
    """Never returns the same time twice, though Windows' clock ticks only 64 times a second.

    A cached log identifies its last entry by time, so a rolled-back entry's time must not recur.
    """

    tick = last = 0.0

    def now(self) -> float:
        tick = time.time()
        self.last = math.nextafter(self.last, math.inf) if tick == self.tick else tick
        self.tick = tick
        return self.last


class Entry(Model):
    """One line of a table's log, never changed: a move's events, or an undo of the last move."""

    __tablename__ = "entries"

    table_id: Mapped[int] = part_of("tables", primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)  # from 1
    at: Mapped[float] = mapped_column(default=Clock().now)
    undoes: Mapped[int | None]
    events: Mapped[list[Json]] = mapped_column(default=list)  # each {"id", "kind", "data"}

    table: Mapped[Table] = relationship()

    def changes(self) -> Iterable[Change]:
        return [(self.table.workshop_id, name) for name in (topics.TABLES, self.table.topic)]
