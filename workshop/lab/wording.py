"""Figures in words."""

from workshop.games.contract import Phrase, phrase
from workshop.lab.figures import Estimate


def interval(figure: Estimate) -> Phrase:
    return phrase("lab.interval", value=figure.value, low=figure.low, high=figure.high)


def percent_interval(share: Estimate) -> Phrase:
    value, low, high = (100.0 * part for part in (share.value, share.low, share.high))
    return phrase("lab.percent_interval", value=value, low=low, high=high)
