"""Finding a card or a company by its name's first letters. Case and accents don't matter."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from workshop.content.texts import TRANSLATORS, Translator
from workshop.content.typography import plain
from workshop.games.entreprise.deck import FAMILIES, Card, Deck, Family
from workshop.plugins.entreprise.codes import codes_of

T = TypeVar("T")


def closeness(typed: str, name: str) -> int:
    """3 for the whole name, 2 for its start, 1 for the starts of some of its words, else 0."""
    words, wanted = plain(name).split(), plain(typed).split()
    letters, start = "".join(words), "".join(wanted)
    if not wanted:
        return 0
    if letters == start:
        return 3
    if letters.startswith(start):
        return 2
    rest = iter(words)
    return int(all(any(word.startswith(part) for word in rest) for part in wanted))


def closest(scores: Iterable[tuple[T, int]]) -> list[T]:
    ranked = list(scores)
    best = max((score for _, score in ranked), default=0)
    return [thing for thing, score in ranked if score == best > 0]


def named(typed: str, names: Mapping[T, str]) -> list[T]:
    return closest((thing, closeness(typed, name)) for thing, name in names.items())


def cards_by_family(deck: Deck, t: Translator) -> dict[Family, list[Card]]:
    """Each family's cards, for someone who looks for a name that was called out."""
    cards = sorted(deck.cards, key=lambda card: plain(t.say(card.name)))
    return {family: [card for card in cards if card.family == family] for family in FAMILIES}


def cards_like(typed: str, deck: Deck, t: Translator) -> list[Card]:
    """By its code, or by its name in the screen's language, or else in the deck's other one."""
    code = plain(typed).replace(" ", "").upper()
    if coded := [deck.by_id[card] for card, each in codes_of(deck).items() if each == code]:
        return coded
    for translator in sorted(TRANSLATORS, key=lambda translator: translator.lang != t.lang):
        if cards := named(typed, {card: translator.say(card.name) for card in deck.cards}):
            return cards
    return []
