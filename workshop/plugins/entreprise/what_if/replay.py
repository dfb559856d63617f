"""The rest of a card game, played by bots after a decision and after its alternatives."""

from dataclasses import dataclass
from itertools import islice
from random import Random

from workshop.games.entreprise.bots import play_out
from workshop.games.entreprise.screen import Turn, play
from workshop.games.entreprise.state import Secrets, State

# A replay plays about this many activities in all, so that it takes a few seconds at any round.
ACTIVITIES = 12_000
FEWEST_RUNS, MOST_RUNS = 30, 300


@dataclass(frozen=True)
class Replay:
    state: State
    moves: tuple[Turn, ...]  # one company's
    gains_turned: int

    @property
    def runs(self) -> int:
        state = self.state
        left = (state.rounds - state.round + 1) * len(state.companies)
        return min(max(ACTIVITIES // (left * len(self.moves)), FEWEST_RUNS), MOST_RUNS) // 10 * 10

    def __call__(self, number: int) -> tuple[int, ...]:
        """The company's final score after each move, all from one shuffle."""
        place = self.moves[0].place
        state = reshuffled(self.state, place, self.gains_turned, Random(f"cards/{number}"))
        bots = ["general"] * len(state.companies)
        ends = (play_out(play(state, move).state, bots, Random(number)) for move in self.moves)
        return tuple(end.finals[place].total for end in ends)


def reshuffled(state: State, place: int, gains_turned: int, rng: Random) -> State:
    """A table that this company couldn't tell from the real one, and that owes it nothing else."""
    real = state.secrets
    rivals = [seat for seat in range(len(state.companies)) if seat != place]
    unseen = [card for seat in rivals for card in real.hands[seat]]
    unseen = sorted([*unseen, *real.pile, *real.discards, *real.faces.values()])
    rng.shuffle(unseen)
    cards = iter(unseen)
    hands, drawn = list(real.hands), list(real.drawn)
    for seat in rivals:
        hands[seat] = tuple(islice(cards, len(hands[seat])))
        drawn[seat] = hands[seat][: len(drawn[seat])]
    # A Gains card goes under the pile once turned, so everyone knows where those are.
    hidden = max(0, len(real.gains) - gains_turned)
    secrets = Secrets(
        seed=rng.getrandbits(63),
        hands=tuple(hands),
        drawn=tuple(drawn),
        faces={team: next(cards) for team in sorted(real.faces)},
        discards=tuple(islice(cards, len(real.discards))),
        pile=tuple(cards),
        gains=(*rng.sample(sorted(real.gains[:hidden]), hidden), *real.gains[hidden:]),
    )
    return state._replace(secrets=secrets)
