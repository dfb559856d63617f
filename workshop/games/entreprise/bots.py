"""Bots. Like a group at the table, a bot knows only its own view and its options."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal, TypeAlias, get_args

from workshop.games.contract import player
from workshop.games.entreprise import moves
from workshop.games.entreprise.appraisal import CARD, appraise, usual_gain
from workshop.games.entreprise.deck import Activity, Family
from workshop.games.entreprise.options import (
    ChooseOptions,
    DeployOptions,
    DevelopOptions,
    LayOptions,
    Offer,
    Options,
    options_of,
)
from workshop.games.entreprise.screen import Turn, play
from workshop.games.entreprise.state import State
from workshop.games.entreprise.views import View, view

Strategy: TypeAlias = Literal["general", "teams", "practices", "values", "random"]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)
FAVOURITE: Mapping[str, Family] = {"teams": "team", "practices": "practice", "values": "value"}

# What a choice of activity is worth, in cards, beyond what can be counted on the table.
CONFERENCE = 1.0
COACH = 0.8
RETROSPECTIVE = 1.5
DEVELOPMENT = 0.55
# Random noise in the choice of activity, so that bots with one strategy don't all play alike.
DOUBT = 0.2


def bot_move(state: State, place: int, strategy: str, rng: Random) -> Turn:
    """The move of a company that is being waited for."""
    options = options_of(state, place)
    assert options is not None
    if strategy == "random":
        return _any_move(place, options, rng)
    return Player(view(state, player(place)), place, FAVOURITE.get(strategy)).move(options, rng)


def play_out(state: State, strategies: Sequence[str], rng: Random) -> State:
    """Play a dealt game to its end, with a bot at each place."""
    while state.waiting:
        place = state.waiting[0]
        state = play(state, bot_move(state, place, strategies[place], rng)).state
    return state


class Player:
    """Chooses one move for a company, from what that company can see."""

    def __init__(self, view: View, place: int, favourite: Family | None) -> None:
        self.view, self.place, self.company = view, place, view.companies[place]
        self.worths = appraise(view, place, favourite)
        last_round = view.round == view.rounds
        # Once the last Retrospective has been called, cards can no longer become points.
        self.spent = last_round and any(c.activity == "retrospective" for c in view.taken)

    def move(self, options: Options, rng: Random) -> Turn:
        if isinstance(options, ChooseOptions):
            best = max(options.activities, key=lambda a: self.appeal(a) + DOUBT * rng.random())
            return moves.Choose(self.place, best)
        if isinstance(options, DevelopOptions):
            cards = self.worst(options.hand, options.most)
            teams = self.best_teams(options.teams)[: len(cards)]
            return moves.Develop(self.place, teams, cards)
        if isinstance(options, DeployOptions):
            # With nothing left to buy, a draw can only bring a trap.
            count = 0 if self.spent else options.most
            return moves.Deploy(self.place, self.best_teams(options.teams)[:count])
        if isinstance(options, LayOptions):
            worthwhile = (buy for profit, buy in self.purchases(options) if profit > 0)
            return next(worthwhile, moves.Buy(self.place, None))
        return moves.Discard(self.place, self.worst(options.among, options.number))

    def appeal(self, activity: Activity) -> float:
        """What choosing this activity is worth to the company, in cards."""
        company, hand = self.company, self.view.hand
        free = len(company.teams) - len(company.products)
        if self.spent:
            traps = sum(self.worths[card] < 0 for card in hand)
            harmless = {"development": min(free, traps), "deployment": 0, "conference": -0.5}
            return harmless.get(activity, -1)
        last_round = self.view.round == self.view.rounds
        match activity:
            case "development":
                products = min(free, len(hand), 2 + company.perk("develop_more").amount)
                return DEVELOPMENT * products * (not last_round)
            case "deployment":
                gains = [usual_gain(t.card) for t in company.teams if t.number in company.products]
                return sum(sorted(gains)[-2:]) / 3
            case "retrospective":
                cards = [self.view.deck.by_id[card] for card in hand]
                profits = [self.worths[c.id] - CARD * c.cost for c in cards if c.cost <= len(hand)]
                best = max(profits, default=-1)
                return 0 if best <= -CARD else RETROSPECTIVE + best / 10 + 5 * last_round
            case "conference":
                return CONFERENCE + company.perk("keep_more").amount / 4
        return COACH

    def purchases(self, options: LayOptions) -> list[tuple[float, moves.Buy]]:
        priced = [self.priced(offer, options) for offer in options.offers if not offer.obstacle]
        return sorted(priced, key=lambda purchase: -purchase[0])

    def priced(self, offer: Offer, options: LayOptions) -> tuple[float, moves.Buy]:
        others = _without(options.hand, offer.card.id)
        # A product is worth more deployed, so it pays only what the hand can't.
        cards, products = options.payments(offer.cost)[-1]
        pay = self.worst(others, cards)
        teams = self.best_teams(options.products)[::-1][:products]
        # Cards that stay in hand at the end are worth nothing, and a trap less than that.
        price = 0 if self.spent else CARD / 2 * (cards + products * options.product_worth)
        relief = -sum([min(0, self.worths[card]) for card in pay]) * (1 if self.spent else 0.1)
        profit = self.worths[offer.card.id] - price + relief
        return profit, moves.Buy(self.place, offer.card.id, pay, teams)

    def worst(self, cards: Sequence[str], count: int) -> tuple[str, ...]:
        return tuple(sorted(cards, key=self.worths.__getitem__)[:count])

    def best_teams(self, numbers: Sequence[int]) -> tuple[int, ...]:
        teams = [team for team in self.company.teams if team.number in numbers]
        return tuple([t.number for t in sorted(teams, key=lambda team: -sum(team.card.gains))])


def _any_move(place: int, options: Options, rng: Random) -> Turn:
    """A random move that does as much as the options allow."""
    if isinstance(options, ChooseOptions):
        return moves.Choose(place, rng.choice(options.activities))
    if isinstance(options, DevelopOptions):
        teams = tuple(rng.sample(options.teams, options.most))
        return moves.Develop(place, teams, tuple(rng.sample(options.hand, options.most)))
    if isinstance(options, DeployOptions):
        return moves.Deploy(place, tuple(rng.sample(options.teams, options.most)))
    if not isinstance(options, LayOptions):
        return moves.Discard(place, tuple(rng.sample(options.among, options.number)))
    offers = [offer for offer in options.offers if not offer.obstacle]
    if not offers:
        return moves.Buy(place, None)
    offer = rng.choice(offers)
    cards, products = rng.choice(options.payments(offer.cost)[::-1])
    pay = rng.sample(_without(options.hand, offer.card.id), cards)
    return moves.Buy(place, offer.card.id, tuple(pay), options.products[:products])


def _without(hand: Sequence[str], card: str) -> list[str]:
    others = list(hand)
    others.remove(card)
    return others
