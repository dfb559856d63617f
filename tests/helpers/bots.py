"""Tables for the lab's tests."""

from random import Random

from tests.helpers.entreprise.games import dealt
from workshop.games.chefs import moves as chefs
from workshop.games.chefs.rules import Settings as ChefsSettings
from workshop.games.entreprise import moves
from workshop.games.entreprise.bots import bot_move
from workshop.games.entreprise.setup import Settings
from workshop.lab import driver
from workshop.lab.driver import next_moves
from workshop.plugins.entreprise.content import standard_deck
from workshop.store.database import db
from workshop.store.log import log_of, open_table, play
from workshop.store.models import Table, Workshop

NAMES = ("Pixel", "Zénith", "Kraken", "Moka")


def turns(table, strategy, seed):
    """Yields each bot's move just before playing it."""
    rng = Random(seed)
    while table.state.waiting:
        move = bot_move(table.state, table.state.waiting[0], strategy, rng)
        yield move
        table.play(move)


def played(seed, strategy="general", companies=4, **settings):
    table = dealt(companies, seed=seed, **settings)
    list(turns(table, strategy, seed))
    return table


def stored_table(app, workshop_id, game, settings, *first_moves):
    with app.app_context():
        table = open_table(db.session.get(Workshop, workshop_id), "Table 1", game, settings)
        for move in first_moves:
            play(table, move)
        db.session.commit()
        return table.id


def card_table(app, workshop_id, *, finished=False, names=NAMES):
    settings = Settings(standard_deck(), names, rounds=4, on_paper=False, seed=3)
    rest = turns(dealt(4, seed=3, rounds=4), "general", 3) if finished else ()
    return stored_table(app, workshop_id, "entreprise-agile", settings, moves.Deal(), *rest)


def chefs_table(app, workshop_id, people, bots, seed=5):
    names = tuple(f"P{number}" for number in range(people))
    start = chefs.InviteBots(bots), chefs.Start(names)
    return stored_table(app, workshop_id, "petits-chefs", ChefsSettings((), seed), *start)


def log_at(app, table_id):
    with app.app_context():
        return log_of(db.session.get(Table, table_id))


def let_bots_play(app, table_id):
    """What the server's thread does, without its pauses."""
    with app.app_context():
        table = db.session.get(Table, table_id)
        while next_moves(table):
            driver.take_turn(table)
        db.session.commit()
        return log_of(table)


def finish_jobs(app):
    for job in app.extensions["jobs"].values():
        job.thread.join()
