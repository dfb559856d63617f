"""The charts of Les petits chefs. A role shows only once the room has seen its card."""

from collections import Counter
from collections.abc import Iterator, Sequence

from workshop.debrief.charts.bars import MOST_ROWS, Column, Row, draw_bars
from workshop.debrief.charts.canvas import Canvas, Chart, Look, pages
from workshop.games.chefs.events import Event
from workshop.games.chefs.state import State, state_of
from workshop.games.contract import Recorded, phrase
from workshop.plugins.chefs.charts.departures import departures_chart
from workshop.plugins.chefs.charts.votes import votes_charts


def charts(log: Sequence[Recorded[Event]], look: Look) -> Iterator[Chart]:
    state = state_of(entry.event for entry in log)
    if state.departures:
        yield departures_chart(state, look)
    yield from votes_charts(state, look)


def side_by_side(
    tables: Sequence[tuple[str, Sequence[Recorded[Event]]]], look: Look
) -> Iterator[Chart]:
    colours = look.colours
    columns = [
        Column(phrase("chefs_chart.left_by_copil"), colours.bonus),
        Column(phrase("chefs_chart.left_by_vote"), colours.value),
        Column(phrase("chefs_chart.bosses_out"), colours.danger),
        Column(phrase("chefs_chart.remaining"), colours.team),
    ]
    rows = [_row(name, state_of(entry.event for entry in log)) for name, log in tables]
    for batch, chart_id, title in pages(rows, MOST_ROWS, "tables", phrase("chefs_chart.tables")):
        canvas = Canvas(look)
        description = draw_bars(canvas, columns, phrase("chefs_chart.winner"), batch)
        yield canvas.chart(chart_id, title, description)


def _row(name: str, state: State) -> Row:
    causes = Counter(departure.cause for departure in state.departures)
    bosses = sum(state.shown_role(departure.place) == "boss" for departure in state.departures)
    outcome = state.winner or ("stopped" if state.over else "playing")
    cells = (causes["copil"], causes["vote"], bosses, len(state.present))
    return Row(name, cells, phrase(f"chefs_chart.outcome_{outcome}"))
