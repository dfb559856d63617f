"""Rehearsing alone: the projector and a phone side by side, against bots."""

import wtforms
from flask import abort, render_template, url_for
from flask.typing import ResponseReturnValue

from workshop.games.chefs.bots import memory_of
from workshop.games.chefs.roles import ROLES
from workshop.games.chefs.state import State as ChefsState
from workshop.games.chefs.steps import asked
from workshop.games.contract import ROOM
from workshop.games.entreprise.setup import COMPANIES
from workshop.lab import rehearsal, seats
from workshop.live.region import Region
from workshop.store.decks import deck_choices, deck_of
from workshop.store.log import log_of
from workshop.store.models.people import Pass
from workshop.store.models.table import Table
from workshop.store.models.workshop import Workshop
from workshop.web import forms
from workshop.web.doors import LAPTOP, found, screen
from workshop.web.lab.bots import pacing
from workshop.web.language import t
from workshop.web.pages import console_page
from workshop.web.scenes import show
from workshop.web.visitor import hand_over, held_pass

bp = screen("rehearsal", LAPTOP)


class CardsForm(wtforms.Form):
    place = forms.optional_number("rehearsal.seat", 0, COMPANIES[-1] - 1, 0)
    deck = forms.optional_id()


class ChefsForm(wtforms.Form):
    role = forms.choice("rehearsal.part", ["consultant", "any", *ROLES])


@bp.app_template_global()
def rehearsal_choices() -> dict[str, object]:
    return {"latest": rehearsal.latest(), "decks": deck_choices(), "roles": ROLES}


@bp.post("/rehearsal/cards")
def start_cards() -> ResponseReturnValue:
    form = forms.checked(CardsForm)
    return _begin(rehearsal.rehearse_cards(t, form.place, deck_of(form.deck)))


@bp.post("/rehearsal/chefs")
def start_chefs() -> ResponseReturnValue:
    part = forms.checked(ChefsForm).role
    if part == "consultant":
        return _begin(rehearsal.rehearse_consultant(t))
    return _begin(rehearsal.rehearse_role(t, next((r for r in ROLES if r == part), None)))


def _begin(table: Table) -> ResponseReturnValue:
    show(table.workshop, "table", table=table.id)
    return resume(table.workshop)


@bp.post("/w/<id:workshop>/rehearsal/resume")
def resume(workshop: Workshop) -> ResponseReturnValue:
    """The phone in the page is a real one, with a participant's pass in this browser."""
    if not workshop.rehearsal:
        abort(404)
    if workshop.participants and not held_pass("participant", workshop.id):
        me = workshop.participants[0]
        hand_over(Pass(workshop_id=workshop.id, kind="participant", participant=me))
    return forms.done(go=url_for("rehearsal.page", workshop=workshop))


def _table(workshop: Workshop) -> Table:
    return workshop.tables[0] if workshop.rehearsal and workshop.tables else abort(404)


@bp.get("/w/<id:workshop>/rehearsal")
def page(workshop: Workshop) -> str:
    table = _table(workshop)
    if any(seat.host for seat in table.seats) and isinstance(log_of(table).state, ChefsState):
        phone = url_for("chefs_desk.page", table=table, lead=1, framed=1)
    else:
        phone = url_for("phone.page", workshop=workshop)
    controls = Region(draw_controls, (table.id,), (table.topic,))
    return console_page("lab/rehearsal.html", {"controls": controls}, phone=phone)


def draw_controls(table_id: int) -> str:
    table = found(Table, table_id)
    log = log_of(table)
    state, part = log.state, None
    if isinstance(state, ChefsState) and seats.bot_leads(table) and state.phase != "lobby":
        # In a room, a player points with their eyes open. Here they need buttons.
        offer = asked(state)
        called = 0 in offer.actors and 0 not in state.bots and not offer.spoken
        mine = offer.step == "deal" or (called and offer.step not in seats.POLLS)
        part = {
            "view": log.view(ROOM),
            "memory": memory_of(state, 0),
            "offer": offer if mine else None,
        }
    return render_template(
        "lab/controls.html",
        workshop=table.workshop,
        table=table,
        log=log,
        part=part,
        **pacing(table),
    )


@bp.post("/w/<id:workshop>/rehearsal/skip")
def skip(workshop: Workshop) -> ResponseReturnValue:
    table = _table(workshop)
    rehearsal.skip_to_the_end(table)
    show(workshop, "finale", table=table.id)
    return forms.done()
