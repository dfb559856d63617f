"""Where a table stands, and how each event changes that."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Literal, TypeAlias

from workshop.games.bot_names import marked
from workshop.games.chefs import events as e
from workshop.games.chefs.paper_order import in_order
from workshop.games.chefs.roles import Role

Phase: TypeAlias = Literal["lobby", "deal", "copil", "iteration", "over"]


@dataclass(frozen=True, slots=True)
class Copil:
    """What has been done in the present COPIL."""

    done: frozenset[e.Call] = frozenset()
    probed: e.Probed | None = None
    victim: int | None = None
    kept: bool = False
    expelled: int | None = None
    excused: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Poll:
    """The current or next vote or election. Its number is unique, and it inherits its way."""

    number: int = 1
    way: e.Way = "result"
    tied: tuple[int, ...] = ()
    cast: tuple[e.BallotCast, ...] = ()


@dataclass(frozen=True, slots=True)
class State:
    names: tuple[str, ...] = ()
    deck: tuple[Role, ...] = ()
    with_director: bool = True
    delivery: e.Delivery = "phones"
    roles: tuple[Role | None, ...] = ()
    dealt: tuple[Role | None, ...] = ()  # the roles as last dealt or entered all together
    present: tuple[int, ...] = ()
    history: tuple[e.Event, ...] = ()  # every event except the ballots
    seed: int = 0
    spare: tuple[Role, ...] = ()
    round: int = 0
    phase: Phase = "lobby"
    ending: e.Ending | None = None
    departures: tuple[e.Left, ...] = ()  # in the order in which they happened
    noted: tuple[e.Left, ...] = ()  # on paper: the same, in the order in which they were entered
    pair: tuple[int, ...] = ()
    title_holder: int | None = None  # the Directrice; if she has left, until she names a successor
    blamer: int | None = None  # the Manager, while his blame is due
    may_keep: bool = True
    may_expel: bool = True
    voted: bool = False  # this Itération's vote is done
    copil: Copil = field(default_factory=Copil)
    poll: Poll = field(default_factory=Poll)
    invited: int = 0  # how many bots will be seated at the deal
    bots: frozenset[int] = frozenset()

    @property
    def director(self) -> int | None:
        return self.title_holder if self.title_holder in self.present else None

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def winner(self) -> e.Winner | None:
        if self.ending == "no-show":
            return "team"
        return None if self.ending == "stopped" else self.ending

    @property
    def pair_is_mixed(self) -> bool:
        return [self.roles[place] for place in self.pair].count("boss") == 1

    @property
    def ballots(self) -> dict[int, int | None]:
        """Each voter's latest choice. A ballot by or for someone who has since left is void."""
        last = {ballot.voter: ballot.target for ballot in self.poll.cast}
        return {
            voter: target
            for voter, target in sorted(last.items())
            if voter in self.present and (target is None or target in self.present)
        }

    def holder(self, role: Role) -> int | None:
        """The remaining player who has this role."""
        return next((place for place in self.present if self.roles[place] == role), None)

    def partner(self, place: int) -> int | None:
        return next((p for p in self.pair if p != place), None) if place in self.pair else None

    def dealt_role(self, place: int) -> Role | None:
        return self.dealt[place] if self.dealt else None

    def shown_role(self, place: int) -> Role | None:
        """That player's card, if the room has seen it."""
        return self.roles[place] if self.over or place not in self.present else None


def state_of(events: Iterable[e.Event]) -> State:
    return after(State(), events)


def after(state: State, events: Iterable[e.Event]) -> State:
    return reduce(evolve, events, state)


def evolve(state: State | None, event: e.Event) -> State:
    state = state or State()
    if isinstance(event, e.BallotCast):
        return replace(state, poll=replace(state.poll, cast=(*state.poll.cast, event)))
    state = replace(state, history=(*state.history, event))
    state = _public(state, event) if isinstance(event, e.Public) else _secret(state, event)
    return _from_notes(state) if state.delivery == "paper" else state


