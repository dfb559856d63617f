"""Before the deal: the people, their order, the Consultant and the roles."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from flask import Response, render_template

from workshop.games.chefs.events import Delivery, Proposed, Seated
from workshop.games.chefs.moves import Start
from workshop.games.chefs.roles import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    SPECIALS,
    Deal,
    deal_of,
    suggested_deal,
)
from workshop.games.contract import Refusal
from workshop.plugins.chefs.names import names_at
from workshop.plugins.chefs.views.tables import (
    PeopleForm,
    add_people,
    chefs_log,
    free_people,
    players_of,
)
from workshop.room import head_count
from workshop.room.seating import groups_at
from workshop.room.seats import seating_of
from workshop.store.database import db
from workshop.store.log import Log, Stale, log_of, play
from workshop.store.models import Seat, Table
from workshop.web import TABLE, blueprint, forms, t
from workshop.web.scenes import show_play

bp = blueprint(__name__, TABLE)


class SeatForm(forms.Form):
    seat = forms.row_id()


class OrderForm(SeatForm):
    place = forms.number("chefs.column_seat", 0, 999)


class ConsultantForm(forms.Form):
    seat = forms.optional_id()


class DealForm(forms.Form):
    bosses = forms.number("chefs_setup.bosses", 1, MOST_PLAYERS)
    specials = forms.several("chefs_setup.specials", SPECIALS)
    with_director = forms.flag("chefs_setup.with_director")
    delivery: Delivery = forms.choice("chefs_setup.delivery", get_args(Delivery))

    @property
    def deal(self) -> Deal:
        return Deal(self.bosses, tuple(role for role in SPECIALS if role in self.specials))


def draw_lobby(table: Table, coach: bool) -> str:
    seats, log = players_of(table), log_of(table)
    delivery = usual_delivery(table)
    players = max(len(seats) + log.state.invited, table_size(table) if delivery == "paper" else 0)
    return render_template(
        "chefs/lobby.html",
        table=table,
        coach=coach,
        log=log,
        seats=seats,
        players=players,
        consultant=next((seat for seat in table.seats if seat.host), None),
        free=free_people(table.workshop),
        suggested=suggested_deal(players),
        chosen=last_choices(log),
        delivery=delivery,
        specials=SPECIALS,
        sizes=range(FEWEST_PLAYERS, MOST_PLAYERS + 1),
    )


def usual_delivery(table: Table) -> Delivery:
    workshop, seats = table.workshop, players_of(table)
    if chosen := last_choices(log_of(table)):
        return chosen.delivery
    if workshop.medium in ("paper", "mixed") or len(seats) < FEWEST_PLAYERS <= table_size(table):
        return "paper"
    if any(seat.participant.has_phone for seat in table.seats):
        return "phones"
    return "paper" if workshop.one_screen else "passed"  # the room would see the roles go round


def last_choices(log: Log) -> Proposed | None:
    """Those of a deal that was undone, or else those of the game before."""
    for steps in reversed(list(log.undone.values())):
        seated = steps[-1].events[0].event
        if isinstance(seated, Seated):
            deal = deal_of(seated.deck)
            return Proposed(deal.bosses, deal.specials, seated.with_director, seated.delivery)
    return next((event for event in log.state.history if isinstance(event, Proposed)), None)


def check_lobby(table: Table) -> None:
    if chefs_log(table).status.dealt:
        raise Stale


def _seat(table: Table, seat_id: int | None) -> Seat:
    for seat in players_of(table):
        if seat.id == seat_id:
            return seat
    raise Stale


def _assign_places(seats: Sequence[Seat]) -> None:
    for place, seat in enumerate(seats):
        seat.place = place


def _appoint(table: Table, consultant: Seat | None) -> None:
    for seat in table.seats:
        seat.host = seat is consultant
    if consultant:
        consultant.place = None


@bp.post("/chefs/people")
def add(table: Table) -> Response:
    check_lobby(table)
    add_people(table, forms.checked(PeopleForm))
    return forms.done()


@bp.post("/chefs/people/remove")
def remove(table: Table) -> Response:
    check_lobby(table)
    db.session.delete(_seat(table, forms.checked(SeatForm).seat))
    return forms.done()


@bp.post("/chefs/people/order")
def reorder(table: Table) -> Response:
    check_lobby(table)
    form = forms.checked(OrderForm)
    moved = _seat(table, form.seat)
    seats = [seat for seat in players_of(table) if seat is not moved]
    seats.insert(form.place, moved)
    _assign_places(seats)
    return forms.done()


@bp.post("/chefs/consultant")
def name_consultant(table: Table) -> Response:
    check_lobby(table)
    seat_id = forms.checked(ConsultantForm).seat
    _appoint(table, None if seat_id is None else _seat(table, seat_id))
    return forms.done()


@bp.post("/chefs/consultant/draw")
def draw_consultant(table: Table) -> Response:
    check_lobby(table)
    if not players_of(table):
        raise Refusal("chefs_setup.nobody_yet")
    drawn = secrets.choice(players_of(table))
    _appoint(table, drawn)
    return forms.done(t("chefs_setup.drawn", name=drawn.participant.name))


@bp.post("/chefs/deal")
def deal(table: Table) -> Response:
    check_lobby(table)
    form = forms.checked(DealForm)
    start = Start((), form.deal, form.with_director, form.delivery)
    # Where the app deals no role, the people who gave no name can play too.
    players = table_size(table) if form.delivery == "paper" else 0
    deal_roles(table, start, players, forms.sent_prompt())
    return forms.done()


def table_size(table: Table) -> int:
    """Its players, with those who are expected and gave no name."""
    seating = head_count.foreseen(seating_of(table.workshop, table.game))
    return len(groups_at(seating.plan, seating.tables.index(table)).get(0, ()))


def deal_roles(table: Table, start: Start, players: int = 0, prompt: str | None = None) -> None:
    """To whoever is seated, and to numbered players if that makes fewer than `players`."""
    seats = players_of(table)
    for seat in table.seats:
        if seat not in seats:
            seat.place = None
    _assign_places(seats)
    numbers = range(len(seats) + 1, players + 1)
    names = *names_at(seats), *(table.workshop.t("chefs_nudge.player", n=n) for n in numbers)
    play(table, replace(start, names=names, attempt=len(log_of(table).undone)), prompt)
    show_play(table)
