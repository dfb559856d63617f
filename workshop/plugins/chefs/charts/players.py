"""The list of players down the left of a chart."""

from collections.abc import Iterator, Sequence

from workshop.debrief.charts.canvas import HEIGHT, MEDIUM, SMALL, WIDTH, Canvas, Look
from workshop.games.chefs.roles import role_name
from workshop.games.chefs.state import State
from workshop.games.chefs.story import person
from workshop.games.contract import phrase

TOP, BOTTOM = 44, HEIGHT - 42
LEGEND = HEIGHT - 20
ROLES = 370
END = 660


def camp_colour(look: Look, state: State, place: int) -> str:
    role, colours = state.shown_role(place), look.colours
    return colours.muted if role is None else colours.danger if role == "boss" else colours.team


def row_height(rows: int) -> float:
    return min((BOTTOM - TOP) / rows, 90)


def rows(canvas: Canvas, state: State, places: Sequence[int]) -> Iterator[tuple[int, float]]:
    """Write each player's name and card, and yield their place and the y of their row's middle."""
    pitch = row_height(len(places))
    for rank, place in enumerate(places):
        y = TOP + (rank + 0.5) * pitch
        canvas.line([(0, y + pitch / 2), (WIDTH, y + pitch / 2)], canvas.colours.rule, 1)
        size = MEDIUM if pitch > 48 else SMALL
        canvas.text(4, y, person(state, place), size=size, room=ROLES - 16, bold=True)
        if role := state.shown_role(place):
            # The Evangelist's full title would not fit.
            title = phrase("chefs_chart.evangelist") if role == "evangelist" else role_name(role)
            colour = camp_colour(canvas.look, state, place)
            canvas.text(ROLES, y, title, room=END - ROLES, colour=colour, bold=role == "boss")
        yield place, y
