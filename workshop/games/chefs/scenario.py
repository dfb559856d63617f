"""A game written down as JSON, played through the rules."""

from collections.abc import Sequence

from workshop.games.chefs import events as e
from workshop.games.chefs import moves as m
from workshop.games.chefs.roles import ROLES, SPARES, check_deck, sorted_deck
from workshop.games.chefs.rules import decide
from workshop.games.chefs.state import State, after, state_of
from workshop.games.chefs.steps import Step, asked, expect
from workshop.games.contract import Json, Refusal

KEYS = ("game", "players", "spare", "director", "moves")
IGNORED_KEYS = ("about", "expect")
NO_SUCH_PLACE = -1  # for an unknown name: the move is then illegal, not malformed


def replay(scenario: Json) -> Json:
    for key in scenario:
        if key not in (*KEYS, *IGNORED_KEYS):
            raise Refusal("chefs.unknown_key", key=key)
    state = state_of(opening(scenario))
    written = scenario.get("moves")
    if not isinstance(written, list):
        raise Refusal("chefs.bad_scenario", key="moves")
    turns = [read_move(move, number, state.names) for number, move in enumerate(written)]
    for number, (step, moves) in enumerate(turns):
        try:
            state = after(state, play(state, step, moves))
        except Refusal as refusal:
            return {"refused": number, "reason": refusal.phrase}
    return {
        "over": state.over,
        "winner": state.winner,
        "present": [state.names[place] for place in state.present],
        "director": None if state.director is None else state.names[state.director],
    }


def opening(scenario: Json) -> list[e.Event]:
    """The events up to the first move."""
    players = scenario.get("players")
    spare = scenario.get("spare", [])
    director = scenario.get("director", True)
    if not isinstance(players, dict) or any(role not in ROLES for role in players.values()):
        raise Refusal("chefs.bad_scenario", key="players")
    if not isinstance(spare, list) or any(role not in ROLES for role in spare):
        raise Refusal("chefs.bad_scenario", key="spare")
    if not isinstance(director, bool):
        raise Refusal("chefs.bad_scenario", key="director")
    roles = tuple(players.values())
    deck = sorted_deck([*roles, *spare])
    if len(spare) != (SPARES if "thief" in deck else 0):
        raise Refusal("chefs.bad_scenario", key="spare")
    check_deck(deck, team_players=len(roles) - roles.count("boss"))
    events: list[e.Event] = [
        e.Seated(tuple(players), deck, director, "phones"),
        e.Dealt(roles, tuple(spare)),
    ]
    return events + _spoken_steps(state_of(events))


def play(state: State, step: Step, moves: Sequence[m.Move]) -> list[e.Event]:
    """The events of one written move, then of the following steps that have nothing to choose."""
    if state.over:
        raise Refusal("chefs.game_over")
    expect(asked(state), step)
    events: list[e.Event] = []
    for move in moves:
        events += decide(after(state, events), move)
    return events + _spoken_steps(after(state, events))


def _spoken_steps(state: State) -> list[e.Event]:
    events: list[e.Event] = []
    while asked(state).spoken:
        spoken = decide(state, m.Proceed())
        state = after(state, spoken)
        events += spoken
    return events


def read_move(written: object, number: int, names: Sequence[str]) -> tuple[Step, list[m.Move]]:
    """The step that a written move answers, and the moves that it stands for."""
    malformed = Refusal("chefs.bad_move", number=number)

    def place(name: object) -> int:
        if not isinstance(name, str):
            raise malformed
        return names.index(name) if name in names else NO_SUCH_PLACE

    def maybe(name: object) -> int | None:
        return None if name is None else place(name)

    if not isinstance(written, dict):
        raise malformed
    fields = dict(written)
    caught = fields.pop("caught", False) if "dismiss" in fields else False
    if not isinstance(caught, bool):
        raise malformed
    match list(fields.items()):
        case [("steal", role)] if role is None or role in ROLES:
            return "steal", [m.Steal(role)]
        case [("pair", [first, second])]:
            return "pair", [m.Pair((place(first), place(second)))]
        case [("probe", name)]:
            return "probe", [m.Probe(place(name))]
        case [("dismiss", name)]:
            return "dismiss", [m.Dismiss(maybe(name), caught)]
        case [("no_show", True)]:
            return "dismiss", [m.NoShow()]
        case [("influence", dict(powers))] if set(powers) <= {"save", "expel"}:
            if isinstance(keep := powers.get("save", False), bool):
                return "influence", [m.Influence(keep, maybe(powers.get("expel")))]
        case [("blame", name)]:
            return "blame", [m.Blame(maybe(name))]
        case [("elect", name)]:
            return "elect", [m.Declare(place(name))]
        case [("successor", name)]:
            return "successor", [m.NameSuccessor(place(name))]
        case [("settle", name)]:
            return "settle", [m.Settle(place(name))]
        case [("vote", dict(ballots))]:
            cast = [m.Ballot(place(voter), maybe(target)) for voter, target in ballots.items()]
            return "vote", [*cast, m.ClosePoll()]
        case [("expel", name)]:
            return "vote", [m.Declare(maybe(name))]
    raise malformed
