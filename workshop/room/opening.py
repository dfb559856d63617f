"""From a seating plan to tables with their people seated, and back while nothing is played."""

from itertools import chain, count

from workshop.games.contract import Refusal
from workshop.room import seating
from workshop.room.agenda import steps_of
from workshop.room.seats import Seating, keep_plan, sit
from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.database import db
from workshop.store.log import log_of, open_table


def table_names(now: Seating) -> list[str]:
    """Those of the open tables, or those that they will have."""
    if now.tables:
        return [table.name for table in now.tables]
    taken = {table.name for table in now.workshop.tables}
    names = (now.workshop.t(now.rules.table_name, n=number) for number in count(1))
    free = (name for name in names if name not in taken)
    return [next(free) for _ in seating.tables_in(now.plan)]


def group_names(now: Seating) -> list[list[str]]:
    """Table by table. No two companies of a workshop share a name, so a note can cite one."""
    if not now.rules.group_names:
        return [[""] for _ in table_names(now)]
    if now.tables:
        return [list(log_of(table).status.places) for table in now.tables]
    taken = {name for table in now.workshop.tables for name in log_of(table).status.places}
    usual = now.workshop.t(now.rules.group_names).split(", ")
    names = chain(usual, (f"{name} {number}" for number in count(2) for name in usual))
    free = (name for name in names if name not in taken)
    tables = seating.tables_in(now.plan)
    return [[next(free) for _ in seating.groups_at(now.plan, table)] for table in tables]


def rounds_for(now: Seating, groups: int) -> int:
    """What fits in the agenda's next step of play, or a full game. 0 for a game with no length."""
    length = now.rules.length
    if length is None:
        return 0
    for step in steps_of(now.workshop):
        if (step.kind, step.game, step.ended_at) == ("play", now.game, None):
            return length.rounds_in(step.minutes, groups)
    return length.full_game[groups]


def open_tables(now: Seating) -> None:
    if now.tables:
        raise Refusal("seating.already_open")
    if not now.plan:
        raise Refusal("seating.no_plan")
    names = table_names(now)
    for number, name in enumerate(names):
        if fault := seating.fault_at(now.shape, now.plan, number):
            raise Refusal("seating.cannot_open", table=name, why=fault)
    people = {person.id: person for person in now.workshop.participants}
    for number, settings in enumerate(now.rules.settings(now, group_names(now))):
        table = open_table(now.workshop, names[number], now.game, settings)
        for person, spot in now.plan.items():
            if spot.table == number:
                sit(people[person], table, spot, now.shape)


def untouched(now: Seating) -> bool:
    return all(log_of(table).length == 1 for table in now.tables)


def withdraw_tables(now: Seating) -> None:
    if not untouched(now):
        raise Refusal("seating.already_played")
    if now.tables:
        keep_plan(now.workshop, now.game, now.plan)
    for table in now.tables:
        db.session.delete(table)
    for topic in (topics.ACCESS, topics.NOTES, topics.TABLE_LIST):
        touch(now.workshop.id, topic)
