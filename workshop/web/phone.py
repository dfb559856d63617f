"""A participant's phone: their seat, their game, and what other screens add."""

from itertools import chain

from flask import Response, abort, g, render_template, url_for

from workshop.live.region import Region
from workshop.plugin import plugin_of, plugins
from workshop.room import joining, secrecy
from workshop.room.variants import variant_of
from workshop.store import topics
from workshop.store.database import db, owned_or_404
from workshop.store.log import log_of
from workshop.store.models import Participant, Seat, Table, Workshop
from workshop.web import PHONE, blueprint, consent, forms, live_page
from workshop.web.features import Feature, added_regions, features
from workshop.web.pages import name_of
from workshop.web.visitor import give_pass, held_pass, hosted_table

bp = blueprint(__name__, PHONE)


class SeatForm(forms.Form):
    table = forms.row_id()
    place = forms.optional_number(forms.CHOICE, 0, 99, None)


def my_seat(me: Participant, game_id: str) -> Seat:
    """The seat that a phone's move comes from."""
    seat = joining.present_seat(me)
    return seat if seat and not seat.pending and seat.table.game == game_id else abort(403)


@bp.get("/")
def page(me: Participant) -> str:
    seat = joining.present_seat(me)
    where = (seat.table, seat.place, seat.pending) if seat else (None, None, False)
    phone = plugin_of(seat.table.game).screens.phone if seat else None
    if len({each.table.game for each in me.seats}) > 1:  # the day decides which is the present one
        g.access |= {topics.AGENDA, topics.TABLE_LIST}
    hosted = hosted_table()
    regions = added_regions(lambda feature: feature.phone_parts, me) | {
        "heading": name_of(me),
        "seat": Region(draw_seats, (me.workshop, *where), (topics.PEOPLE, topics.TABLE_LIST)),
        "refusal": Region(draw_refusal, (me,), (topics.person(me.id), topics.TABLE_LIST)),
        "leave": Region(draw_leave, (me,), (topics.person(me.id),)),
        "run_here": _run_here(hosted, seat),
        "game": phone(seat) if phone and seat and not seat.pending else None,
    }
    # Load every game's files, as the participant may be seated at any game while the page is open.
    games = [plugin.screens for plugin in plugins().values()]
    styles = [*(feature.phone_styles for feature in features()), *(game.styles for game in games)]
    scripts = [each.phone_scripts for each in features()] + [game.phone_scripts for game in games]
    return live_page(
        "phone/page.html",
        regions,
        me=me,
        styles=chain(*styles),
        scripts=chain(*scripts),
    )


def draw_refusal(me: Participant) -> str:
    refusal = joining.seat_refusal(me)
    table = db.session.get(Table, refusal.table_id) if refusal else None
    if table is None or log_of(table).status.over:
        return ""
    return render_template("phone/refused.html", table=table)


def _run_here(hosted: Table | None, seat: Seat | None) -> Region | None:
    if hosted:
        return Region(draw_run_here, (hosted,), (topics.ALL,))
    if not (seat and seat.host):
        return None
    if asked := held_pass("would-host", seat.table.workshop_id, seat.table_id):
        g.access.add(topics.device(asked.id))
    return Region(draw_ask_to_host, (seat.table, bool(asked)), (topics.TABLE_LIST,))


def draw_ask_to_host(table: Table, asked: bool) -> str:
    if log_of(table).status.over:
        return ""
    return render_template("phone/ask_to_host.html", table=table, asked=asked)


def draw_run_here(table: Table) -> str:
    return render_template("phone/run_here.html", table=table)


def draw_leave(me: Participant) -> str:
    return render_template("join/leave.html", me=me, workshop=me.workshop)


def _has_room(table: Table) -> bool:
    log = log_of(table)
    held = (len(joining.holders(table, place)) for place in range(len(log.status.places)))
    return not log.status.dealt or any(count < log.game.phones_per_place for count in held)


def draw_seats(workshop: Workshop, my_table: Table | None, place: int | None, pending: bool) -> str:
    if my_table and not pending and secrecy.holds_secrets(my_table):
        return ""
    logs = [(table, log_of(table)) for table in workshop.tables]
    choices = [(table, log) for table, log in logs if not log.status.over and _has_room(table)]
    return render_template(
        "phone/seats.html",
        workshop=workshop,
        mine=my_table if my_table and not log_of(my_table).status.over else None,
        # Someone whose game is over is invited only to a different game, not to another table.
        invited=not my_table or any(variant_of(t) != variant_of(my_table) for t, _ in choices),
        place=place,
        pending=pending,
        logs=choices,
        holders=joining.holders,
    )


@bp.post("/seat")
def take_seat(me: Participant) -> Response:
    form = forms.checked(SeatForm)
    table = owned_or_404(Table, form.table, me.workshop)
    joining.ask_for_seat(me, table, form.place)
    return forms.done()


@bp.post("/seat/withdraw")
def withdraw(me: Participant) -> Response:
    for seat in me.seats:
        if seat.pending:
            db.session.delete(seat)
    return forms.done()


@bp.post("/host")
def ask_to_host(me: Participant) -> Response:
    seat = joining.present_seat(me)
    if not (seat and seat.host):
        abort(403)
    give_pass(joining.ask_to_host(seat.table, me))
    return forms.done(refresh=True)


@bp.post("/consent")
def answer_request(me: Participant) -> Response:
    return consent.answer(consent.at_my_place(me))


@bp.post("/leave")
def leave(me: Participant) -> Response:
    """For someone who took the wrong name. The name keeps its seat, and can be claimed again."""
    db.session.delete(held_pass("participant", me.workshop_id))
    return forms.done(go=url_for("join.name", code=me.workshop.join_code))


FEATURE = Feature([bp], phone_parts={"requests": consent.group_requests})
