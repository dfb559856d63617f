"""Each card's short code, such as P7, which is quicker to write and to call out than its name."""

from collections import Counter

from workshop.games.entreprise.deck import Deck
from workshop.plugins.entreprise.content import standard_deck


def codes_of(deck: Deck) -> dict[str, str]:
    """By card id. A house deck keeps the standard codes, and its own cards take the next ones."""
    numbers: Counter[str] = Counter()
    codes: dict[tuple[str, str], str] = {}
    for card in (*standard_deck().cards, *deck.cards):
        if (card.id, card.family) not in codes:
            numbers[card.family] += 1
            codes[card.id, card.family] = f"{card.family[0].upper()}{numbers[card.family]}"
    return {card.id: codes[card.id, card.family] for card in deck.cards}
