"""A table that plays from the printed script. The app records entries in any order."""

from collections import Counter
from collections.abc import Sequence

from workshop.games.chefs import events as e
from workshop.games.chefs import moves as m
from workshop.games.chefs.roles import ROLES, SPECIALS, Role, role_name
from workshop.games.chefs.state import State
from workshop.games.chefs.story import people
from workshop.games.contract import Phrase, Refusal, phrase

LAST_ROUND = 40


def decide_on_paper(state: State, move: m.Move) -> list[e.Event]:
    match move:
        case m.NoteDeparture(place, round, cause, role):
            if place not in range(len(state.names)):
                raise Refusal("chefs.name_someone")
            if not 1 <= round <= LAST_ROUND:
                raise Refusal("chefs.no_such_round", last=LAST_ROUND)
            if role in SPECIALS and role in state.roles[:place] + state.roles[place + 1 :]:
                raise Refusal("chefs.card_taken", role=role_name(role))
            return [e.Left(round, place, cause, role or state.dealt_role(place))]
        case m.StrikeDeparture(place):
            for departure in state.departures:
                if departure.place == place:
                    return [e.Struck(departure.round, place)]
            raise Refusal("chefs.cannot_be_named")
        case m.EnterCards(roles, pair):
            return [*_cards(state, roles), *_pair(state, pair)]
        case m.NoteEnding(ending):
            return [e.Ended(ending)]
        case m.Stop():
            return [e.Ended("stopped")]
    raise Refusal("chefs.not_now")


def _cards(state: State, roles: tuple[Role | None, ...]) -> list[e.Event]:
    if len(roles) != len(state.names):
        raise Refusal("chefs.card_for_each")
    for role in SPECIALS:
        if roles.count(role) > 1:
            raise Refusal("chefs.role_twice", role=role_name(role))
    shown = [
        e.CardShown(departure.round, departure.place, roles[departure.place])
        for departure in state.departures
        if roles[departure.place] != state.roles[departure.place]
    ]
    return [*shown, e.Dealt(roles)]


def _pair(state: State, pair: Sequence[int] | None) -> list[e.Event]:
    if pair is None:
        return []
    partners = tuple(sorted(set(pair) & set(range(len(state.names)))))
    if pair and not len(pair) == len(partners) == 2:
        raise Refusal("chefs.pair_of_two")
    return [e.PairNoted(partners)] if partners != state.pair else []


def doubts(state: State) -> list[Phrase]:
    """What doesn't add up. It isn't refused: entries may be missing, or the table played so."""
    asked = [
        phrase("chefs.not_the_deck", role=role_name(role), held=held, dealt=dealt)
        for role in ROLES
        if (held := state.roles.count(role)) > (dealt := state.deck.count(role))
    ]
    votes = Counter(left.round for left in state.departures if left.cause == "vote")
    asked += [phrase("chefs_desk.doubt_votes", round=round) for round in votes if votes[round] > 1]
    followed = any(left.cause == "partner" for left in state.departures)
    if state.over and not state.pair and (followed or state.ending == "pair"):
        asked.append(phrase("chefs_desk.doubt_pair"))
    staying = [place for place in state.present if state.roles[place] == "boss"]
    if state.ending == "team" and staying:
        asked.append(phrase("chefs_desk.doubt_team", who=people(state, staying)))
    all_known = state.roles.count("boss") >= state.deck.count("boss")
    if state.ending == "bosses" and all_known and not staying:
        asked.append(phrase("chefs_desk.doubt_bosses"))
    return asked
