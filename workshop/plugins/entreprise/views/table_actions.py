"""Actions shared by paper and on-screen tables: renaming a company, and ending early."""

from flask import Response, abort

from workshop.games.contract import Refusal
from workshop.games.entreprise import moves
from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.setup import COMPANIES, ROUNDS
from workshop.games.entreprise.views import View
from workshop.store.log import log_of, play
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms

bp = blueprint(__name__, TABLE)


class CompanyForm(forms.Form):
    place = forms.number("cards.company", 0, COMPANIES[-1] - 1)


class RenameForm(CompanyForm):
    name = forms.line("refereeing.company_name")


class LastRoundForm(forms.Form):
    last = forms.number("refereeing.last_round", 1, ROUNDS[-1])


def play_action(table: Table, move: moves.Move, place: int | None = None) -> Response:
    """With a `place`, the move answers only that company's prompt. The other prompts stay open."""
    if table.game != GAME.id:
        abort(404)
    if (place or 0) >= len(log_of(table).status.places):
        raise Refusal("card_refusal.no_such_company")
    play(table, move, forms.sent_prompt(), place)
    return forms.done()


@bp.app_template_global()
def last_rounds(view: View) -> list[int]:
    """The rounds that can be announced as the last: the earliest possible, and the next."""
    earliest = view.round + (view.task == "trim")
    return [last for last in (earliest, earliest + 1) if view.rounds != last <= ROUNDS[-1]]


@bp.post("/cards/rename")
def rename(table: Table) -> Response:
    form = forms.checked(RenameForm)
    return play_action(table, moves.Rename(form.place, form.name), form.place)


@bp.post("/cards/last-round")
def last_round(table: Table) -> Response:
    return play_action(table, moves.AnnounceLastRound(forms.checked(LastRoundForm).last))


@bp.post("/cards/end-now")
def end_now(table: Table) -> Response:
    return play_action(table, moves.EndNow())
