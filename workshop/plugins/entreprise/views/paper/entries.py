"""The buttons that record a paper table's moves."""

from flask import Response

from workshop.games.entreprise import moves
from workshop.games.entreprise.deck import ACTIVITIES, GAINS_CARDS
from workshop.games.entreprise.setup import ROUNDS
from workshop.plugins.entreprise.views.paper.tracking import paper_log
from workshop.plugins.entreprise.views.table_actions import CompanyForm, play_action
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms
from workshop.web.scenes import show

bp = blueprint(__name__, TABLE)


class LayForm(CompanyForm):
    card = forms.line("paper.card")
    round = forms.optional_number("paper.laid_in", 1, ROUNDS[-1], None)

    @property
    def move(self) -> moves.Lay:
        return moves.Lay(self.place, self.card, self.round or "now")


class LaidForm(CompanyForm):
    number = forms.row_id()


class RoundForm(LaidForm):
    round = forms.number("paper.laid_in", 1, ROUNDS[-1])


class ActivityForm(CompanyForm):
    activity = forms.choice(forms.CHOICE, ACTIVITIES)


class TrapForm(CompanyForm):
    card = forms.line("paper.card")
    remove = forms.flag()

    @property
    def move(self) -> moves.HoldTrap:
        return moves.HoldTrap(self.place, self.card, held=not self.remove)


class FinishForm(forms.Form):
    as_declared = forms.flag()


class GainsForm(forms.Form):
    number = forms.number(forms.CHOICE, GAINS_CARDS[0], GAINS_CARDS[-1])


class DetailForm(forms.Form):
    full = forms.flag("paper.full_detail")


def enter(table: Table, move: moves.Move, place: int | None = None) -> Response:
    paper_log(table)
    return play_action(table, move, place)


@bp.post("/cards/lay")
def lay(table: Table) -> Response:
    form = forms.checked(LayForm)
    return enter(table, form.move, form.place)


@bp.post("/cards/remove")
def remove(table: Table) -> Response:
    form = forms.checked(LaidForm)
    return enter(table, moves.Remove(form.place, form.number), form.place)


@bp.post("/cards/redate")
def redate(table: Table) -> Response:
    form = forms.checked(RoundForm)
    return enter(table, moves.Redate(form.place, form.number, form.round), form.place)


@bp.post("/cards/lead")
def give_lead(table: Table) -> Response:
    return enter(table, moves.SetLead(forms.checked(CompanyForm).place))


@bp.post("/cards/end-round")
def end_round(table: Table) -> Response:
    return enter(table, moves.EndRound())


@bp.post("/cards/detail")
def switch_detail(table: Table) -> Response:
    return enter(table, moves.SwitchDetail(forms.checked(DetailForm).full))


@bp.post("/cards/activity")
def choose(table: Table) -> Response:
    form = forms.checked(ActivityForm)
    return enter(table, moves.Choose(form.place, form.activity))


@bp.post("/cards/gains")
def turn_gains(table: Table) -> Response:
    return enter(table, moves.TurnGains(forms.checked(GainsForm).number))


@bp.post("/cards/<any(develop, deploy):work>")
def product(table: Table, work: str) -> Response:
    form = forms.checked(LaidForm)
    move = moves.Develop if work == "develop" else moves.Deploy
    return enter(table, move(form.place, (form.number,)), form.place)


@bp.post("/cards/hold")
def hold(table: Table) -> Response:
    form = forms.checked(TrapForm)
    return enter(table, form.move, form.place)


@bp.post("/cards/finish")
def finish(table: Table) -> Response:
    """Each company's field lists its traps, once for each copy, unless they are `as_declared`."""
    log = paper_log(table)
    fields = {f"traps{place}": forms.several_as_sent() for place in range(len(log.status.places))}
    traps = tuple(map(tuple, forms.checked_fields(fields).values()))
    workshop = table.workshop
    watched = workshop.scene["name"] == "table" and workshop.scene["table"] == table.id
    alone = workshop.scene["name"] == "tables" and workshop.tables == [table]
    if (watched or alone) and not log.status.over:
        show(workshop, "finale", table=table.id)  # or the projector would give the result away
    return enter(table, moves.Finish(None if forms.checked(FinishForm).as_declared else traps))
