"""A participant's phone: their seat, their game, and what other screens add."""

import wtforms
from flask import abort, render_template
from flask.typing import ResponseReturnValue

from workshop.live.region import Region
from workshop.room import joining
from workshop.store import topics
from workshop.store.database import db
from workshop.store.log import log_of
from workshop.store.models.people import Participant, Seat
from workshop.store.models.table import Table
from workshop.store.models.workshop import Workshop
from workshop.web import forms
from workshop.web.doors import PHONE, found, owned, screen
from workshop.web.games import all_screens, screens_of
from workshop.web.pages import PHONE_PARTS, live_page
from workshop.web.visitor import table_run_here

bp = screen("phone", PHONE)

# The style sheets and scripts that the phone's parts need. A screen adds its own.
PHONE_STYLES: list[str] = []
PHONE_SCRIPTS: list[str] = []


class SeatForm(wtforms.Form):
    table = forms.row_id()
    place = forms.optional_number(forms.CHOICE, 0, 99, None)


def my_seat(me: Participant, game_id: str) -> Seat:
    """The seat that a phone's move comes from."""
    seat = joining.present_seat(me)
    return seat if seat and not seat.pending and seat.table.game == game_id else abort(403)


@bp.get("/")
def page(me: Participant) -> str:
    seat = joining.present_seat(me)
    where = (seat.table_id, seat.place, seat.pending) if seat else (None, None, False)
    regions = {slot: part(me) for slot, part in PHONE_PARTS.items()} | {
        "seat": Region(draw_seats, (me.workshop_id, *where), (topics.PEOPLE, topics.TABLE_LIST)),
        "game": screens_of(seat.table.game).phone(seat) if seat and not seat.pending else None,
    }
    # Both games' files, as a seat at either may come while the page is open.
    games = all_screens().values()
    return live_page(
        "phone/page.html",
        regions,
        me=me,
        run_here=table_run_here(),
        styles=[*PHONE_STYLES, *(name for screens in games for name in screens.styles)],
        scripts=[*PHONE_SCRIPTS, *(name for screens in games for name in screens.scripts)],
    )


def _has_room(table: Table) -> bool:
    log = log_of(table)
    held = (len(joining.holders(table, place)) for place in range(len(log.status.places)))
    return not log.status.dealt or any(count < log.game.phones_per_place for count in held)


def draw_seats(workshop_id: int, table_id: int | None, place: int | None, pending: bool) -> str:
    mine = found(Table, table_id) if table_id else None
    if mine and not pending and joining.holds_secrets(mine):
        return ""
    workshop = found(Workshop, workshop_id)
    logs = [(table, log_of(table)) for table in workshop.tables]
    choices = [(table, log) for table, log in logs if not log.status.over and _has_room(table)]
    return render_template(
        "phone/seats.html",
        workshop=workshop,
        mine=mine if mine and not log_of(mine).status.over else None,
        # Someone whose game is over is not urged to the table beside it, only to the next game.
        invited=not mine or any(table.game != mine.game for table, _ in choices),
        place=place,
        pending=pending,
        logs=choices,
        screens=all_screens(),
        holders=joining.holders,
    )


@bp.post("/seat")
def take_seat(me: Participant) -> ResponseReturnValue:
    form = forms.checked(SeatForm)
    table = owned(Table, form.table, me.workshop)
    joining.ask_for_seat(me, table, form.place)
    return forms.done()


@bp.post("/seat/withdraw")
def withdraw(me: Participant) -> ResponseReturnValue:
    for seat in me.seats:
        if seat.pending:
            db.session.delete(seat)
    return forms.done()
