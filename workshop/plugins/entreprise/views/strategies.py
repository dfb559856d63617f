"""Comparing the bots' strategies before a workshop, with a house deck and the published deck."""

from flask import render_template

from workshop.lab import jobs
from workshop.plugins.entreprise.decks.storage import deck_choices, deck_of
from workshop.plugins.entreprise.what_if import findings
from workshop.web import LAPTOP, blueprint, forms

bp = blueprint(__name__, LAPTOP)


class DeckForm(forms.Form):
    deck = forms.optional_id()


@bp.get("/strategies")
def page() -> str:
    deck_ids = [forms.checked(DeckForm).deck, None]
    runs = {deck_id: jobs.find(deck_of(deck_id)) for deck_id in deck_ids}
    return render_template(
        "entreprise/what_if/strategies.html", runs=runs, names=dict(deck_choices())
    )


@bp.post("/strategies/run")
def run() -> str:
    """Jobs are keyed by the deck's content, so an edited deck never shows its old figures."""
    deck = deck_of(forms.checked(DeckForm).deck)
    job = jobs.find(deck)
    if job is None or job.state not in ("running", "done"):
        jobs.start(deck, findings.strategies(deck))
    return progress()


@bp.get("/strategies/run")
def progress() -> str:
    deck_id = forms.checked(DeckForm).deck
    job = jobs.find(deck_of(deck_id))
    return render_template("entreprise/what_if/deck_run.html", deck_id=deck_id, job=job)


@bp.post("/strategies/cancel")
def cancel() -> str:
    jobs.forget(deck_of(forms.checked(DeckForm).deck))
    return progress()
