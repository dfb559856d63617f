"""A table that plays from the printed script. The app records entries in any order."""

from workshop.games.chefs import events as e
from workshop.games.chefs import moves as m
from workshop.games.chefs.state import State
from workshop.games.contract import Refusal

LAST_ROUND = 40


def decide_on_paper(state: State, move: m.Move) -> list[e.Event]:
    match move:
        case m.NoteDeparture(place, round, cause, role):
            if place not in range(len(state.names)):
                raise Refusal("chefs.name_someone")
            if not 1 <= round <= LAST_ROUND:
                raise Refusal("chefs.no_such_round", last=LAST_ROUND)
            return [e.Left(round, place, cause, role or state.roles[place])]
        case m.StrikeDeparture(place):
            for departure in state.departures:
                if departure.place == place:
                    return [e.Struck(departure.round, place)]
            raise Refusal("chefs.cannot_be_named")
        case m.EnterCards(roles):
            if len(roles) != len(state.names):
                raise Refusal("chefs.card_for_each")
            shown = [
                e.CardShown(departure.round, departure.place, roles[departure.place])
                for departure in state.departures
                if roles[departure.place] != state.roles[departure.place]
            ]
            return [*shown, e.Dealt(roles)]
        case m.NoteEnding(ending):
            return [e.Ended(ending)]
        case m.Stop():
            return [e.Ended("stopped")]
    raise Refusal("chefs.not_now")
