"""Statistics on a sample of games, with their confidence intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, stdev

from workshop.games.contract import Phrase, phrase

CONFIDENCE = 0.95


@dataclass(frozen=True, slots=True)
class Estimate:
    """A figure, and its confidence interval."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    @property
    def may_be_zero(self) -> bool:
        return self.low <= 0 <= self.high


@dataclass(frozen=True, slots=True)
class Spread:
    """Half of the games fell between the quartiles, and eight in ten between the deciles."""

    first_decile: int
    first_quartile: int
    median: int
    last_quartile: int
    last_decile: int


def mean(sample: Sequence[float], comparisons: int = 1) -> Estimate:
    """Needs two games or more. With several comparisons, the interval widens (Bonferroni)."""
    centre = fmean(sample)
    margin = _z_score(comparisons) * stdev(sample) / sqrt(len(sample))
    return Estimate(centre, centre - margin, centre + margin)


def difference(these: Sequence[float], those: Sequence[float], comparisons: int) -> Estimate:
    """The mean difference, paired game by game, as both samples come from the same shuffles."""
    return mean([this - that for this, that in zip(these, those, strict=True)], comparisons)


def rate(wins: float, games: int) -> Estimate:
    """The share of wins, with Wilson's interval, which stays accurate near 0 and 1."""
    z2, share = _z_score(1) ** 2, wins / games
    centre = (wins + z2 / 2) / (games + z2)
    margin = sqrt(z2 * (games * share * (1 - share) + z2 / 4)) / (games + z2)
    return Estimate(share, max(0, centre - margin), min(1, centre + margin))


def spread(sample: Sequence[int]) -> Spread:
    ordered = sorted(sample)
    return Spread(*(ordered[len(ordered) * percent // 100] for percent in (10, 25, 50, 75, 90)))


def interval(figure: Estimate) -> Phrase:
    return phrase("lab.interval", value=figure.value, low=figure.low, high=figure.high)


def percent_interval(share: Estimate) -> Phrase:
    value, low, high = (100.0 * part for part in (share.value, share.low, share.high))
    return phrase("lab.percent_interval", value=value, low=low, high=high)


def _z_score(comparisons: int) -> float:
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / comparisons)
