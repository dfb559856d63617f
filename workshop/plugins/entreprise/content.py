"""The published deck of Mon Entreprise Agile."""

from functools import cache

from workshop.content.files import CONTENT, read_toml
from workshop.games.entreprise.deck import Deck

FOLDER = CONTENT / "entreprise-agile"


@cache
def standard_deck() -> Deck:
    return read_toml(FOLDER / "deck.toml", Deck)
