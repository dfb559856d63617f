"""The rules and the cards, for anyone to read."""

from flask import render_template

from workshop.content.files import read_markdown
from workshop.games.entreprise.deck import GAINS_CARDS, activity_text
from workshop.games.entreprise.game import GAME
from workshop.plugins.entreprise.content import FOLDER, standard_deck
from workshop.web import OPEN, blueprint, lang

bp = blueprint(__name__, OPEN)


@bp.get("/rules/entreprise-agile")
def rules() -> str:
    html = read_markdown(FOLDER / "rules", lang())
    return render_template("entreprise/rules.html", game=GAME, html=html)


@bp.get("/rules/entreprise-agile/cards")
def cards() -> str:
    return render_template(
        "entreprise/cards.html",
        game=GAME,
        deck=standard_deck(),
        activity_text=activity_text,
        GAINS_CARDS=GAINS_CARDS,
    )
