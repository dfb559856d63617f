"""Moments about work that moved or didn't. They need a log of every move."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from workshop.games.contract import Moment, phrase
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.deck import Activity
from workshop.games.entreprise.moments.evidence import Evidence
from workshop.games.entreprise.moments.finding import Kind

WAITED = Kind("product-waited", "moves", ("limit-wip", "continuous-delivery"), (0.5, 0.9))
UNDEPLOYED = Kind("never-deployed", "moves", ("limit-wip", "continuous-delivery"), (0.4, 0.9))
IDLE = Kind("idle-teams", "moves", ("flow-before-scale", "theory-of-constraints"), (0.45, 0.9))
HAND_LIMIT = Kind("hand-limit", "moves", ("small-backlog", "eliminate-waste"), (0.35, 0.8))
SERVED_RIVALS = Kind("served-rivals", "moves", ("systems-thinking",), (0.35, 0.75))

LONG = 3  # rounds, for a product that waits or a team that stands empty
NOTICED_LOSS = 3  # cards


def waiting_products(table: Evidence) -> Iterator[Moment]:
    if not table.follows_products:
        yield WAITED.to_ask(phrase("card_moment.waited_ask"))
        return
    for place, company in enumerate(table.companies):
        waits = [
            # A product still waiting when the game ends is left to `undeployed_products`.
            ((stay.left or table.state.round) - stay.developed, stay)
            for stay in table.stays
            if stay.place == place and (stay.left or not table.over)
        ]
        rounds, stay = max(waits, key=lambda wait: wait[0], default=(0, None))
        if stay is None or rounds < LONG:
            continue
        key = "card_moment.waited" if stay.left else "card_moment.still_waiting"
        text = phrase(key, company=company.name, n=rounds, round=stay.developed)
        question = phrase("card_moment.waited_question")
        strength = (rounds - LONG) / 4
        yield WAITED.found(place, table.as_recorded(text), question, strength, stay.event_ids)


def undeployed_products(table: Evidence) -> Iterator[Moment]:
    seen_to_the_end = not table.state.on_paper or table.played in table.state.detailed_rounds
    if not (table.over and table.follows_products and seen_to_the_end):
        return
    for place, company in enumerate(table.companies):
        stays = [stay for stay in table.stays if stay.place == place and stay.left is None]
        since = min((stay.developed for stay in stays), default=table.played)
        # A product developed in the last round may have had no chance to be deployed.
        if since < table.played:
            text = phrase("card_moment.undeployed", company=company.name, n=len(stays), round=since)
            question = phrase("card_moment.undeployed_question")
            strength = sum(table.played - stay.developed for stay in stays) / 10
            event_ids = (stay.event_ids[0] for stay in stays)
            yield UNDEPLOYED.found(place, table.as_recorded(text), question, strength, event_ids)


def idle_teams(table: Evidence) -> Iterator[Moment]:
    if not table.follows_products:
        largest = max(table.companies, key=lambda company: len(company.teams))
        if len(largest.teams) > 1:
            yield IDLE.to_ask(
                phrase("card_moment.idle_ask", company=largest.name, n=len(largest.teams))
            )
        return
    first_product: dict[int, int] = {}
    for entry in table.log:
        match entry.event:
            case ev.Developed(round, teams=teams):
                first_product = dict.fromkeys(teams, round) | first_product
            case ev.Deployed(products=products):
                # The scribe missed when it was developed, so the team can't be called idle.
                first_product = {product.team: 0 for product in products} | first_product
    for place, company in enumerate(table.companies):
        empty_rounds = {
            team: first_product.get(team.number, table.played + 1) - team.round - 1
            for team in company.teams
            if team.round
        }
        idle = {team: rounds for team, rounds in empty_rounds.items() if rounds >= LONG}
        if not idle:
            continue
        worst = max(idle, key=idle.__getitem__)
        text = phrase(
            "card_moment.idle_team" if len(idle) == 1 else "card_moment.idle_teams",
            company=company.name,
            teams=len(idle),
            least=min(idle.values()),
            card=worst.card.name,
            round=worst.round,
            n=idle[worst],
        )
        question = phrase("card_moment.idle_question")
        strength = (sum(idle.values()) - LONG) / 10
        yield IDLE.found(place, table.as_recorded(text), question, strength, table.laid_ids(idle))


def hand_limit_losses(table: Evidence) -> Iterator[Moment]:
    if table.state.on_paper:
        yield HAND_LIMIT.to_ask(phrase("card_moment.hand_limit_ask"))
        return
    for place, company in enumerate(table.companies):
        losses = {
            event_id: len(event.cards)
            for event_id, event in table.all(ev.Discarded)
            if event.place == place and event.reason == "hand_limit"
        }
        if (lost := sum(losses.values())) >= NOTICED_LOSS:
            text = phrase("card_moment.hand_limit", company=company.name, n=lost)
            question = phrase("card_moment.hand_limit_question")
            yield HAND_LIMIT.found(place, text, question, (lost - NOTICED_LOSS) / 8, losses)


def choices_that_served_rivals(table: Evidence) -> Iterator[Moment]:
    if not table.follows_products:
        yield SERVED_RIVALS.to_ask(phrase("card_moment.served_ask"))
        return
    counts, event_ids = _what_activities_gave(table)
    best: dict[int, Moment] = {}
    for choice_id, choice in _finished_choices(table):
        key = choice.round, choice.activity
        own = counts[key][choice.place]
        rival, most = max(counts[key].items(), key=lambda count: count[1], default=(0, 0))
        if most <= own:
            continue
        text = phrase(
            f"card_moment.served_{choice.activity}",
            company=table.companies[choice.place].name,
            rival=table.companies[rival].name,
            round=choice.round,
            own=own,
            n=most,
        )
        question = phrase("card_moment.served_question")
        strength = (sum(max(count - own, 0) for count in counts[key].values()) - 1) / 6
        ids = (choice_id, *event_ids[key])
        moment = SERVED_RIVALS.found(choice.place, table.as_recorded(text), question, strength, ids)
        if choice.place not in best or moment.weight > best[choice.place].weight:
            best[choice.place] = moment
    yield from best.values()


def _what_activities_gave(
    table: Evidence,
) -> tuple[dict[tuple[int, Activity], Counter[int]], dict[tuple[int, Activity], list[str]]]:
    """By round and activity: each place's products or laid cards, and the events that say so."""
    counts: dict[tuple[int, Activity], Counter[int]] = defaultdict(Counter)
    event_ids: dict[tuple[int, Activity], list[str]] = defaultdict(list)
    key: tuple[int, Activity]
    for entry in table.log:
        match entry.event:
            case ev.Developed(round, place, teams):
                key, count = (round, "development"), len(teams)
            case ev.Deployed(round, place, products):
                key, count = (round, "deployment"), len(products)
            case ev.Laid(int(round), place):
                key, count = (round, "retrospective"), 1
            case _:
                continue
        counts[key][place] += count
        event_ids[key].append(entry.id)
    return counts, event_ids


def _finished_choices(table: Evidence) -> list[tuple[str, ev.ActivityChosen]]:
    choices = list(table.all(ev.ActivityChosen))
    if table.state.on_paper:
        return [(event_id, choice) for event_id, choice in choices if choice.round <= table.played]
    # The latest activity may be under way, or have been cut short.
    return choices[:-1] if table.state.taken else choices
