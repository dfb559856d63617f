"""Editing one card of a house deck, with a preview that updates as the coach types."""

import secrets
from dataclasses import replace

from flask import Response, abort, render_template, url_for

from workshop.content.typography import typeset
from workshop.games.contract import Refusal, Words
from workshop.games.entreprise import house as rules
from workshop.games.entreprise.deck import FAMILIES, GAINS_CARDS, POWERS, Card, Power
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.decks.model import HouseDeck
from workshop.plugins.entreprise.decks.storage import (
    cards_of,
    check_house_deck,
    pictures,
    set_cards,
)
from workshop.store.database import get_or_404
from workshop.web import LAPTOP, blueprint, forms, t

bp = blueprint(__name__, LAPTOP)

POWER_OR_NONE: dict[str, Power | None] = {"none": None, **{power: power for power in POWERS}}
NEW = "_new"  # in a URL, for a card that has no id yet
BLANK = Card(NEW, Words("", ""), Words("", ""), "puzzle", "practice", copies=2, cost=2, points=1)


def _number_in(label: str, allowed: range) -> int:
    return forms.number(label, allowed[0], allowed[-1])


class CardForm(forms.Form):
    name_fr = forms.line("decks.name_fr", required=False, limit=rules.NAME_LENGTH)
    name_en = forms.line("decks.name_en", required=False, limit=rules.NAME_LENGTH)
    flavour_fr = forms.line("decks.flavour_fr", required=False, limit=rules.FLAVOUR_LENGTH)
    flavour_en = forms.line("decks.flavour_en", required=False, limit=rules.FLAVOUR_LENGTH)
    icon = forms.line("decks.picture")
    family = forms.choice("decks.family", FAMILIES)
    copies = _number_in("decks.copies", rules.COPIES)
    cost = _number_in("cards.cost", rules.COSTS)
    points = _number_in("cards.points", rules.POINTS)


# These forms are read only when they apply: the page hides fields that a card has no use for.
class PowerForm(forms.Form):
    power = forms.choice("decks.power", POWER_OR_NONE)


class AmountForm(forms.Form):
    amount = _number_in("decks.amount", rules.AMOUNTS["percent_bonus"])


class GainsForm(forms.Form):
    gains_1 = _number_in("decks.gains", rules.GAINS)
    gains_2 = _number_in("decks.gains", rules.GAINS)
    gains_3 = _number_in("decks.gains", rules.GAINS)
    gains_4 = _number_in("decks.gains", rules.GAINS)


@bp.get("/library/decks/<id:deck_id>/cards/<card_id>")
def page(deck_id: int, card_id: str) -> str:
    house = get_or_404(HouseDeck, deck_id)
    cards = cards_of(house)
    edited = card_in(cards, card_id)
    return render_template(
        "entreprise/decks/card.html",
        house=house,
        edited=edited,
        is_new=card_id == NEW,
        original=standard_deck().by_id.get(card_id),
        total=sum(card.copies for card in with_card(cards, edited)),
        flaw=None,
        rules=rules,
        families=FAMILIES,
        powers=POWERS,
        gains=zip(GAINS_CARDS, edited.gains or (2,) * len(GAINS_CARDS), strict=True),
        pictures=pictures(),
        pictured={card.icon: card for card in standard_deck().cards},
    )


@bp.get("/library/decks/<id:deck_id>/cards/<card_id>/preview")
def preview(deck_id: int, card_id: str) -> str:
    """The card as typed, and what would keep it from being saved."""
    house = get_or_404(HouseDeck, deck_id)
    cards = cards_of(house)
    edited, flaw = card_in(cards, card_id), None
    try:
        edited = typed_card(card_id)
        check_house_deck(house.starting_team, with_card(cards, edited))
    except Refusal as refusal:
        # A new card starts with no name, which is nobody's mistake yet.
        flaw = None if (card_id, refusal.code) == (NEW, "decks.no_name") else refusal.phrase
    total = sum(card.copies for card in with_card(cards, edited))
    return render_template("entreprise/decks/preview.html", edited=edited, flaw=flaw, total=total)


@bp.post("/library/decks/<id:deck_id>/cards/<card_id>")
def save(deck_id: int, card_id: str) -> Response:
    house = get_or_404(HouseDeck, deck_id)
    card_in(cards_of(house), card_id)
    return _save_card(house, typed_card(card_id))


@bp.post("/library/decks/<id:deck_id>/cards/<card_id>/restore")
def restore(deck_id: int, card_id: str) -> Response:
    house = get_or_404(HouseDeck, deck_id)
    return _save_card(house, standard_deck().by_id.get(card_id) or abort(404))


@bp.post("/library/decks/<id:deck_id>/cards/<card_id>/delete")
def delete(deck_id: int, card_id: str) -> Response:
    house = get_or_404(HouseDeck, deck_id)
    set_cards(house, house.starting_team, [card for card in cards_of(house) if card.id != card_id])
    return forms.done(t("decks.card_deleted"), go=url_for("entreprise.decks.page", deck_id=deck_id))


def _save_card(house: HouseDeck, card: Card) -> Response:
    try:
        set_cards(house, house.starting_team, with_card(cards_of(house), card))
    except rules.Flaw as flaw:
        raise forms.Invalid(flaw.field, flaw.code, **flaw.phrase.values) from flaw
    url = url_for("entreprise.decks.page", deck_id=house.id, _anchor=f"card-{card.id}")
    return forms.done(t("decks.card_saved", card=card.name), go=url)


def card_in(cards: list[Card], card_id: str) -> Card:
    return next((card for card in (*cards, BLANK) if card.id == card_id), None) or abort(404)


def with_card(cards: list[Card], card: Card) -> list[Card]:
    """`cards`, with `card` replacing the one with its id, or else added last in its family."""
    by_id = {other.id: other for other in (*cards, card)}
    return sorted(by_id.values(), key=lambda other: FAMILIES.index(other.family))


def typed_card(card_id: str) -> Card:
    form = forms.checked(CardForm)
    if not (form.name_fr or form.name_en):
        raise forms.Invalid("name_fr", "decks.no_name")
    name, flavour = _words(form.name_fr, form.name_en), _words(form.flavour_fr, form.flavour_en)
    if form.icon not in pictures():
        raise forms.Invalid("icon", "deck_flaw.no_such_picture", card=name)
    # Random, so that a new card never takes the id of one in a saved game.
    card_id = f"own-{secrets.token_hex(4)}" if card_id == NEW else card_id
    card = Card(card_id, name, flavour, form.icon, form.family, form.copies, form.cost, form.points)
    if card.family == "team":
        return replace(card, gains=tuple(forms.checked(GainsForm).data.values()))
    power = forms.checked(PowerForm).power if card.family == "practice" else None
    amount = forms.checked(AmountForm).amount if power in rules.AMOUNTS else 1
    return replace(card, power=power, amount=amount)


def _words(fr: str, en: str) -> Words:
    """A coach who works in one language need not translate."""
    return Words(typeset(fr or en, "fr"), typeset(en or fr, "en"))
