"""What the table waits for, and the legal answers: the one source for forms, checks and bots."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from workshop.games.chefs.events import Call, Purpose
from workshop.games.chefs.roles import Role
from workshop.games.chefs.state import State
from workshop.games.contract import Refusal, Viewer

Step: TypeAlias = (
    Call
    | Purpose
    | Literal["lobby", "enter", "deal", "wake", "blame", "successor", "settle", "dusk"]
    | Literal["over", "paper"]
)

CALLED: dict[Call, Role] = {
    "steal": "thief",
    "pair": "evangelist",
    "partners": "evangelist",
    "probe": "coach",
    "answer": "coach",
    "dismiss": "boss",
    "influence": "product-manager",
}


@dataclass(frozen=True, slots=True)
class Options:
    step: Step
    actors: tuple[int, ...] = ()  # who decides
    targets: tuple[int, ...] = ()  # in seat order
    may_pass: bool = False  # naming nobody, or keeping the Thief's card, is allowed
    spoken: bool = False  # nothing to choose: the move is Proceed
    cover: bool = False  # nobody acts, but the role is still called so that the room can't tell
    spare: tuple[Role, ...] = ()
    may_keep: bool = False
    may_catch: bool = False


def options(state: State, viewer: Viewer) -> Options | None:
    if viewer.role == "host":
        return asked(state)
    if viewer.place is not None and state.poll.way == "phones":
        return ballot_options(state, viewer.place)
    return None


def step_of(state: State) -> Step:
    if state.phase == "lobby":
        return "lobby"
    if state.delivery == "paper":
        return "paper"
    if state.over:
        return "over"
    if None in state.roles:
        return "enter"
    if state.blamer is not None:
        return "blame"
    if state.title_holder != state.director:
        return "successor"
    if state.phase == "deal":
        return "deal"
    if state.phase == "copil":
        return next((call for call in _calls(state) if call not in state.copil.done), "wake")
    if state.with_director and state.director is None:
        return "elect"
    if state.voted:
        return "dusk"
    return "settle" if state.poll.tied and state.director is not None else "vote"


def asked(state: State) -> Options:
    """The Consultant's present step."""
    step = step_of(state)
    match step:
        case "lobby" | "enter" | "over" | "paper":
            return Options(step)
        case "deal" | "wake" | "dusk":
            return Options(step, spoken=True)
        case "blame":
            return Options(step, _some(state.blamer), state.present, may_pass=True)
        case "successor":
            return Options(step, _some(state.title_holder), state.present)
        case "settle":
            return Options(step, _some(state.director), state.poll.tied)
        case "elect" | "vote":
            candidates = state.poll.tied or state.present
            return Options(step, state.present, candidates, may_pass=step == "vote")
    return _call_options(state, step)


def ballot_options(state: State, voter: int) -> Options | None:
    poll = asked(state)
    if poll.step not in ("elect", "vote") or voter not in poll.actors:
        return None
    # One may stand for Directrice, but not vote against oneself.
    targets = tuple(place for place in poll.targets if place != voter or poll.step == "elect")
    return Options(poll.step, (voter,), targets, may_pass=True)


def prompt(state: State, place: int | None) -> str:
    if place is None:
        return f"{len(state.history)}-{step_of(state)}"
    return f"{state.poll.number}-{sum(ballot.voter == place for ballot in state.poll.cast)}"


def expect(offer: Options, *steps: Step) -> None:
    if offer.step not in steps or offer.spoken:
        raise Refusal("chefs.not_now")


def check_target(offer: Options, target: int | None) -> None:
    if target is None and not offer.may_pass:
        raise Refusal("chefs.name_someone")
    if target is not None and target not in offer.targets:
        raise Refusal("chefs.cannot_be_named")


def _calls(state: State) -> Iterator[Call]:
    """This COPIL's calls. They depend only on public facts: the deck and the cards shown."""
    shown = {state.roles[departure.place] for departure in state.departures}
    for call, role in CALLED.items():
        if call in ("steal", "pair", "partners") and state.round > 1:
            continue
        if role == "boss" or (role in state.deck and role not in shown):
            yield call


def _call_options(state: State, call: Call) -> Options:
    actors = tuple(place for place in state.present if state.roles[place] == CALLED[call])
    if call == "partners":
        return Options(call, state.pair, spoken=True, cover=not state.pair)
    if call == "answer":
        return Options(call, actors, spoken=True, cover=state.copil.probed is None)
    # If both spares are bosses, even a Thief going home takes one, or no boss might be in play.
    must_steal = call == "steal" and all(role == "boss" for role in state.spare)
    if not actors or (set(actors) <= set(state.copil.excused) and not must_steal):
        return Options(call, spoken=True, cover=True)
    others = tuple(place for place in state.present if place not in actors)
    match call:
        case "steal":
            return Options(call, actors, spare=state.spare, may_pass=not must_steal)
        case "pair":
            return Options(call, actors, state.present)
        case "probe":
            return Options(call, actors, others)
        case "dismiss":
            targets = others if len(actors) == 1 else state.present
            peeking = state.holder("secretary") is not None
            return Options(call, actors, targets, may_pass=True, may_catch=peeking)
    victim = state.copil.victim
    targets = tuple(place for place in state.present if place != victim and state.may_expel)
    may_keep = state.may_keep and victim is not None
    return Options(call, actors, targets, may_pass=True, may_keep=may_keep)


def _some(place: int | None) -> tuple[int, ...]:
    return () if place is None else (place,)
