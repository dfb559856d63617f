"""Each company's products, round by round: those shipped, and those left waiting."""

from collections import Counter

from workshop.debrief.charts.canvas import HEIGHT, MEDIUM, WIDTH, Canvas, Chart, Look
from workshop.games.contract import phrase
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.moments.evidence import Evidence

LEFT, RIGHT = 460, 1480
BOTTOM = HEIGHT - 96


def products_chart(table: Evidence, look: Look) -> Chart:
    canvas, colours = Canvas(look), look.colours
    rounds = range(1, table.state.round + 1)
    shipped: Counter[tuple[int, int]] = Counter()
    for _, event in table.all(ev.Deployed):
        shipped[event.place, event.round] += len(event.products)
    waiting = Counter(
        (stay.place, round)
        for stay in table.stays
        for round in range(stay.developed, stay.left or rounds.stop)
    )
    step = (RIGHT - LEFT) / len(rounds)
    pitch = BOTTOM / len(table.companies)
    block = min((pitch - 24) / max((shipped + waiting).values(), default=1), 48)
    width = min(step - 12, 64)
    description = []
    for place, company in enumerate(table.companies):
        floor = (place + 1) * pitch - 8
        middle = floor - pitch / 2 + 8
        canvas.line([(0, floor + 4), (WIDTH, floor + 4)], colours.rule)
        canvas.name(4, middle, company.name, LEFT - 24)
        for round in rounds:
            x = LEFT + (round - 0.5) * step - width / 2
            for level in range(waiting[place, round] + shipped[place, round]):
                waits = level < waiting[place, round]
                colour = colours.value if waits else colours.practice
                y = floor - (level + 1) * block
                canvas.box(x, y + block * 0.1, width, block * 0.8, colour, hollow=waits)
        total, left = sum(shipped[place, round] for round in rounds), waiting[place, rounds[-1]]
        done, stuck = phrase("card_chart.shipped", n=total), phrase("card_chart.waiting", n=left)
        for y, words, colour in ((-24, done, colours.practice), (24, stuck, colours.value)):
            canvas.text(
                WIDTH - 4, middle + y, words, size=MEDIUM, anchor="end", colour=colour, bold=True
            )
        description.append(phrase("chart.row", name=company.name, cells=[done, stuck]))

    canvas.text(LEFT - 24, BOTTOM + 24, phrase("card_chart.round"), anchor="end", bold=True)
    for round in rounds:
        x = LEFT + (round - 0.5) * step
        canvas.text(x, BOTTOM + 24, round, anchor="middle", colour=colours.muted)
    y = HEIGHT - 22
    canvas.box(LEFT, y - 12, 36, 24, colours.practice)
    x = LEFT + 100 + canvas.text(LEFT + 48, y, phrase("card_chart.key_shipped"))
    canvas.box(x, y - 12, 36, 24, colours.value, hollow=True)
    canvas.text(x + 48, y, phrase("card_chart.key_waiting"))
    return canvas.chart("products", phrase("card_chart.products"), description)
