"""What happens at a card table, on paper or on screen. Saved games depend on these fields.

A `place` is a company's seat, from 0. A laid card has a `number` that is unique at its table and
never changes; that number identifies a team. Fields marked secret reach no other company.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from workshop.games.entreprise.deck import Activity, Deck
from workshop.games.entreprise.score import Score

# What a company can be asked on screen. "discard" is at a Conference, "trim" to the hand limit.
Task: TypeAlias = Literal["choose", "develop", "deploy", "lay", "discard", "trim"]


@dataclass(frozen=True, slots=True)
class Bonus:
    """What one practice really gave in an event. Only on-screen tables record bonuses."""

    card: str
    amount: int


@dataclass(frozen=True, slots=True)
class Product:
    """A product that leaves its team."""

    team: int
    developed: int | None  # the round; None when the scribe missed it
    gain: int | None = None  # the cards that the Gains card gave for it, if known


@dataclass(frozen=True, slots=True)
class Started:
    """Each company has its starting team, whose number is the company's place."""

    deck: Deck
    companies: tuple[str, ...]
    rounds: int
    lead: int
    on_paper: bool
    simultaneous: bool = False
    full_detail: bool = False
    seed: int = 0  # secret: the deal's, unless the Deal move brings another


@dataclass(frozen=True, slots=True)
class Dealt:
    """All secret. Piles are top first."""

    seed: int
    hands: tuple[tuple[str, ...], ...]
    pile: tuple[str, ...]
    gains: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Asked:
    """These companies have a move to make, in this order. The others are skipped."""

    round: int
    task: Task
    places: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ActivityChosen:
    round: int
    place: int
    activity: Activity


@dataclass(frozen=True, slots=True)
class GainsTurned:
    round: int
    number: int
    from_pile: bool = False  # the app turned it, rather than a scribe reporting it


@dataclass(frozen=True, slots=True)
class Developed:
    round: int
    place: int
    teams: tuple[int, ...]
    cards: tuple[str, ...] = ()  # secret: the products' faces, team by team
    bonuses: tuple[Bonus, ...] = ()  # extra products


@dataclass(frozen=True, slots=True)
class Deployed:
    round: int
    place: int
    products: tuple[Product, ...]
    bonuses: tuple[Bonus, ...] = ()  # extra products


@dataclass(frozen=True, slots=True)
class Laid:
    round: int | None  # earlier than the table's for a forgotten card; None when unknown
    place: int
    card: str
    number: int
    cost: int | None = None  # after discounts; None on paper
    paid: tuple[str, ...] = ()  # secret
    paid_products: tuple[Product, ...] = ()
    bonuses: tuple[Bonus, ...] = ()  # cards saved


@dataclass(frozen=True, slots=True)
class Passed:
    round: int
    place: int
    activity: Activity


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """The discards are shuffled and put under what is left of the pile."""

    round: int
    cards: tuple[str, ...]  # secret


@dataclass(frozen=True, slots=True)
class Drew:
    round: int
    place: int
    activity: Activity
    cards: tuple[str, ...]  # secret
    bonuses: tuple[Bonus, ...] = ()  # extra cards drawn, or at a Conference extra cards kept


@dataclass(frozen=True, slots=True)
class Discarded:
    round: int
    place: int
    reason: Literal["conference", "hand_limit"]
    cards: tuple[str, ...]  # secret


@dataclass(frozen=True, slots=True)
class LeadTaken:
    round: int  # the round that this company leads
    place: int


@dataclass(frozen=True, slots=True)
class RoundEnded:
    """Any round but the last, which ends with PlayEnded."""

    round: int


@dataclass(frozen=True, slots=True)
class LastRoundAnnounced:
    round: int
    last: int


@dataclass(frozen=True, slots=True)
class PlayEnded:
    round: int
    early: bool


@dataclass(frozen=True, slots=True)
class TrapsDeclared:
    """All the traps left in a hand of real cards. It replaces any earlier declaration."""

    round: int
    place: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Scored:
    """A final score. After a correction, a later one replaces it."""

    round: int
    place: int
    score: Score


@dataclass(frozen=True, slots=True)
class Finished:
    round: int
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Removed:
    """A correction: the card with that number, entered for that round, was never laid."""

    round: int | None
    place: int
    card: str
    number: int


@dataclass(frozen=True, slots=True)
class Redated:
    """A correction: the card with that number was laid in that round."""

    round: int
    place: int
    card: str
    number: int


@dataclass(frozen=True, slots=True)
class SheetEntered:
    """The cards that follow were copied in one go, from a sheet or from the final tableaux."""

    round: int
    cards: int


@dataclass(frozen=True, slots=True)
class DetailSwitched:
    round: int
    full: bool


@dataclass(frozen=True, slots=True)
class Renamed:
    round: int
    place: int
    name: str


@dataclass(frozen=True, slots=True)
class Handed:
    """A bot with that strategy plays for the company from now on; with None, people do."""

    round: int
    place: int
    bot: str | None


Event: TypeAlias = (
    Started
    | Dealt
    | Asked
    | ActivityChosen
    | GainsTurned
    | Developed
    | Deployed
    | Laid
    | Passed
    | Reshuffled
    | Drew
    | Discarded
    | LeadTaken
    | RoundEnded
    | LastRoundAnnounced
    | PlayEnded
    | TrapsDeclared
    | Scored
    | Finished
    | Removed
    | Redated
    | SheetEntered
    | DetailSwitched
    | Renamed
    | Handed
)

EVENTS: dict[str, type[Event]] = {
    "started": Started,
    "dealt": Dealt,
    "asked": Asked,
    "activity_chosen": ActivityChosen,
    "gains_turned": GainsTurned,
    "developed": Developed,
    "deployed": Deployed,
    "laid": Laid,
    "passed": Passed,
    "reshuffled": Reshuffled,
    "drew": Drew,
    "discarded": Discarded,
    "lead_taken": LeadTaken,
    "round_ended": RoundEnded,
    "last_round_announced": LastRoundAnnounced,
    "play_ended": PlayEnded,
    "traps_declared": TrapsDeclared,
    "scored": Scored,
    "finished": Finished,
    "removed": Removed,
    "redated": Redated,
    "sheet_entered": SheetEntered,
    "detail_switched": DetailSwitched,
    "renamed": Renamed,
    "handed": Handed,
}
