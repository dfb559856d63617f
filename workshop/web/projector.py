"""The projector's page, and the scenes that all games share."""

import math

from flask import g, render_template
from markupsafe import Markup

from workshop.games.contract import Json
from workshop.live.region import Region
from workshop.plugin import Finale, plugin_of, plugins
from workshop.room import secrecy
from workshop.room.variants import by_variant
from workshop.store.log import log_of
from workshop.store.models import Table, Timer, Workshop, timer_of
from workshop.web import PROJECTOR, blueprint, live_page
from workshop.web.features import Feature
from workshop.web.network import joining_url
from workshop.web.scenes import Scene, on_show, scenes, table_on_show

bp = blueprint(__name__, PROJECTOR)

TILES_A_PAGE = 8


def region(workshop: Workshop) -> Region:
    return Region(draw_projector, (workshop,))


def styles() -> list[str]:
    """The style sheets of every scene, so that a change of scene never waits for one to load."""
    names = [name for scene in scenes().values() for name in scene.styles]
    for plugin in plugins().values():
        names += [*plugin.screens.styles, *plugin.screens.projector_styles]
        names += plugin.briefing.styles if plugin.briefing else ()
    return list(dict.fromkeys(["projector", *names]))


@bp.get("/")
def page(workshop: Workshop) -> str:
    return live_page("projector/page.html", {"projector": region(workshop)}, styles=styles())


def _room_timer(workshop: Workshop) -> Timer | None:
    """Kept like the other rows that were read to draw: until a commit changes a row."""
    timers: dict[int, Timer | None] = g.setdefault("room_timers", {})
    if workshop.id not in timers:
        timers[workshop.id] = timer_of(workshop.id)
    return timers[workshop.id]


def draw_projector(workshop: Workshop) -> str:
    scene, details, _ = on_show(workshop)
    html = "" if workshop.blank else scene.render(workshop, details)
    return render_template(
        "projector/screen.html",
        workshop=workshop,
        html=Markup(welcome(workshop, details) if html is None else html),
        details=details,
        timer=_room_timer(workshop),
        address=joining_url(workshop),
    )


def welcome(workshop: Workshop, scene: Json) -> str:
    address = joining_url(workshop)
    return render_template("projector/welcome.html", workshop=workshop, address=address)


def big_timer(workshop: Workshop, scene: Json) -> str:
    return render_template("projector/timer.html", timer=timer_of(workshop.id))


def one_table(workshop: Workshop, scene: Json) -> str | None:
    table = table_on_show(workshop, scene)
    return plugin_of(table.game).screens.projector(table) if table else None


def _tile(table: Table) -> str:
    screens = plugin_of(table.game).screens
    return (screens.tile or screens.projector)(table)


def all_tables(workshop: Workshop, scene: Json) -> str | None:
    if not workshop.tables:
        return None
    games = by_variant(workshop.tables).values()
    # Show the games still in play or, if all are over, the game opened last.
    in_play = [game for game in games if not all(log_of(table).status.over for table in game)]
    shown = in_play or [game for game in games if workshop.tables[-1] in game]
    tables = [table for table in workshop.tables if any(table in game for game in shown)]
    # An agenda's step names its game, whatever an earlier one left unfinished.
    tables = [table for table in workshop.tables if table.game == scene.get("game")] or tables
    if len(tables) == 1:
        return plugin_of(tables[0].game).screens.projector(tables[0])
    tiles = [Markup(_tile(table)) for table in tables]
    # Balance the pages: nine tables are split five and four, not eight and one.
    size = math.ceil(len(tiles) / math.ceil(len(tiles) / TILES_A_PAGE))
    if len({table.game for table in tables}) == 1 and (
        in_turn := plugin_of(tables[0].game).screens.in_turn
    ):
        boards = [Markup(in_turn(table)) for table in tables]
        return render_template("projector/in_turn.html", boards=boards, tiles=tiles, size=size)
    return render_template("projector/tables.html", tiles=tiles, size=size)


def _finale_of(table: Table) -> Finale | None:
    return plugin_of(table.game).screens.finale if log_of(table).status.over else None


def finale(workshop: Workshop, scene: Json) -> str | None:
    table = table_on_show(workshop, scene)
    if table and (reveal := _finale_of(table)):
        return reveal.render(table, scene["step"])
    return one_table(workshop, scene)


def finale_steps(workshop: Workshop, scene: Json) -> int:
    table = table_on_show(workshop, scene)
    return reveal.steps(table) if table and (reveal := _finale_of(table)) else 1


def finale_moved(workshop: Workshop, scene: Json) -> None:
    table = table_on_show(workshop, scene)
    if table and 0 < scene["step"] == finale_steps(workshop, scene) - 1:
        secrecy.reveal(table)


SCENES = {
    "welcome": Scene("projector.scene_welcome", welcome),
    "timer": Scene("projector.scene_timer", big_timer),
    "table": Scene("projector.scene_table", one_table, keeps_veil=True),
    "tables": Scene("projector.scene_tables", all_tables, keeps_veil=True),
    "finale": Scene("projector.scene_finale", finale, finale_steps, finale_moved, keeps_veil=True),
}


FEATURE = Feature([bp], SCENES)
