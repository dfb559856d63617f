"""A workshop's hours for its paperwork: the agenda's lengths, from the planned start.

The times at which Next was pressed would count a forgotten last step, or last night's rehearsal.
"""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from workshop.room import agenda
from workshop.store.models import AgendaStep, Workshop

HOUR = 60
USUAL_START, NOON, ONE, EVENING = 9 * HOUR, 12 * HOUR, 13 * HOUR, 18 * HOUR
LUNCHTIME = range(11 * HOUR + 30, 14 * HOUR + 1)
SHORTEST_LUNCH = 30
LONGEST_HALF_DAY = 5 * HOUR


@dataclass(frozen=True, slots=True)
class HalfDay:
    start: int | None  # the minute of the day, if it is known
    minutes: int

    @property
    def part(self) -> str | None:
        if self.start is None:
            return None
        return (
            "morning" if self.start < NOON else "afternoon" if self.start < EVENING else "evening"
        )


def half_days(workshop: Workshop) -> list[HalfDay]:
    """One, or two around lunch, which doesn't count. None without an agenda."""
    steps = agenda.steps_of(workshop)
    if not steps:
        return []
    known = _start(workshop, steps[0])
    first = USUAL_START if known is None else known
    times = list(accumulate((step.minutes for step in steps), initial=first))
    inner = range(1, len(steps) - 1)
    lunches = [n for n in inner if _is_lunch(steps[n], times[n])]
    # With no start, a long break in a short day is more likely a dinner's main course.
    is_long = times[-1] - first > LONGEST_HALF_DAY
    spans: Sequence[tuple[int, int]] = [(first, times[-1])]
    if lunches and (is_long or (known is not None and first < NOON)):
        lunch = max(lunches, key=lambda n: steps[n].minutes)
        spans = [(first, times[lunch]), (times[lunch + 1], times[-1])]
    elif is_long and first < NOON and len(steps) > 1:
        middle = min(times[1:-1], key=lambda time: abs(time - ONE))
        spans = [(first, middle), (middle, times[-1])]
    return [HalfDay(None if known is None else start, end - start) for start, end in spans]


def _is_lunch(step: AgendaStep, start: int) -> bool:
    return step.kind == "break" and step.minutes >= SHORTEST_LUNCH and start in LUNCHTIME


def _start(workshop: Workshop, first: AgendaStep) -> int | None:
    """As planned, or else when the day began, to five minutes, if that was on its date."""
    if workshop.starts_at is not None:
        return HOUR * workshop.starts_at.hour + workshop.starts_at.minute
    began = datetime.datetime.fromtimestamp(first.started_at or 0)
    if began.date() != workshop.date:
        return None
    return 5 * round((HOUR * began.hour + began.minute) / 5)
