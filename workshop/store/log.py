"""A table's log: reading it into a state, adding a move, undoing one."""

import math
import threading
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from flask import current_app, g
from pydantic import TypeAdapter
from sqlalchemy import bindparam, select

from workshop.content.names import unused
from workshop.games.contract import AnyGame, Json, Line, Refusal, Status, Viewer
from workshop.games.contract import Recorded as AnyRecorded
from workshop.plugin import plugin_of
from workshop.store import limits, topics
from workshop.store.changes import touch
from workshop.store.database import db
from workshop.store.models import Debrief, Entry, Table, Workshop

Recorded = AnyRecorded[Any]

LOGS_KEPT = limits.TABLES + 8  # a console lists all the tables of its workshop at each move
STATES_KEPT = 4  # earlier states, in a cached log: past those, an undo plays the game again


class Stale(Refusal):
    """The form was made for a question that has since been answered."""

    def __init__(self, code: str = "errors.stale") -> None:
        super().__init__(code)


@dataclass(frozen=True, slots=True)
class Step:
    """A move that has not been undone."""

    number: int
    at: float
    events: tuple[Recorded, ...]


@dataclass(frozen=True, eq=False)
class Log:
    """A table's entries and the state they lead to. Immutable: a new entry gives a new Log."""

    game: AnyGame
    state: Any = None
    steps: Sequence[Step] = ()
    length: int = 0
    last_at: float = 0
    # By place (None: the whole table), how many undos have changed its question.
    undos: Counter[int | None] = field(default_factory=Counter)
    public_count: int = 0
    secret_count: int = 0
    # By the id of each undone event, the steps as they were just before the undo.
    undone: Mapping[str, Sequence[Step]] = field(default_factory=dict)
    # The states before the last steps, the latest last, for undos to go back to.
    earlier: Sequence[Any] = ()

    @cached_property
    def events(self) -> tuple[Recorded, ...]:
        return _events_of(self.steps)

    @cached_property
    def status(self) -> Status:
        return self.game.status(self.state)

    @cached_property
    def lines(self) -> Mapping[str, Line]:
        """The sentences that the whole room may read, by event id, the struck ones too."""
        return {line.event_id: line for line in self.game.story(self.events)}

    @cached_property
    def story(self) -> Mapping[str, Line]:
        """The game as it was played, in order, by event id."""
        return {event_id: line for event_id, line in self.lines.items() if not line.struck}

    def line(self, event_id: str) -> Line | None:
        """That event's sentence, even if it was undone. None while it is a secret."""
        if event_id not in self.undone:
            return self.lines.get(event_id)
        story = self.game.story(_events_of(self.undone[event_id]))
        return next((line for line in story if line.event_id == event_id), None)

    def view(self, viewer: Viewer) -> Any:
        return self.game.view(self.state, viewer)

    def options(self, viewer: Viewer) -> Any:
        return self.game.options(self.state, viewer)

    def prompt(self, place: int | None = None) -> str:
        """A token for forms. It changes with the place's question, and no undo restores it."""
        return f"{self.undos[place]}/{self.game.prompt(self.state, place)}"

    @property
    def undoable(self) -> Step | None:
        return self.steps[-1] if len(self.steps) > 1 else None

    @property
    def undo_reveals(self) -> bool:
        return any(self.game.reveals(recorded.event) for recorded in self.steps[-1].events)


def open_table(workshop: Workshop, name: str, game_id: str, settings: object) -> Table:
    if len(workshop.tables) >= limits.TABLES:
        raise Refusal("errors.too_many_tables", limit=limits.TABLES)
    game = plugin_of(game_id).rules
    events = game.setup(settings)
    name = unused(name, [table.name for table in workshop.tables], limits.NAME_LENGTH)
    table = Table(workshop=workshop, name=name, game=game_id)
    db.session.add(table)
    _append(table, Log(game), events)
    return table


def play(table: Table, move: object, prompt: str | None = None, place: int | None = None) -> Log:
    """Add a move to the log. A move that comes from a form comes with that form's prompt."""
    log = log_of(table)
    if prompt is not None and prompt != log.prompt(place):
        raise Stale
    events = log.game.decide(log.state, move)
    return _append(table, log, events) if events else log


def undo(table: Table, step_number: int) -> Log:
    """Take back the last move. Raises Stale if `step_number` is no longer the last move."""
    log = log_of(table)
    if not log.undoable or log.undoable.number != step_number:
        raise Stale
    return _add_entry(log, Entry(table=table, undoes=step_number))


_DEBRIEFING = select(Debrief.id).filter_by(workshop_id=bindparam("workshop"), finished=False)
_ENTRIES = (
    select(Entry.number, Entry.at, Entry.undoes, Entry.events)
    .where(Entry.table_id == bindparam("table"), Entry.number > bindparam("after"))
    .order_by(Entry.number)
)
# Raw SQL, for speed: every fragment runs this query for every table that it shows.
_ENTRY_TIMES = "SELECT at FROM entries WHERE table_id = ? AND number >= ? ORDER BY number"


def read_logs_once() -> None:
    """Read each table's log only once in this app context, which must not play any move."""
    g.logs_read = {}


def log_of(table: Table) -> Log:
    read: dict[int, Log] = g.get("logs_read", {})
    log = read.get(table.id) or _stored_log(table)
    read[table.id] = log
    return log


