"""How a deal of Les petits chefs turns out when bots play it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, get_args

from workshop.games.bot_names import NAMES
from workshop.games.chefs.bots import play_out
from workshop.games.chefs.events import Winner
from workshop.games.chefs.roles import Deal, deck_for
from workshop.games.chefs.rules import Settings, setup
from workshop.games.chefs.state import state_of
from workshop.games.contract import Phrase, phrase
from workshop.lab.figures import Estimate, Spread, mean, rate, spread


class Outcome(NamedTuple):
    winner: Winner | None
    iterations: int


@dataclass(frozen=True)
class BalanceTrial:
    players: int
    deal: Deal
    with_director: bool = True
    seed: int = 0

    def __post_init__(self) -> None:
        deck_for(self.deal, self.players)  # refuse a bad deal here, not in a worker

    def __call__(self, number: int) -> Outcome:
        rng = Random(f"{self.seed}/{number}")
        names = NAMES[: self.players]
        dealt = state_of(setup(Settings(names, rng.getrandbits(63), self.deal, self.with_director)))
        end = play_out(dealt, rng)
        return Outcome(end.winner, end.round)


@dataclass(frozen=True, slots=True)
class Balance:
    wins: Mapping[Winner, Estimate]
    iterations: Estimate
    spread: Spread


def balance(games: Sequence[Outcome]) -> Balance:
    winners, lengths = [game.winner for game in games], [game.iterations for game in games]
    wins = {side: rate(winners.count(side), len(games)) for side in get_args(Winner)}
    return Balance(wins, mean(lengths), spread(lengths))


def assumptions(deal: Deal) -> Phrase:
    """The text that explains how the bots play this deal."""
    if "secretary" in deal.specials:
        return phrase("chefs_lab.assumptions_secretary", others=phrase("chefs_lab.assumptions"))
    return phrase("chefs_lab.assumptions")
