"""A card table on the projector: in full, as a tile, and its scores revealed step by step."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import render_template

from workshop.games.contract import ROOM, Line
from workshop.games.entreprise.history import view_at
from workshop.games.entreprise.score import LineKind, ScoreLine
from workshop.games.entreprise.story import latest
from workshop.games.entreprise.views import View
from workshop.plugins.entreprise.short_names import IN_A_COLUMN, IN_A_TILE, with_short_names
from workshop.plugins.entreprise.veil import veiled_view
from workshop.store.log import log_of
from workshop.store.models import Table
from workshop.web.reuse import reused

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
    def total(self) -> int:
        return sum(line.points for line in (*self.earlier, *self.new))


def draw(table: Table, view: View, last: Line | None = None, *, veiled: bool = False) -> str:
    view = view._replace(companies=with_short_names(view.companies, IN_A_COLUMN))
    return render_template(
        "entreprise/projector/table.html", table=table, view=view, last=last, veiled=veiled
    )


def one_table(table: Table) -> str:
    log, (view, veiled) = log_of(table), veiled_view(table, ROOM)
    state = log.state._replace(companies=with_short_names(view.companies, IN_A_COLUMN))
    last = [] if veiled else latest(log.events, state, 1)  # may name the winner
    return draw(table, view, *last, veiled=veiled)


def tile(table: Table) -> str:
    def draw_tile() -> str:
        view, veiled = veiled_view(table, ROOM)
        view = view._replace(companies=with_short_names(view.companies, IN_A_TILE))
        return render_template(
            "entreprise/projector/tile.html", table=table, view=view, veiled=veiled
        )

    return reused(
        "card-tile", table.name, table.revealed_step, log_of(table).state, caller=draw_tile
    )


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

    return render_template(
        "entreprise/projector/reveal.html",
        table=table,
        view=view,
        stage=stage,
        winners=[view.companies[place].name for place in view.winners],
        tallies=[Tally(lines(p, past), lines(p, [stage])) for p in range(len(view.companies))],
        scale=max(1, *(sum(max(0, line.points) for line in s.lines) for s in view.finals)),
    )


def as_it_stood(table: Table, round: int) -> str:
    return draw(table, view_at(log_of(table).events, round))
