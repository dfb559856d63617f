"""A third game, with only the parts that a plugin must have: two teams race to three."""

from dataclasses import dataclass
from pathlib import Path

from flask import render_template_string, url_for

from workshop.games.contract import Game, Line, Refusal, Results, Status, phrase
from workshop.plugin import Plugin, Screens
from workshop.store.log import log_of, open_table, play
from workshop.web import CONSOLE, TABLE, blueprint, console_page, forms
from workshop.web.table import table_page

TEXTS = Path(__file__).with_name("tiny.toml")
TEAMS = ("Hares", "Tortoises")
GOAL = 3


@dataclass(frozen=True)
class Opened:
    pass


@dataclass(frozen=True)
class Scored:
    place: int


def decide(scores, place):
    if GOAL in scores:
        raise Refusal("tiny.over")
    return [Scored(place)]


def evolve(scores, event):
    if isinstance(event, Opened):
        return (0, 0)
    return tuple(score + (place == event.place) for place, score in enumerate(scores))


def summary(scores):
    return phrase("tiny.summary", hares=scores[0], tortoises=scores[1])


RULES = Game(
    id="tiny",
    title="Race to three",
    credit=phrase("tiny.credit"),
    phones_per_place=2,
    events={"opened": Opened, "scored": Scored},
    setup=lambda settings: [Opened()],
    options=lambda scores, viewer: None,
    decide=decide,
    evolve=evolve,
    view=lambda scores, viewer: scores,
    prompt=lambda scores, place: str(sum(scores)),
    is_public=lambda event: True,
    reveals=lambda event: False,
    status=lambda scores: Status(
        TEAMS, sum(scores), None, True, GOAL in scores, True, summary(scores)
    ),
    results=lambda scores: Results(
        summary(scores),
        (phrase("tiny.team"), phrase("tiny.points")),
        tuple(zip(TEAMS, scores, strict=True)),
    ),
    story=lambda log: [
        Line(entry.id, number, phrase("tiny.scored", team=TEAMS[entry.event.place]))
        for number, entry in enumerate(log[1:], 1)
    ],
    moments=lambda log: [],
)

tables, scoring = blueprint("tables", CONSOLE), blueprint("scoring", TABLE)
tables.template_folder = Path(__file__).with_name("templates")


@tables.get("/tiny/new")
def new(workshop):
    return console_page("tiny/new.html")


@tables.post("/tiny/new")
def create(workshop):
    table = open_table(workshop, f"Track {len(workshop.tables) + 1}", RULES.id, None)
    return forms.done(go=url_for("table.page", table=table))


@scoring.get("/tiny")
def page(table):
    return table_page("tiny/table.html", table, {}, log=log_of(table))


@scoring.post("/tiny/<int(max=1):place>")
def score(table, place):
    play(table, place, forms.sent_prompt())
    return forms.done(refresh=True)


def projected(table):
    return render_template_string("<h1>{{ log.status.headline|say }}</h1>", log=log_of(table))


PLUGIN = Plugin(
    name="tiny",
    rules=RULES,
    screens=Screens(
        blueprints=(tables, scoring),
        icon="flag",
        pitch="tiny.pitch",
        new_table="tiny.tables.new",
        run_table="tiny.scoring.page",
        projector=projected,
    ),
)
