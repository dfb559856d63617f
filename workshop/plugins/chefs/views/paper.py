"""Recording a game that is played from the printed script."""

from typing import get_args

from flask import Response, abort, render_template

from workshop.games.chefs import moves as m
from workshop.games.chefs.events import Cause, Ending
from workshop.games.chefs.paper import LAST_ROUND, doubts
from workshop.games.chefs.standing import fate
from workshop.games.contract import HOST, ROOM
from workshop.plugins.chefs.views.moves import ROLE_OR_BLANK, PlaceForm, consultant_plays
from workshop.plugins.chefs.views.tables import chefs_log
from workshop.store.log import log_of
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms

bp = blueprint(__name__, TABLE)

CAUSES = get_args(Cause)
ENDINGS: tuple[Ending, ...] = ("team", "bosses", "pair", "no-show", "nobody", "stopped")


class DepartureForm(PlaceForm):
    round = forms.number("chefs_desk.iteration", 1, LAST_ROUND)
    cause: Cause = forms.choice("chefs_desk.cause", CAUSES)
    role = forms.choice("chefs.column_role", ROLE_OR_BLANK)


class EndingForm(forms.Form):
    ending = forms.choice("chefs_desk.ending", ENDINGS)


def entry(table: Table) -> str:
    return draw_paper(table, bare=True)


def draw_paper(table: Table, bare: bool = False) -> str:
    log = log_of(table)
    return render_template(
        "chefs/paper.html",
        table=table,
        log=log,
        view=log.view(ROOM),
        bare=bare,
        causes=CAUSES,
        endings=ENDINGS,
        fate=fate,
        doubts=doubts(log.state),
    )


@bp.get("/chefs/paper/cards")
def cards(table: Table) -> str:
    """Fetched on request, as it holds the roles of those who are still playing."""
    log = chefs_log(table)
    if not log.status.on_paper:
        abort(404)
    return render_template("chefs/paper_cards.html", table=table, log=log, view=log.view(HOST))


@bp.post("/chefs/paper/departure")
def departure(table: Table) -> Response:
    form = forms.checked(DepartureForm)
    noted = m.NoteDeparture(form.place, form.round, form.cause, form.role)
    return consultant_plays(table, noted)


@bp.post("/chefs/paper/strike")
def strike(table: Table) -> Response:
    return consultant_plays(table, m.StrikeDeparture(forms.checked(PlaceForm).place))


@bp.post("/chefs/paper/ending")
def ending(table: Table) -> Response:
    return consultant_plays(table, m.NoteEnding(forms.checked(EndingForm).ending))
