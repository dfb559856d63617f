"""The eight roles, and which of them make a deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from workshop.games.contract import Phrase, Refusal, phrase

Role: TypeAlias = Literal[
    "boss", "member", "coach", "manager", "product-manager", "secretary", "evangelist", "thief"
]
ROLES: tuple[Role, ...] = get_args(Role)
SPECIALS = tuple(role for role in ROLES if role not in ("boss", "member"))

FEWEST_PLAYERS = 8
MOST_PLAYERS = 24
SPARES = 2


@dataclass(frozen=True, slots=True)
class Deal:
    """What a Consultant chooses. Members fill the other seats."""

    bosses: int
    specials: tuple[Role, ...]


def role_name(role: Role) -> Phrase:
    return phrase(f"chefs.role_{role}")


def suggested_deal(players: int) -> Deal:
    specials: tuple[Role, ...] = ("coach", "manager", "product-manager")
    if players >= 12:
        specials += ("secretary", "evangelist")
    return Deal(2 if players <= 11 else 3 if players <= 17 else 4, specials)


def deck_for(deal: Deal, players: int) -> tuple[Role, ...]:
    """The cards to shuffle, the Thief's two extra ones included, or a Refusal."""
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise Refusal("chefs.table_size", count=players, least=FEWEST_PLAYERS, most=MOST_PLAYERS)
    members = players - deal.bosses - len(deal.specials)
    if members < 0:
        raise Refusal("chefs.too_many_roles", roles=players - members, players=players)
    if "thief" in deal.specials:
        members += SPARES
    deck = sorted_deck(["boss"] * deal.bosses + ["member"] * members + list(deal.specials))
    check_deck(deck, team_players=players - deal.bosses)
    return deck


def deal_of(deck: Sequence[Role]) -> Deal:
    return Deal(deck.count("boss"), tuple(role for role in SPECIALS if role in deck))


def check_deck(deck: Sequence[Role], team_players: int) -> None:
    for role in SPECIALS:
        if deck.count(role) > 1:
            raise Refusal("chefs.role_twice", role=role_name(role))
    # Two bosses ensure that one is in play: if both are spare cards, the Thief must take one.
    if "thief" in deck and deck.count("boss") < 2:
        raise Refusal("chefs.thief_needs_bosses")
    if "boss" not in deck or team_players < 2:
        raise Refusal("chefs.already_won")


def sorted_deck(cards: Sequence[str]) -> tuple[Role, ...]:
    """The cards in a fixed order, so that the deck doesn't reveal who holds what."""
    return tuple(role for role in ROLES for _ in range(cards.count(role)))
