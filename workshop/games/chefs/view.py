"""What each viewer may see, built up from what the room knows."""

from dataclasses import dataclass, replace

from workshop.games.chefs import events as e
from workshop.games.chefs.departures import has_won
from workshop.games.chefs.roles import Role
from workshop.games.chefs.state import Phase, State
from workshop.games.chefs.steps import Step, step_of
from workshop.games.contract import ROOM, Viewer


@dataclass(frozen=True, slots=True)
class Seat:
    place: int
    name: str
    role: Role | None  # once the card is face up
    departure: e.Left | None
    director: bool
    won: bool = False
    paired: bool = False  # shown only once the game is over
    bot: bool = False

    @property
    def present(self) -> bool:
        return self.departure is None


@dataclass(frozen=True, slots=True)
class Hand:
    """What only this player sees, while still in the game."""

    role: Role | None
    partner: int | None
    has_voted: bool
    ballot: int | None


@dataclass(frozen=True, slots=True)
class Secrets:
    """What only the Consultant sees."""

    roles: tuple[Role | None, ...]
    spare: tuple[Role, ...]
    pair: tuple[int, ...]
    first_call: bool
    probed: e.Probed | None
    victim: int | None
    may_keep: bool
    may_expel: bool
    going_home: tuple[int, ...]
    ballots: dict[int, int | None]
    against_partner: tuple[int, ...]  # the voters whose ballot is against their own partner


@dataclass(frozen=True, slots=True)
class View:
    seats: tuple[Seat, ...]
    deck: tuple[Role, ...]
    delivery: e.Delivery
    with_director: bool
    round: int
    phase: Phase
    step: Step | None  # None outside an Itération: the room sees no other steps
    way: e.Way
    tied: tuple[int, ...]
    departures: tuple[e.Left, ...]
    counts: tuple[e.Counted, ...]  # the closed votes and elections
    ending: e.Ending | None
    hand: Hand | None = None
    secrets: Secrets | None = None

    @property
    def present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.present)

    @property
    def director(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.director), None)

    @property
    def has_winner(self) -> bool:
        return self.ending not in (None, "stopped", "nobody")


def view(state: State, viewer: Viewer) -> View:
    return View(
        seats=_seats(state),
        deck=state.deck,
        delivery=state.delivery,
        with_director=state.with_director,
        round=state.round,
        phase=state.phase,
        step=step_of(state) if state.phase == "iteration" else None,
        way=state.poll.way,
        tied=state.poll.tied,
        departures=state.departures,
        counts=tuple(event for event in state.history if isinstance(event, e.Counted)),
        ending=state.ending,
        hand=_hand(state, viewer.place) if viewer.role == "player" else None,
        secrets=_secrets(state) if viewer.role == "host" else None,
    )


def table_at(state: State, round: int) -> View:
    """The table at the end of a round (0 is the deal), including the cards shown since."""
    current = view(state, ROOM)
    if round and round >= state.round:
        return current
    past = _rewound(state, current, round)
    return past if round else _as_dealt(state, past)


def copil_at(state: State, round: int) -> View:
    """The table during a COPIL: its victims are still there, and the Thief has made his choice."""
    return replace(_rewound(state, view(state, ROOM), round - 1), round=round, phase="copil")


def _as_dealt(state: State, table: View) -> View:
    """Before the Thief's swap and the pairing, which are secrets until the game is over."""
    if not state.over:
        return table
    thieves = [event.thief for event in state.history if isinstance(event, e.Stole)]
    seats = (
        replace(seat, role="thief" if seat.place in thieves else seat.role, paired=False)
        for seat in table.seats
    )
    return replace(table, seats=tuple(seats))


def _rewound(state: State, current: View, round: int) -> View:
    departures = {left.place: left for left in state.departures if left.round <= round}
    titles = [t.place for t in state.history if isinstance(t, e.Appointed) and t.round <= round]
    return replace(
        current,
        seats=tuple(
            replace(
                seat,
                departure=departures.get(seat.place),
                director=[seat.place] == titles[-1:] and seat.place not in departures,
                won=False,
            )
            for seat in current.seats
        ),
        round=round,
        phase="iteration" if round else "deal",
        step=None,
        way="result",
        tied=(),
        departures=tuple(departures.values()),
        counts=tuple(count for count in current.counts if count.round <= round),
        ending=None,
    )


def _seats(state: State) -> tuple[Seat, ...]:
    departures = {left.place: left for left in state.departures}
    director = state.director
    return tuple(
        Seat(
            place,
            name,
            state.shown_role(place),
            departures.get(place),
            director=place == director,
            won=state.over and has_won(state, place),
            paired=state.over and place in state.pair,
            bot=place in state.bots,
        )
        for place, name in enumerate(state.names)
    )


def _hand(state: State, place: int | None) -> Hand | None:
    # Anyone may take a seat at a paper table, so no seat holds a secret.
    if place is None or place not in state.present or state.delivery == "paper":
        return None
    ballots = state.ballots
    return Hand(state.roles[place], state.partner(place), place in ballots, ballots.get(place))


def _secrets(state: State) -> Secrets:
    ballots = state.ballots
    expelling = step_of(state) == "vote"
    return Secrets(
        roles=state.roles,
        spare=state.spare,
        pair=state.pair,
        first_call=state.phase == "copil" and not state.copil.done,
        probed=state.copil.probed,
        victim=state.copil.victim,
        may_keep=state.may_keep,
        may_expel=state.may_expel,
        going_home=tuple(place for place in state.copil.excused if place in state.present),
        ballots=ballots,
        against_partner=tuple(
            place
            for place in state.pair
            if expelling and ballots.get(place) == state.partner(place)
        ),
    )
