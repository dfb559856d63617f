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
    moves: tuple[Turn, ...]  # the moves to compare, all by the same company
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
    """The state with every card that this company can't see dealt again at random."""
    real = state.secrets
    rivals = [rival for rival in range(len(state.companies)) if rival != place]
    unseen = [card for rival in rivals for card in real.hands[rival]]
    unseen = sorted([*unseen, *real.pile, *real.discards, *real.faces.values()])
    rng.shuffle(unseen)
    cards = iter(unseen)
    hands, drawn = list(real.hands), list(real.drawn)
    for rival in rivals:
        hands[rival] = tuple(islice(cards, len(hands[rival])))
        drawn[rival] = hands[rival][: len(drawn[rival])]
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
