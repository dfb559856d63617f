"""The example's title, people and report, and the types that each game's scripted debrief uses."""

from dataclasses import dataclass
from typing import Literal

from workshop.content.guides import Purpose
from workshop.games.contract import Words


@dataclass(frozen=True, slots=True)
class Experiment:
    text: Words
    owner: str
    sign: Words
    status: Literal["planned", "worked", "mixed", "dropped"] = "planned"
    outcome: Words | None = None


@dataclass(frozen=True, slots=True)
class Remark:
    phase: Purpose
    text: Words
    source: Literal["coach", "participant", "observer"] = "coach"
    author: str | None = None
    private: bool = False
    moment: str | None = None  # a kind of moment
    practices: tuple[str, ...] = ()  # in place of the moment's own
    echo: Words | None = None  # the same thing in someone else's words, merged into it
    dots: int = 0
    action: Experiment | None = None


@dataclass(frozen=True, slots=True)
class Script:
    title: Words
    client: Words
    people: tuple[str, ...]
    goal: Words
    reading: Words
    recommendations: Words
    request: Words
    statement: Words
    before: list[int]
    after: list[int]
    worth: list[int]
    words: Words
    lessons: dict[str, Words]
