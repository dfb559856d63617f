"""What a company may do on screen, as constraints.

This is the one source of legality: the phone's form, the check of its answer and the bots all
read it. Hands and teams are listed with their duplicates, and teams by their number.
"""

from typing import Literal, NamedTuple, TypeAlias

from workshop.games.entreprise.company import Company
from workshop.games.entreprise.deck import ACTIVITIES, Activity, Card
from workshop.games.entreprise.events import Bonus
from workshop.games.entreprise.state import Cards, State


class ChooseOptions(NamedTuple):
    activities: tuple[Activity, ...]
    idle: tuple[Activity, ...] = ()  # the activities in which this company would be skipped


class DevelopOptions(NamedTuple):
    """Up to `most` of the `hand`, each on one of the free `teams`."""

    most: int
    teams: tuple[int, ...]
    hand: Cards


class DeployOptions(NamedTuple):
    """Up to `most` of the `teams` that hold a product."""

    most: int
    teams: tuple[int, ...]


class Offer(NamedTuple):
    """A card in hand, and what it really costs this company now."""

    card: Card
    cost: int
    initiator: bool  # whether the initiator's discount took 1 off
    savings: tuple[Bonus, ...]  # what each practice took off
    obstacle: Literal["owned", "too_dear"] | None


class LayOptions(NamedTuple):
    """Lay one offer that has no obstacle, paying with other cards of `hand` and with `products`."""

    offers: tuple[Offer, ...]  # one for each different card in hand
    hand: Cards
    products: tuple[int, ...]  # the teams whose product may pay
    product_worth: int

    def balance(self, cost: int, cards: int, products: int) -> int:
        """0 for a valid payment; below 0 if it is short; above 0 if part could be left out."""
        extra = cards + products * self.product_worth - cost
        return 0 if not cards and products and 0 <= extra < self.product_worth else extra

    def payments(self, cost: int) -> list[tuple[int, int]]:
        """The valid payments, as (cards, products) counts, with the most products first."""
        ways = [
            (max(0, cost - products * self.product_worth), products)
            for products in range(len(self.products), -1, -1)
        ]
        return [way for way in ways if way[0] < len(self.hand) and self.balance(cost, *way) == 0]


class DiscardOptions(NamedTuple):
    """Exactly `number` cards from `among`."""

    number: int
    among: Cards
    reason: Literal["conference", "hand_limit"]


Options: TypeAlias = ChooseOptions | DevelopOptions | DeployOptions | LayOptions | DiscardOptions


def options_of(state: State, place: int) -> Options | None:
    if place not in state.waiting:
        return None
    company, hand = state.companies[place], state.secrets.hands[place]
    match state.task:
        case "choose":
            taken = [choice.activity for choice in state.taken]
            untaken = [activity for activity in ACTIVITIES if activity not in taken]
            return ChooseOptions(tuple(untaken), idle_in(state, place))
        case "develop":
            free = [team.number for team in company.teams if team.number not in company.products]
            most = usual_products(state, place) + company.perk("develop_more").amount
            return DevelopOptions(min(most, len(free), len(hand)), tuple(free), hand)
        case "deploy":
            most = usual_products(state, place) + company.perk("deploy_more").amount
            return DeployOptions(min(most, len(company.products)), tuple(sorted(company.products)))
        case "lay":
            return _lay_options(state, place)
        case "discard":
            drawn = state.secrets.drawn[place]
            among = hand if company.perk("discard_from_hand").sources else drawn
            return DiscardOptions(len(drawn) - conference_keep(company), among, "conference")
    return DiscardOptions(len(hand) - company.hand_limit, hand, "hand_limit")


def idle_in(state: State, place: int) -> tuple[Activity, ...]:
    """The activities in which everyone can see that a company has nothing to do."""
    company = state.companies[place]
    idle: tuple[Activity, ...] = () if company.products else ("deployment",)
    if not state.secrets.hands[place]:
        return (*idle, "development", "retrospective")
    return idle if len(company.teams) > len(company.products) else (*idle, "development")


def is_initiator(state: State, place: int) -> bool:
    return state.taken[-1].place == place


def usual_products(state: State, place: int) -> int:
    """How many products a company develops or deploys with no practice."""
    return 2 if is_initiator(state, place) else 1


def conference_keep(company: Company) -> int:
    return 1 + company.perk("keep_more").amount


def used(sources: tuple[Bonus, ...], total: int) -> tuple[Bonus, ...]:
    """What each practice gave, when together they gave no more than `total`."""
    given = []
    for source in sources:
        if total <= 0:
            break
        given.append(source if source.amount <= total else Bonus(source.card, total))
        total -= source.amount
    return tuple(given)


def _lay_options(state: State, place: int) -> LayOptions:
    company, hand = state.companies[place], state.secrets.hands[place]
    initiator = is_initiator(state, place)
    worth = company.perk("pay_with_product").amount
    products = tuple(sorted(company.products)) if worth else ()
    means = len(hand) - 1 + worth * len(products)
    for_teams, for_others = company.perk("team_discount"), company.perk("improvement_discount")
    offers = []
    for card_id in dict.fromkeys(hand):
        card = state.deck.by_id[card_id]
        discount = for_teams if card.family == "team" else for_others
        # The initiator's discount comes first, so a practice is credited only when it mattered.
        before = max(0, card.cost - initiator)
        cost = max(0, before - discount.amount)
        obstacle: Literal["owned", "too_dear"] | None = (
            "owned" if company.already_has(card) else "too_dear" if cost > means else None
        )
        savings = used(discount.sources, before - cost) if cost < before else ()
        offers.append(Offer(card, cost, before < card.cost, savings, obstacle))
    return LayOptions(tuple(offers), hand, products, worth)
