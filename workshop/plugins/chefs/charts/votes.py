"""Who voted for whom: a row for each player, a column for each vote."""

from collections.abc import Iterator

from workshop.debrief.charts.canvas import WIDTH, Canvas, Chart, Look, pages
from workshop.games.chefs.events import Counted
from workshop.games.chefs.state import State
from workshop.games.chefs.story import person
from workshop.games.contract import Phrase, phrase
from workshop.plugins.chefs.charts import players

MOST_VOTES = 4


def votes_charts(state: State, look: Look) -> Iterator[Chart]:
    """Skips any vote for which only the result was recorded."""
    votes = [
        event
        for event in state.history
        if isinstance(event, Counted) and event.purpose == "vote" and event.tally
    ]
    # Shows of hands name no voter, so only those who were voted against get a row.
    by_ballot = any(vote.ballots for vote in votes)
    named = {target for vote in votes for target, _ in vote.tally}
    places = [place for place in range(len(state.names)) if by_ballot or place in named]
    heading = phrase("chefs_chart.votes" if by_ballot else "chefs_chart.votes_received")
    for batch, chart_id, title in pages(votes, MOST_VOTES, "votes", heading):
        canvas = Canvas(look)
        heights = dict(players.rows(canvas, state, places))
        width = min((WIDTH - players.END) / len(batch), 400)
        for index, vote in enumerate(batch):
            _draw_vote(canvas, state, vote, players.END + index * width, width, heights)
        y = players.LEGEND
        canvas.box(4, y - 13, 40, 26, look.colours.ink)
        x = 110 + canvas.text(56, y, phrase("chefs_chart.key_expelled"))
        if any(vote.director is not None and vote.ballots for vote in batch):
            canvas.text(x, y, phrase("chefs_chart.key_director"))
        yield canvas.chart(chart_id, title, [_description(state, vote) for vote in batch])


def _heading(vote: Counted) -> Phrase:
    return phrase("chefs_chart.runoff" if vote.runoff else "chefs_chart.vote", round=vote.round)


def _draw_vote(
    canvas: Canvas, state: State, vote: Counted, x: float, width: float, heights: dict[int, float]
) -> None:
    colours, middle = canvas.colours, x + width / 2
    canvas.text(middle, 20, _heading(vote), anchor="middle", room=width, bold=True)
    expelled = [d.place for d in state.departures if (d.round, d.cause) == (vote.round, "vote")]
    # By row: whom the cell is about, and what it says. A show of hands has only totals.
    cells: dict[int, tuple[int, object]] = {
        voter: (target, person(state, target)) for voter, target in vote.ballots
    } or {target: (target, phrase("chefs_chart.received", n=n)) for target, n in vote.tally}
    height = min(players.row_height(len(heights)) - 2, 48)
    for place, (target, words) in cells.items():
        y, colour = heights[place], colours.ink
        if target in expelled:
            canvas.box(x + 4, y - height / 2, width - 8, height, colours.ink)
            colour = colours.paper
        room = width - 20
        if vote.ballots and place == vote.director:
            canvas.text(x + width - 10, y, "×2", anchor="end", colour=colour, bold=True)
            room -= 44
        canvas.text(x + 10 + room / 2, y, words, anchor="middle", room=room, colour=colour)


def _description(state: State, vote: Counted) -> Phrase:
    cells = []
    for target, count in vote.tally:
        voters = [person(state, voter) for voter, chosen in vote.ballots if chosen == target]
        key = "chefs_chart.ballots_told" if voters else "chefs_chart.tally_told"
        cells.append(phrase(key, target=person(state, target), n=count, voters=voters))
    return phrase("chart.row", name=_heading(vote), cells=cells)
