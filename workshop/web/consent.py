"""Approving a new phone: the coach may for anyone, a host for their table, a group for itself."""

from flask import Response, render_template, url_for

from workshop.games.contract import Phrase, phrase
from workshop.live.region import Region
from workshop.room import joining
from workshop.store import topics
from workshop.store.database import get_or_404
from workshop.store.log import Stale, log_of
from workshop.store.models import Participant, Pass, Seat, Table, Workshop
from workshop.web import forms

Requests = list[Seat | Pass]


class AnswerForm(forms.Form):
    request = forms.several_as_sent()
    agreed = forms.flag()


def _key(request: Seat | Pass) -> str:
    return f"{request.__tablename__}-{request.id}"


def at_table(table: Table, place: int | None = None) -> Requests:
    """The requests that concern a table, or only one of its places."""
    return [
        request
        for request in joining.requests(table.workshop_id)
        if not joining.would_host(request)  # only the coach may agree to that
        and (seat := joining.seat_at_stake(request))
        and seat.table is table
        and (place is None or seat.place == place)
    ]


def _my_place(me: Participant) -> tuple[Table, int] | None:
    seat = joining.present_seat(me)
    if seat and not seat.pending and seat.place is not None:
        return seat.table, seat.place
    return None


def at_my_place(me: Participant) -> Requests:
    mine = _my_place(me)
    return at_table(*mine) if mine else []


def where(seat: Seat | None) -> str | None:
    """As in "Atlas, Table 1"."""
    if seat is None:
        return None
    places = log_of(seat.table).status.places
    if seat.place is not None and seat.place < len(places):
        return f"{places[seat.place]}, {seat.table.name}"
    return seat.table.name


def _wish(request: Seat | Pass) -> Phrase:
    name = request.participant.name if request.participant else phrase("seats.someone")
    if joining.would_host(request):
        table = get_or_404(Table, request.table_id or 0)
        return phrase("seats.asks_to_host", name=name, table=table.name)
    place = where(joining.seat_at_stake(request))
    if isinstance(request, Seat):
        return phrase("seats.asks_for_seat", name=name, place=place)
    return phrase("seats.asks_for_name", name=f"{name} ({place})" if place else name)


def _draw(requests: Requests, url: str) -> str:
    if not requests:
        return ""
    # A whole room asks for its names again when the laptop's address changes.
    names = [_key(one) for one in requests if isinstance(one, Pass) and not joining.would_host(one)]
    rows = [(_key(one), _wish(one)) for one in requests]
    return render_template("parts/requests.html", rows=rows, names=names, url=url)


def draw_all_requests(workshop_id: int) -> str:
    url = url_for("console.answer_request", workshop=workshop_id)
    return _draw(joining.requests(workshop_id), url)


def draw_table_requests(table: Table) -> str:
    return _draw(at_table(table), url_for("table.answer_request", table=table.id))


def draw_group_requests(table: Table, place: int) -> str:
    url = url_for("phone.answer_request", workshop=table.workshop_id)
    return _draw(at_table(table, place), url)


def all_requests(workshop: Workshop) -> Region:
    return Region(draw_all_requests, (workshop.id,), topics.ALL_BUT_MOVES)


def group_requests(me: Participant) -> Region | None:
    mine = _my_place(me)
    return Region(draw_group_requests, mine, (topics.PEOPLE, topics.TABLE_LIST)) if mine else None


def answer(answerable: Requests) -> Response:
    form = forms.checked(AnswerForm)
    asked = [one for one in answerable if _key(one) in form.request]
    if not asked:
        raise Stale
    for request in asked:
        joining.answer(request, form.agreed)
    return forms.done()