def _public(state: State, event: e.Public) -> State:
    match event:
        case e.Seated(names, deck, with_director, delivery):
            return replace(
                state,
                names=names,
                deck=deck,
                with_director=with_director,
                delivery=delivery,
                roles=(None,) * len(names),
                present=tuple(range(len(names))),
                phase="deal",
            )
        case e.CopilOpened(round):
            return replace(state, round=round, phase="copil", copil=Copil(), voted=False)
        case e.IterationOpened():
            return replace(state, phase="iteration")
        case e.Left(place=place, role=role) if state.delivery == "paper":
            return _with_role(replace(state, noted=(*_noted_but(state, place), event)), place, role)
        case e.Left():
            return _left(state, event)
        case e.Blamed():
            return replace(state, blamer=None)
        case e.PollOpened(way):
            return replace(state, poll=replace(state.poll, way=way))
        case e.Counted():
            return _counted(state, event)
        case e.Settled():
            return replace(state, voted=True, poll=_next_poll(state))
        case e.Appointed(place=place):
            return replace(state, title_holder=place)
        case e.Struck(place=place):
            state = replace(state, noted=_noted_but(state, place))
            return _with_role(state, place, state.dealt_role(place))
        case e.CardShown(place=place, role=role):
            return _with_role(state, place, role)
        case e.BotsInvited(count):
            return replace(state, invited=count)
        case e.Handed(place, bot):
            name = marked(state.names[place], bot)
            names = (*state.names[:place], name, *state.names[place + 1 :])
            bots = state.bots | {place} if bot else state.bots - {place}
            return replace(state, names=names, bots=bots)
        case e.Ended(ending):
            return replace(state, phase="over", ending=ending)
    return state


def _secret(state: State, event: e.Secret) -> State:
    copil = state.copil
    match event:
        case e.Seeded(seed):
            return replace(state, seed=seed)
        case e.Dealt(roles, spare):
            return replace(state, roles=roles, dealt=roles, spare=spare)
        case e.Stole(thief, role):
            return _done(_with_role(state, thief, role or "thief"), "steal", copil)
        case e.Paired(partners=partners):
            return _done(replace(state, pair=partners), "pair", copil)
        case e.PairNoted(partners):
            return replace(state, pair=partners)
        case e.Probed():
            return _done(state, "probe", replace(copil, probed=event))
        case e.Dismissed(victim=victim):
            return _done(state, "dismiss", replace(copil, victim=victim))
        case e.Influenced(kept=kept, expelled=expelled):
            state = replace(
                state,
                may_keep=state.may_keep and kept is None,
                may_expel=state.may_expel and expelled is None,
            )
            copil = replace(copil, kept=kept is not None, expelled=expelled)
            return _done(state, "influence", copil)
        case e.Called(call):
            return _done(state, call, copil)
        case e.Excused(place):
            return replace(state, copil=replace(copil, excused=(*copil.excused, place)))
    return state


def _done(state: State, call: e.Call, copil: Copil) -> State:
    return replace(state, copil=replace(copil, done=copil.done | {call}))


def _with_role(state: State, place: int, role: Role | None) -> State:
    return replace(state, roles=(*state.roles[:place], role, *state.roles[place + 1 :]))


def _with_departures(state: State, departures: tuple[e.Left, ...]) -> State:
    gone = {departure.place for departure in departures}
    present = tuple(place for place in range(len(state.names)) if place not in gone)
    return replace(state, departures=departures, present=present)


def _noted_but(state: State, place: int) -> tuple[e.Left, ...]:
    return tuple(left for left in state.noted if left.place != place)


def _from_notes(state: State) -> State:
    """On paper, all is worked out again from the entries that stand, so a slip leaves no trace."""
    state = _with_departures(state, in_order(state.noted, state.roles, state.pair))
    last_round = max((left.round for left in state.noted), default=0)
    phase: Phase = "over" if state.over else "iteration" if state.noted else "deal"
    return replace(state, round=last_round, phase=phase)


def _left(state: State, left: e.Left) -> State:
    state = _with_departures(_with_role(state, left.place, left.role), (*state.departures, left))
    if left.role == "manager" and left.cause != "home":
        state = replace(state, blamer=left.place)
    if left.place not in state.poll.tied:
        return state
    # One of the tied players has gone home. If no tie is left, the vote starts afresh.
    tied = tuple(place for place in state.poll.tied if place != left.place)
    poll = replace(state.poll, tied=tied) if len(tied) > 1 else _next_poll(state)
    return replace(state, poll=poll)


def _next_poll(state: State) -> Poll:
    return Poll(state.poll.number + 1, state.poll.way)


def _counted(state: State, count: e.Counted) -> State:
    number = state.poll.number + 1
    if count.tied and count.chosen is None and not count.runoff:
        return replace(state, poll=Poll(number, count.way, count.tied))
    return replace(state, poll=_next_poll(state), voted=count.purpose == "vote")
