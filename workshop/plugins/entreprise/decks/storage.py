"""The coach's house decks. A deck is stored only if it can be played."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import select

from workshop.games.contract import Refusal
from workshop.games.entreprise.deck import Card, Deck
from workshop.games.entreprise.house import Flaw, check_deck, house_deck
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.decks.model import HouseDeck
from workshop.store import limits
from workshop.store.database import db

MOST_DECKS = 100
# Files in static/icons/. Saved games refer to them by name, so never remove one.
SPARE_PICTURES = (
    *("armchair", "binoculars", "book-open", "briefcase-business", "building", "cloud", "crown"),
    *("database", "factory", "file-text", "gauge", "landmark", "leaf", "list-checks", "lock"),
    *("monitor", "puzzle", "scale", "shopping-cart", "smartphone", "stethoscope", "sticky-note"),
    *("target", "timer", "train-front", "trophy", "wrench", "zap"),
)
CARDS = TypeAdapter(list[Card])


def pictures() -> list[str]:
    return [*(card.icon for card in standard_deck().cards), *SPARE_PICTURES]


def house_decks() -> Sequence[HouseDeck]:
    return db.session.scalars(select(HouseDeck).order_by(HouseDeck.name)).all()


def deck_choices() -> list[tuple[int, str]]:
    return [(house.id, house.name) for house in house_decks()]


def deck_of(deck_id: int | None) -> Deck:
    """The deck to play with. None is the standard one."""
    if deck_id is None:
        return standard_deck()
    house = db.session.get(HouseDeck, deck_id)
    if house is None:
        raise Refusal("deck_flaw.gone")
    return house_deck(standard_deck(), house.starting_team, cards_of(house))


def cards_of(house: HouseDeck) -> list[Card]:
    return CARDS.validate_python(house.cards)


def add_deck(name: str, author: str, starting_team: str, cards: Sequence[Card]) -> HouseDeck:
    """Never replaces an existing deck: a name that is taken gets a number."""
    taken = [name for _, name in deck_choices()]
    if len(taken) >= MOST_DECKS:
        raise Refusal("deck_flaw.too_many_decks", limit=MOST_DECKS)
    stem = name[: limits.NAME_LENGTH - len(f" ({MOST_DECKS})")]
    names = [name, *(f"{stem} ({number})" for number in range(2, MOST_DECKS + 1))]
    house = HouseDeck(name=next(free for free in names if free not in taken), author=author)
    set_cards(house, starting_team, cards)
    db.session.add(house)
    db.session.flush()
    return house


def rename_deck(house: HouseDeck, name: str) -> None:
    if any(other != house.id and taken == name for other, taken in deck_choices()):
        raise Refusal("deck_flaw.deck_name_taken", name=name)
    house.name = name


def set_cards(house: HouseDeck, starting_team: str, cards: Sequence[Card]) -> None:
    check_house_deck(starting_team, cards)
    house.starting_team = starting_team
    house.cards = CARDS.dump_python(list(cards), mode="json")


def check_house_deck(starting_team: str, cards: Sequence[Card]) -> None:
    check_deck(starting_team, cards)
    icons = pictures()
    for card in cards:
        if card.icon not in icons:
            raise Flaw("icon", "deck_flaw.no_such_picture", card=card.name)
