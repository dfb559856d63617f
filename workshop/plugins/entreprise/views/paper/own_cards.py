"""A phone at a paper table enters its own company's cards. The scribe's enters everyone's."""

from flask import Response, abort, render_template, request

from workshop.games.contract import ROOM
from workshop.games.entreprise import moves
from workshop.games.entreprise.game import GAME
from workshop.plugins.entreprise.veil import veiled_view
from workshop.plugins.entreprise.views.paper.entries import LaidForm, LayForm, TrapForm, enter
from workshop.plugins.entreprise.views.paper.tracking import draw_dialog, is_paper
from workshop.room.joining import scribe_of
from workshop.store.log import Stale, log_of
from workshop.store.models import Participant, Table
from workshop.web import PHONE, blueprint, forms
from workshop.web.phone import my_seat
from workshop.web.table import take_back

bp = blueprint(__name__, PHONE)

TABLE = "/cards/<id:table_id>"


def draw_company(table: Table, place: int | None, person_id: int) -> str:
    (view, veiled), scribe = veiled_view(table, ROOM), scribe_of(table)
    return render_template(
        "entreprise/paper/group.html",
        table=table,
        log=log_of(table),
        view=view,
        veiled=veiled,
        place=place,
        scribe=scribe,
        is_scribe=scribe is not None and scribe.id == person_id,
    )


@bp.before_request
def check_seat() -> None:
    if not is_paper(my_seat((request.view_args or {})["me"], GAME.id).table):
        abort(403)


def _table_of(me: Participant, table_id: int, place: int | None = None) -> Table:
    """If this phone may enter for that place now, or with no place, for the whole table."""
    seat = my_seat(me, GAME.id)
    is_own = place is not None and place == seat.place
    if not (is_own or scribe_of(seat.table) is me):
        abort(403)
    if seat.table_id != table_id or log_of(seat.table).status.over:
        raise Stale
    return seat.table


@bp.get(f"{TABLE}/<id:place>/<any(lay, traps):job>")
def company_dialog(me: Participant, table_id: int, place: int, job: str) -> str:
    return draw_dialog(_table_of(me, table_id, place), place, job, on_phone=True)


@bp.post(f"{TABLE}/lay")
def lay(me: Participant, table_id: int) -> Response:
    form = forms.checked(LayForm)
    return enter(_table_of(me, table_id, form.place), form.move, form.place)


@bp.post(f"{TABLE}/remove")
def remove(me: Participant, table_id: int) -> Response:
    form = forms.checked(LaidForm)
    table = _table_of(me, table_id, form.place)
    return enter(table, moves.Remove(form.place, form.number), form.place)


@bp.post(f"{TABLE}/hold")
def hold(me: Participant, table_id: int) -> Response:
    form = forms.checked(TrapForm)
    return enter(_table_of(me, table_id, form.place), form.move, form.place)


@bp.post(f"{TABLE}/end-round")
def end_round(me: Participant, table_id: int) -> Response:
    return enter(_table_of(me, table_id), moves.EndRound())


@bp.post(f"{TABLE}/undo")
def undo(me: Participant, table_id: int) -> Response:
    return take_back(_table_of(me, table_id))
