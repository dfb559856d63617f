"""What undos add to the opening of a game whose log is not in memory."""

import gc
import time

from tests.benchmark.rooms import COMPANIES, bots_move, room
from tests.helpers.entreprise.phones import StoredTable
from workshop.games.entreprise.moves import Deal
from workshop.store.database import db
from workshop.store.log import log_of, play, undo
from workshop.store.models import Table

ROUNDS, UNDOS, RUNS = 24, 500, 9


def game(day, undos, in_a_row):
    """A table in its last round, whose undos are spread over the game, so many at a time."""
    # In a workshop of its own, as a console reads the logs of all its tables.
    table = StoredTable(day.app, day.coach.create_workshop(), COMPANIES, rounds=ROUNDS, seed=0)
    table.play(Deal())
    with day.app.app_context():
        row, undone = db.session.get(Table, table.id), 0
        while (log := log_of(row)).state.round < ROUNDS:
            log = play(row, bots_move(log, table.rng))
            while undone < undos * log.state.round / ROUNDS and len(log.steps) > in_a_row + 2:
                for _ in range(in_a_row):
                    log = undo(row, log.undoable.number)
                for _ in range(in_a_row):
                    log = play(row, bots_move(log, table.rng))
                undone += in_a_row
        db.session.commit()
        assert undone == undos
    return table


def milliseconds(day, job, table):
    """Of this process's own time, with no log in memory."""
    day.app.extensions["logs"].clear()
    gc.collect()
    start = time.process_time()
    job(table)
    return 1000 * (time.process_time() - start)


def undos():
    gc.set_threshold(10_000)  # as the command does
    with room() as day:
        tables = [game(day, 0, 1), game(day, UNDOS, 1), game(day, UNDOS, 20)]
        print(f"  {len(tables[0].log.steps)} moves, and the best of {RUNS} runs")
        for what, job in {
            "the table's page": lambda table: day.coach.page(f"/t/{table.id}/"),
            "its log alone": lambda table: table.log,
        }.items():
            runs = [[milliseconds(day, job, table) for table in tables] for _ in range(RUNS)]
            none, singly, in_runs = map(min, zip(*runs, strict=True))
            print(
                f"  {what}: no undo {none:.0f} ms; {UNDOS} undos {singly:.0f} ms, "
                f"{singly / none:.1f} ×; 20 in a row {in_runs:.0f} ms, {in_runs / none:.1f} ×"
            )
