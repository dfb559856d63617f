"""A company: its tableau (the cards that it has laid) and its products. All of it is public.

These are named tuples because a simulation copies them millions of times.
"""

from collections.abc import Mapping
from typing import NamedTuple

from workshop.games.contract import Phrase, phrase
from workshop.games.entreprise.deck import POWERS, Card, Power, power_text
from workshop.games.entreprise.events import Bonus
from workshop.games.entreprise.score import Score, score

HAND_LIMIT = 6
# The powers that get a reminder. The others already show in the hand limit or the score.
REMINDED = POWERS[: POWERS.index("larger_hand")]


class LaidCard(NamedTuple):
    number: int
    card: Card
    round: int | None  # 0 for the starting team; None when only the final tableau was entered


class Perk(NamedTuple):
    """A power's total in a company, and the practices that it comes from."""

    amount: int
    sources: tuple[Bonus, ...]


NO_PERK = Perk(0, ())


class Company(NamedTuple):
    name: str
    laid: tuple[LaidCard, ...]  # by round, those with none last
    products: Mapping[int, int]  # by its team's number, the round when a product was developed
    # The rest follows from the laid cards, and is worked out when they change.
    teams: tuple[LaidCard, ...]
    perks: Mapping[Power, Perk]
    hand_limit: int
    score: Score  # the live score: laid cards only

    @property
    def practices(self) -> tuple[LaidCard, ...]:
        return tuple(laid for laid in self.laid if laid.card.family == "practice")

    @property
    def values(self) -> tuple[LaidCard, ...]:
        return tuple(laid for laid in self.laid if laid.card.family == "value")

    @property
    def reminders(self) -> tuple[Phrase, ...]:
        """What a table easily forgets: discounts, extra products, draws, then the hand limit."""
        powers = (power_text(p, self.perks[p].amount) for p in REMINDED if p in self.perks)
        return (*powers, phrase("card_power.hand_limit", n=self.hand_limit))

    def perk(self, power: Power) -> Perk:
        return self.perks.get(power, NO_PERK)

    def find(self, number: int) -> LaidCard | None:
        return next((laid for laid in self.laid if laid.number == number), None)

    def already_has(self, card: Card) -> bool:
        """Only teams can be owned in several copies."""
        return card.family != "team" and card.id in [laid.card.id for laid in self.laid]

    def with_card(self, laid: LaidCard) -> "Company":
        return company(self.name, (*self.laid, laid), self.products)

    def with_card_in_its_round(self, laid: LaidCard) -> "Company":
        """On paper, a card may be entered late, or again with another round."""
        cards = [*(other for other in self.laid if other.number != laid.number), laid]
        cards.sort(key=lambda card: (card.round is None, card.round))
        return company(self.name, tuple(cards), self.products)

    def without_card(self, number: int) -> "Company":
        kept = tuple(laid for laid in self.laid if laid.number != number)
        products = {team: since for team, since in self.products.items() if team != number}
        return company(self.name, kept, products)


def company(name: str, laid: tuple[LaidCard, ...], products: Mapping[int, int]) -> Company:
    cards = [laid_card.card for laid_card in laid]
    perks = _perks(cards)
    values = [card.family for card in cards].count("value")
    return Company(
        name,
        laid,
        products,
        tuple([laid_card for laid_card in laid if laid_card.card.family == "team"]),
        perks,
        HAND_LIMIT + perks.get("larger_hand", NO_PERK).amount + values,
        score(cards),
    )


def _perks(cards: list[Card]) -> dict[Power, Perk]:
    perks: dict[Power, Perk] = {}
    for card in cards:
        if card.power is None:
            continue
        amount, sources = perks.get(card.power, NO_PERK)
        source = Bonus(card.id, card.amount)
        if card.power != "pay_with_product":
            perks[card.power] = Perk(amount + card.amount, (*sources, source))
        elif card.amount > amount:
            # This power doesn't add up: if a house deck has several such cards, the best counts.
            perks[card.power] = Perk(card.amount, (source,))
    return perks
