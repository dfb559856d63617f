"""Running a table that plays on screen: the deal, and playing for a company."""

import secrets

from flask import Response, abort, render_template, url_for
from markupsafe import Markup

from workshop.games.contract import ROOM
from workshop.games.entreprise import moves
from workshop.games.entreprise.events import Dealt
from workshop.games.entreprise.game import GAME
from workshop.live.region import Region
from workshop.plugins.entreprise.veil import veiled_view
from workshop.plugins.entreprise.views.hands import draw_hand, latest_lines, play_turn
from workshop.plugins.entreprise.views.setup import LARGEST_SEED
from workshop.room.joining import holders
from workshop.store import topics
from workshop.store.log import Log, log_of, play
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms, live_page, t
from workshop.web.pages import name_of
from workshop.web.scenes import show_play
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
    board = Region(draw_board, (table, coach), (table.topic, *topics.ALL_BUT_MOVES))
    return table_page("entreprise/referee/page.html", table, {"board": board})


def draw_board(table: Table, coach: bool) -> str:
    """Shows only what the room knows. Each hand has its own page, opened on request."""
    log = log_of(table)
    view = log.view(ROOM)
    return render_template(
        "entreprise/referee/board.html",
        table=table,
        log=log,
        view=view,
        coach=coach,
        holders=holders,
        deal_undone=view.phase == "lobby" and _deal_was_undone(log),
        keeps_its_deal=view.phase == "lobby" and _keeps_its_deal(table),
        latest=latest_lines(log, LATEST_LINES),
    )


def _deal_was_undone(log: Log) -> bool:
    undone = (recorded.event for steps in log.undone.values() for recorded in steps[-1].events)
    return any(isinstance(event, Dealt) for event in undone)


def _keeps_its_deal(table: Table) -> bool:
    """Whether the deal was chosen: by its number, or to be the same as at another table."""
    seed = log_of(table).state.secrets.seed
    tables = [other for other in table.workshop.tables if other.game == GAME.id]
    return seed <= LARGEST_SEED or sum(log_of(t).state.secrets.seed == seed for t in tables) > 1


@bp.post("/referee/deal")
def deal(table: Table) -> Response:
    deal_cards(_on_screen(table), forms.checked(DealForm).seed, forms.sent_prompt())
    return forms.done()


def deal_cards(table: Table, seed: int | None = None, prompt: str | None = None) -> None:
    if seed is None and _deal_was_undone(log_of(table)) and not _keeps_its_deal(table):
        seed = secrets.randbits(63)
    play(table, moves.Deal(seed), prompt)
    show_play(table)


@bp.get("/around")
def cover(table: Table) -> str:
    """What a shared device shows while it is passed from one company to the next."""
    region = Region(draw_cover, (_on_screen(table),), (table.topic,))
    return live_page(
        "entreprise/referee/shared.html",
        {"game": region, "heading": name_of(table)},
        table=table,
        back=None,
    )


def draw_cover(table: Table) -> str:
    view, veiled = veiled_view(table, ROOM)
    return render_template(
        "entreprise/referee/cover.html",
        table=table,
        view=view,
        veiled=veiled,
        latest=latest_lines(log_of(table)),
    )


@bp.get("/hand/<id:place>")
def hand(table: Table, place: int) -> str:
    url = url_for(".move", table=_on_screen(table, place), place=place)
    region = Region(draw_hand, (table, place, url), (table.topic,))
    back = url_for(".cover" if forms.checked(HandForm).around else ".page", table=table)
    fold = Region(draw_fold, (table, place), (table.topic,))
    return live_page(
        "entreprise/referee/shared.html",
        {"game": region, "heading": name_of(table), "fold": fold},
        table=table,
        back=back,
        in_turn=place in log_of(table).state.waiting,
    )


def draw_fold(table: Table, place: int) -> str:
    """The label of a hand that was opened out of turn. Its turn may come while it is folded."""
    state = log_of(table).state
    key = "refereeing.we_are" if place in state.waiting else "refereeing.out_of_turn"
    return Markup("<span>{}</span>").format(t(key, company=state.companies[place].name))


@bp.post("/hand/<id:place>")
def move(table: Table, place: int) -> Response:
    play_turn(_on_screen(table, place), place)
    return forms.done()
