"""The coach's house decks: copying, editing, exporting and importing them."""

from io import BytesIO

from flask import Response, render_template, send_file, url_for

from workshop.content.typography import plain
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.decks.file import MOST_BYTES, SharedDeck, read_deck, write_deck
from workshop.plugins.entreprise.decks.model import HouseDeck
from workshop.plugins.entreprise.decks.storage import (
    add_deck,
    cards_of,
    deck_choices,
    house_decks,
    rename_deck,
    set_cards,
)
from workshop.store.database import db, get_or_404
from workshop.web import LAPTOP, blueprint, forms, t

bp = blueprint(__name__, LAPTOP)
bp.add_app_template_global(deck_choices, "house_decks")


class CopyForm(forms.Form):
    name = forms.line("decks.name")
    source = forms.optional_id()


class FileForm(forms.Form):
    file = forms.upload(MOST_BYTES)


class DeckForm(forms.Form):
    name = forms.line("decks.name")
    author = forms.line("decks.author", required=False)
    starting_team = forms.line("decks.starting_team")


@bp.get("/library/decks")
def index() -> str:
    shelf = [(house, cards_of(house)) for house in house_decks()]
    standard = standard_deck().by_id
    return render_template("entreprise/decks/index.html", shelf=shelf, standard=standard)


@bp.post("/library/decks")
def copy() -> Response:
    form = forms.checked(CopyForm)
    if form.source is None:
        house = add_deck(form.name, "", standard_deck().starting_team, standard_deck().cards)
    else:
        source = get_or_404(HouseDeck, form.source)
        house = add_deck(form.name, source.author, source.starting_team, cards_of(source))
    return forms.done(go=url_for("entreprise.decks.page", deck_id=house.id))


@bp.post("/library/decks/import")
def bring_in() -> Response:
    file = forms.checked(FileForm).file
    if file is None:
        raise forms.Invalid("file", "decks.no_file")
    shared = read_deck(file)
    house = add_deck(shared.name, shared.author, shared.starting_team, shared.cards)
    return forms.done(t("decks.added"), go=url_for("entreprise.decks.page", deck_id=house.id))


@bp.get("/library/decks/<id:deck_id>")
def page(deck_id: int) -> str:
    house = get_or_404(HouseDeck, deck_id)
    cards = cards_of(house)
    teams = [(card.id, t.say(card.name)) for card in cards if card.family == "team"]
    standard = standard_deck().by_id
    return render_template(
        "entreprise/decks/deck.html", house=house, cards=cards, teams=teams, standard=standard
    )


@bp.post("/library/decks/<id:deck_id>")
def save(deck_id: int) -> Response:
    house, form = get_or_404(HouseDeck, deck_id), forms.checked(DeckForm)
    rename_deck(house, form.name)
    house.author = form.author
    set_cards(house, form.starting_team, cards_of(house))
    return forms.done(t("decks.saved"), refresh=True)


@bp.post("/library/decks/<id:deck_id>/delete")
def delete(deck_id: int) -> Response:
    db.session.delete(get_or_404(HouseDeck, deck_id))
    return forms.done(t("decks.deleted"), go=url_for("entreprise.decks.index"))


@bp.get("/library/decks/<id:deck_id>/file")
def share(deck_id: int) -> Response:
    house = get_or_404(HouseDeck, deck_id)
    data = write_deck(SharedDeck(house.name, house.author, house.starting_team, cards_of(house)))
    name = f"{plain(house.name).replace(' ', '-') or 'house'}.deck.json"
    return send_file(BytesIO(data), "application/json", as_attachment=True, download_name=name)
