"""Moments about who was ahead, and until when."""

from collections.abc import Iterator, Sequence

from workshop.games.contract import Moment, phrase
from workshop.games.entreprise.moments.evidence import Evidence
from workshop.games.entreprise.moments.finding import Kind

LEAD_CHANGED = Kind("lead-changed", "rounds", ("product-vision", "cost-of-delay"), (0.45, 0.85))
OVERTURNED = Kind("order-overturned", "tableau", ("product-vision", "systems-thinking"), (0.9, 1))

END_BONUSES = ("points_per_team", "points_per_improvement", "percent_bonus")
REAL_LEAD = 2  # rounds alone in front


def lead_changes(table: Evidence) -> Iterator[Moment]:
    """The last time that a company was overtaken after leading for REAL_LEAD rounds or more."""
    if not table.dated:
        yield LEAD_CHANGED.to_ask(phrase("card_moment.lead_ask"))
        return
    latest = None
    leader, led = None, 0
    for round in range(1, table.played + 1):
        totals = table.totals_at(round)
        first, *tied = _in_front(totals)
        if tied:
            continue
        if leader is not None and first != leader and led >= REAL_LEAD:
            text = phrase(
                "card_moment.lead_changed",
                round=round,
                company=table.companies[first].name,
                rival=table.companies[leader].name,
                score=totals[first],
                other=totals[leader],
                n=led,
            )
            cards = [laid for each in table.companies for laid in each.laid if laid.round == round]
            question = phrase("card_moment.lead_question")
            strength = 2 * led / table.state.rounds
            latest = LEAD_CHANGED.found(None, text, question, strength, table.laid_ids(cards))
        leader, led = first, led + 1 if first == leader else 1
    if latest:
        yield latest


def overturned_orders(table: Evidence) -> Iterator[Moment]:
    if not table.over:
        return
    finals = [table.score(place) for place in range(len(table.companies))]
    bonuses = [[line for line in final.lines if line.kind in END_BONUSES] for final in finals]
    gains = [sum(line.points for line in lines) for lines in bonuses]
    without = [final.total - gain for final, gain in zip(finals, gains, strict=True)]
    ahead, winner = _in_front(without), table.state.winners[0]
    if gains[winner] <= 0 or set(ahead) & set(table.state.winners):
        return
    cards = [line.cards[0] for line in bonuses[winner]]
    laid = [laid for laid in table.companies[winner].laid if laid.card.id in cards]
    text = phrase(
        "card_moment.overturned",
        company=table.companies[winner].name,
        rival=table.companies[ahead[0]].name,
        score=without[winner],
        other=without[ahead[0]],
        cards=[laid_card.card.name for laid_card in laid],
        n=gains[winner],
    )
    question = phrase("card_moment.overturned_question")
    strength = (without[ahead[0]] - without[winner]) / 8
    event_ids = (*table.laid_ids(laid), *table.scored_ids([winner, ahead[0]]))
    yield OVERTURNED.found(None, text, question, strength, event_ids)


def _in_front(totals: Sequence[int]) -> list[int]:
    return [place for place, total in enumerate(totals) if total == max(totals)]
