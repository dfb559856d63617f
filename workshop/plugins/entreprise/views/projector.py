"""A card table on the projector: in full, as a tile, and its scores revealed step by step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from flask import get_template_attribute, render_template

from workshop.games.contract import ROOM, Line
from workshop.games.entreprise.company import Company
from workshop.games.entreprise.history import Log, view_at
from workshop.games.entreprise.score import LineKind, ScoreLine
from workshop.games.entreprise.state import State
from workshop.games.entreprise.story import latest
from workshop.games.entreprise.views import View
from workshop.plugins.entreprise.race import alone_ahead
from workshop.plugins.entreprise.short_names import (
    IN_A_COLUMN,
    IN_A_TILE,
    IN_A_TITLE,
    short_names,
    with_short_names,
)
from workshop.plugins.entreprise.spotlight import Laying, last_laying
from workshop.plugins.entreprise.veil import veiled_view
from workshop.store.log import log_of
from workshop.store.models import Table
from workshop.web.reuse import reused

Parts = Callable[[Company], Sequence[object]]

# In the order of the rules, since each end bonus counts what came before it.
STAGES: dict[str, tuple[LineKind, ...]] = {
    "teams": ("teams",),
    "practices": ("practices", "traps"),
    "values": ("values",),
    "traps": ("traps_in_hand",),
    "bonuses": ("points_per_team", "points_per_improvement", "percent_bonus"),
}


@dataclass(frozen=True)
class Tally:
    """A company's score, as far as it has been revealed."""

    earlier: Sequence[ScoreLine]
    new: Sequence[ScoreLine]

    @property
    def before(self) -> int:
        return sum(line.points for line in self.earlier)

    @property
    def total(self) -> int:
        return sum(line.points for line in (*self.earlier, *self.new))


def _ahead(view: View) -> int | None:
    """Only while play goes on: after that, the result is the reveal's to give."""
    totals = [company.score.total for company in view.companies]
    return alone_ahead(totals) if view.phase == "playing" else None


def _title(table: Table) -> str:
    if len(name := table.name) <= IN_A_TITLE:
        return name
    tables = table.workshop.tables
    letters = IN_A_TITLE if len(tables) > 4 else IN_A_COLUMN
    return short_names(tuple([each.name for each in tables]), letters)[tables.index(table)]


def draw(
    table: Table,
    view: View,
    last: Line | None = None,
    *,
    laying: Laying | None = None,
    veiled: bool = False,
    in_turn: bool = False,
) -> str:
    board = get_template_attribute("entreprise/projector/table.html", "board")
    view = view._replace(companies=with_short_names(view.companies, IN_A_COLUMN))
    title = _title(table) if in_turn else table.name
    return str(board(table, title, view, last, laying, _ahead(view), veiled, in_turn))


def one_table(table: Table, *, in_turn: bool = False) -> str:
    log, (view, veiled) = log_of(table), veiled_view(table, ROOM)
    state = log.state._replace(companies=with_short_names(view.companies, IN_A_COLUMN))
    laying = last_laying(log)
    if veiled:  # the last move may name the winner
        told: Log = ()
    elif in_turn:  # of the moves at many tables, only a card is worth a sentence
        told = (laying.recorded,) if laying and laying.shown else ()
    else:
        told = log.events
    return draw(table, view, *latest(told, state, 1), laying=laying, veiled=veiled, in_turn=in_turn)


def _among_others(name: str, table: Table, parts: Parts, caller: Callable[[], str]) -> str:
    """Drawn again only if those parts of a company have changed, which many moves leave alone."""
    state: State = log_of(table).state
    which = name, table.id, _title(table)

    def after_a_move() -> str:
        if state.phase != "playing":
            return caller()
        shown = [part for company in state.companies for part in parts(company)]
        return reused(*which, state.round, state.rounds, state.lead, *shown, caller=caller)

    return reused(*which, table.revealed_step, state, caller=after_a_move)


def in_turn(table: Table) -> str:
    parts = attrgetter("name", "laid", "products")
    return _among_others("card-board", table, parts, lambda: one_table(table, in_turn=True))


def tile(table: Table) -> str:
    def draw_tile() -> str:
        view, veiled = veiled_view(table, ROOM)
        view = view._replace(companies=with_short_names(view.companies, IN_A_TILE))
        standing = get_template_attribute("entreprise/projector/tile.html", "standing")
        return str(standing(_title(table), view, _ahead(view), veiled))

    return _among_others("card-tile", table, attrgetter("name", "score.total"), draw_tile)


def _stages(view: View) -> list[str]:
    kinds = {line.kind for score in view.finals for line in score.lines}
    return ["start", *(name for name in STAGES if kinds.intersection(STAGES[name])), "winner"]


def reveal_steps(table: Table) -> int:
    return len(_stages(log_of(table).view(ROOM)))


def reveal(table: Table, step: int) -> str:
    view: View = log_of(table).view(ROOM)
    view = view._replace(companies=with_short_names(view.companies, IN_A_COLUMN))
    *past, stage = _stages(view)[: step + 1]

    def lines(place: int, stages: Sequence[str]) -> list[ScoreLine]:
        all_lines = view.finals[place].lines
        return [line for name in stages for line in all_lines if line.kind in STAGES.get(name, ())]

    tallies = [Tally(lines(p, past), lines(p, [stage])) for p in range(len(view.companies))]
    held_back = stage == _stages(view)[-2]
    totals = [tally.total for tally in tallies]
    return render_template(
        "entreprise/projector/reveal.html",
        table=table,
        view=view,
        stage=stage,
        winners=[view.companies[place].name for place in view.winners],
        tallies=tallies,
        held_back=held_back,
        ahead=None if stage == "winner" or held_back else alone_ahead(totals),
        scale=max(1, *(sum(max(0, line.points) for line in s.lines) for s in view.finals)),
    )


def as_it_stood(table: Table, round: int) -> str:
    return draw(table, view_at(log_of(table).events, round))
