"""The arithmetic of a day: rounds for the minutes available, delay, a table's pace."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from workshop.games.contract import Refusal

# An estimate, not a measurement. It puts 12 rounds with four groups at 55 minutes.
SECONDS_A_MOVE = 15
SHORTEST_PLAY = 15  # minutes


class Timed(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def minutes(self) -> int: ...


@dataclass(frozen=True)
class Length:
    """How long a game of a set number of rounds takes, by the number of groups at its table."""

    rounds: range  # the numbers of rounds that the rules allow
    full_game: Mapping[int, int]
    moves_a_round: Callable[[int], float]

    def moves_in(self, rounds: int, groups: int) -> int:
        return round(rounds * self.moves_a_round(groups))

    def minutes_for(self, rounds: int, groups: int) -> int:
        return round(self.moves_in(rounds, groups) * SECONDS_A_MOVE / 60)

    def rounds_in(self, minutes: int, groups: int) -> int:
        """The most rounds that fit, from the fewest that the rules allow to a full game."""
        lengths = range(self.rounds[0], self.full_game[groups] + 1)
        fitting = (n for n in lengths if self.minutes_for(n, groups) <= minutes)
        return max(fitting, default=self.rounds[0])


def spent_on(steps: Sequence[Timed], kind: str) -> int:
    return sum(step.minutes for step in steps if step.kind == kind)


def length_of(steps: Sequence[Timed]) -> int:
    return sum(step.minutes for step in steps)


def debrief_due(steps: Sequence[Timed]) -> int:
    """The minutes that debriefs should get: a third of the day, not counting breaks."""
    return math.ceil((length_of(steps) - spent_on(steps, "break")) / 3)


def fit(steps: Sequence[Timed], minutes: int) -> list[int]:
    """Each step's minutes in a day of that length: the debrief gets its third, play the rest."""
    plays, debriefs = ([s.minutes for s in steps if s.kind == kind] for kind in ("play", "debrief"))
    if not plays or not debriefs:
        raise Refusal("agenda.nothing_to_fit")
    breaks = spent_on(steps, "break")
    fixed = length_of(steps) - sum(plays) - sum(debriefs) - breaks
    least = breaks + max(math.ceil((fixed + SHORTEST_PLAY * len(plays)) * 1.5), 3 * len(debriefs))
    if minutes < least:
        raise Refusal("agenda.too_short", least=least)
    debrief = math.ceil((minutes - breaks) / 3)
    shares = {
        "debrief": _share(debrief, debriefs),
        "play": _share(minutes - breaks - fixed - debrief, plays),
    }
    return [shares[step.kind].pop(0) if step.kind in shares else step.minutes for step in steps]


def _share(total: int, weights: list[int]) -> list[int]:
    """Split the total into integers of at least 1, in proportion to the weights."""
    spare = total - len(weights)
    ends = [round(spare * sum(weights[:n]) / sum(weights)) for n in range(len(weights) + 1)]
    return [1 + ends[n + 1] - ends[n] for n in range(len(weights))]


def due_at(steps: Sequence[Timed], index: int, day_started: float) -> float:
    """The planned start of step `index`. For `len(steps)`, the planned end of the day."""
    return day_started + 60 * length_of(steps[:index])


def rounds_at_pace(done: int, seconds_played: float, seconds_left: float) -> int:
    """How many more rounds a table will finish in time."""
    return int(max(0, seconds_left) * done / seconds_played)
