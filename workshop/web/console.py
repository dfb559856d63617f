"""The console's first tab: every table at a glance."""

import wtforms
from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from workshop.games.registry import game_of
from workshop.live.region import Region
from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.database import db
from workshop.store.log import log_of
from workshop.store.models.table import Table
from workshop.store.models.workshop import Workshop
from workshop.web import forms
from workshop.web.doors import CONSOLE, LAPTOP, found, screen
from workshop.web.games import all_screens
from workshop.web.pages import console_page
from workshop.web.visitor import is_coach

bp = screen("console", CONSOLE)
laptop = screen("deleting", LAPTOP)


class NameForm(wtforms.Form):
    name = forms.line("console.table_name")


@bp.get("/")
def tables(workshop: Workshop) -> str:
    games = [(game_of(game_id), screens) for game_id, screens in all_screens().items()]
    overview = Region(draw_tables, (workshop.id, is_coach()), (topics.TABLES, topics.WORKSHOP))
    return console_page("console/tables.html", {"tables": overview}, games=games)


def draw_tables(workshop_id: int, may_delete: bool) -> str:
    workshop = found(Workshop, workshop_id)
    # The game opened last is the one being played, so its tables come first.
    newest = {table.game: table.id for table in workshop.tables}
    in_order = sorted(workshop.tables, key=lambda table: -newest[table.game])
    logs = [(table, log_of(table)) for table in in_order]
    screens = all_screens()
    return render_template(
        "console/overview.html",
        workshop=workshop,
        logs=logs,
        may_delete=may_delete,
        tracked={table.game for table, log in logs if screens[table.game].tracks(log.status)},
        screens=screens,
    )


@bp.post("/tables/<id:table>/name")
def rename_table(workshop: Workshop, table: Table) -> ResponseReturnValue:
    forms.checked(NameForm).populate_obj(table)
    return forms.done()


@laptop.post("/w/<id:workshop>/tables/<id:table>/delete")
def delete_table(workshop: Workshop, table: Table) -> ResponseReturnValue:
    touch(workshop.id, topics.ACCESS)
    touch(workshop.id, topics.NOTES)
    db.session.delete(table)
    return forms.done(go=url_for("console.tables", workshop=workshop))
