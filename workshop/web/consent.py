"""Agreeing to a new phone: the coach for anyone, a host for their table, a group for itself."""

from collections.abc import Callable

import wtforms
from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from workshop.live.region import Region
from workshop.room import joining
from workshop.store import topics
from workshop.store.log import Stale, log_of
from workshop.store.models.people import Participant, Pass, Seat
from workshop.store.models.table import Table
from workshop.store.models.workshop import Workshop
from workshop.web import forms
from workshop.web.doors import CONSOLE, PHONE, TABLE, found, screen
from workshop.web.pages import CONSOLE_PARTS, PHONE_PARTS

by_coach = screen("coach_consent", CONSOLE)
by_host = screen("host_consent", TABLE)
by_group = screen("group_consent", PHONE)

Requests = list[Seat | Pass]


class AnswerForm(wtforms.Form):
    request = forms.line()
    agreed = forms.flag()


def _key(request: Seat | Pass) -> str:
    return f"{request.__tablename__}-{request.id}"


def _concerning(workshop_id: int, concerns: Callable[[Seat], bool]) -> Requests:
    asked = joining.requests(workshop_id)
    return [one for one in asked if (seat := joining.seat_at_stake(one)) and concerns(seat)]


def _at_table(table: Table) -> Requests:
    return _concerning(table.workshop_id, lambda seat: seat.table is table)


def _at_place(table: Table, place: int) -> Requests:
    return _concerning(table.workshop_id, lambda seat: seat.table is table and seat.place == place)


def _my_place(me: Participant) -> tuple[Table, int] | None:
    seat = joining.present_seat(me)
    return (
        (seat.table, seat.place) if seat and not seat.pending and seat.place is not None else None
    )


def _draw(requests: Requests, url: str) -> str:
    rows = []
    for request in requests:
        seat = joining.seat_at_stake(request)
        where = seat.table.name if seat else None
        places = log_of(seat.table).status.places if seat else ()
        if seat and seat.place is not None and seat.place < len(places):
            where = f"{places[seat.place]}, {where}"
        rows.append((_key(request), request.participant, isinstance(request, Pass), where))
    return render_template("parts/requests.html", rows=rows, url=url) if rows else ""


def draw_all_requests(workshop_id: int) -> str:
    return _draw(
        joining.requests(workshop_id), url_for("coach_consent.coach", workshop=workshop_id)
    )


def draw_table_requests(table_id: int) -> str:
    return _draw(_at_table(found(Table, table_id)), url_for("host_consent.host", table=table_id))


def draw_group_requests(table_id: int, place: int) -> str:
    table = found(Table, table_id)
    return _draw(
        _at_place(table, place), url_for("group_consent.group", workshop=table.workshop_id)
    )


def _console_part(workshop: Workshop) -> Region:
    return Region(draw_all_requests, (workshop.id,), (topics.PEOPLE,))


def _phone_part(me: Participant) -> Region | None:
    mine = _my_place(me)
    return Region(draw_group_requests, (mine[0].id, mine[1]), (topics.PEOPLE,)) if mine else None


CONSOLE_PARTS["requests"] = _console_part
PHONE_PARTS["requests"] = _phone_part


def _answer(mine_to_answer: Requests) -> ResponseReturnValue:
    form = forms.checked(AnswerForm)
    request = next((one for one in mine_to_answer if _key(one) == form.request), None)
    if request is None:
        raise Stale
    joining.answer(request, form.agreed)
    return forms.done()


@by_coach.post("/consent")
def coach(workshop: Workshop) -> ResponseReturnValue:
    return _answer(joining.requests(workshop.id))


@by_host.post("/consent")
def host(table: Table) -> ResponseReturnValue:
    return _answer(_at_table(table))


@by_group.post("/consent")
def group(me: Participant) -> ResponseReturnValue:
    mine = _my_place(me)
    return _answer(_at_place(*mine) if mine else [])
