"""What the bots seated at a real table do next."""

from random import Random

from workshop.games.chefs import bots
from workshop.games.chefs import moves as m
from workshop.games.chefs.state import State
from workshop.games.chefs.steps import asked
from workshop.store.log import log_of
from workshop.store.models import Table

POLLS = ("elect", "vote")


def bot_leads(table: Table) -> bool:
    """In a rehearsal, the Consultant is a bot unless the coach took the job."""
    return table.workshop.rehearsal and not any(seat.host for seat in table.seats)


def hand_over(place: int, strategy: str | None) -> m.HandOver:
    return m.HandOver(place, strategy is not None)


def next_moves(table: Table) -> list[object]:
    state: State = log_of(table).state
    if not state.bots:
        return []
    offer, leads = asked(state), bot_leads(table)
    if offer.step in POLLS:
        return _poll_moves(state, leads)
    # A bot never ends the deal: the person says when they have read their card.
    bots_alone = offer.spoken or set(offer.actors) <= state.bots
    if leads and bots_alone and offer.step not in ("deal", "enter"):
        return [answer(state)]
    return []


def answer(state: State) -> m.Move:
    """The bots' move for this step. It is the same on every call, even after an undo."""
    return bots.bot_move(state, Random(f"{state.seed}/{state.round}/{asked(state)}"))


def ballots(state: State) -> list[m.Ballot]:
    rng = Random(f"{state.seed}/poll/{state.poll.number}")
    return list(bots.ballots(state, state.bots, rng))


def missing_ballots(state: State) -> list[m.Ballot]:
    return [ballot for ballot in ballots(state) if ballot.voter not in state.ballots]


def _poll_moves(state: State, leads: bool) -> list[object]:
    if leads and state.poll.way != "phones":
        return [m.OpenPoll("phones")]
    if state.poll.way not in ("phones", "ballots"):
        return []
    if missing := missing_ballots(state):
        return [*missing]
    return [m.ClosePoll()] if leads and len(state.ballots) == len(state.present) else []
