"""The card laid last at a table, which the projector shows large for a moment."""

from functools import lru_cache
from typing import NamedTuple

from workshop.content.practices import BuiltInPractice, practices_for
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.deck import Card
from workshop.games.entreprise.score import score
from workshop.games.entreprise.state import State
from workshop.plugins.entreprise.race import alone_ahead
from workshop.store.log import Log, Recorded


class Laying(NamedTuple):
    recorded: Recorded  # its id only grows: an undo never gives an id back
    place: int
    number: int
    shown: bool  # not if it was copied from a sheet or removed, nor once play has ended
    overtakes: bool


def last_laying(log: Log) -> Laying | None:
    state: State = log.state
    for step in reversed(log.steps):
        for recorded in reversed(step.events):
            if type(laid := recorded.event) is ev.Laid:
                shown = (
                    state.phase == "playing"
                    and not any(type(each.event) is ev.SheetEntered for each in step.events)
                    and state.companies[laid.place].find(laid.number) is not None
                )
                overtakes = shown and _overtakes(state, laid)
                return Laying(recorded, laid.place, laid.number, shown, overtakes)
    return None


def _overtakes(state: State, laid: ev.Laid) -> bool:
    totals = [company.score.total for company in state.companies]
    if alone_ahead(totals) != laid.place:
        return False
    others = [each.card for each in state.companies[laid.place].laid if each.number != laid.number]
    totals[laid.place] = score(others).total
    return alone_ahead(totals) != laid.place


@lru_cache(maxsize=100)
def practice_behind(card: Card) -> BuiltInPractice | None:
    """A card that a house deck added leads to none."""
    return next(iter(practices_for([card.id])), None)
