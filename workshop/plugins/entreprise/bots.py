"""What the bots seated at a real table do next."""

from random import Random

from workshop.games.entreprise.bots import bot_move
from workshop.games.entreprise.state import State
from workshop.store.log import Log, log_of
from workshop.store.models import Table


def next_moves(table: Table) -> list[object]:
    log = log_of(table)
    waiting = [place for place in log.state.waiting if place in log.state.bots]
    return [move_of(log, place) for place in waiting[:1]]


def move_of(log: Log, place: int) -> object:
    state: State = log.state
    rng = Random(f"{state.secrets.seed}/{place}/{log.game.prompt(state, place)}")
    return bot_move(state, place, state.bots[place], rng)
