"""What the coach's Next does to a table: deal the roles, or stop a game that is still going on."""

from functools import partial

from workshop.games.chefs.moves import Start, Stop
from workshop.games.chefs.roles import FEWEST_PLAYERS, MOST_PLAYERS, Deal
from workshop.games.contract import phrase
from workshop.plugin import Nudge
from workshop.plugins.chefs.views.lobby import deal_roles, last_choices, table_size, usual_delivery
from workshop.plugins.chefs.views.tables import players_of
from workshop.store.log import log_of, play
from workshop.store.models import Table


def nudge(table: Table) -> Nudge | None:
    log = log_of(table)
    if log.status.dealt:
        label = phrase("chefs_nudge.stop_paper" if log.status.on_paper else "chefs_nudge.stop")
        stop = partial(play, table, Stop())
        return Nudge(1, label, stop, cuts_short=True, warns=not log.status.on_paper)
    delivery, chosen = usual_delivery(table), last_choices(log)
    on_paper = delivery == "paper"
    players = table_size(table) if on_paper else len(players_of(table)) + log.state.invited
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        return None
    start = Start((), delivery=delivery)
    if chosen and chosen.bosses + len(chosen.specials) <= players:
        start = Start((), Deal(chosen.bosses, chosen.specials), chosen.with_director, delivery)
    label = phrase("chefs_nudge.begin" if on_paper else "chefs_nudge.deal")
    return Nudge(0, label, partial(deal_roles, table, start, players * on_paper), ends_play=False)
