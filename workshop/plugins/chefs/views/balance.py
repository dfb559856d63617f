"""The balance of a deal, while its Consultant edits it."""

from flask import render_template

from workshop.games.contract import Refusal
from workshop.lab import jobs
from workshop.plugins.chefs.balance import BalanceTrial, assumptions, balance
from workshop.plugins.chefs.views.lobby import DealForm
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms

bp = blueprint(__name__, TABLE)

GAMES = 300
# The page polls 3 times a second until its deal is edited. A job unpolled this long is cancelled.
PATIENCE = 1.5  # seconds


class BalanceForm(DealForm):
    players = forms.row_id()


@bp.get("/balance")
def panel(table: Table) -> str:
    """Each deal is simulated once, and every table that asks for it shares the result."""
    try:
        form = forms.checked(BalanceForm)
        deal = form.deal
        project = BalanceTrial(form.players, deal, form.with_director)
    except Refusal as refusal:
        # A deal is often wrong halfway through an edit, so this is not an error response.
        return render_template("chefs/balance.html", obstacle=refusal.phrase)
    job = jobs.find(project)
    if job and job.state == "failed":
        jobs.forget(project)
    elif job is None or job.state == "cancelled":
        job = jobs.start(project, jobs.Experiment(project, GAMES, balance), PATIENCE)
    return render_template(
        "chefs/balance.html", table=table, job=job, deal=deal, assumptions=assumptions(deal)
    )
