"""What the screen of whoever runs a table has in any game: its frame, and undo."""

import wtforms
from flask import redirect, url_for
from flask.typing import ResponseReturnValue

from workshop.live.region import Region
from workshop.store import topics
from workshop.store.log import log_of, undo
from workshop.store.models.table import Table
from workshop.web import forms
from workshop.web.consent import draw_table_requests
from workshop.web.doors import TABLE, screen
from workshop.web.games import screens_of
from workshop.web.language import t
from workshop.web.pages import TABLE_PARTS, Regions, console_page, live_page
from workshop.web.visitor import runs_workshop

bp = screen("table", TABLE)


class FrameForm(wtforms.Form):
    framed = forms.present()


class UndoForm(wtforms.Form):
    step = forms.row_id()


def table_page(template: str, table: Table, regions: Regions, /, **context: object) -> str:
    """A page that extends table/base.html: inside the console for the coach, bare for a host."""
    # A rehearsal shows this page in a frame, which must not hold a second console.
    coach = runs_workshop(table.workshop_id) and not forms.checked(FrameForm).framed
    context |= {"table": table, "coach": coach, "screens": screens_of(table.game)}
    regions = {slot: part(table) for slot, part in TABLE_PARTS.items()} | dict(regions)
    if coach:
        return console_page(template, regions, **context)
    requests = Region(draw_table_requests, (table.id,), (topics.PEOPLE,))
    return live_page(template, {"requests": requests, **regions}, **context)


@bp.get("/")
def page(table: Table) -> ResponseReturnValue:
    return redirect(url_for(screens_of(table.game).run_table, table=table))


@bp.post("/undo")
def take_back(table: Table) -> ResponseReturnValue:
    before = log_of(table)
    undo(table, forms.checked(UndoForm).step)
    told = (before.story.get(recorded.id) for recorded in before.steps[-1].events)
    line = next(filter(None, told), None)  # a secret move has none
    return forms.done(t("console.undone_move", move=line.text) if line else t("console.undone"))
