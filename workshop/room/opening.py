"""Opens tables from a seating plan, and withdraws them as long as no move has been played."""

from collections.abc import Iterator
from itertools import chain, count

from workshop.content.names import words_of
from workshop.games.contract import Refusal
from workshop.room import seating
from workshop.room.agenda import steps_of
from workshop.room.head_count import foreseen
from workshop.room.seats import Seating, keep_plan, sit
from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.database import db
from workshop.store.log import log_of, open_table
from workshop.store.models import Table, Workshop


def free_table_names(workshop: Workshop, text: str) -> Iterator[str]:
    """The names to suggest for new tables. `text` is the key of a text such as "Table {n}"."""
    taken = {words_of(table.name) for table in workshop.tables}
    names = (workshop.t(text, n=number) for number in count(1))
    return (name for name in names if words_of(name) not in taken)


def table_names(current: Seating) -> list[str]:
    """The names of the open tables, or the names that the planned tables will get."""
    if current.tables:
        return [table.name for table in current.tables]
    free = free_table_names(current.workshop, current.rules.table_name)
    return [next(free) for _ in seating.tables_in(current.plan)]


def group_names(current: Seating) -> list[list[str]]:
    """Each table's group names. They are unique in a workshop, so that a note can cite a group."""
    if not current.rules.group_names:
        return [[""] for _ in table_names(current)]
    if current.tables:
        return [list(log_of(table).status.places) for table in current.tables]
    taken = {name for table in current.workshop.tables for name in log_of(table).status.places}
    usual = current.workshop.t(current.rules.group_names).split(", ")
    names = chain(usual, (f"{name} {number}" for number in count(2) for name in usual))
    free = (name for name in names if name not in taken)
    tables = seating.tables_in(current.plan)
    return [[next(free) for _ in seating.groups_at(current.plan, table)] for table in tables]


def rounds_for(current: Seating, groups: int) -> int:
    """The rounds that fit the next step of play, or a full game's. 0 for a game with no length."""
    length = current.rules.length
    if length is None:
        return 0
    for step in steps_of(current.workshop):
        if (step.kind, step.game, step.ended_at) == ("play", current.game, None):
            return length.rounds_in(step.minutes, groups)
    return length.full_game[groups]


def can_open(current: Seating) -> bool:
    plan = foreseen(current).plan
    faults = (seating.fault_at(current.shape, plan, table) for table in seating.tables_in(plan))
    return bool(plan) and not current.tables and not any(faults)


def open_tables(planned: Seating) -> None:
    """With the latecomers, and with room for those who gave no name."""
    current = foreseen(planned)
    if current.tables:
        raise Refusal("seating.already_open")
    if not current.plan:
        raise Refusal("seating.no_plan")
    names = table_names(current)
    for number, name in enumerate(names):
        if fault := seating.fault_at(current.shape, current.plan, number):
            raise Refusal("seating.cannot_open", table=name, why=fault)
    people = {person.id: person for person in current.workshop.participants}
    for number, settings in enumerate(current.rules.settings(current, group_names(current))):
        table = open_table(current.workshop, names[number], current.game, settings)
        for person, spot in current.plan.items():
            if spot.table == number and person in people:
                sit(people[person], table, spot, current.shape)


def untouched(current: Seating) -> bool:
    return all(log_of(table).length == 1 for table in current.tables)


def withdraw_tables(current: Seating) -> None:
    if not untouched(current):
        raise Refusal("seating.already_played")
    if current.tables:
        keep_plan(current.workshop, current.game, current.plan)
    for table in current.tables:
        withdraw(table)


def withdraw(table: Table) -> None:
    db.session.delete(table)
    for topic in (topics.ACCESS, topics.NOTES, topics.TABLE_LIST):
        touch(table.workshop_id, topic)
