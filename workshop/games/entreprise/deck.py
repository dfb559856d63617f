"""The cards, as data. A game keeps the deck that it was set up with."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias, get_args

from workshop.games.contract import Phrase, Words, phrase

Family: TypeAlias = Literal["team", "practice", "value"]
Activity: TypeAlias = Literal["development", "deployment", "retrospective", "conference", "coach"]
# An "improvement" is a practice or a value: any card but a team.
Power: TypeAlias = Literal[
    "team_discount",
    "improvement_discount",
    "pay_with_product",
    "draw_on_improvement",
    "develop_more",
    "draw_on_two_developed",
    "deploy_more",
    "draw_on_deployed",
    "draw_on_two_deployed",
    "keep_more",
    "discard_from_hand",
    "larger_hand",
    "trap",
    "points_per_team",
    "points_per_improvement",
    "percent_bonus",
]

FAMILIES: tuple[Family, ...] = get_args(Family)
ACTIVITIES: tuple[Activity, ...] = get_args(Activity)
POWERS: tuple[Power, ...] = get_args(Power)
GAINS_CARDS = (1, 2, 3, 4)


@dataclass(frozen=True, slots=True)
class Face:
    """What every card shows."""

    id: str
    name: Words
    flavour: Words
    icon: str


@dataclass(frozen=True, slots=True)
class Card(Face):
    """A card that can be held in hand."""

    family: Family
    copies: int
    cost: int
    points: int
    power: Power | None = None
    amount: int = 1  # the power's number: cards, products, points or per cent
    gains: tuple[int, ...] = ()  # for a team: cards drawn per deployed product, by Gains card

    @property
    def is_trap(self) -> bool:
        return self.power == "trap"

    @property
    def kind(self) -> Power | Family:
        return self.power or self.family

    @property
    def effect(self) -> Phrase | None:
        """What the card does, made from its data so that it stays true in a house deck."""
        if self.power:
            return power_text(self.power, self.amount)
        if self.family == "value":
            return phrase("card_power.value")
        if self.family == "practice":
            return None
        low, high = min(self.gains), max(self.gains)
        if low == high:
            return phrase("card_power.team_steady", n=low)
        return phrase("card_power.team", low=low, high=high)


@dataclass(frozen=True)
class Deck:
    starting_team: str
    track: Face
    lead: Face
    gains: Face
    activities: tuple[Face, ...]
    cards: tuple[Card, ...]

    @cached_property
    def by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    def activity(self, activity: Activity) -> Face:
        return next(face for face in self.activities if face.id == activity)

    def gains_card(self, number: int) -> tuple[tuple[Card, int], ...]:
        """Each kind of team, with the cards that its product draws on that Gains card."""
        return tuple((card, card.gains[number - 1]) for card in self.cards if card.family == "team")

    def pile(self, companies: int) -> tuple[str, ...]:
        """Every copy in the deck's own order, less the starting teams."""
        return tuple(
            card.id
            for card in self.cards
            for _ in range(card.copies - (companies if card.id == self.starting_team else 0))
        )


def power_text(power: Power, amount: int) -> Phrase:
    return phrase(f"card_power.{power}", n=amount)


def activity_text(activity: Activity) -> tuple[Phrase, Phrase]:
    """What every company does, and what the one that chose the activity gets."""
    return phrase(f"card_power.all_{activity}"), phrase(f"card_power.initiator_{activity}")
