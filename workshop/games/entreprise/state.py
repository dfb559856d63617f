"""A card table at one instant. Templates never get this: they get a view."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from workshop.games.entreprise.company import Company
from workshop.games.entreprise.deck import Activity, Deck
from workshop.games.entreprise.events import Task
from workshop.games.entreprise.score import Score

# "lobby" is an on-screen table before the deal. "closing" is a paper table between its last
# round and its scores, when it is asked for its traps.
Phase: TypeAlias = Literal["lobby", "playing", "closing", "over"]
Detail: TypeAlias = Literal["tableau", "rounds", "moves"]
Cards: TypeAlias = tuple[str, ...]


class Choice(NamedTuple):
    activity: Activity
    place: int


class Secrets(NamedTuple):
    """The cards that are face down. A paper table has none in the app."""

    seed: int = 0
    shuffles: int = 0  # reshuffles so far
    hands: tuple[Cards, ...] = ()  # with the Conference draw in them
    drawn: tuple[Cards, ...] = ()  # each company's Conference draw, until it has discarded
    pile: Cards = ()
    discards: Cards = ()
    faces: Mapping[int, str] = {}  # the products, by their team's number
    gains: tuple[int, ...] = ()


class State(NamedTuple):
    deck: Deck
    on_paper: bool
    simultaneous: bool
    full_detail: bool
    rounds: int
    lead: int
    companies: tuple[Company, ...]
    next_number: int
    traps: tuple[Cards, ...]  # declared on paper
    entries: tuple[int, ...]  # how many entries each company has had, for its prompt
    table_entries: int = 0
    round: int = 1
    phase: Phase = "playing"
    taken: tuple[Choice, ...] = ()  # this round, in order
    gains_card: int | None = None  # turned this round
    task: Task | None = None
    queue: tuple[int, ...] = ()  # the places that have yet to do the task, in order
    detailed_rounds: frozenset[int] = frozenset()  # rounds with an activity or product entered
    finals: Mapping[int, Score] = {}
    winners: tuple[int, ...] = ()
    secrets: Secrets = Secrets()
    bots: Mapping[int, str] = {}  # by place, the strategy of the bot that plays it

    @property
    def waiting(self) -> tuple[int, ...]:
        """Who may move now."""
        return self.queue if self.simultaneous else self.queue[:1]

    @property
    def activity(self) -> Activity | None:
        """The activity under way."""
        if self.phase != "playing" or self.task in ("choose", "trim"):
            return None
        return self.taken[-1].activity if self.taken else None

    @property
    def detail(self) -> Detail:
        """How detailed the log is over the whole game. For one round, see `detailed_rounds`."""
        if not self.on_paper:
            return "moves"
        if any(laid.round is None for company in self.companies for laid in company.laid):
            return "tableau"
        # After round 1, the current round is left out: it may have only just begun.
        return "moves" if self.detailed_rounds >= {1, *range(1, self.round)} else "rounds"

    def seats_from(self, first: int) -> list[int]:
        return [*range(first, len(self.companies)), *range(first)]
