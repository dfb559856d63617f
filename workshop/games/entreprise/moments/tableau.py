"""Moments about values and traps, which the final tableau is enough to show."""

from collections.abc import Iterator

from workshop.games.contract import Moment, Phrase, phrase
from workshop.games.entreprise.deck import Card
from workshop.games.entreprise.moments.evidence import Evidence
from workshop.games.entreprise.moments.finding import Kind

THIRD_VALUE = Kind("third-value", "tableau", ("values-first",), (0.7, 0.9))
NO_VALUES = Kind("no-values", "tableau", ("values-first",), (0.3, 0.7))
TRAP_LAID = Kind("trap-laid", "tableau", ("cargo-cult", "sunk-cost"), (0.75, 0.95))
TRAP_HELD = Kind("trap-held", "tableau", ("cargo-cult", "sunk-cost"), (0.6, 0.9))


def third_values(table: Evidence) -> Iterator[Moment]:
    for place, company in enumerate(table.companies):
        if len(values := company.values) >= 3:
            lines = table.score(place).lines
            text = phrase(
                "card_moment.third_value",
                company=company.name,
                n=len(values),
                cards=[laid.card.name for laid in values],
                points=next(line.points for line in lines if line.kind == "values"),
            )
            question = phrase("card_moment.third_value_question")
            strength = (len(values) - 3) / 2
            yield THIRD_VALUE.found(place, text, question, strength, table.laid_ids(values))


def no_values(table: Evidence) -> Iterator[Moment]:
    offered = any(card.family == "value" for card in table.state.deck.cards)
    places = [place for place, company in enumerate(table.companies) if not company.values]
    if table.over and offered and places:
        everyone = len(places) == len(table.companies)
        text = phrase(
            "card_moment.no_values_at_all" if everyone else "card_moment.no_values",
            companies=[table.companies[place].name for place in places],
        )
        question = phrase("card_moment.no_values_question")
        strength = (len(places) / len(table.companies)) ** 2
        yield NO_VALUES.found(None, text, question, strength, table.scored_ids(places))


def traps_laid(table: Evidence) -> Iterator[Moment]:
    for place, company in enumerate(table.companies):
        if traps := [laid for laid in company.laid if laid.card.is_trap]:
            points = sum(laid.card.points for laid in traps)
            cards = [laid.card.name for laid in traps]
            text = phrase("card_moment.trap_laid", company=company.name, cards=cards, n=points)
            question = _promise_of(min((laid.card for laid in traps), key=lambda card: card.points))
            yield TRAP_LAID.found(place, text, question, -points / 10, table.laid_ids(traps))


def _promise_of(trap: Card) -> Phrase:
    # A house deck's trap may have no flavour text to quote.
    if trap.flavour.fr and trap.flavour.en:
        return phrase("card_moment.trap_promise_question", card=trap.name, promise=trap.flavour)
    return phrase("card_moment.trap_laid_question", card=trap.name)


def traps_held(table: Evidence) -> Iterator[Moment]:
    # Hands are secret until the scores are out.
    if not table.over:
        return
    for place, company in enumerate(table.companies):
        for line in table.score(place).lines:
            if line.kind == "traps_in_hand":
                cards = [table.state.deck.by_id[card].name for card in line.cards]
                points, event_ids = line.points, table.scored_ids([place])
                text = phrase("card_moment.trap_held", company=company.name, cards=cards, n=points)
                question = phrase("card_moment.trap_held_question", cards=cards)
                yield TRAP_HELD.found(place, text, question, -points / 12, event_ids)
