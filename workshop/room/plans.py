"""The ready plans of content/plans.toml, from which an agenda starts."""

from functools import cache
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict, PositiveInt

from workshop.content.files import CONTENT, read_toml
from workshop.games.contract import Words
from workshop.plugin import plugins

Kind = Literal["welcome", "seating", "briefing", "play", "debrief", "break", "review", "closing"]
KINDS: tuple[Kind, ...] = get_args(Kind)
ABOUT_A_GAME = ("seating", "briefing", "play", "debrief")


class PlannedStep(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    kind: Kind
    minutes: PositiveInt
    game: str | None = None
    title: Words | None = None


class ReadyPlan(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Words
    pitch: Words
    steps: list[PlannedStep]

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(step.game for step in self.steps if step.game))

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)


def ready_plans() -> dict[str, ReadyPlan]:
    """The plans whose games are all installed."""
    return {
        name: plan
        for name, plan in written_plans().items()
        if all(step.game in (None, *plugins()) for step in plan.steps)
    }


@cache
def written_plans() -> dict[str, ReadyPlan]:
    return read_toml(CONTENT / "plans.toml", dict[str, ReadyPlan])
