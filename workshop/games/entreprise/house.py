"""What a house deck may change, and the checks that it can be played."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from workshop.games.contract import Refusal, phrase
from workshop.games.entreprise.company import HAND_LIMIT
from workshop.games.entreprise.dealer import CONFERENCE_DRAW, FIRST_HAND, INITIATOR_CONFERENCE_DRAW
from workshop.games.entreprise.deck import GAINS_CARDS, POWERS, Card, Deck, Power
from workshop.games.entreprise.setup import COMPANIES

FULL_TABLE = COMPANIES[-1]
# The starting teams, the first hands, and a Conference for everyone.
FEWEST_CARDS = (
    FULL_TABLE * (1 + FIRST_HAND) + INITIATOR_CONFERENCE_DRAW + (FULL_TABLE - 1) * CONFERENCE_DRAW
)
MOST_CARDS = 200
MOST_KINDS = 48
MOST_TEAMS = 12  # kinds of team: a Gains card lists them all, in print and on the projector

# What fits on a printed card.
NAME_LENGTH = 40
FLAVOUR_LENGTH = 100
COPIES = range(21)
COSTS = range(10)
POINTS = range(-9, 10)
GAINS = range(1, 10)
# The amounts allowed for each power. A power that is not listed has no amount.
AMOUNTS: dict[Power, range] = {
    **{power: range(1, 6) for power in POWERS if power not in ("trap", "discard_from_hand")},
    "larger_hand": range(1, 10),
    "percent_bonus": range(1, 101),
}


class Flaw(Refusal):
    """What is wrong with a deck, and which field of a card to change."""

    def __init__(self, field: str, code: str, /, **values: object) -> None:
        super().__init__(code, **values)
        self.field = field


def house_deck(standard: Deck, starting_team: str, cards: Sequence[Card]) -> Deck:
    """The standard deck with its `cards` replaced. Cards with no copies are left out."""
    kept = tuple(card for card in cards if card.copies)
    return replace(standard, starting_team=starting_team, cards=kept)


def check_deck(starting_team: str, cards: Sequence[Card]) -> None:
    """Raises a Flaw unless these cards can be played at a table of any size."""
    if len(cards) > MOST_KINDS:
        raise Flaw("copies", "deck_flaw.too_many_kinds", limit=MOST_KINDS)
    for index, card in enumerate(cards):
        _check_face(card, cards[:index])
        _check_numbers(card)
        _check_family(card)
    if sum(card.family == "team" and card.copies > 0 for card in cards) > MOST_TEAMS:
        raise Flaw("family", "deck_flaw.too_many_teams", limit=MOST_TEAMS)
    start = next((card for card in cards if card.id == starting_team), None)
    if start is None or start.family != "team":
        raise Flaw("family", "deck_flaw.start_is_no_team")
    if start.copies < FULL_TABLE:
        raise Flaw("copies", "deck_flaw.start_too_rare", card=start.name, n=FULL_TABLE)
    total = sum(card.copies for card in cards)
    if total < FEWEST_CARDS:
        raise Flaw("copies", "deck_flaw.too_few", n=total, limit=FEWEST_CARDS)
    if total > MOST_CARDS:
        raise Flaw("copies", "deck_flaw.too_many", n=total, limit=MOST_CARDS)
    # A full hand pays for one of its cards with the others, and the initiator pays 1 less.
    drawn = [card for card in cards if card.copies > (FULL_TABLE if card is start else 0)]
    if all(card.is_trap or card.cost > HAND_LIMIT for card in drawn):
        raise Flaw("cost", "deck_flaw.nothing_to_buy", n=HAND_LIMIT)


def _check_face(card: Card, others: Sequence[Card]) -> None:
    if not re.fullmatch("[a-z][a-z0-9-]{0,39}", card.id) or card.id in [c.id for c in others]:
        raise Flaw("id", "deck_flaw.bad_id", id=card.id[:NAME_LENGTH])
    for lang in ("fr", "en"):
        name = getattr(card.name, lang)
        if not 1 <= len(name) <= NAME_LENGTH:
            raise Flaw(f"name_{lang}", "deck_flaw.name_length", id=card.id, limit=NAME_LENGTH)
        if _as_typed(name) in [_as_typed(getattr(other.name, lang)) for other in others]:
            raise Flaw(f"name_{lang}", "deck_flaw.name_taken", name=name)
        if len(getattr(card.flavour, lang)) > FLAVOUR_LENGTH:
            raise Flaw(
                f"flavour_{lang}", "deck_flaw.flavour_length", card=card.name, limit=FLAVOUR_LENGTH
            )


def _as_typed(name: str) -> str:
    """The name without case, accents or punctuation, which a scribe's card search ignores."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold()))) or name


def _check_numbers(card: Card) -> None:
    numbers = [
        ("copies", phrase("deck_flaw.copies"), card.copies, COPIES),
        ("cost", phrase("deck_flaw.cost"), card.cost, COSTS),
        ("points", phrase("deck_flaw.points"), card.points, POINTS),
    ]
    if card.power in AMOUNTS:
        numbers.append(("amount", phrase("deck_flaw.amount"), card.amount, AMOUNTS[card.power]))
    for number, gain in enumerate(card.gains, 1):
        numbers.append((f"gains_{number}", phrase("deck_flaw.gains"), gain, GAINS))
    for field, what, value, allowed in numbers:
        if value not in allowed:
            low, high = allowed[0], allowed[-1]
            raise Flaw(field, "deck_flaw.range", card=card.name, what=what, low=low, high=high)


def _check_family(card: Card) -> None:
    if card.power and card.family != "practice":
        raise Flaw("power", "deck_flaw.power_off_practice", card=card.name)
    if card.power not in AMOUNTS and card.amount != 1:
        raise Flaw("amount", "deck_flaw.idle_amount", card=card.name)
    if len(card.gains) != (len(GAINS_CARDS) if card.family == "team" else 0):
        raise Flaw("gains_1", "deck_flaw.gains_count", card=card.name)
    if card.is_trap and card.points >= 0:
        raise Flaw("points", "deck_flaw.harmless_trap", card=card.name)
