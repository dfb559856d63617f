"""The score round by round, and under it each company's cards as they were laid."""

from collections.abc import Sequence
from xml.etree.ElementTree import SubElement

from workshop.debrief.charts.canvas import HEIGHT, NAME, WIDTH, Anchor, Canvas, Chart, Look
from workshop.games.contract import phrase
from workshop.games.entreprise.deck import Card
from workshop.games.entreprise.moments.evidence import Evidence

LEFT, RIGHT, TOP = 76, 1200, 40
LABELS = RIGHT + 44
NAMES = WIDTH - LABELS - 104  # the room for a name, after its score
LANE, BADGE = 52, 62
LEGEND = HEIGHT - 22
# Each line has a dash pattern as well as a colour, to tell them apart in black and white.
DASHES = ("none", "22 14", "1 13", "26 13 1 13")
EMBLEMS = ("emblem-gem", "emblem-drop", "emblem-bolt", "emblem-moon")  # as in tokens.css
# A token's corner radius, as a share of its size.
ROUNDNESS = {"team": 0.08, "practice": 0.5, "value": 0.5, "trap": 0.08}


def score_chart(table: Evidence, look: Look) -> Chart:
    canvas, rounds = Canvas(look), table.state.round
    places = range(len(table.companies))
    by_round = [table.totals_at(round) for round in range(rounds + 1)]
    finals = [table.score(place).total for place in places]
    labels: list[object] = list(range(rounds + 1))
    if finals != by_round[-1]:
        # Traps left in hand count only at the end, so the final score gets its own point.
        by_round.append(finals)
        labels.append(phrase("card_chart.end"))
    step = (RIGHT - LEFT) / (len(by_round) - 1)
    lanes = LEGEND - 28 - LANE * len(places)
    bottom = lanes - 56
    heights = _axis(canvas, [total for totals in by_round for total in totals], bottom)

    for index, label in enumerate(labels[1:], 1):
        anchor: Anchor = "start" if index > rounds and step < 60 else "middle"
        x = LEFT + index * step - (16 if anchor == "start" else 0)
        canvas.text(x, lanes - 24, label, anchor=anchor, colour=canvas.colours.muted)
    canvas.text(WIDTH - 4, lanes - 24, phrase("card_chart.laid"), anchor="end", bold=True)
    label_heights = _spread([heights[total] for total in finals], 100, TOP + 8, bottom - 24)
    for place, company in enumerate(table.companies):
        colour, dash = canvas.colours.series[place], DASHES[place]
        points = [(LEFT + i * step, heights[totals[place]]) for i, totals in enumerate(by_round)]
        canvas.line(points, colour, 7, dash)
        y = label_heights[place]
        # The line ends under a badge: stopping short of the figure, it would read as a minus sign.
        canvas.line([points[-1], (LABELS, y)], colour)
        canvas.dot(*points[-1], 9, fill=colour)
        canvas.box(LABELS - 8, y - BADGE / 2, 98, BADGE, colour)
        paper = canvas.colours.paper
        canvas.text(
            LABELS + 41, y, finals[place], size=NAME, anchor="middle", colour=paper, bold=True
        )
        canvas.name(LABELS + 100, y, company.name, NAMES, colour)

        y = lanes + (place + 0.5) * LANE
        canvas.box(0, y - LANE / 2 + 2, WIDTH, LANE - 4, canvas.colours.band)
        canvas.line([(LABELS - 8, y), (LABELS + 50, y)], colour, 7, dash)
        canvas.icon(EMBLEMS[place], LABELS + 76, y, 30, colour)
        canvas.text(LABELS + 100, y, company.name, size=NAME, room=NAMES, colour=colour, bold=True)
        for round in range(1, rounds + 1):
            cards = [laid.card for laid in company.laid if laid.round == round]
            _tokens(canvas, cards, LEFT + round * step, y, step)
    _legend(canvas)

    description = [
        phrase(
            "card_chart.score_told",
            company=company.name,
            scores=[totals[place] for totals in by_round[1:]],
        )
        for place, company in enumerate(table.companies)
    ]
    return canvas.chart("score", phrase("card_chart.score"), description)


def _axis(canvas: Canvas, totals: Sequence[int], bottom: float) -> dict[int, float]:
    """Draw the score's grid, and return each total's y coordinate."""
    low, high = min(0, *totals), max(5, *totals)
    tick = 1
    while (high - low) / tick > 7:
        tick = tick * 5 // 2 if str(tick)[0] == "2" else tick * 2

    def height(total: int) -> float:
        return bottom - (total - low) / (high - low) * (bottom - TOP)

    for total in range(-(-low // tick) * tick, high + 1, tick):
        y = height(total)
        canvas.line([(LEFT, y), (RIGHT, y)], canvas.colours.rule if total else canvas.colours.muted)
        canvas.text(LEFT - 12, y, total, anchor="end", colour=canvas.colours.muted)
    return {total: height(total) for total in totals}


def _spread(wanted: Sequence[float], gap: float, top: float, bottom: float) -> dict[int, float]:
    """A y coordinate for each label: near the wanted one, and at least `gap` from the others."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    heights = {}
    for rank, index in enumerate(order):
        lowest = bottom - gap * (len(order) - 1 - rank)
        heights[index] = min(max(wanted[index], top), lowest)
        top = heights[index] + gap
    return heights


def _tokens(canvas: Canvas, cards: Sequence[Card], x: float, y: float, room: float) -> None:
    """A scribe may have put several cards in one round: they then overlap."""
    shift = min(max(room - 46, 12), 44) / max(len(cards) - 1, 1)
    for index, card in enumerate(cards):
        kind = "trap" if card.is_trap else card.family
        _token(canvas, kind, x + (index - (len(cards) - 1) / 2) * shift, y, card)


def _token(canvas: Canvas, kind: str, x: float, y: float, card: Card | None = None) -> None:
    """Square or round, full or hollow: each family has a shape as well as a colour."""
    colours, size = canvas.colours, 40 if card else 28
    colour = colours.danger if kind == "trap" else getattr(colours, kind)
    hollow = kind in ("value", "trap")
    token = canvas.add(
        "rect",
        y + size / 2,
        x=x - size / 2,
        y=y - size / 2,
        width=size,
        height=size,
        rx=size * ROUNDNESS[kind],
        fill=colours.paper if hollow else colour,
        stroke=colour,
        stroke_width=3,
    )
    if card:
        SubElement(token, "title").text = canvas.words(card.name)
        canvas.icon(card.icon, x, y, 26, colour if hollow else colours.paper)


def _legend(canvas: Canvas) -> None:
    x: float = LEFT + 16
    for kind in ROUNDNESS:
        _token(canvas, kind, x, LEGEND)
        x += canvas.text(x + 26, LEGEND, phrase(f"card_chart.family_{kind}")) + 80
