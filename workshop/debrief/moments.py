"""The order in which moments are offered, over one table or several."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from workshop.games.contract import Moment

Table = TypeVar("Table")

TOP = 5  # as many as a debrief can use
# The weight that a table's moments lose each time one is picked, so that all tables are heard.
TURN_TAKING = 0.1


def ranked(tables: Mapping[Table, Sequence[Moment]]) -> list[tuple[Table, Moment]]:
    """Every moment, the best first. A moment that is like an earlier one is moved down the list."""
    remaining = [(table, moment) for table, moments in tables.items() for moment in moments]
    order: list[tuple[Table, Moment]] = []
    while remaining:
        heard: Counter[Table] = Counter()
        candidates = remaining
        while candidates:
            best = max(
                candidates,
                key=lambda pair: (
                    bool(pair[1].text),
                    pair[1].weight - TURN_TAKING * heard[pair[0]],
                ),
            )
            order.append(best)
            heard[best[0]] += 1
            remaining = [pair for pair in remaining if pair is not best]
            candidates = [pair for pair in candidates if not alike(pair[1], best[1])]
    return order


def alike(one: Moment, other: Moment) -> bool:
    """Two moments are alike when they would start the same conversation."""
    return one.kind == other.kind or one.practices[:1] == other.practices[:1]
