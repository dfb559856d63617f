"""A workshop is one training session."""

import datetime
import secrets
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, TypeAlias

from sqlalchemy import JSON, false, inspect
from sqlalchemy.orm import Mapped, mapped_column, relationship

from workshop.content.texts import Translator
from workshop.games.contract import Json
from workshop.store import topics
from workshop.store.database import Model
from workshop.store.models.keys import NEVER_REUSE_IDS, Id, renames
from workshop.store.topics import Change

if TYPE_CHECKING:
    from workshop.store.models.people import Participant
    from workshop.store.models.table import Table

# No vowels, so that a code spells no word, and no letters that look alike from across a room.
CODE_LETTERS = "BCDFGHJKLMNPRSTVXZ"
CODE_LENGTH = 6

# What the room plays with: printed cards alone, printed cards and phones, or phones alone.
Medium: TypeAlias = Literal["paper", "mixed", "phones"]


def new_join_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Workshop(Model):
    __tablename__ = "workshops"
    unstamped = (
        *("join_code", "projector_token", "scene", "dark", "blank", "rings"),
        *("starts_at", "ticked"),
    )
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    title: Mapped[str]
    date: Mapped[datetime.date] = mapped_column(default=datetime.date.today)
    client: Mapped[str] = mapped_column(default="")
    language: Mapped[str]
    goal: Mapped[str] = mapped_column(default="", server_default="")  # the client's
    starts_at: Mapped[datetime.time | None]  # as planned
    head_count: Mapped[int | None]  # how many people are expected, named or not
    medium: Mapped[str | None]  # a Medium, or None if the coach wasn't asked
    one_screen: Mapped[bool] = mapped_column(default=False, server_default=false())
    # The items of the checklist that the coach has ticked.
    ticked: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")
    # A workshop in which the coach rehearses. Lists of real workshops leave it out.
    rehearsal: Mapped[bool] = mapped_column(default=False)

    join_code: Mapped[str] = mapped_column(unique=True, default=new_join_code)
    projector_token: Mapped[str] = mapped_column(unique=True, default=new_token)

    # What the projector shows: {"name": ..., "step": ...} and that scene's own keys.
    scene: Mapped[Json] = mapped_column(default=lambda: {"name": "welcome"})
    dark: Mapped[bool] = mapped_column(default=False)
    blank: Mapped[bool] = mapped_column(default=False)
    rings: Mapped[bool] = mapped_column(default=False, server_default=false())  # when time is up

    tables: Mapped[list["Table"]] = relationship(
        back_populates="workshop", order_by="Table.id", passive_deletes="all"
    )
    participants: Mapped[list["Participant"]] = relationship(
        back_populates="workshop", order_by="Participant.id", passive_deletes="all"
    )

    @property
    def t(self) -> Translator:
        """The translator for texts that the whole room reads."""
        return Translator(self.language)

    @property
    def uses_phones(self) -> bool:
        return self.medium != "paper"

    def changes(self) -> Iterable[Change]:
        yield self.id, topics.WORKSHOP
        yield from renames(self, self.id, "title", "client", "date", "language", "join_code")
        yield from renames(self, self.id, "goal", "head_count", "medium", "one_screen")
        # Phones show their planned seats while the projector does.
        scenes = inspect(self).attrs.scene.history.sum()
        if any(scene and scene["name"] == "seating" for scene in scenes):
            yield self.id, topics.SEATING
