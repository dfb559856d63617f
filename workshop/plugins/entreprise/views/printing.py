"""The card game's pieces of the print kit."""

from collections.abc import Iterator
from dataclasses import replace

from flask import render_template
from flask.typing import ResponseReturnValue

from workshop.content.texts import Translator
from workshop.exports.kit.pieces import Piece
from workshop.games.contract import ROOM
from workshop.games.entreprise.setup import COMPANIES, ROUNDS, USUAL_ROUNDS
from workshop.plugins.entreprise import kit
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.decks.model import HouseDeck
from workshop.plugins.entreprise.decks.storage import deck_choices, deck_of
from workshop.plugins.entreprise.house_cards import differences
from workshop.room import opening
from workshop.room.seats import Seating
from workshop.store.database import get_or_404
from workshop.store.log import log_of
from workshop.store.models import Table
from workshop.web import LAPTOP, blueprint, forms
from workshop.web.kit import asked_language, printed

bp = blueprint(__name__, LAPTOP)


class DeckForm(forms.Form):
    deck = forms.optional_id()
    backs = forms.flag("kit.backs")


class SheetForm(DeckForm):
    companies = forms.number("card_kit.companies", COMPANIES[0], COMPANIES[-1])
    rounds = forms.number("card_kit.rounds", ROUNDS[0], ROUNDS[-1])


@bp.get("/library/kit/cards")
def cards() -> ResponseReturnValue:
    form = forms.checked(DeckForm)
    deck = deck_of(form.deck)
    house = None if form.deck is None else get_or_404(HouseDeck, form.deck)
    name, author = (house.name, house.author) if house else ("", "")
    return printed(kit.cards(deck, asked_language(), backs=form.backs, house=name, author=author))


@bp.get("/library/kit/sheet")
def blank_sheet() -> ResponseReturnValue:
    form = forms.checked(SheetForm)
    companies = [""] * form.companies
    deck = deck_of(form.deck)
    return printed(kit.sheet(deck, asked_language(), companies, form.rounds))


def section() -> str:
    return render_template(
        "entreprise/kit.html",
        decks=deck_choices(),
        deck=forms.checked(DeckForm).deck,
        companies=COMPANIES,
        rounds=ROUNDS,
        usual_rounds=USUAL_ROUNDS,
    )


def aid(t: Translator) -> Piece:
    return kit.aid(deck_of(forms.checked(DeckForm).deck), t)


def table_sheet(table: Table) -> Piece:
    log = log_of(table)
    view = log.view(ROOM)
    return kit.sheet(view.deck, table.workshop.t, log.status.places, view.rounds, table.name)


def pack(seating: Seating) -> Iterator[Piece]:
    """For each paper table: its cards, its sheet, and an aid for each company."""
    t, names = seating.workshop.t, opening.table_names(seating)
    for number, companies in enumerate(opening.group_names(seating)):
        if seating.tables:
            view = log_of(seating.tables[number]).view(ROOM)
            on_paper, deck, rounds = view.on_paper, view.deck, view.rounds
        else:
            on_paper, deck = seating.workshop.medium != "phones", standard_deck()
            rounds = opening.rounds_for(seating, max(len(companies), COMPANIES[0]))
        if on_paper:
            house = t("cards.house_deck") if differences(deck) else ""
            cards = kit.cards(deck, t, backs=False, house=house)
            yield replace(cards, title=f"{cards.title} · {names[number]}")
            yield kit.sheet(deck, t, companies, rounds, names[number])
            yield from [kit.aid(deck, t)] * len(companies)
