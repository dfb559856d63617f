"""The moves of a table. The Consultant makes all of them except ballots."""

from dataclasses import dataclass
from typing import TypeAlias

from workshop.games.chefs.events import Cause, Delivery, Ending, Way
from workshop.games.chefs.roles import Deal, Role


@dataclass(frozen=True, slots=True)
class Start:
    names: tuple[str, ...]  # in seat order, without the Consultant
    deal: Deal | None = None  # the suggested one if None
    with_director: bool = True
    delivery: Delivery = "phones"
    attempt: int = 0  # each gives its own shuffle, as the cards of an undone deal have been seen


@dataclass(frozen=True, slots=True)
class EnterCards:
    """The real cards, in seat order. On paper some may be unknown."""

    roles: tuple[Role | None, ...]
    pair: tuple[int, ...] | None = None  # on paper only; None leaves it as it is


@dataclass(frozen=True, slots=True)
class Proceed:
    """Go on from a step that has nothing to choose."""


@dataclass(frozen=True, slots=True)
class Steal:
    role: Role | None


@dataclass(frozen=True, slots=True)
class Pair:
    partners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Probe:
    target: int


@dataclass(frozen=True, slots=True)
class Dismiss:
    target: int | None
    caught: bool = False


@dataclass(frozen=True, slots=True)
class NoShow:
    pass


@dataclass(frozen=True, slots=True)
class Influence:
    keep: bool = False
    expel: int | None = None


@dataclass(frozen=True, slots=True)
class Blame:
    target: int | None


@dataclass(frozen=True, slots=True)
class NameSuccessor:
    target: int


@dataclass(frozen=True, slots=True)
class Settle:
    target: int


@dataclass(frozen=True, slots=True)
class Declare:
    """The result of a vote or an election, entered without a count."""

    target: int | None


@dataclass(frozen=True, slots=True)
class OpenPoll:
    way: Way


@dataclass(frozen=True, slots=True)
class CountHands:
    hands: tuple[tuple[int, int], ...]  # place and raised hands, the Directrice's counted once
    director_choice: int | None = None


@dataclass(frozen=True, slots=True)
class Ballot:
    """Replaces the voter's earlier ballot. A target of None is an abstention."""

    voter: int
    target: int | None
    by_phone: bool = False


@dataclass(frozen=True, slots=True)
class ClosePoll:
    pass


@dataclass(frozen=True, slots=True)
class GoHome:
    place: int


@dataclass(frozen=True, slots=True)
class Stop:
    pass


@dataclass(frozen=True, slots=True)
class NoteDeparture:
    place: int
    round: int
    cause: Cause
    role: Role | None = None


@dataclass(frozen=True, slots=True)
class StrikeDeparture:
    place: int


@dataclass(frozen=True, slots=True)
class NoteEnding:
    ending: Ending


@dataclass(frozen=True, slots=True)
class InviteBots:
    count: int


@dataclass(frozen=True, slots=True)
class HandOver:
    place: int
    bot: bool


CopilMove: TypeAlias = Steal | Pair | Probe | Dismiss | NoShow | Influence
PollMove: TypeAlias = Declare | OpenPoll | CountHands | Ballot | ClosePoll
PaperMove: TypeAlias = NoteDeparture | StrikeDeparture | NoteEnding
Move: TypeAlias = (
    Start
    | EnterCards
    | Proceed
    | CopilMove
    | PollMove
    | Blame
    | NameSuccessor
    | Settle
    | GoHome
    | Stop
    | InviteBots
    | HandOver
    | PaperMove
)
