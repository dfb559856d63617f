"""A coach preparing and running a day, without a browser."""

import random

import lxml.html

from tests.helpers.chefs.games import random_move
from tests.helpers.rosters import crowd
from workshop.games.entreprise.moves import EndRound, Finish
from workshop.room import agenda, seats
from workshop.store.database import db
from workshop.store.log import log_of, play
from workshop.store.models import Workshop

CARDS, CHEFS = "entreprise-agile", "petits-chefs"


def prepared(app, coach, plan, **answers):
    """A workshop made from the home page's questions."""
    fields = {"title": "Example", "date": "2026-03-04", "language": "en", "plan": plan}
    url = coach.send("/workshops", **fields, **{"head_count": 12, "medium": "paper"} | answers)
    return Day(app, coach, int(url.split("/")[2]))


class Day:
    def __init__(self, app, coach, workshop_id):
        self.app, self.coach, self.id = app, coach, workshop_id

    def send(self, path, **fields):
        return self.coach.send(f"/w/{self.id}/{path}", **fields)

    def post(self, path, **fields):
        return self.coach.post(f"/w/{self.id}/{path}", **fields)

    def page(self, path):
        return self.coach.page(f"/w/{self.id}/{path}")

    def read(self, what):
        with self.app.app_context():
            return what(db.session.get(Workshop, self.id))

    def invite(self, count):
        self.send("people/roster", names="\n".join(crowd(count)))

    def seat(self, game, heads, tables):
        self.invite(heads)
        self.send(f"seating/{game}/shuffle", count=tables)

    def people(self):
        return self.read(lambda workshop: {p.id: p.name for p in workshop.participants})

    def plan(self, game):
        return self.read(lambda workshop: seats.seating_of(workshop, game).plan)

    def statuses(self):
        return self.read(lambda workshop: [log_of(table).status for table in workshop.tables])

    def steps(self):
        return self.read(agenda.steps_of)

    def play(self, number, move):
        self.read(lambda workshop: (play(workshop.tables[number], move), db.session.commit()))

    def play_out(self, game):
        """Every table of that game, to its end."""

        def act(workshop):
            chance = random.Random(1)
            for table in seats.tables_in_play(workshop, game):
                while not (log := log_of(table)).status.over:
                    if game == CHEFS:
                        play(table, random_move(log.state, chance))
                    else:
                        play(table, EndRound() if log.state.phase == "playing" else Finish())
            db.session.commit()

        self.read(act)

    def turn_back_clock(self, minutes):
        def act(workshop):
            for step in agenda.begun(agenda.steps_of(workshop)):
                step.started_at -= 60 * minutes
            db.session.commit()

        self.read(act)

    def bar(self, form):
        """The label and the prompt of Next or Back, or None if there is no such button."""
        found = lxml.html.fromstring(self.page("notes")).xpath(f"//form[@id='day-{form}']")
        return (found[0].text_content().strip(), found[0].fields["prompt"]) if found else None

    def next(self):
        """Presses it, and returns what it said."""
        label, prompt = self.bar("next")
        self.send("day/next", prompt=prompt)
        return label

    def next_until(self, label):
        """Stops before the press that says this. Returns the others, less the turns of a page."""
        pressed = []
        while label not in self.bar("next")[0]:
            pressed.append(self.next())
        return [each for each in pressed if not each.startswith("Next screen")]

    def back(self):
        return self.post("day/back", prompt=self.bar("back")[1])

    def scene(self):
        return self.read(lambda workshop: workshop.scene)

    def press(self, button):
        """Skips a whole step of the agenda, or goes back one."""
        return self.send(f"agenda/{button}", prompt=agenda.prompt_of(self.steps()))
