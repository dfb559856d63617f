"""Inviting a table's host: its scribe or Consultant."""

from flask import Response

from workshop.store.models import Table, Workshop
from workshop.web import CONSOLE, blueprint, console_page
from workshop.web.devices import invitations
from workshop.web.pages import name_of

bp = blueprint(__name__, CONSOLE)


@bp.get("/tables/<id:table>/host")
def page(workshop: Workshop, table: Table) -> str:
    return console_page(
        "devices/host.html",
        {"host": invitations.region(workshop.id, table.id), "table_name": name_of(table)},
        table=table,
    )


@bp.post("/tables/<id:table>/host")
def invite(workshop: Workshop, table: Table) -> Response:
    return invitations.invite(workshop.id, table.id)


@bp.post("/tables/<id:table>/host/revoke")
def revoke(workshop: Workshop, table: Table) -> Response:
    return invitations.revoke(workshop.id, table.id)
