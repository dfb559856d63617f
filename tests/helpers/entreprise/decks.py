"""House decks for tests."""

from dataclasses import replace

from workshop.plugins.entreprise.content import standard_deck

STANDARD = standard_deck().cards


def changed(card_id, cards=STANDARD, **changes):
    return [replace(card, **changes) if card.id == card_id else card for card in cards]


def copy_deck(coach, name="Example bank"):
    """The new deck's address."""
    return coach.send("/library/decks", name=name)


def fields(card_id, **changes):
    """What the page sends for a standard card."""
    card = standard_deck().by_id[card_id]
    gains = {f"gains_{n}": gain for n, gain in enumerate(card.gains or (2, 2, 2, 2), 1)}
    return {
        "name_fr": card.name.fr,
        "name_en": card.name.en,
        "flavour_fr": card.flavour.fr,
        "flavour_en": card.flavour.en,
        "power": card.power or "none",
        **{
            name: getattr(card, name)
            for name in ("icon", "family", "copies", "cost", "points", "amount")
        },
        **gains,
        **changes,
    }
