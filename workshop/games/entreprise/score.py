"""A company's score, line by line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from workshop.games.contract import Phrase, phrase
from workshop.games.entreprise.deck import Card, Deck

LineKind: TypeAlias = Literal[
    "teams",
    "practices",
    "traps",
    "traps_in_hand",
    "values",
    "points_per_team",
    "points_per_improvement",
    "percent_bonus",
]


@dataclass(frozen=True, slots=True)
class ScoreLine:
    kind: LineKind
    cards: tuple[str, ...]  # the cards added up, or the one that gives an end bonus
    count: int  # how many cards it counts; for a percentage, the total that it applies to
    points: int

    def label(self, deck: Deck) -> Phrase:
        card = deck.by_id[self.cards[0]]
        return phrase(f"card_score.{self.kind}", n=self.count, card=card.name, amount=card.amount)


@dataclass(frozen=True, slots=True)
class Score:
    lines: tuple[ScoreLine, ...]  # in the order of the rules; none is empty
    total: int


def score(laid: Sequence[Card], hand: Iterable[Card] = ()) -> Score:
    """Without `hand` this is the live score, which reveals nothing about the cards in hand."""
    teams = [card for card in laid if card.family == "team"]
    practices = [card for card in laid if card.family == "practice"]
    values = [card for card in laid if card.family == "value"]
    held = [card for card in hand if card.is_trap]
    groups: tuple[tuple[LineKind, list[Card], int], ...] = (
        ("teams", teams, 0),
        ("practices", [card for card in practices if not card.is_trap], 0),
        ("traps", [card for card in practices if card.is_trap], 0),
        ("traps_in_hand", held, 0),
        ("values", values, len(values) ** 2),
    )
    lines = [
        ScoreLine(
            kind,
            tuple([card.id for card in cards]),
            len(cards),
            sum([card.points for card in cards]) + extra,
        )
        for kind, cards, extra in groups
        if cards
    ]
    counted: tuple[tuple[LineKind, int], ...] = (
        ("points_per_team", len(teams)),
        ("points_per_improvement", len(practices) + len(values) + len(held)),
    )
    for kind, count in counted:
        lines += [
            ScoreLine(kind, (card.id,), count, card.amount * count)
            for card in laid
            if card.power == kind
        ]
    total = sum([line.points for line in lines])
    for card in laid:
        if card.power == "percent_bonus":
            # Round toward zero, so a negative total gets worse by as much as a positive one gains.
            bonus = abs(total) * card.amount // 100 * (1 if total >= 0 else -1)
            lines.append(ScoreLine("percent_bonus", (card.id,), total, bonus))
            total += bonus
    return Score(tuple(lines), total)


def ranks(totals: Sequence[int]) -> tuple[int, ...]:
    """Each total's rank, from 1. A tie shares its rank."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
