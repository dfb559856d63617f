"""Whoever ran a table and lost their window asks for it back, and the coach says yes."""

from flask import Response, g, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from workshop.live.region import Region
from workshop.room import joining
from workshop.store import topics
from workshop.store.database import owned_or_404
from workshop.store.log import Stale
from workshop.store.models import Table
from workshop.web import OPEN, blueprint, forms, live_page
from workshop.web.join import workshop_of
from workshop.web.pages import name_of
from workshop.web.visitor import give_pass, held_pass

bp = blueprint(__name__, OPEN)

ADDRESS = "/j/<code>/host/<id:table_id>"


@bp.post(ADDRESS)
def ask(code: str, table_id: int) -> Response:
    table = owned_or_404(Table, table_id, workshop_of(code))
    if table not in joining.hosted_tables(table.workshop):
        raise Stale
    give_pass(joining.ask_to_host(table))
    return forms.done(go=url_for("asking.page", code=code, table_id=table_id))


@bp.get(ADDRESS)
def page(code: str, table_id: int) -> ResponseReturnValue:
    table = owned_or_404(Table, table_id, workshop_of(code))
    if held_pass("host", table.workshop_id, table.id):
        return redirect(url_for("table.page", table=table))
    asked = held_pass("would-host", table.workshop_id, table.id)
    g.access |= {topics.ALL, *([topics.device(asked.id)] if asked else [])}
    step = Region(draw_waiting, (table, bool(asked)), (topics.ALL,))
    return live_page("join/name.html", {"heading": name_of(table), "step": step})


def draw_waiting(table: Table, asked: bool) -> str:
    return render_template("join/would_host.html", table=table, asked=asked)
