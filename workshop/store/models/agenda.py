"""A workshop's agenda, and how far the day has gone through it."""

from sqlalchemy.orm import Mapped, mapped_column

from workshop.games.contract import Json
from workshop.store import topics
from workshop.store.database import Model
from workshop.store.models.keys import NEVER_REUSE_IDS, Id, WorkshopId, announcing


class AgendaStep(Model):
    __tablename__ = "agenda_steps"
    unstamped = ("started_at", "ended_at", "scene_before", "position")
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    position: Mapped[int]
    kind: Mapped[str]  # one of room/plans.py's KINDS
    game: Mapped[str | None]
    variant: Mapped[str | None]  # which of the game's variants, if it has any
    title: Mapped[str] = mapped_column(default="")  # if set, shown instead of the kind's name
    minutes: Mapped[int]
    guide_id: Mapped[str | None]  # of a debrief; by default, the one that suits its game

    started_at: Mapped[float | None]
    ended_at: Mapped[float | None]
    # The projector's scene when this step began, which "back" restores.
    scene_before: Mapped[Json] = mapped_column(default=dict)

    changes = announcing(topics.AGENDA)


class Press(Model):
    """One press of Next, with what it takes to undo it: see web/day/presses.py."""

    __tablename__ = "presses"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    key: Mapped[str]  # says what it did
    before: Mapped[Json]
    after: Mapped[Json]

    changes = announcing(topics.AGENDA)
