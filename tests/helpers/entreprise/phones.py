"""An on-screen card table in the store, and its moves as a phone sends them."""

import random
from dataclasses import asdict, replace
from itertools import cycle

from tests.helpers.entreprise.games import NAMES, random_move
from workshop.games.contract import player
from workshop.games.entreprise import moves
from workshop.games.entreprise.setup import Settings
from workshop.plugins.entreprise.content import standard_deck
from workshop.store.database import db
from workshop.store.log import log_of, open_table, play
from workshop.store.models import Table, Workshop

VERBS = {
    moves.Choose: "choose",
    moves.Develop: "develop",
    moves.Deploy: "deploy",
    moves.Buy: "lay",
    moves.Discard: "discard",
}


def starting_with(power, amount=1):
    """A house deck in which the starting team has that power."""
    advergame, *others = standard_deck().cards
    return replace(standard_deck(), cards=(replace(advergame, power=power, amount=amount), *others))


class StoredTable:
    def __init__(self, app, workshop_id, companies=NAMES[:2], deck=None, **settings):
        self.app, self.workshop_id, self.rng = app, workshop_id, random.Random(1)
        self.activities = cycle(("conference", "development", "deployment", "retrospective"))
        settings = Settings(deck or standard_deck(), companies, on_paper=False, **settings)
        with app.app_context():
            workshop = db.session.get(Workshop, workshop_id)
            table = open_table(workshop, "Table 1", "entreprise-agile", settings)
            db.session.commit()
            self.id = table.id

    @property
    def log(self):
        with self.app.app_context():
            return log_of(db.session.get(Table, self.id))

    def play(self, *played):
        with self.app.app_context():
            for move in played:
                play(db.session.get(Table, self.id), move)
            db.session.commit()

    def next_move(self):
        """Activities come in a cycle, so that a short game has them all. The rest is random."""
        log = self.log
        place = self.rng.choice(log.state.waiting)
        if log.state.task == "choose":
            return moves.Choose(place, next(self.activities))
        return random_move(log.options(player(place)), place, self.rng)

    def fields(self, move):
        """What the turn's form holds once that move is ticked."""
        fields = {"table": self.id, "prompt": self.log.prompt(move.place)}
        renamed = {"pay": "cards", "pay_products": "teams"}
        for name, value in asdict(move).items():
            fields[renamed.get(name, name)] = list(value) if isinstance(value, tuple) else value
        if fields.get("card", "") is None:
            fields |= {"card": "", "passes": 1}
        return fields | {"verb": VERBS[type(move)]}
