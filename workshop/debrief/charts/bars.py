"""A table whose cells are bars. Each measure has a column, so it reads without colour."""

from collections.abc import Sequence
from typing import NamedTuple

from workshop.debrief.charts.canvas import HEIGHT, LARGE, MEDIUM, NAME, WIDTH, Canvas
from workshop.games.contract import Phrase, phrase

MOST_ROWS = 8
HEADER = 60
NAMES = 520
LAST = 240
MARGIN = 20
RIGHT = WIDTH - MARGIN


class Column(NamedTuple):
    title: Phrase
    colour: str


class Row(NamedTuple):
    name: str
    cells: Sequence[int]
    last: int | Phrase  # a total or an outcome, with no bar


def draw_bars(
    canvas: Canvas, columns: Sequence[Column], last: Phrase, rows: Sequence[Row]
) -> list[Phrase]:
    """Draw the bars to one scale, negative ones hollow. Return the same figures as sentences."""
    step = (WIDTH - NAMES - LAST) / len(columns)
    pitch = min((HEIGHT - HEADER) / len(rows), 185)
    unit = (step - 2 * MARGIN) / max(1, *(abs(cell) for row in rows for cell in row.cells))
    roomy = len(rows) <= 4
    size, thickness = (LARGE, 44) if roomy else (NAME, 20)
    for index, column in enumerate(columns):
        canvas.text(NAMES + index * step, 26, column.title, colour=column.colour, bold=True)
    canvas.text(RIGHT, 26, last, anchor="end", bold=True)
    for rank, row in enumerate(rows):
        top = HEADER + rank * pitch
        middle = top + pitch / 2
        if rank % 2 == 0:
            canvas.box(0, top, WIDTH, pitch, canvas.colours.band)
        canvas.name(MARGIN, middle, row.name, NAMES - 2 * MARGIN)
        for index, (column, cell) in enumerate(zip(columns, row.cells, strict=True)):
            x = NAMES + index * step
            colour = column.colour if cell else canvas.colours.muted
            canvas.text(x, middle - thickness / 2 - 4, cell, size=size, colour=colour, bold=True)
            if cell:
                y = middle + (size - thickness) / 2 + 2
                canvas.box(x, y, max(abs(cell) * unit, 4), thickness, colour, hollow=cell < 0)
        last_size = size + 16 if isinstance(row.last, int) else MEDIUM
        canvas.text(
            RIGHT, middle, row.last, size=last_size, room=LAST + MARGIN, anchor="end", bold=True
        )
    titles = (*(column.title for column in columns), last)
    return [
        phrase(
            "chart.row",
            name=row.name,
            cells=[
                phrase("chart.cell", title=title, value=cell)
                for title, cell in zip(titles, (*row.cells, row.last), strict=True)
            ],
        )
        for row in rows
    ]
