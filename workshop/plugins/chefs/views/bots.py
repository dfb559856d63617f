"""Inviting bots before the deal, and entering what they would point at."""

from flask import Response

from workshop.games.chefs.moves import InviteBots
from workshop.games.chefs.roles import MOST_PLAYERS
from workshop.plugins.chefs.bot_hints import bot_hint
from workshop.plugins.chefs.views.lobby import check_lobby
from workshop.plugins.chefs.views.tables import chefs_log
from workshop.store.log import Stale, play
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms

bp = blueprint(__name__, TABLE)
bp.add_app_template_global(bot_hint, "chefs_bot_hint")
bp.add_app_template_global(lambda: MOST_PLAYERS, "chefs_most_players")


class InviteForm(forms.Form):
    count = forms.number("chefs_lab.how_many", 0, MOST_PLAYERS)


@bp.post("/bots/invite")
def invite(table: Table) -> Response:
    check_lobby(table)
    play(table, InviteBots(forms.checked(InviteForm).count))
    return forms.done()


@bp.post("/bots/gesture")
def enter_hint(table: Table) -> Response:
    log = chefs_log(table)
    hint = bot_hint(log.state)
    if forms.sent_prompt() != log.prompt() or not hint or not hint.moves:
        raise Stale
    for move in hint.moves:
        play(table, move)
    return forms.done()
