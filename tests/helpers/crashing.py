"""Killing the server in the middle of a busy workshop."""

import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count
from pathlib import Path

from sqlalchemy import event, select

from tests.helpers.devices import Device
from workshop.store.database import db
from workshop.store.models import Note


class Crashes:
    """A writer for each table, and one for notes. Each remembers what was acknowledged."""

    def __init__(self, app, server, workshop_id, tables):
        self.app, self.server, self.workshop_id, self.tables = app, server, workshop_id, tables
        self.rng, self.numbers = random.Random(1), count()
        self.devices = [Device(server).as_coach() for _ in range(len(tables) + 1)]
        self.notes, self.entries, self.moves = set(), {}, 0
        with app.app_context():
            # From here the test only reads, so that recovering from a crash is left to the server.
            db.engine.dispose()
            event.listen(db.engine, "do_connect", read_only)

    def write_note(self, device):
        text = f"Note {next(self.numbers)}"
        assert device.post(f"/w/{self.workshop_id}/notes", text=text).status < 300
        self.notes.add(text)

    def play(self, device, table):
        log = table.log
        if log.status.over:
            answer = device.post(f"/t/{table.id}/undo", step=log.undoable.number)
        else:
            move = table.next_move()
            answer = device.post(f"/t/{table.id}/hand/{move.place}", **table.fields(move))
        assert answer.status in (204, 422), answer.text  # the activity may be taken already
        if answer.status == 204:
            self.entries[table.id] = log.length + 1
            self.moves += 1

    def crash(self):
        """Kill the server at a random instant, start it again, and check that all is there."""
        jobs = [(self.play, *pair) for pair in zip(self.devices[1:], self.tables, strict=True)]
        with ThreadPoolExecutor(len(self.devices)) as pool:
            before = len(self.notes)
            writers = [
                pool.submit(until_cut, *job) for job in [(self.write_note, self.devices[0]), *jobs]
            ]
            while len(self.notes) == before and not writers[0].done():
                time.sleep(0.01)
            time.sleep(self.rng.uniform(0, 0.5))
            self.server.kill()
        with self.app.app_context():
            db.engine.dispose()
        self.server.start()
        for writer in writers:
            writer.result()
        with self.app.app_context():
            assert self.notes <= set(db.session.scalars(select(Note.text)))
        assert all(table.log.length >= self.entries.get(table.id, 0) for table in self.tables)


def read_only(dialect, record, arguments, options):
    return sqlite3.connect(f"{Path(arguments[0]).as_uri()}?mode=ro", uri=True, **options)


def until_cut(job, *arguments):
    try:
        for _ in range(10_000):
            job(*arguments)
    except (OSError, HTTPException):
        pass
