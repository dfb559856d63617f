"""What the coach, a scribe and a group see of a paper table."""

from flask import abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from workshop.games.contract import HOST, ROOM
from workshop.games.entreprise.deck import GAINS_CARDS
from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.story import latest
from workshop.live.region import Region
from workshop.plugins.entreprise.codes import codes_of
from workshop.plugins.entreprise.veil import veiled_view
from workshop.plugins.entreprise.views.paper.shorthand import cards_by_family
from workshop.store.log import Log, log_of
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, t
from workshop.web.table import table_page
from workshop.web.visitor import runs_workshop

bp = blueprint(__name__, TABLE)


def is_paper(table: Table) -> bool:
    return table.game == GAME.id and log_of(table).status.on_paper


def paper_log(table: Table) -> Log:
    return log_of(table) if is_paper(table) else abort(404)


def tracker(table: Table, *, coach: bool, alone: bool) -> Region:
    return Region(draw_tracker, (table, coach, alone), (table.topic,))


def draw_tracker(table: Table, coach: bool, alone: bool, bare: bool = False) -> str:
    """A `bare` one is for anyone's eyes: it keeps the result veiled, and leads nowhere else."""
    log = log_of(table)
    view, veiled = veiled_view(table, ROOM) if bare else (log.view(HOST), False)
    return render_template(
        "entreprise/paper/tracker.html",
        table=table,
        log=log,
        view=view,
        veiled=veiled,
        last=latest(log.events, log.state, 1)[0],
        coach=coach,
        alone=alone,
        bare=bare,
        GAINS_CARDS=GAINS_CARDS,
    )


def entry(table: Table) -> str:
    return draw_tracker(table, coach=False, alone=False, bare=True)


@bp.get("/cards")
def page(table: Table) -> ResponseReturnValue:
    if table.game == GAME.id and not is_paper(table):
        return redirect(url_for("entreprise.referee.page", table=table))
    paper_log(table)
    region = tracker(table, coach=runs_workshop(table.workshop_id), alone=True)
    return table_page("entreprise/paper/page.html", table, {"tracker": region})


@bp.get("/cards/<id:place>/<any(lay, fix, traps):job>")
def company_dialog(table: Table, place: int, job: str) -> str:
    return draw_dialog(table, place, job)


def draw_dialog(table: Table, place: int, job: str, on_phone: bool = False) -> str:
    """Fetched when the dialog opens: thirty cards per company would bloat every live update."""
    log = paper_log(table)
    if place >= len(log.status.places):
        abort(404)
    return render_template(
        f"entreprise/paper/{job}.html",
        table=table,
        log=log,
        view=log.view(HOST),
        place=place,
        on_phone=on_phone,
        families=cards_by_family(log.state.deck, t),
        codes=codes_of(log.state.deck),
        layable=log.options(HOST).layable[place],
    )
