"""How a table's deck differs from the one that the rules and the briefing describe."""

from dataclasses import replace
from typing import NamedTuple

from workshop.games.entreprise.deck import Card, Deck
from workshop.plugins.entreprise.content import standard_deck


class Differences(NamedTuple):
    changed: list[Card]  # or new
    removed: list[Card]


def differences(deck: Deck) -> Differences | None:
    """A card's flavour and picture don't count: a release may change the standard ones."""
    usual = standard_deck().by_id
    changed = [
        card
        for card in deck.cards
        if card.id not in usual
        or usual[card.id] != replace(card, flavour=usual[card.id].flavour, icon=usual[card.id].icon)
    ]
    removed = [card for card in usual.values() if card.id not in deck.by_id]
    return Differences(changed, removed) if changed or removed else None
