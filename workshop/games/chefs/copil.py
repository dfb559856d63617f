"""The COPIL's moves, made with eyes closed, and their outcome when everyone wakes."""

from workshop.games.chefs import events as e
from workshop.games.chefs import moves as m
from workshop.games.chefs.departures import leave
from workshop.games.chefs.state import State
from workshop.games.chefs.steps import Options, check_target, expect
from workshop.games.contract import Refusal


def decide_in_copil(state: State, offer: Options, move: m.CopilMove) -> e.Event:
    match move:
        case m.Steal(role):
            expect(offer, "steal")
            if role is None and not offer.may_pass:
                raise Refusal("chefs.must_steal")
            if role is not None and role not in offer.spare:
                raise Refusal("chefs.not_a_spare")
            return e.Stole(offer.actors[0], role)
        case m.Pair(partners):
            expect(offer, "pair")
            if len(partners) != 2 or partners[0] == partners[1]:
                raise Refusal("chefs.pair_of_two")
            for partner in partners:
                check_target(offer, partner)
            return e.Paired(offer.actors[0], (min(partners), max(partners)))
        case m.Probe(target):
            expect(offer, "probe")
            check_target(offer, target)
            seen = state.roles[target]
            assert seen is not None, "every card is known before the first COPIL"
            return e.Probed(offer.actors[0], target, seen)
        case m.Dismiss(named, caught):
            expect(offer, "dismiss")
            check_target(offer, named)
            if caught and not offer.may_catch:
                raise Refusal("chefs.no_secretary")
            return e.Dismissed(named, state.holder("secretary") if caught else named, caught)
        case m.NoShow():
            expect(offer, "dismiss")
            return e.Ended("no-show")
        case m.Influence(keep, expel):
            expect(offer, "influence")
            if (keep and not state.may_keep) or (expel is not None and not state.may_expel):
                raise Refusal("chefs.power_spent")
            if keep and not offer.may_keep:
                raise Refusal("chefs.no_victim")
            check_target(offer, expel)
            return e.Influenced(offer.actors[0], state.copil.victim if keep else None, expel)


def wake(state: State) -> list[e.Event]:
    copil = state.copil
    victims = (None if copil.kept else copil.victim, copil.expelled)
    leavers: dict[int, e.Cause] = {place: "copil" for place in victims if place is not None}
    leavers |= dict.fromkeys(copil.excused, "home")
    departures = list(leavers.values()).count("copil")
    opened = e.IterationOpened(state.round, departures)
    # Victory is checked after a departure, and at no other time.
    return [opened, *leave(state, leavers)] if leavers else [opened]
