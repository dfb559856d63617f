"""What someone sees of a card table, on paper or on screen."""

from typing import NamedTuple

from workshop.games.contract import ROOM, Phrase, Results, Status, Viewer, phrase
from workshop.games.entreprise.company import Company
from workshop.games.entreprise.deck import Activity, Deck
from workshop.games.entreprise.events import Task
from workshop.games.entreprise.score import Score, ranks
from workshop.games.entreprise.state import Cards, Choice, Detail, Phase, State


class View(NamedTuple):
    """Tuples with one item per company are in seat order."""

    deck: Deck
    on_paper: bool
    simultaneous: bool
    full_detail: bool
    detail: Detail
    phase: Phase
    round: int
    rounds: int
    lead: int
    companies: tuple[Company, ...]
    taken: tuple[Choice, ...]  # this round's activities in order, and who chose each
    activity: Activity | None  # the one under way
    gains_card: int | None  # turned this round
    task: Task | None  # what `waiting` must do; None on paper
    waiting: tuple[int, ...]
    bots: tuple[int, ...]  # the places that bots play
    traps: tuple[Cards, ...]  # declared in hand, on paper
    finals: tuple[Score, ...]  # empty until the game is over
    winners: tuple[int, ...]
    # Sizes are None on paper, and before the deal.
    hand_sizes: tuple[int, ...] | None
    pile_size: int | None
    discards_size: int | None
    # Set only when the viewer is a company at an on-screen table.
    place: int | None
    hand: Cards  # with the Conference draw in it
    drawn: Cards

    @property
    def scores(self) -> tuple[Score, ...]:
        """The final scores, or the live scores until the game is over."""
        return self.finals or tuple(company.score for company in self.companies)

    @property
    def ranks(self) -> tuple[int, ...]:
        return ranks([score.total for score in self.scores])

    @property
    def headline(self) -> Phrase:
        if self.phase != "playing":
            return phrase(f"card_story.now_{self.phase}")
        if self.task:
            names = [self.companies[place].name for place in self.waiting]
            return phrase(f"card_story.now_{self.task}", companies=names)
        lead = self.companies[self.lead].name
        if self.round == self.rounds:
            return phrase("card_story.now_last_round", company=lead)
        return phrase("card_story.now_playing", company=lead)


def view(state: State, viewer: Viewer) -> View:
    secrets, dealt = state.secrets, not state.on_paper and state.phase != "lobby"
    place = viewer.place if dealt and viewer.role == "player" else None
    over = state.phase == "over"
    return View(
        deck=state.deck,
        on_paper=state.on_paper,
        simultaneous=state.simultaneous,
        full_detail=state.full_detail,
        detail=state.detail,
        phase=state.phase,
        round=state.round,
        rounds=state.rounds,
        lead=state.lead,
        companies=state.companies,
        taken=state.taken,
        activity=state.activity,
        gains_card=state.gains_card,
        task=state.task,
        waiting=state.waiting,
        bots=tuple(state.bots),
        traps=state.traps,
        finals=tuple(state.finals[seat] for seat in sorted(state.finals)) if over else (),
        winners=state.winners,
        hand_sizes=tuple(map(len, secrets.hands)) if dealt else None,
        pile_size=len(secrets.pile) if dealt else None,
        discards_size=len(secrets.discards) if dealt else None,
        place=place,
        hand=() if place is None else secrets.hands[place],
        drawn=() if place is None else secrets.drawn[place],
    )


def status(state: State) -> Status:
    return Status(
        places=tuple(company.name for company in state.companies),
        round=state.round,
        rounds=state.rounds,
        over=state.phase == "over",
        on_paper=state.on_paper,
        dealt=state.phase != "lobby",
        headline=headline(state),
    )


def results(state: State) -> Results:
    table = view(state, ROOM)
    rows = [
        (rank, each.name, len(each.teams), len(each.practices), len(each.values), score.total)
        for rank, each, score in zip(table.ranks, table.companies, table.scores, strict=True)
    ]
    rows.sort(key=lambda row: row[0])
    first, best = [row[1] for row in rows if row[0] == 1], rows[0][-1]
    if table.phase == "over":
        summary = phrase("card_score.won", companies=first, n=best, rounds=table.round)
    elif table.phase == "lobby":
        summary = table.headline
    elif len(first) == len(rows):
        summary = phrase("card_score.level", n=best, round=table.round, rounds=table.rounds)
    else:
        summary = phrase(
            "card_score.ahead", companies=first, n=best, round=table.round, rounds=table.rounds
        )
    columns = ("rank", "company", "teams", "practices", "values", "score")
    return Results(summary, tuple(phrase(f"card_score.column_{c}") for c in columns), tuple(rows))


def headline(state: State) -> Phrase:
    return view(state, ROOM).headline
