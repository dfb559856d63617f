"""Moments about practices: when they were laid, and what they gave."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from workshop.games.contract import Moment, phrase
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.company import LaidCard
from workshop.games.entreprise.deck import Activity, Power
from workshop.games.entreprise.moments.evidence import Evidence
from workshop.games.entreprise.moments.finding import Kind

EARLY = Kind("early-practice", "moves", ("technical-excellence", "cost-of-delay"), (0.55, 0.95))
LATE = Kind("late-practice", "rounds", ("cost-of-delay", "technical-excellence"), (0.4, 0.65))
TOGETHER = Kind("practices-together", "tableau", ("extreme-programming",), (0.5, 0.85))
NO_IMPROVEMENT = Kind("no-improvement", "rounds", ("retrospectives", "slack"), (0.35, 0.75))

# The powers that can add up within one activity.
ALLIES: dict[Activity, tuple[Power, ...]] = {
    "development": ("develop_more", "draw_on_two_developed"),
    "deployment": ("deploy_more", "draw_on_deployed", "draw_on_two_deployed"),
    "retrospective": ("improvement_discount", "draw_on_improvement", "pay_with_product"),
    "conference": ("keep_more", "discard_from_hand"),
}
# The powers that earn cards, so that their return can be compared with their cost.
EARNING: tuple[Power, ...] = (
    "team_discount",
    "improvement_discount",
    "pay_with_product",
    "draw_on_improvement",
    "draw_on_two_developed",
    "draw_on_deployed",
    "draw_on_two_deployed",
    "keep_more",
)
IN_PLAY: tuple[Power, ...] = (*EARNING, "develop_more", "deploy_more")
LAST_ROUNDS = 2
LONG_GAP = 5  # rounds


class Use(NamedTuple):
    """One time when a practice gave something. Only on-screen tables record uses."""

    event_id: str
    round: int | None
    activity: Activity
    card: str
    amount: int


def early_practices(table: Evidence) -> Iterator[Moment]:
    if table.state.on_paper:
        yield from _ask_about_the_earliest(table)
        return
    for place, company in enumerate(table.companies):
        uses = _uses(table, place)
        repaid = []
        for laid in company.practices:
            if laid.card.power in EARNING and 2 * (laid.round or 0) <= table.state.rounds:
                earned, cost = _earned(uses, laid), _cost(table, laid)
                if earned >= max(cost, 2):
                    repaid.append((earned - cost, earned, cost, laid))
        if repaid:
            profit, earned, cost, laid = max(repaid, key=lambda candidate: candidate[0])
            text = phrase(
                "card_moment.early",
                company=company.name,
                card=laid.card.name,
                round=laid.round,
                cost=cost,
                n=earned,
            )
            used = [use.event_id for use in uses if use.card == laid.card.id]
            question = phrase("card_moment.early_question")
            yield EARLY.found(place, text, question, profit / 6, (*table.laid_ids([laid]), *used))


def _ask_about_the_earliest(table: Evidence) -> Iterator[Moment]:
    candidates = [
        (laid, company.name)
        for company in table.companies
        for laid in company.practices
        if laid.card.power in IN_PLAY
    ]
    if candidates:
        laid, name = min(candidates, key=lambda pair: pair[0].round or table.state.rounds)
        yield EARLY.to_ask(phrase("card_moment.early_ask", company=name, card=laid.card.name))


def late_practices(table: Evidence) -> Iterator[Moment]:
    if not table.over:
        return
    if not table.dated:
        if any(company.practices for company in table.companies):
            yield LATE.to_ask(phrase("card_moment.late_ask"))
        return
    for place, company in enumerate(table.companies):
        uses = _uses(table, place)
        late = [laid for laid in company.practices if _never_repaid(table, uses, laid)]
        if not late:
            continue
        laid = max(late, key=lambda laid: _cost(table, laid) - _earned(uses, laid))
        cost, earned = _cost(table, laid), _earned(uses, laid)
        text = phrase(
            # On paper nobody counted what the practice gave, so the text only says when it came.
            "card_moment.late_on_paper" if table.state.on_paper else "card_moment.late",
            company=company.name,
            card=laid.card.name,
            round=laid.round,
            rounds=table.played,
            cost=cost,
            n=earned,
            points=laid.card.points,
        )
        question = phrase("card_moment.late_question")
        yield LATE.found(place, text, question, (cost - earned) / 4, table.laid_ids([laid]))


def _never_repaid(table: Evidence, uses: list[Use], laid: LaidCard) -> bool:
    if laid.card.power not in IN_PLAY or laid.round is None:
        return False
    if table.state.on_paper:
        return laid.round > table.played - LAST_ROUNDS
    earned = _earned(uses, laid)
    # Extra products can't be priced in cards, so such a practice must have given none.
    countable = laid.card.power in EARNING or not earned
    return 3 * laid.round > 2 * table.played and countable and earned < _cost(table, laid)


def practices_together(table: Evidence) -> Iterator[Moment]:
    find = _owned_together if table.state.on_paper else _used_together
    for place in range(len(table.companies)):
        if candidates := list(find(table, place)):
            yield max(candidates, key=lambda moment: moment.weight)


def _owned_together(table: Evidence, place: int) -> Iterator[Moment]:
    company = table.companies[place]
    for activity, powers in ALLIES.items():
        allies = [laid for laid in company.practices if laid.card.power in powers]
        if len(allies) >= 2:
            text = phrase(
                "card_moment.owned_together",
                company=company.name,
                cards=[laid.card.name for laid in allies],
                activity=table.state.deck.activity(activity).name,
            )
            question = phrase("card_moment.together_question")
            yield TOGETHER.found(place, text, question, len(allies) / 6, table.laid_ids(allies))


def _used_together(table: Evidence, place: int) -> Iterator[Moment]:
    turns: dict[tuple[int | None, Activity], list[Use]] = defaultdict(list)
    for use in _uses(table, place):
        turns[use.round, use.activity].append(use)
    alliances: dict[tuple[Activity, tuple[str, ...]], list[list[Use]]] = defaultdict(list)
    for (_, activity), uses in turns.items():
        if len(cards := tuple(sorted({use.card for use in uses}))) >= 2:
            alliances[activity, cards].append(uses)
    deck = table.state.deck
    for (activity, cards), times in alliances.items():
        text = phrase(
            "card_moment.used_together",
            company=table.companies[place].name,
            cards=[deck.by_id[card].name for card in cards],
            activity=deck.activity(activity).name,
            n=len(times),
        )
        event_ids = (use.event_id for uses in times for use in uses)
        question = phrase("card_moment.together_question")
        yield TOGETHER.found(place, text, question, len(times) * len(cards) / 8, event_ids)


def rounds_without_improvement(table: Evidence) -> Iterator[Moment]:
    if not table.dated:
        yield NO_IMPROVEMENT.to_ask(phrase("card_moment.gap_ask"))
        return
    for place, company in enumerate(table.companies):
        improvements = (*company.practices, *company.values)
        rounds = sorted({0, table.played + 1, *(laid.round or 0 for laid in improvements)})
        before, after = max(pairwise(rounds), key=lambda gap: gap[1] - gap[0])
        if (gap := after - before - 1) < max(LONG_GAP, table.played // 3):
            continue
        text = phrase(
            "card_moment.gap", company=company.name, n=gap, first=before + 1, last=after - 1
        )
        around = table.laid_ids(laid for laid in improvements if laid.round in (before, after))
        ends = [id for id, end in table.all(ev.RoundEnded) if end.round in (before + 1, after - 1)]
        question = phrase("card_moment.gap_question")
        strength = (gap - LONG_GAP) / max(table.played - LONG_GAP, LONG_GAP)
        yield NO_IMPROVEMENT.found(place, text, question, strength, around or ends)


def _uses(table: Evidence, place: int) -> list[Use]:
    uses = []
    activity: Activity
    for entry in table.log:
        match event := entry.event:
            case ev.Developed():
                activity = "development"
            case ev.Deployed():
                activity = "deployment"
            case ev.Laid():
                activity = "retrospective"
            case ev.Drew():
                activity = event.activity
            case _:
                continue
        if event.place == place:
            uses += [Use(entry.id, event.round, activity, b.card, b.amount) for b in event.bonuses]
    return uses


def _earned(uses: list[Use], laid: LaidCard) -> int:
    return sum(use.amount for use in uses if use.card == laid.card.id)


def _cost(table: Evidence, laid: LaidCard) -> int:
    """What was paid, or on paper the printed cost."""
    paid = table.layings[laid.number][1].cost
    return laid.card.cost if paid is None else paid
