"""The card game's strategies against each other, with any deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import TypeAlias

from workshop.games.entreprise.bots import play_out
from workshop.games.entreprise.deck import Deck
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.moves import Deal
from workshop.games.entreprise.screen import play
from workshop.games.entreprise.setup import USUAL_ROUNDS, Settings, setup
from workshop.lab.figures import Estimate, Spread, mean, rate, spread

RIVALS = ("general", "teams", "practices", "values")

Scores: TypeAlias = tuple[int, ...]  # in the order of the contest's bots


@dataclass(frozen=True)
class Contest:
    deck: Deck
    bots: tuple[str, ...] = RIVALS
    rounds: int = USUAL_ROUNDS
    seed: int = 0

    def __call__(self, number: int) -> Scores:
        """Play one game. Successive games go through every seating order of the bots."""
        orders = list(permutations(range(len(self.bots))))
        seated = orders[number % len(orders)]
        rng = Random(f"{self.seed}/{number}")
        names = tuple(map(str, seated))
        settings = Settings(self.deck, names, self.rounds, on_paper=False, seed=rng.getrandbits(63))
        dealt = play(state_after(setup(settings)), Deal()).state
        finals = play_out(dealt, [self.bots[bot] for bot in seated], rng).finals
        return tuple(finals[seated.index(bot)].total for bot in range(len(self.bots)))


@dataclass(frozen=True, slots=True)
class Standing:
    bot: str
    wins: Estimate
    score: Estimate
    spread: Spread


def standings(bots: Sequence[str], games: Sequence[Scores]) -> list[Standing]:
    return [
        Standing(bot, wins(games, index), mean(scores), spread(scores))
        for index, (bot, scores) in enumerate(zip(bots, zip(*games, strict=True), strict=True))
    ]


def wins(games: Sequence[Scores], index: int) -> Estimate:
    """A tie splits the win, so that the shares add up to all the games."""
    shares = [1 / scores.count(max(scores)) for scores in games if scores[index] == max(scores)]
    return rate(sum(shares), len(games))
