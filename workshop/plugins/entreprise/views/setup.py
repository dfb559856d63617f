"""Opening a table of the card game."""

import secrets

from flask import Response, url_for

from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.setup import COMPANIES, ROUNDS, SUGGESTED_ROUNDS, Settings
from workshop.plugins.entreprise.decks.storage import deck_choices, deck_of
from workshop.room.opening import free_table_names
from workshop.store.log import log_of, open_table
from workshop.store.models import Workshop
from workshop.web import CONSOLE, blueprint, console_page, forms
from workshop.web.scenes import show

bp = blueprint(__name__, CONSOLE)

LARGEST_SEED = 999_999_999


class TableForm(forms.Form):
    name = forms.line("console.table_name")
    cards = forms.choice("cards.how", ["paper", "screen"])
    company0 = forms.line("cards.company", required=False)
    company1 = forms.line("cards.company", required=False)
    company2 = forms.line("cards.company", required=False)
    company3 = forms.line("cards.company", required=False)
    rounds = forms.number("cards.rounds", ROUNDS[0], ROUNDS[-1])
    deck = forms.optional_id()
    full_detail = forms.flag("paper.full_detail")
    simultaneous = forms.flag("cards.simultaneous")
    seed = forms.optional_number("cards.seed", 0, LARGEST_SEED, None)


def spare_names(workshop: Workshop) -> list[str]:
    """Unused company names. Their initials differ, so a few typed letters identify a company."""
    taken = {name for table in workshop.tables for name in log_of(table).status.places}
    names = [n for n in workshop.t("cards.names").split(", ") if n not in taken]
    return (names + [f"Studio {letter}" for letter in "ABCD"])[: COMPANIES[-1]]


@bp.get("/entreprise/new")
def page(workshop: Workshop) -> str:
    return console_page(
        "entreprise/setup.html",
        table_name=next(free_table_names(workshop, "card_seating.table_name")),
        names=spare_names(workshop),
        decks=deck_choices(),
        suggested=SUGGESTED_ROUNDS,
        ROUNDS=ROUNDS,
    )


@bp.post("/entreprise/new")
def create(workshop: Workshop) -> Response:
    form = forms.checked(TableForm)
    settings = Settings(
        deck=deck_of(form.deck),
        companies=tuple(filter(None, (form.company0, form.company1, form.company2, form.company3))),
        rounds=form.rounds,
        on_paper=form.cards == "paper",
        full_detail=form.full_detail,
        seed=secrets.randbits(63) if form.seed is None else form.seed,
        simultaneous=form.simultaneous,
    )
    table = open_table(workshop, form.name, GAME.id, settings)
    # For a table on phones, the projector keeps showing the join code.
    if settings.on_paper and workshop.scene["name"] == "welcome":
        show(workshop, "tables")
    return forms.done(go=url_for("table.page", table=table))
