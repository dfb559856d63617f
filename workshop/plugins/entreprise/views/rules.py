"""The rules and the cards, for anyone to read."""

from flask import render_template, url_for

from workshop.content.files import read_markdown
from workshop.games.entreprise.deck import GAINS_CARDS, activity_text
from workshop.games.entreprise.game import GAME
from workshop.plugins.entreprise.content import FOLDER, standard_deck
from workshop.plugins.entreprise.house_cards import differences
from workshop.plugins.entreprise.pictures import card_picture
from workshop.plugins.entreprise.race import race_of
from workshop.plugins.entreprise.short_names import is_long
from workshop.plugins.entreprise.spotlight import practice_behind
from workshop.store.database import db
from workshop.store.log import log_of
from workshop.store.models import Table
from workshop.web import OPEN, blueprint, forms, lang
from workshop.web.visitor import held_pass, runs_workshop

bp = blueprint(__name__, OPEN)
bp.add_app_template_global(card_picture)
bp.add_app_template_global(practice_behind)
bp.add_app_template_global(race_of)
bp.add_app_template_global(is_long)


class TableForm(forms.Form):
    table = forms.optional_id()


@bp.app_template_global()
def rules_url(table: Table) -> str:
    return url_for("entreprise.rules.rules", table=table.id)


def _deck_asked() -> dict[str, object]:
    """A table's own deck, for someone of its workshop. For anyone else, the standard one."""
    table = db.session.get(Table, forms.checked(TableForm).table or 0)
    if table and table.game == GAME.id and _is_in_the_room(table):
        deck = log_of(table).state.deck
        return {"deck": deck, "house": differences(deck), "table_id": table.id}
    return {"deck": standard_deck(), "house": None, "table_id": None}


def _is_in_the_room(table: Table) -> bool:
    room = table.workshop_id
    return bool(
        runs_workshop(room) or held_pass("participant", room) or held_pass("host", room, table.id)
    )


@bp.get("/rules/entreprise-agile")
def rules() -> str:
    html = read_markdown(FOLDER / "rules", lang())
    return render_template("entreprise/rules.html", game=GAME, html=html, **_deck_asked())


@bp.get("/rules/entreprise-agile/cards")
def cards() -> str:
    return render_template(
        "entreprise/cards.html",
        game=GAME,
        activity_text=activity_text,
        GAINS_CARDS=GAINS_CARDS,
        **_deck_asked(),
    )
