"""What can happen at a table. Saved games hold these classes: add to them, never rename.

A player is a place, counted from 0 in seat order. A round is a COPIL and the Itération after it.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from workshop.games.chefs.roles import Role

# How roles reach the players. On "paper" the app doesn't lead the game, it only records it.
Delivery: TypeAlias = Literal["phones", "passed", "cards", "paper"]
# Why someone left, as far as the room knows: "copil" hides who decided it.
Cause: TypeAlias = Literal["copil", "vote", "partner", "blame", "home"]
Way: TypeAlias = Literal["result", "hands", "ballots", "phones"]
Purpose: TypeAlias = Literal["elect", "vote"]
Winner: TypeAlias = Literal["team", "bosses", "pair", "nobody"]
Ending: TypeAlias = Winner | Literal["no-show", "stopped"]
Call: TypeAlias = Literal["steal", "pair", "partners", "probe", "answer", "dismiss", "influence"]


# What the room knows.


@dataclass(frozen=True, slots=True)
class Opened:
    """The table exists, and people may come to it."""


@dataclass(frozen=True, slots=True)
class Proposed:
    """The choices that the lobby starts from: those of the game before."""

    bosses: int
    specials: tuple[Role, ...]
    with_director: bool
    delivery: Delivery


@dataclass(frozen=True, slots=True)
class Seated:
    names: tuple[str, ...]
    deck: tuple[Role, ...]
    with_director: bool
    delivery: Delivery


@dataclass(frozen=True, slots=True)
class CopilOpened:
    round: int


@dataclass(frozen=True, slots=True)
class IterationOpened:
    round: int
    departures: int


@dataclass(frozen=True, slots=True)
class Left:
    """A player leaves. On paper, a second Left for the same place corrects the first."""

    round: int
    place: int
    cause: Cause
    role: Role | None  # None only on paper
    by: int | None = None  # the partner who left first, or the Manager who blamed


@dataclass(frozen=True, slots=True)
class Blamed:
    manager: int
    target: int | None


@dataclass(frozen=True, slots=True)
class PollOpened:
    way: Way


@dataclass(frozen=True, slots=True)
class Counted:
    """A closed vote or election."""

    round: int
    purpose: Purpose
    way: Way
    chosen: int | None
    tied: tuple[int, ...] = ()  # set even if the Directrice's ballot broke the tie
    runoff: bool = False
    tally: tuple[tuple[int, int], ...] = ()  # place and votes, most first; Directrice counts twice
    ballots: tuple[tuple[int, int], ...] = ()  # voter and target
    director: int | None = None
    director_choice: int | None = None


@dataclass(frozen=True, slots=True)
class Settled:
    director: int
    target: int


@dataclass(frozen=True, slots=True)
class Appointed:
    """Someone becomes the Directrice."""

    round: int
    place: int
    how: Literal["election", "lot", "succession"]
    by: int | None = None


@dataclass(frozen=True, slots=True)
class Struck:
    """On paper: a departure was entered by mistake."""

    round: int
    place: int


@dataclass(frozen=True, slots=True)
class CardShown:
    """On paper: the card of someone who had left is entered late, or corrected."""

    round: int
    place: int
    role: Role | None


@dataclass(frozen=True, slots=True)
class Ended:
    ending: Ending


@dataclass(frozen=True, slots=True)
class BotsInvited:
    """Before the deal: `count` bots will be seated after the people."""

    count: int


@dataclass(frozen=True, slots=True)
class Handed:
    """A bot plays this seat from now on, or gives it back."""

    place: int
    bot: bool


# What only the Consultant knows until the game is over.


@dataclass(frozen=True, slots=True)
class Seeded:
    """The seed for the shuffle and for drawing lots, stored so that an undo can't draw again."""

    seed: int


@dataclass(frozen=True, slots=True)
class Dealt:
    roles: tuple[Role | None, ...]  # None only on paper
    spare: tuple[Role, ...] = ()


@dataclass(frozen=True, slots=True)
class Stole:
    thief: int
    role: Role | None


@dataclass(frozen=True, slots=True)
class Paired:
    evangelist: int
    partners: tuple[int, int]


@dataclass(frozen=True, slots=True)
class PairNoted:
    """On paper: the two partners, or none. It corrects any earlier PairNoted."""

    partners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Probed:
    coach: int
    target: int
    role: Role


@dataclass(frozen=True, slots=True)
class Dismissed:
    named: int | None
    victim: int | None
    caught: bool = False


@dataclass(frozen=True, slots=True)
class Influenced:
    product_manager: int
    kept: int | None
    expelled: int | None


@dataclass(frozen=True, slots=True)
class Called:
    """The Consultant has read out a COPIL step that has nothing to choose."""

    call: Call


@dataclass(frozen=True, slots=True)
class BallotCast:
    voter: int
    target: int | None


@dataclass(frozen=True, slots=True)
class Excused:
    """Someone has to go home. They leave at once, or when the COPIL is over."""

    place: int


Public: TypeAlias = (
    Opened
    | Proposed
    | Seated
    | CopilOpened
    | IterationOpened
    | Left
    | Blamed
    | PollOpened
    | Counted
    | Settled
    | Appointed
    | Struck
    | CardShown
    | Ended
    | BotsInvited
    | Handed
)
Secret: TypeAlias = (
    Seeded
    | Dealt
    | Stole
    | Paired
    | PairNoted
    | Probed
    | Dismissed
    | Influenced
    | Called
    | BallotCast
    | Excused
)
Event: TypeAlias = Public | Secret

STORED_AS: dict[str, type[Event]] = {
    "opened": Opened,
    "proposed": Proposed,
    "seated": Seated,
    "copil-opened": CopilOpened,
    "iteration-opened": IterationOpened,
    "left": Left,
    "blamed": Blamed,
    "poll-opened": PollOpened,
    "counted": Counted,
    "settled": Settled,
    "appointed": Appointed,
    "struck": Struck,
    "card-shown": CardShown,
    "ended": Ended,
    "bots-invited": BotsInvited,
    "handed": Handed,
    "seeded": Seeded,
    "dealt": Dealt,
    "stole": Stole,
    "paired": Paired,
    "pair-noted": PairNoted,
    "probed": Probed,
    "dismissed": Dismissed,
    "influenced": Influenced,
    "called": Called,
    "ballot-cast": BallotCast,
    "excused": Excused,
}


def is_public(event: Event) -> bool:
    return isinstance(event, Public)


def reveals(event: Event) -> bool:
    if isinstance(event, Counted):
        return bool(event.ballots)
    if isinstance(event, Seated):
        return event.delivery in ("phones", "passed")
    return isinstance(event, Left | CardShown | Ended | Stole | Paired | Probed)
