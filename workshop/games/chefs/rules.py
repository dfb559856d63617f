"""Setting a table up, and what each move leads to."""

import random
from collections import Counter
from dataclasses import dataclass, replace

from workshop.games import bot_names
from workshop.games.chefs import events as e
from workshop.games.chefs import moves as m
from workshop.games.chefs.copil import decide_in_copil, wake
from workshop.games.chefs.departures import leave
from workshop.games.chefs.paper import decide_on_paper
from workshop.games.chefs.roles import Deal, Role, deck_for, role_name, sorted_deck, suggested_deal
from workshop.games.chefs.state import State, evolve
from workshop.games.chefs.steps import CALLED, Options, asked, check_target, expect
from workshop.games.chefs.votes import decide_in_poll
from workshop.games.contract import Refusal


@dataclass(frozen=True, slots=True)
class Settings:
    """With no names, the table opens as a lobby that proposes `deal`, and a Start deals later."""

    names: tuple[str, ...]
    seed: int
    deal: Deal | None = None
    with_director: bool = True
    delivery: e.Delivery = "phones"


def setup(settings: Settings) -> list[e.Event]:
    events: list[e.Event] = [e.Opened(), e.Seeded(settings.seed)]
    if not settings.names:
        if deal := settings.deal:
            choices = deal.bosses, deal.specials, settings.with_director, settings.delivery
            events.append(e.Proposed(*choices))
        return events
    start = m.Start(settings.names, settings.deal, settings.with_director, settings.delivery)
    return events + _start(start, settings.seed)


def decide(state: State, move: m.Move) -> list[e.Event]:
    if state.phase == "lobby":
        if isinstance(move, m.InviteBots):
            return [e.BotsInvited(move.count)] if move.count != state.invited else []
        if not isinstance(move, m.Start):
            raise Refusal("chefs.not_now")
        bots = () if move.delivery == "paper" else bot_names.NAMES[: state.invited]
        seated = _start(replace(move, names=move.names + bots), state.seed)
        return [*seated, *(e.Handed(len(move.names) + n, bot=True) for n in range(len(bots)))]
    if state.delivery == "paper":
        return decide_on_paper(state, move)
    if state.over:
        raise Refusal("chefs.game_over")
    offer = asked(state)
    if isinstance(move, m.CopilMove):
        return [decide_in_copil(state, offer, move)]
    if isinstance(move, m.PollMove):
        return decide_in_poll(state, offer, move)
    match move:
        case m.EnterCards(roles):
            expect(offer, "enter")
            return [_entered(state, roles)]
        case m.Proceed() if offer.spoken:
            return _proceed(state, offer)
        case m.Blame(target):
            expect(offer, "blame")
            check_target(offer, target)
            blamed = e.Blamed(offer.actors[0], target)
            leavers: dict[int, e.Cause] = {} if target is None else {target: "blame"}
            return [blamed, *leave(evolve(state, blamed), leavers, by=blamed.manager)]
        case m.NameSuccessor(target):
            expect(offer, "successor")
            check_target(offer, target)
            return [e.Appointed(state.round, target, "succession", offer.actors[0])]
        case m.Settle(target):
            expect(offer, "settle")
            check_target(offer, target)
            return [e.Settled(offer.actors[0], target), *leave(state, {target: "vote"})]
        case m.GoHome(place) if offer.step != "enter":
            if place not in state.present or place in state.copil.excused:
                raise Refusal("chefs.cannot_be_named")
            at_once = [] if state.phase == "copil" else leave(state, {place: "home"})
            return [e.Excused(place), *at_once]
        case m.HandOver(place, bot):
            if place not in state.present:
                raise Refusal("chefs.cannot_be_named")
            return [e.Handed(place, bot)] if bot != (place in state.bots) else []
        case m.Stop():
            return [e.Ended("stopped")]
    raise Refusal("chefs.not_now")


def _start(start: m.Start, seed: int) -> list[e.Event]:
    players = len(start.names)
    deck = deck_for(start.deal or suggested_deal(players), players)
    seated = e.Seated(start.names, deck, start.with_director, start.delivery)
    if start.delivery in ("cards", "paper"):
        return [seated]
    shuffle = random.Random(repr((seed + start.attempt, start.names, deck)))
    cards = shuffle.sample(deck, len(deck))
    return [seated, e.Dealt(tuple(cards[:players]), tuple(cards[players:]))]


def _proceed(state: State, offer: Options) -> list[e.Event]:
    for call in CALLED:
        if call == offer.step:
            return [e.Called(call)]
    return wake(state) if offer.step == "wake" else [e.CopilOpened(state.round + 1)]


def _entered(state: State, roles: tuple[Role | None, ...]) -> e.Dealt:
    held = Counter(role for role in roles if role)
    if held.total() != len(state.names) or None in roles:
        raise Refusal("chefs.card_for_each")
    deck = Counter(state.deck)
    for role in held - deck:
        raise Refusal("chefs.not_the_deck", role=role_name(role), held=held[role], dealt=deck[role])
    return e.Dealt(roles, sorted_deck(list((deck - held).elements())))
