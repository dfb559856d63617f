"""Another game for the people of a finished table."""

import re
from urllib.parse import urlsplit

from flask import Response, request, url_for

from workshop.games.contract import ROOM
from workshop.plugins.chefs.views.tables import chefs_log, first_unused, open_lobby
from workshop.room import joining
from workshop.store import limits
from workshop.store.log import Stale, log_of
from workshop.store.models import Pass, Table
from workshop.web import TABLE, blueprint, forms
from workshop.web.visitor import give_pass, held_pass, runs_workshop

bp = blueprint(__name__, TABLE)


def _stem(table: Table) -> str:
    """The name that a table shares with its replays."""
    return re.sub(r" \(\d+\)$", "", table.name)[: limits.NAME_LENGTH - 5]


def sequel_of(table: Table) -> Table | None:
    """The unfinished replay of this table, if its Consultant still leads it."""
    for seat in table.seats:
        latest = joining.present_seat(seat.participant) if seat.host else None
        if latest and latest is not seat and latest.host and _stem(latest.table) == _stem(table):
            return None if log_of(latest.table).status.over else latest.table
    return None


def _go_on_to(table: Table) -> Response:
    if not (runs_workshop(table.workshop_id) or held_pass("host", table.workshop_id, table.id)):
        give_pass(Pass(workshop_id=table.workshop_id, kind="host", table_id=table.id))
    # In a rehearsal's frame, the next game stays in that frame.
    framed = 1 if "framed" in urlsplit(request.referrer or "").query else None
    return forms.done(go=url_for("chefs.desk.page", table=table, lead=framed, framed=framed))


@bp.post("/chefs/again")
def start(table: Table) -> Response:
    log = chefs_log(table)
    if not log.status.over:
        raise Stale
    if sequel := sequel_of(table):
        return _go_on_to(sequel)
    gone_home = {gone.place for gone in log.view(ROOM).departures if gone.cause == "home"}
    seats = [
        seat
        for seat in sorted(table.seats, key=lambda seat: seat.place or 0)
        if joining.present_seat(seat.participant) is seat
        and not seat.pending
        and seat.place not in gone_home
    ]
    if table.seats and not seats:
        raise Stale("chefs_setup.already_again")
    names = (f"{_stem(table)} ({number})" for number in range(2, limits.TABLES + 3))
    new_table = open_lobby(table.workshop, first_unused(table.workshop, names), like=log.state)
    for seat in seats:
        joining.seat(seat.participant, new_table, None, host=seat.host)
    return _go_on_to(new_table)
