"""The strategies against each other, the evening before: with a house deck, and without."""

import wtforms
from flask import render_template

from workshop.lab import jobs
from workshop.plugins.entreprise.decks.storage import deck_choices, deck_of
from workshop.plugins.entreprise.what_if import findings
from workshop.web import forms
from workshop.web.access import LAPTOP, blueprint

bp = blueprint(__name__, LAPTOP)


class DeckForm(wtforms.Form):
    deck = forms.optional_id()


@bp.get("/strategies")
def page() -> str:
    shown = [forms.checked(DeckForm).deck, None]
    runs = {deck_id: jobs.find(deck_of(deck_id)) for deck_id in shown}
    return render_template(
        "entreprise/what_if/strategies.html", runs=runs, names=dict(deck_choices())
    )


@bp.post("/strategies/run")
def run() -> str:
    """A job goes by its deck's content, so an edited deck never shows its old figures."""
    deck_id = forms.checked(DeckForm).deck
    deck = deck_of(deck_id)
    job = jobs.find(deck)
    if job is None or job.state not in ("running", "done"):
        jobs.start(deck, findings.strategies(deck))
    return _drawn(deck_id)


@bp.get("/strategies/run")
def progress() -> str:
    return _drawn(forms.checked(DeckForm).deck)


@bp.post("/strategies/cancel")
def cancel() -> str:
    deck_id = forms.checked(DeckForm).deck
    jobs.forget(deck_of(deck_id))
    return _drawn(deck_id)


def _drawn(deck_id: int | None) -> str:
    return render_template(
        "entreprise/what_if/deck_run.html", deck_id=deck_id, job=jobs.find(deck_of(deck_id))
    )
