"""A game's guide: how to prepare it, brief it, watch it and debrief it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from workshop.content.files import CONTENT, read_toml
from workshop.games.contract import Words

# Notes are stored with these ids.
PhaseId: TypeAlias = Literal["feelings", "happened", "learned", "work", "what_if", "next"]
Grouping: TypeAlias = Literal["alone", "fives", "everyone"]

GENERAL_GUIDE = CONTENT / "general-guide.toml"  # for a game that has none of its own
LENGTHS = (15, 30, 60)  # minutes
PAUSE = 5  # the minutes of a mid-game debrief, which has its own phases


@dataclass(frozen=True, slots=True)
class Question:
    """An open question. The first `filled` form whose {facts} are all known replaces `plain`."""

    plain: Words
    filled: tuple[Words, ...] = ()


@dataclass(frozen=True, slots=True)
class Pace:
    minutes: int
    grouping: Grouping
    how: Words  # what the room does in that time, for the coach


@dataclass(frozen=True, slots=True)
class Phase:
    id: PhaseId
    name: Words
    script: Words  # to be said aloud
    question: Question  # for the projector
    spares: tuple[Question, ...]
    hints: tuple[Words, ...]  # for the coach alone
    pace: dict[int, Pace]  # by the length of the whole debrief


@dataclass(frozen=True, slots=True)
class Advice:
    title: Words
    text: Words


@dataclass(frozen=True, slots=True)
class Slot:
    minutes: int
    what: Words


@dataclass(frozen=True, slots=True)
class Guide:
    aims: tuple[Words, ...]
    materials: tuple[Words, ...]
    timing: tuple[Slot, ...]  # up to the debrief
    care: tuple[Advice, ...]  # before playing
    briefing: tuple[Words, ...]  # paragraphs to be said aloud
    watch: tuple[Words, ...]
    phases: tuple[Phase, ...]
    pause: tuple[Phase, ...]
    help: tuple[Advice, ...]  # silence, a dominant voice, blame, distress
    limits: tuple[Advice, ...]  # where the analogy fails

    def phases_for(self, length: int) -> tuple[Phase, ...]:
        """The phases of a debrief of that length, each of which has a `pace[length]`."""
        return self.pause if length == PAUSE else self.phases


@cache
def read_guide(path: Path) -> Guide:
    return read_toml(path, Guide)
