"""Seating bots at a table, setting their pace, and reading their gestures."""

import wtforms
from flask import render_template
from flask.typing import ResponseReturnValue

from workshop.games.chefs import moves as chefs
from workshop.games.chefs.roles import MOST_PLAYERS
from workshop.games.chefs.state import State as ChefsState
from workshop.games.entreprise import moves as cards
from workshop.games.entreprise.bots import STRATEGIES
from workshop.lab import driver, gestures, seats
from workshop.live.region import Region
from workshop.store.log import Stale, log_of, play
from workshop.store.models.table import Table
from workshop.web import forms
from workshop.web.chefs.tables import chefs_log
from workshop.web.doors import TABLE, found, screen
from workshop.web.pages import TABLE_PARTS

bp = screen("bots", TABLE)
bp.add_app_template_global(gestures.gesture, "bots_gesture")


class SeatForm(wtforms.Form):
    place = forms.number(forms.CHOICE, 0, MOST_PLAYERS)
    bot = forms.choice(forms.CHOICE, [*STRATEGIES, "people"])


class InviteForm(wtforms.Form):
    count = forms.number("bots.how_many", 0, MOST_PLAYERS)


class PaceForm(wtforms.Form):
    pace = forms.choice("bots.pace", list(driver.PACES))


def panel(table: Table) -> Region:
    return Region(draw_panel, (table.id,), (table.topic,))


TABLE_PARTS["bots"] = panel


def pacing(table: Table) -> dict[str, object]:
    """What lab/pace.html needs."""
    stuck = seats.held(log_of(table)) and bool(seats.next_moves(table))
    return {"paces": list(driver.PACES), "pace": driver.pace_of(table.id), "held": stuck}


def draw_panel(table_id: int) -> str:
    table = found(Table, table_id)
    log = log_of(table)
    if log.status.on_paper or log.status.over:
        return ""
    state, places = log.state, range(len(log.status.places))
    with_roles = isinstance(state, ChefsState)
    return render_template(
        "lab/bots.html",
        table=table,
        status=log.status,
        places=state.present if with_roles else places,
        bots=state.bots,
        invited=state.invited if with_roles and not log.status.dealt else None,
        most=MOST_PLAYERS,
        strategies=() if with_roles else STRATEGIES,
        **pacing(table),
    )


@bp.post("/bots/seat")
def hand_over(table: Table) -> ResponseReturnValue:
    form = forms.checked(SeatForm)
    place, bot = form.place, None if form.bot == "people" else form.bot
    if isinstance(log_of(table).state, ChefsState):
        play(table, chefs.HandOver(place, bot is not None))
    else:
        play(table, cards.HandOver(place, bot))
    return forms.done()


@bp.post("/bots/invite")
def invite(table: Table) -> ResponseReturnValue:
    if chefs_log(table).status.dealt:
        raise Stale
    play(table, chefs.InviteBots(forms.checked(InviteForm).count))
    return forms.done()


@bp.post("/bots/pace")
def set_pace(table: Table) -> ResponseReturnValue:
    driver.set_pace(table, forms.checked(PaceForm).pace)
    return forms.done()


@bp.post("/bots/resume")
def resume(table: Table) -> ResponseReturnValue:
    """After an undo. One move is enough, as they wait only while the undo is the last entry."""
    if seats.held(log_of(table)):
        driver.take_turn(table)
    return forms.done()


@bp.post("/bots/gesture")
def enter_gesture(table: Table) -> ResponseReturnValue:
    log = chefs_log(table)
    gesture = gestures.gesture(log.state)
    if forms.sent_prompt() != log.prompt() or not gesture or not gesture.moves:
        raise Stale
    for move in gesture.moves:
        play(table, move)
    return forms.done()
