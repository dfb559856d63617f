"""Running a table that plays on screen: the deal, and playing for a company."""

from flask import Response, abort, render_template, url_for

from workshop.games.contract import ROOM
from workshop.games.entreprise import moves
from workshop.games.entreprise.game import GAME
from workshop.live.region import Region
from workshop.plugins.entreprise.views.hands import draw_hand, latest_lines, play_turn
from workshop.plugins.entreprise.views.setup import LARGEST_SEED
from workshop.room.joining import holders
from workshop.store import topics
from workshop.store.log import log_of, play
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms, live_page
from workshop.web.table import table_page
from workshop.web.visitor import runs_workshop

bp = blueprint(__name__, TABLE)

LATEST_LINES = 8


class HandForm(forms.Form):
    around = forms.present()


class DealForm(forms.Form):
    seed = forms.optional_number("cards.seed", 0, LARGEST_SEED, None)


def _on_screen(table: Table, place: int = 0) -> Table:
    if table.game != GAME.id:
        abort(404)
    status = log_of(table).status
    return table if not status.on_paper and place < len(status.places) else abort(404)


@bp.get("/referee")
def page(table: Table) -> str:
    coach = runs_workshop(_on_screen(table).workshop_id)
    board = Region(draw_board, (table, coach), (table.topic, topics.WORKSHOP, topics.PEOPLE))
    return table_page("entreprise/referee/page.html", table, {"board": board})


def draw_board(table: Table, coach: bool) -> str:
    """Shows only what the room knows. Each hand has its own page, opened on request."""
    log = log_of(table)
    return render_template(
        "entreprise/referee/board.html",
        table=table,
        log=log,
        view=log.view(ROOM),
        coach=coach,
        holders=holders,
        latest=latest_lines(log, LATEST_LINES),
    )


@bp.post("/referee/deal")
def deal(table: Table) -> Response:
    play(_on_screen(table), moves.Deal(forms.checked(DealForm).seed), forms.sent_prompt())
    return forms.done()


@bp.get("/around")
def cover(table: Table) -> str:
    """What a shared device shows while it is passed from one company to the next."""
    region = Region(draw_cover, (_on_screen(table),), (table.topic,))
    return live_page("entreprise/referee/shared.html", {"game": region}, table=table, back=None)


def draw_cover(table: Table) -> str:
    log = log_of(table)
    return render_template(
        "entreprise/referee/cover.html", table=table, view=log.view(ROOM), latest=latest_lines(log)
    )


@bp.get("/hand/<id:place>")
def hand(table: Table, place: int) -> str:
    url = url_for(".move", table=_on_screen(table, place), place=place)
    region = Region(draw_hand, (table, place, url), (table.topic,))
    back = url_for(".cover" if forms.checked(HandForm).around else ".page", table=table)
    state = log_of(table).state
    return live_page(
        "entreprise/referee/shared.html",
        {"game": region},
        table=table,
        back=back,
        out_of_turn=None if place in state.waiting else state.companies[place].name,
    )


@bp.post("/hand/<id:place>")
def move(table: Table, place: int) -> Response:
    play_turn(_on_screen(table, place), place)
    return forms.done()
