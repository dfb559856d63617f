"""Who is ahead at a card table, and how the scores got there."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from workshop.games.entreprise.company import Company, LaidCard
from workshop.games.entreprise.score import score


class Race(NamedTuple):
    """An SVG drawing, in rounds and points."""

    view_box: str
    lines: list[str]  # by place
    order: list[int]  # the places, as their lines end from top to bottom


def alone_ahead(totals: Sequence[int]) -> int | None:
    """The place with the best total, unless it is shared."""
    best = max(totals)
    return totals.index(best) if totals.count(best) == 1 else None


def race_of(companies: Sequence[Company], round: int) -> Race:
    scores = [_scores(company.laid) for company in companies]
    low, high = min(map(min, scores)), max(map(max, scores))
    lines = [
        " ".join([f"{x},{-total}" for x, total in (*enumerate(totals), (round, totals[-1]))])
        for totals in scores
    ]
    order = sorted(range(len(scores)), key=lambda place: -scores[place][-1])
    return Race(f"0 {-high} {round} {high - low or 1}", lines, order)


@lru_cache(maxsize=100)
def _scores(laid: tuple[LaidCard, ...]) -> tuple[int, ...]:
    """The live score at the start, then after each round up to that of the last card."""
    return tuple(
        score([each.card for each in laid if (each.round or 0) <= round]).total
        for round in range(max(each.round or 0 for each in laid) + 1)
    )
