"""The Tables page: every table at a glance, and opening one by hand."""

from flask import Response, render_template

from workshop.content.names import words_of
from workshop.live.region import Region
from workshop.plugin import plugin_of
from workshop.room import joining
from workshop.room.variants import by_variant
from workshop.store.log import log_of
from workshop.store.models import Table, Workshop
from workshop.web import CONSOLE, blueprint, consent, console_page, forms
from workshop.web.features import Feature
from workshop.web.visitor import is_coach

bp = blueprint(__name__, CONSOLE)


class NameForm(forms.Form):
    name = forms.line("console.table_name")


@bp.get("/")
def tables(workshop: Workshop) -> str:
    overview = Region(draw_tables, (workshop, is_coach()))
    return console_page("console/tables.html", {"tables": overview})


def draw_tables(workshop: Workshop, may_delete: bool) -> str:
    # The game opened last is the one being played, so its tables come first.
    games = sorted(by_variant(workshop.tables).values(), key=lambda game: -game[-1].id)
    logs = [(table, log_of(table)) for game in games for table in game]
    return render_template(
        "console/overview.html",
        workshop=workshop,
        logs=logs,
        may_delete=may_delete,
        tracked={
            table.game for table, log in logs if plugin_of(table.game).screens.tracks(log.status)
        },
    )


@bp.post("/tables/<id:table>/name")
def rename_table(workshop: Workshop, table: Table) -> Response:
    name = forms.checked(NameForm).name
    for other in workshop.tables:
        if other is not table and words_of(other.name) == words_of(name):
            raise forms.Invalid("name", "console.table_name_taken", name=other.name)
    table.name = name
    return forms.done()


@bp.post("/consent")
def answer_request(workshop: Workshop) -> Response:
    return consent.answer(joining.requests(workshop.id))


REQUESTS = {"requests": consent.all_requests}
FEATURE = Feature([bp], console_parts=REQUESTS, mirror_parts=REQUESTS)
