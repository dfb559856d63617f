"""Rehearsing Les petits chefs against bots, as its Consultant or as a player."""

import secrets
from collections.abc import Sequence
from random import Random

from flask import Response, render_template, url_for

from workshop.games.chefs import moves as m
from workshop.games.chefs.bots import bot_moves, memory_of
from workshop.games.chefs.game import GAME
from workshop.games.chefs.roles import ROLES, Deal, Role, suggested_deal
from workshop.games.chefs.rules import Settings, decide, setup
from workshop.games.chefs.state import after, state_of
from workshop.games.chefs.steps import asked
from workshop.games.contract import ROOM
from workshop.plugins.chefs.bots import POLLS, bot_leads
from workshop.room import joining
from workshop.store.log import log_of, open_table, play
from workshop.store.models import Table
from workshop.web import LAPTOP, blueprint, forms, t
from workshop.web.lab.rehearsal import begin, fresh_workshop

bp = blueprint(__name__, LAPTOP)

PLAYERS = 12  # the fewest for whom the suggested deal has every usual role


class StartForm(forms.Form):
    role = forms.choice("chefs_rehearsal.part", ["consultant", "any", *ROLES])


@bp.post("/rehearsal/chefs")
def start() -> Response:
    part = forms.checked(StartForm).role
    if part == "consultant":
        return begin(rehearse_consultant())
    return begin(rehearse_role(next((role for role in ROLES if role == part), None)))


def rehearse_consultant() -> Table:
    """The table waits for its deal, which is the Consultant's first job."""
    table = _open_table(secrets.randbits(63))
    play(table, m.InviteBots(PLAYERS))
    joining.seat(table.workshop.participants[0], table, None, host=True)
    return table


def rehearse_role(role: Role | None) -> Table:
    """The coach is dealt `role`, or a random role if it is None."""
    deal = suggested_deal(PLAYERS)
    if role == "thief":
        deal = Deal(deal.bosses, (*deal.specials, role))
    opening = m.InviteBots(PLAYERS - 1), m.Start((t("rehearsal.player"),), deal)
    seed = secrets.randbits(63)
    while role not in (None, _first_card(seed, opening)):
        seed += 1
    table = _open_table(seed)
    for move in opening:
        play(table, move)
    joining.seat(table.workshop.participants[0], table, 0)
    return table


def _first_card(seed: int, opening: Sequence[m.Move]) -> Role | None:
    state = state_of(setup(Settings((), seed)))
    for move in opening:
        state = after(state, decide(state, move))
    return state.roles[0]


def skip_to_the_end(table: Table) -> None:
    log = log_of(table)
    rng = Random(log.state.seed)
    if not log.status.dealt:
        play(table, m.InviteBots(PLAYERS))
        log = play(table, m.Start(()))
    for place in log.state.present:
        log = play(table, m.HandOver(place, bot=True))
    if None in log.state.roles:
        log = play(table, m.EnterCards(tuple(rng.sample(log.state.deck, len(log.state.roles)))))
    while not log.status.over:
        for move in bot_moves(log.state, rng):
            log = play(table, move)


def _open_table(seed: int) -> Table:
    return open_table(fresh_workshop(t), t("rehearsal.table"), GAME.id, Settings((), seed))


def phone_url(table: Table) -> str | None:
    leading = any(seat.host for seat in table.seats)
    return url_for("chefs.desk.page", table=table, lead=1, framed=1) if leading else None


def controls(table: Table) -> str:
    """Buttons for the choices that a player in a real room would make by pointing."""
    log = log_of(table)
    if not bot_leads(table) or not log.status.dealt:
        return ""
    offer = asked(log.state)
    called = 0 in offer.actors and 0 not in log.state.bots and not offer.spoken
    my_turn = offer.step == "deal" or (called and offer.step not in POLLS)
    return render_template(
        "chefs/rehearsal_controls.html",
        table=table,
        log=log,
        view=log.view(ROOM),
        memory=memory_of(log.state, 0),
        offer=offer if my_turn else None,
    )
