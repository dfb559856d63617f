"""Tables of Les petits chefs in the app, set up and played as its screens do."""

import contextvars
import random
import re
from unittest.mock import patch

from tests.helpers.chefs.games import random_move, roles_of
from workshop.games.chefs import moves as m
from workshop.store.database import db
from workshop.store.log import log_of, play
from workshop.store.models import Table, Workshop

CAST = "B1 B2 Coach PM Manager Evangelist Secretary E1 E2 E3"
NAMES = ["Ana", "Bob", "Cleo", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon"]


class Projet:
    """With `phones`, the names of those who have already joined: they sit first."""

    def __init__(self, app, coach, workshop_id, names=NAMES, phones=(), name="Projet"):
        self.app, self.host, self.workshop_id = app, coach, workshop_id
        with app.app_context():
            people = db.session.get(Workshop, workshop_id).participants
            ids = [person.id for person in people if person.name in phones]
        typed = "\n".join(other for other in names if other not in phones)
        self.url = coach.send(f"/w/{workshop_id}/chefs/new", name=name, names=typed, people=ids)
        self.id = int(self.url.split("/")[2])

    def inside(self, action):
        def run():
            with self.app.app_context():
                result = action(db.session.get(Table, self.id))
                db.session.commit()
                return result

        return contextvars.Context().run(run)

    @property
    def log(self):
        return self.inside(log_of)

    @property
    def state(self):
        return self.log.state

    def post(self, path, **fields):
        return self.host.post(f"{self.url}/{path}", **{"prompt": self.log.prompt(), **fields})

    def send(self, path, **fields):
        response = self.post(path, **fields)
        assert response.status_code < 300, response.text
        return self

    def answer(self, **fields):
        return self.send("answer", **fields)

    def deal(self, delivery="phones", bosses=2, specials=("coach",), **fields):
        return self.send("deal", delivery=delivery, bosses=bosses, specials=[*specials], **fields)

    def deal_cards(self, cast=CAST, **fields):
        """Real cards, so that a test chooses who holds what."""
        roles = list(roles_of(cast).values())
        specials = [role for role in roles if role not in ("boss", "member")]
        return self.deal("cards", roles.count("boss"), specials, **fields).send(
            "cards", roles=roles
        )

    def stacked(self, cast):
        """Within it, the app's shuffle gives these cards."""
        return patch("random.Random.sample", return_value=[*roles_of(cast).values()])

    def desk(self):
        return self.host.page(f"{self.url}?lead=1")

    def undo(self):
        self.host.send(f"/t/{self.id}/undo", step=self.log.undoable.number)

    def do(self, *moves):
        self.inside(lambda table: [play(table, move) for move in moves])
        return self

    def play_until(self, reached=lambda state: False, seed=0):
        """At random, to the end at most."""
        rng = random.Random(seed)

        def run(table):
            state = log_of(table).state
            while not (state.over or reached(state)):
                state = play(table, random_move(state, rng)).state

        self.inside(run)
        return self

    def to_the_vote(self):
        """Through a COPIL in which nobody leaves, for a deal with no special role."""
        return self.do(m.Proceed(), m.Dismiss(None), m.Proceed())


def prompt_in(page):
    return re.search(r'name="prompt" value="(.*?)"', page)[1]
