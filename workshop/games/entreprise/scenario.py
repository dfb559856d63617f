"""A game written down as JSON, played through the on-screen rules. See docs/scenarios.md."""

import json
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from workshop.games.contract import ROOM, Json, Phrase, Refusal, phrase
from workshop.games.entreprise import moves, screen
from workshop.games.entreprise.dealer import Dealer, seeded_reshuffle
from workshop.games.entreprise.deck import ACTIVITIES, GAINS_CARDS, Deck
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.referee import company_at
from workshop.games.entreprise.setup import USUAL_ROUNDS, Settings, setup
from workshop.games.entreprise.state import Cards, Secrets, State
from workshop.games.entreprise.views import view

T = TypeVar("T")

KEYS = ("game", "groups", "leader", "rounds", "deck", "gains", "reshuffles", "moves")
IGNORED_KEYS = ("about", "expect")
VERBS = ("choose", "develop", "deploy", "lay", "discard")
PAYMENT_KEYS = ("pay", "pay_products")
# Stands for an unknown group or team: the move is then illegal, not malformed.
NOT_THERE = -1
KINDS = {str: "text", int: "number", list: "list", dict: "object"}


class NotAScenario(Refusal):
    """The file is wrong, rather than one of its moves being against the rules."""


def replay(scenario: Json, deck: Deck) -> Json:
    """The result, or the first refused move. A malformed scenario raises a Refusal."""
    _check_keys(scenario, (*KEYS, *IGNORED_KEYS), "")
    groups = _list_of(str, scenario.get("groups"), "groups")
    state = _dealt(scenario, groups, deck)
    orders = _list_of(list, scenario.get("reshuffles", []), "reshuffles")
    reshuffle = partial(
        _reshuffle, [_cards(order, deck, f"reshuffles[{n}]") for n, order in enumerate(orders)]
    )
    written = _list_of(dict, scenario.get("moves"), "moves")
    script = [_move(move, groups, deck, f"moves[{n}]") for n, move in enumerate(written)]
    for number, move in enumerate(script):
        try:
            state = screen.play(state, _renumbered(move, state), reshuffle).state
        except NotAScenario:
            raise
        except Refusal as refusal:
            return {"refused": number, "reason": refusal.phrase}
    table = view(state, ROOM)
    return {
        "over": table.phase == "over",
        "scores": {name: score.total for name, score in zip(groups, table.scores, strict=True)},
        "winners": [groups[place] for place in table.winners],
        "hands": dict(zip(groups, map(sorted, state.secrets.hands), strict=True)),
    }


def _dealt(scenario: Json, groups: list[str], deck: Deck) -> State:
    lead = groups.index(_one_of(groups, scenario.get("leader"), "leader")) if groups else 0
    rounds = _a(int, scenario.get("rounds", USUAL_ROUNDS), "rounds")
    state = state_after(setup(Settings(deck, tuple(groups), rounds, on_paper=False, lead=lead)))
    top = _cards(scenario.get("deck", []), deck, "deck")
    rest = Counter(deck.pile(len(groups)))
    if extra := Counter(top) - rest:
        raise NotAScenario("card_scenario.too_many_copies", cards=list(extra))
    rest.subtract(top)
    gains = tuple(_list_of(int, scenario.get("gains", list(GAINS_CARDS)), "gains"))
    if tuple(sorted(gains)) != GAINS_CARDS:
        raise NotAScenario("card_scenario.wrong_gains")
    dealer = Dealer(state)
    dealer.deal(0, (*top, *rest.elements()), gains)
    return dealer.state


def _reshuffle(orders: list[Cards], secrets: Secrets) -> Cards:
    if secrets.shuffles >= len(orders):
        return seeded_reshuffle(secrets)
    order, discards = Counter(orders[secrets.shuffles]), Counter(secrets.discards)
    if order != discards:
        wrong = sorted((order - discards) + (discards - order))
        raise NotAScenario("card_scenario.wrong_reshuffle", n=secrets.shuffles, cards=wrong)
    return orders[secrets.shuffles]


def _move(move: Json, groups: list[str], deck: Deck, where: str) -> screen.Turn:
    """The move with its teams as written: numbered from 0 within their company."""
    verbs = [verb for verb in VERBS if verb in move]
    if len(verbs) != 1:
        raise NotAScenario("card_scenario.one_verb", where=where, verbs=VERBS)
    verb = verbs[0]
    _check_keys(move, ("by", verb, *(PAYMENT_KEYS if verb == "lay" else ())), f"{where}.")
    name = _a(str, move.get("by"), f"{where}.by")
    place = groups.index(name) if name in groups else NOT_THERE
    value, here = move[verb], f"{where}.{verb}"
    match verb:
        case "choose":
            return moves.Choose(place, _one_of(ACTIVITIES, value, here))
        case "develop":
            products = _list_of(dict, value, here)
            for product in products:
                _check_keys(product, ("team", "card"), f"{here}.")
            teams = [_a(int, product.get("team"), f"{here}.team") for product in products]
            cards = [_card(product.get("card"), deck, f"{here}.card") for product in products]
            return moves.Develop(place, tuple(teams), tuple(cards))
        case "deploy":
            return moves.Deploy(place, tuple(_list_of(int, value, here)))
        case "lay":
            return moves.Buy(
                place,
                None if value is None else _card(value, deck, here),
                _cards(move.get("pay", []), deck, f"{where}.pay"),
                tuple(_list_of(int, move.get("pay_products", []), f"{where}.pay_products")),
            )
    return moves.Discard(place, _cards(value, deck, here))


def _renumbered(move: screen.Turn, state: State) -> screen.Turn:
    numbers = dict(enumerate(team.number for team in company_at(state, move.place).teams))

    def teams(written: Iterable[int]) -> tuple[int, ...]:
        return tuple(numbers.get(team, NOT_THERE) for team in written)

    if isinstance(move, moves.Develop | moves.Deploy):
        return replace(move, teams=teams(move.teams))
    if isinstance(move, moves.Buy):
        return replace(move, pay_products=teams(move.pay_products))
    return move


def _a(kind: type[T], value: object, where: str) -> T:
    # Not isinstance: in Python, true is an int.
    if type(value) is not kind:
        raise NotAScenario(f"card_scenario.not_{KINDS[kind]}", where=where, value=_shown(value))
    return value


def _list_of(kind: type[T], value: object, where: str) -> list[T]:
    return [_a(kind, item, f"{where}[{n}]") for n, item in enumerate(_a(list, value, where))]


def _one_of(known: Collection[T], value: object, where: str) -> T:
    for option in known:
        if option == value:
            return option
    raise NotAScenario("card_scenario.not_among", where=where, value=_shown(value), known=known)


def _card(value: object, deck: Deck, where: str) -> str:
    card = _a(str, value, where)
    if card not in deck.by_id:
        raise NotAScenario("card_scenario.not_a_card", where=where, value=_shown(value))
    return card


def _cards(value: object, deck: Deck, where: str) -> Cards:
    return tuple(
        _card(item, deck, f"{where}[{n}]") for n, item in enumerate(_a(list, value, where))
    )


def _check_keys(written: Json, known: Collection[str], where: str) -> None:
    for key in written:
        if key not in known:
            raise NotAScenario("card_scenario.unknown_key", where=f"{where}{key}")


def _shown(value: object) -> str | Phrase:
    if value is None:
        return phrase("card_scenario.nothing")
    shown = json.dumps(value, ensure_ascii=False)
    return shown if len(shown) <= 60 else f"{shown[:59]}…"
