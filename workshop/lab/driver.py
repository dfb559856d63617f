"""The thread that plays the seated bots' moves, at a pace that a room can follow.

Each table's log says who is a bot and their pace is a stored setting, so both survive a restart.
"""

import json
import logging
import threading
import time
from collections.abc import Mapping, Sequence

from flask import Flask, current_app
from sqlalchemy import String, cast, event, select

from workshop.plugin import plugin_of
from workshop.store import topics
from workshop.store.changes import on_commit, touch
from workshop.store.database import db, writing
from workshop.store.log import Log, log_of, play
from workshop.store.models import Entry, Table, Workshop
from workshop.store.models.setting import keep_setting, setting
from workshop.store.topics import Change, Topic

logger = logging.getLogger(__name__)

# Seconds between two moves.
PACES: Mapping[str, float] = {"paused": 0, "slow": 5, "usual": 2, "quick": 0.3}
RETRY = 10
HANDED = "handed"  # in every game, the stored event that seats a bot
_WITH_BOTS = (
    select(Entry.table_id)
    .where(cast(Entry.events, String).contains(f'"kind": "{HANDED}"'))
    .distinct()
)


def pace_of(table_id: int) -> str:
    return _paces().get(table_id, "usual")


def set_pace(table: Table, pace: str) -> None:
    _paces()[table.id] = pace
    keep_setting("bots_paces", json.dumps(_paces()))
    touch(table.workshop_id, table.topic)


def waits_after_undo(log: Log) -> bool:
    """Whether the last entry is an undo. Bots then wait, or they would redo their move at once."""
    return log.steps[-1].number != log.length


def next_moves(table: Table) -> Sequence[object]:
    bots = plugin_of(table.game).bots
    return bots.next_moves(table) if bots and not log_of(table).status.over else []


def take_turn(table: Table) -> None:
    for move in next_moves(table):
        play(table, move)


def wake_bots(workshop: Workshop) -> None:
    """For a workshop whose logs were copied in as they are, unseen by the driver."""
    if driver := current_app.extensions.get("driver"):
        imported = _WITH_BOTS.join(Table).where(Table.workshop_id == workshop.id)
        for table_id in db.session.scalars(imported).all():
            driver.watched[topics.table(table_id)] = table_id
            touch(workshop.id, topics.table(table_id))


def _paces() -> dict[int, str]:
    """Cached, as the driver needs the paces just after a commit, when no query may run."""
    if "paces" not in current_app.extensions:
        saved = json.loads(setting("bots_paces") or "{}")
        current_app.extensions["paces"] = {int(table_id): saved[table_id] for table_id in saved}
    paces: dict[int, str] = current_app.extensions["paces"]
    return paces


class Driver:
    def __init__(self, app: Flask) -> None:
        self.app = app
        self.lock = threading.Condition()
        # By topic, the id of each table that ever had a bot. Other tables' changes are ignored.
        self.watched: dict[Topic, int] = {}
        self.due: dict[int, float] = {}  # by table id, when to check whether a bot must move
        self.stopped = False

    def start(self) -> None:
        self.listen()
        threading.Thread(target=self._run, name="bots", daemon=True).start()

    def listen(self) -> None:
        with self.app.app_context():
            _paces()
        event.listen(Entry, "after_insert", self._watch_if_bot_seated)
        on_commit(self.app, self._changed)
        self.app.extensions["driver"] = self

    def stop(self) -> None:
        event.remove(Entry, "after_insert", self._watch_if_bot_seated)
        with self.lock:
            self.stopped = True
            self.lock.notify()

    def _watch_if_bot_seated(self, _mapper: object, _connection: object, entry: Entry) -> None:
        if any(stored["kind"] == HANDED for stored in entry.events):
            self.watched[topics.table(entry.table_id)] = entry.table_id

    def _changed(self, changes: set[Change]) -> None:
        for _, topic in changes:
            if table_id := self.watched.get(topic):
                self._schedule(table_id, PACES[pace_of(table_id)])

    def _schedule(self, table_id: int, delay: float) -> None:
        # Keeps an earlier due time, so that a stream of ballots never keeps the bots waiting.
        due_at = time.monotonic() + delay
        with self.lock:
            self.due[table_id] = min(due_at, self.due.get(table_id, due_at))
            self.lock.notify()

    def _run(self) -> None:
        with self.app.app_context():
            for with_bots in db.session.scalars(_WITH_BOTS):
                self.watched[topics.table(with_bots)] = with_bots
                self._schedule(with_bots, PACES["usual"])
        while (table_id := self._next_due()) is not None:
            try:
                self._visit(table_id)
            except Exception:
                logger.exception("The bots of table %s could not move", table_id)
                self._schedule(table_id, RETRY)

    def _next_due(self) -> int | None:
        with self.lock:
            while not self.stopped:
                table_id = min(self.due, key=self.due.__getitem__, default=None)
                wait = None if table_id is None else self.due[table_id] - time.monotonic()
                if table_id is not None and wait is not None and wait <= 0:
                    del self.due[table_id]
                    return table_id
                self.lock.wait(wait)
        return None

    def _visit(self, table_id: int) -> None:
        with writing, self.app.app_context():
            table = db.session.get(Table, table_id)
            if table and pace_of(table_id) != "paused" and not waits_after_undo(log_of(table)):
                take_turn(table)
                db.session.commit()
