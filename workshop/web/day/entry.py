"""The bare entry screen: the laptop can be handed to a participant, who enters the paper tables."""

from flask import g, render_template
from markupsafe import Markup

from workshop.live.region import Region
from workshop.plugin import plugin_of
from workshop.room import agenda
from workshop.store import topics
from workshop.store.log import log_of
from workshop.store.models import Table, Workshop
from workshop.web import CONSOLE, blueprint, forms, live_page
from workshop.web.table import FrameForm

bp = blueprint(__name__, CONSOLE)


@bp.app_template_global()
def tables_to_enter(workshop: Workshop) -> list[Table]:
    """The paper tables in play: those of the day's present game, if it has any."""
    tables = [
        table
        for table in workshop.tables
        if plugin_of(table.game).screens.entry
        and (status := log_of(table).status).on_paper
        and not status.over
    ]
    game = agenda.games_now_and_ahead(workshop)[0] if tables else None
    return [table for table in tables if table.game == game] or tables


@bp.get("/entry")
def page(workshop: Workshop) -> str:
    g.lang = workshop.language
    tables = Region(draw_tables, (workshop,), (topics.TABLES, topics.AGENDA))
    return live_page("day/entry.html", {"tables": tables}, framed=forms.checked(FrameForm).framed)


def draw_tables(workshop: Workshop) -> str:
    drawn = [
        Markup(entry(table))
        for table in tables_to_enter(workshop)
        if (entry := plugin_of(table.game).screens.entry)
    ]
    return render_template("day/entry_tables.html", drawn=drawn)
