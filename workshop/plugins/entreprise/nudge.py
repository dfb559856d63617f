"""What the coach's Next does to a card table: deal, call the last round, end play, count."""

from functools import partial

from workshop.games.contract import phrase
from workshop.games.entreprise import moves
from workshop.games.entreprise.state import State
from workshop.plugin import Nudge
from workshop.plugins.entreprise.views.referee import deal_cards
from workshop.store.log import log_of, play
from workshop.store.models import Table


def nudge(table: Table) -> Nudge:
    state: State = log_of(table).state
    if state.phase == "lobby":
        return Nudge(0, phrase("card_nudge.deal"), partial(deal_cards, table), ends_play=False)
    if state.phase == "closing":
        return Nudge(3, phrase("paper.score"), partial(play, table, moves.Finish()))
    # While hands are being trimmed, the next round is the earliest that can be the last.
    if state.round + (state.task == "trim") < state.rounds:
        last_round = partial(play, table, moves.AnnounceLastRound())
        return Nudge(1, phrase("card_nudge.last_round"), last_round, cuts_short=True)
    label = phrase("card_nudge.traps" if state.on_paper else "card_nudge.end")
    return Nudge(2, label, partial(play, table, moves.EndNow()), cuts_short=not state.on_paper)
