"""How long each player stayed, and what put them out."""

from workshop.debrief.charts.canvas import Canvas, Chart, Look
from workshop.games.chefs.state import State
from workshop.games.chefs.story import person
from workshop.games.contract import phrase
from workshop.plugins.chefs.charts import players

LEFT, RIGHT = players.END + 10, 1540


def departures_chart(state: State, look: Look) -> Chart:
    canvas, colours = Canvas(look), look.colours
    halves = _halves_played(state)
    rounds = max(state.round, 1)
    step = (RIGHT - LEFT) / rounds
    pitch = players.row_height(len(state.names))
    every = 1 + int(50 // step)
    canvas.text(LEFT - 10, 20, phrase("chefs_chart.iteration"), anchor="end", bold=True)
    for index in range(rounds):
        x = LEFT + index * step
        canvas.box(x, players.TOP, step / 2, pitch * len(state.names), colours.band)
        if index % every == 0:
            canvas.text(x + step * 0.75, 20, index + 1, anchor="middle", bold=True)

    causes = {left.place: left.cause for left in state.departures}
    order = [*sorted(halves, key=halves.__getitem__), *state.present]
    for place, y in players.rows(canvas, state, order):
        end = LEFT + halves.get(place, 2 * rounds) * step / 2
        colour = players.camp_colour(look, state, place)
        # A boss's bar is thicker, so that the camps show in black and white.
        thickness = pitch * (0.66 if state.shown_role(place) == "boss" else 0.3)
        canvas.box(LEFT, y - thickness / 2, end - LEFT, thickness, colour)
        if place in causes:
            canvas.text(end + 12, y, phrase(f"chefs_chart.cause_{causes[place]}"))
        else:
            canvas.text(end + 12, y, phrase("chefs_chart.stayed"), colour=colours.muted)

    canvas.box(LEFT, players.LEGEND - 13, 40, 26, colours.band)
    canvas.text(LEFT + 52, players.LEGEND, phrase("chefs_chart.key_copil"))
    description = [
        phrase(
            "chefs_chart.departure_told",
            player=person(state, left.place),
            round=left.round,
            cause=phrase(f"chefs_chart.cause_{left.cause}"),
        )
        for left in state.departures
    ]
    return canvas.chart("departures", phrase("chefs_chart.departures"), description)


def _halves_played(state: State) -> dict[int, int]:
    """For each player who left, how many COPILs and Itérations they took part in."""
    halves = {}
    latest = 0
    for left in state.departures:
        if left.cause == "copil":
            latest = 2 * left.round - 1
        elif left.cause == "vote":
            latest = 2 * left.round
        # A partner or a blamed player leaves at the same time as the previous departure.
        halves[left.place] = max(latest, 2 * left.round - 1, 1)
    return halves
