"""A new table."""

from collections.abc import Sequence
from dataclasses import dataclass

from workshop.games.contract import Refusal
from workshop.games.entreprise.chance import shuffled
from workshop.games.entreprise.deck import Deck
from workshop.games.entreprise.events import Event, Started

COMPANIES = range(2, 5)
ROUNDS = range(4, 25)
USUAL_ROUNDS = 12
# With fewer companies a round holds fewer activities, so they need longer to grow.
SUGGESTED_ROUNDS = {2: 24, 3: 16, 4: 12}
LONGEST_NAME = 80


@dataclass(frozen=True, slots=True)
class Settings:
    deck: Deck
    companies: tuple[str, ...]
    rounds: int = USUAL_ROUNDS
    on_paper: bool = True
    lead: int | None = None  # if None: the first company on paper, a random one on screen
    full_detail: bool = False  # on paper
    seed: int = 0  # on screen
    simultaneous: bool = False  # on screen


def setup(settings: Settings) -> list[Event]:
    """A paper table starts at once. An on-screen table waits for a Deal move."""
    count = len(settings.companies)
    if count not in COMPANIES:
        raise Refusal("card_refusal.companies", low=COMPANIES[0], high=COMPANIES[-1])
    if settings.rounds not in ROUNDS:
        raise Refusal("card_refusal.rounds", low=ROUNDS[0], high=ROUNDS[-1])
    lead = settings.lead
    if lead is None:
        lead = 0 if settings.on_paper else first_leader(count, settings.seed)
    if lead not in range(count):
        raise Refusal("card_refusal.no_such_company")
    names: list[str] = []
    for name in settings.companies:
        names.append(checked_name(name, names))
    started = Started(
        settings.deck,
        tuple(names),
        settings.rounds,
        lead,
        settings.on_paper,
        simultaneous=settings.simultaneous and not settings.on_paper,
        full_detail=settings.full_detail and settings.on_paper,
        seed=settings.seed,
    )
    return [started]


def first_leader(companies: int, seed: int) -> int:
    return shuffled(range(companies), seed, "lead")[0]


def checked_name(name: str, others: Sequence[str]) -> str:
    name = " ".join(name.split())
    if not name:
        raise Refusal("card_refusal.name_missing")
    if len(name) > LONGEST_NAME:
        raise Refusal("card_refusal.name_too_long", n=LONGEST_NAME)
    if name in others:
        raise Refusal("card_refusal.name_taken", name=name)
    return name
