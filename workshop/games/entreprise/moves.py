"""The moves of a card table. A team is identified by its laid card's number."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from workshop.games.entreprise.deck import Activity

# At any table.


@dataclass(frozen=True, slots=True)
class Choose:
    place: int
    activity: Activity


@dataclass(frozen=True, slots=True)
class Develop:
    """On screen, `cards` are the products, one per team. Empty `teams` means passing."""

    place: int
    teams: tuple[int, ...]
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Deploy:
    """On screen, empty `teams` means passing."""

    place: int
    teams: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class AnnounceLastRound:
    last: int | None = None  # None means the current round


@dataclass(frozen=True, slots=True)
class EndNow:
    pass


@dataclass(frozen=True, slots=True)
class Rename:
    place: int
    name: str


# On screen.


@dataclass(frozen=True, slots=True)
class Deal:
    seed: int | None = None  # replaces the table's seed, and then picks the first leader too


@dataclass(frozen=True, slots=True)
class Buy:
    """Lay a card from the hand and pay for it. A `card` of None means passing."""

    place: int
    card: str | None
    pay: tuple[str, ...] = ()
    pay_products: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Discard:
    place: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class HandOver:
    place: int
    bot: str | None  # a strategy, or None to give the company back to people


# On paper.


@dataclass(frozen=True, slots=True)
class Lay:
    place: int
    card: str
    round: int | Literal["now"] | None = "now"  # None when nobody knows


@dataclass(frozen=True, slots=True)
class Remove:
    place: int
    number: int


@dataclass(frozen=True, slots=True)
class Redate:
    """Move a laid card to the round in which it was really laid."""

    place: int
    number: int
    round: int


@dataclass(frozen=True, slots=True)
class EndRound:
    pass


@dataclass(frozen=True, slots=True)
class HoldTrap:
    """After play: this hand holds one more copy of a trap or, unless `held`, one fewer."""

    place: int
    card: str
    held: bool = True


@dataclass(frozen=True, slots=True)
class Finish:
    """Score the game. `traps`, by place, replaces all the traps declared so far."""

    traps: tuple[tuple[str, ...], ...] | None = None


@dataclass(frozen=True, slots=True)
class EnterSheet:
    """Many cards at once, all or nothing. Those already entered count once, in the sheet's round.

    With `close`, play then ends: after round `last`, or else after the table's last round.
    Without, it goes on: after round `last`, or else in the round of the latest card.
    """

    cards: tuple[Lay, ...]
    close: bool = True
    last: int | None = None


@dataclass(frozen=True, slots=True)
class SwitchDetail:
    full: bool


@dataclass(frozen=True, slots=True)
class TurnGains:
    number: int


@dataclass(frozen=True, slots=True)
class SetLead:
    place: int


Move: TypeAlias = (
    Choose
    | Develop
    | Deploy
    | AnnounceLastRound
    | EndNow
    | Rename
    | Deal
    | Buy
    | Discard
    | HandOver
    | Lay
    | Remove
    | Redate
    | EndRound
    | HoldTrap
    | Finish
    | EnterSheet
    | SwitchDetail
    | TurnGains
    | SetLead
)