def _stored_log(table: Table) -> Log:
    """The stored log. The cached Log is reused only if its last entry is still in the database."""
    session = db.session()
    session.flush()
    connection = session.connection()
    log = _cached_logs().get(table.id) or Log(plugin_of(table.game).rules)
    times = [at for (at,) in connection.connection.execute(_ENTRY_TIMES, (table.id, log.length))]
    if times != [log.last_at]:
        if not times or times[0] != log.last_at:
            log = Log(plugin_of(table.game).rules)
        entries = connection.execute(_ENTRIES, {"table": table.id, "after": log.length})
        log = _lightened(_fold_all(log, entries.all()))
    _cache_log(table.id, log)
    return log


_cache_lock = threading.Lock()


def _cached_logs() -> OrderedDict[int, Log]:
    logs: OrderedDict[int, Log] = current_app.extensions.setdefault("logs", OrderedDict())
    return logs


def _cache_log(table_id: int, log: Log) -> None:
    """Cache the log. Past LOGS_KEPT, the least recently used log is evicted."""
    logs = _cached_logs()
    with _cache_lock:
        logs[table_id] = log
        logs.move_to_end(table_id)
        if len(logs) > LOGS_KEPT:
            logs.popitem(last=False)


def _append(table: Table, log: Log, events: Sequence[object]) -> Log:
    kinds = {shape: kind for kind, shape in log.game.events.items()}
    public, secret = log.public_count, log.secret_count
    stored = []
    for event in events:
        if log.game.is_public(event):
            event_id = str(public := public + 1)
        else:
            event_id = f"s{(secret := secret + 1)}"
        data = _adapter(type(event)).dump_python(event, mode="json")
        stored.append({"id": event_id, "kind": kinds[type(event)], "data": data})
    return _add_entry(log, Entry(table=table, events=stored))


def _add_entry(before: Log, entry: Entry) -> Log:
    entry.number = before.length + 1
    db.session.add(entry)
    db.session.flush()
    after = _lightened(fold(before, entry.number, entry.at, entry.undoes, entry.events))
    _cache_log(entry.table_id, after)
    # Lists of tables and seats have their own topic, so that most moves don't redraw them.
    if not before.length or _listed_status(before.status) != _listed_status(after.status):
        touch(entry.table.workshop_id, topics.TABLE_LIST)
    if not before.length or _nears_the_end(before.status, after.status):
        touch(entry.table.workshop_id, topics.ROUNDS)
    # A scene about the games' past, such as their charts, may gain or lose steps.
    if entry.table.workshop.scene["name"] not in ("welcome", "table", "tables"):
        touch(entry.table.workshop_id, topics.WORKSHOP)
    # A debrief's question may quote a game that is still being played or corrected.
    if db.session.connection().scalar(_DEBRIEFING, {"workshop": entry.table.workshop_id}):
        touch(entry.table.workshop_id, topics.DEBRIEF_ON_PHONES)
    return after


def _listed_status(status: Status) -> object:
    return status.places, status.dealt, status.over, status.on_paper


def _nears_the_end(before: Status, after: Status) -> bool:
    """False for most moves of a game on phones, which are the many and the urgent ones."""
    same_round = (before.round, before.rounds) == (after.round, after.rounds)
    return after.on_paper or not same_round or after.round + 1 >= (after.rounds or math.inf)


def fold(log: Log, number: int, at: float, undoes: int | None, stored: list[Json]) -> Log:
    return _fold_all(log, [(number, at, undoes, stored)])


def _fold_all(log: Log, entries: Iterable[Sequence[Any]]) -> Log:
    game, state, number, at = log.game, log.state, log.length, log.last_at
    steps, earlier = list(log.steps), list(log.earlier)
    undos, undone = log.undos.copy(), dict(log.undone)
    public, secret = log.public_count, log.secret_count
    for number, at, undoes, stored in entries:
        if undoes is None:
            events = tuple(_recorded(game, row) for row in stored)
            secrets = sum(recorded.id.startswith("s") for recorded in events)
            public, secret = public + len(events) - secrets, secret + secrets
            steps.append(Step(number, at, events))
            earlier.append(state)
            state = _evolve(game, state, events)
        else:
            earlier = earlier or _states_before(game, steps)
            left, state = state, earlier.pop()
            for place in (None, *range(len(game.status(state).places))):
                if game.prompt(state, place) != game.prompt(left, place):
                    undos[place] += 1
            before = tuple(steps)
            for recorded in steps.pop().events:
                undone[recorded.id] = before
    return Log(
        game,
        state,
        tuple(steps),
        length=number,
        last_at=at,
        undos=undos,
        public_count=public,
        secret_count=secret,
        undone=undone,
        earlier=tuple(earlier),
    )


def _recorded(game: AnyGame, row: Json) -> Recorded:
    return AnyRecorded(row["id"], _adapter(game.events[row["kind"]]).validate_python(row["data"]))


def _states_before(game: AnyGame, steps: Sequence[Step]) -> list[Any]:
    states = [None]
    for step in steps[:-1]:
        states.append(_evolve(game, states[-1], step.events))
    return states


def _lightened(log: Log) -> Log:
    """Every state of every cached game would be too much to keep in memory."""
    return replace(log, earlier=log.earlier[-STATES_KEPT:])


def _evolve(game: AnyGame, state: Any, events: Iterable[Recorded]) -> Any:
    for recorded in events:
        state = game.evolve(state, recorded.event)
    return state


def _events_of(steps: Iterable[Step]) -> tuple[Recorded, ...]:
    return tuple(recorded for step in steps for recorded in step.events)


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
