"""What a host's screen has in every game: the page around it, undo and printing."""

from flask import Response, abort, redirect, url_for
from flask.typing import ResponseReturnValue

from workshop.live.region import Region
from workshop.plugin import plugin_of
from workshop.store import topics
from workshop.store.log import log_of, undo
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, consent, console_page, forms, live_page, t
from workshop.web.features import added_regions
from workshop.web.kit import printed
from workshop.web.pages import Regions
from workshop.web.visitor import runs_workshop

bp = blueprint(__name__, TABLE)


class FrameForm(forms.Form):
    framed = forms.present()


class UndoForm(forms.Form):
    step = forms.row_id()


def table_page(template: str, table: Table, regions: Regions, /, **context: object) -> str:
    """A page that extends table/base.html: inside the console for the coach, bare for a host."""
    # A rehearsal shows this page in a frame, which must not hold a second console.
    coach = runs_workshop(table.workshop_id) and not forms.checked(FrameForm).framed
    context |= {"table": table, "coach": coach, "screens": plugin_of(table.game).screens}
    regions = added_regions(lambda feature: feature.table_parts, table) | dict(regions)
    if coach:
        return console_page(template, regions, **context)
    requests = Region(consent.draw_table_requests, (table,), (topics.PEOPLE,))
    return live_page(template, {"requests": requests, **regions}, **context)


@bp.get("/")
def page(table: Table) -> ResponseReturnValue:
    return redirect(url_for(plugin_of(table.game).screens.run_table, table=table))


@bp.post("/undo")
def take_back(table: Table) -> Response:
    before = log_of(table)
    undo(table, forms.checked(UndoForm).step)
    lines = (before.story.get(recorded.id) for recorded in before.steps[-1].events)
    line = next(filter(None, lines), None)  # a secret move has no line in the story
    return forms.done(t("console.undone_move", move=line.text) if line else t("console.undone"))


@bp.post("/consent")
def answer_request(table: Table) -> Response:
    return consent.answer(consent.at_table(table))


@bp.get("/print")
def print_sheet(table: Table) -> ResponseReturnValue:
    kit = plugin_of(table.game).kit or abort(404)
    return printed(kit.sheet(table))
