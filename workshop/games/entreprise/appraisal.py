"""What a bot thinks a card is worth, in points of final score. It reads powers, never ids."""

from collections.abc import Mapping

from workshop.games.entreprise.deck import Card, Family, Power
from workshop.games.entreprise.views import View

# The figures below were found by having bots play each other with the published deck.

# The points that one more card in hand is worth.
CARD = 0.65
# The cards that a power earns in a round, for each unit of its amount.
INCOME: Mapping[Power | None, float] = {
    "team_discount": 0.15,
    "improvement_discount": 0.6,
    "pay_with_product": 0.1,
    "draw_on_improvement": 0.6,
    "develop_more": 0.35,
    "draw_on_two_developed": 0.3,
    "deploy_more": 0.35,
    "draw_on_deployed": 0.75,
    "draw_on_two_deployed": 0.3,
    "keep_more": 0.75,
    "discard_from_hand": 0.1,
    "larger_hand": 0.04,
}
# How often in a round a team ships a product: the best one, the second best, and so on.
SHIPPING = (0.8, 0.4, 0.1)
# What a company is expected to gain in each remaining round.
TEAMS_TO_COME = 0.2
IMPROVEMENTS_TO_COME = 0.6
VALUES_TO_COME = 0.33
POINTS_TO_COME = 2.0
# How much more a bot with a favourite family likes its cards.
FONDNESS = 3.0


def appraise(view: View, place: int, favourite: Family | None) -> dict[str, float]:
    """The worth of laying each card in hand. Below 0, the card is worth getting rid of."""
    company = view.companies[place]
    # A round holds one activity for each company, and the figures above are for four.
    rounds = (view.rounds - view.round) * len(view.companies) / 4
    teams = [laid.card for laid in company.teams]
    owned = [laid.card for laid in company.laid if laid.card.family != "team"]
    values = sum([card.family == "value" for card in owned])
    perks = {power: perk.amount for power, perk in company.perks.items()}
    worths = {}
    for card_id in view.hand:
        card = view.deck.by_id[card_id]
        worth: float = card.points
        if card.is_trap:
            worths[card_id] = worth
            continue
        if company.already_has(card):
            worths[card_id] = 0
            continue
        if card.family == "team":
            worth += perks.get("points_per_team", 0) + CARD * rounds * _more_income(teams, card)
        else:
            worth += perks.get("points_per_improvement", 0)
        if card.family == "value":
            worth += 2 * (values + VALUES_TO_COME * rounds) + 1
        if card.power == "points_per_team":
            worth += card.amount * (len(teams) + TEAMS_TO_COME * rounds)
        elif card.power == "points_per_improvement":
            worth += card.amount * (len(owned) + 1 + IMPROVEMENTS_TO_COME * rounds)
        elif card.power == "percent_bonus":
            worth += card.amount / 100 * (company.score.total + POINTS_TO_COME * rounds)
        else:
            worth += CARD * rounds * card.amount * INCOME.get(card.power, 0)
        worths[card_id] = worth + FONDNESS * (card.family == favourite)
    return worths


def usual_gain(team: Card) -> float:
    return sum(team.gains) / len(team.gains)


def _more_income(teams: list[Card], new: Card) -> float:
    gains = [usual_gain(team) for team in teams]
    return _income([*gains, usual_gain(new)]) - _income(gains)


def _income(gains: list[float]) -> float:
    # A product costs the card that it is made of.
    best_first = zip(SHIPPING, sorted(gains, reverse=True), strict=False)
    return sum([rate * max(0, gain - 1) for rate, gain in best_first])
