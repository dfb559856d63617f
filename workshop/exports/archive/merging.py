"""The one write of an import: copying a staged workshop into the database. The caller commits.

Rows go from one SQLite file to the other as they are, with their ids shifted past those in use.
"""

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from sqlalchemy import Column, Table

from workshop.content.guides import Guide
from workshop.content.typography import plain
from workshop.debrief import own_guides
from workshop.debrief.guides import find_guide
from workshop.debrief.library import library
from workshop.exports.snapshot import driver
from workshop.lab.driver import wake_bots
from workshop.store import models
from workshop.store.database import FILE_NAME, Model, db
from workshop.store.models.brief import lesson_list_of, note_key, note_of

# The laptop has one library for all its workshops, and these are added to it by their own rules.
LIBRARY = (models.OwnPractice.__table__, models.OwnGuide.__table__)


@dataclass(frozen=True)
class Staged:
    """A checked archive, as a database that holds its workshop and nothing else."""

    folder: Path
    workshop_id: int
    language: str
    practices: list[dict[str, str]]  # the columns of each
    guides: dict[str, Guide]


def merge(staged: Staged) -> models.Workshop:
    add_to_library(staged)
    db.session.flush()
    target = driver()
    if not target.in_transaction:
        target.execute("BEGIN IMMEDIATE")  # so that no other program takes the same ids
    target.execute("PRAGMA defer_foreign_keys=ON")  # a debrief and its question name each other
    tables = [table for table in Model.metadata.tables.values() if table not in LIBRARY]
    shifts = {table.name: _last_id(target, table) for table in tables if _is_numbered(table)}
    with closing(sqlite3.connect(staged.folder / FILE_NAME)) as source:
        for table in Model.metadata.sorted_tables:
            if table in tables:
                _copy(source, target, table, shifts)
    workshop = db.session.get_one(models.Workshop, staged.workshop_id + shifts["workshops"])
    _shift_ids_in_json(workshop, shifts)
    wake_bots(workshop)
    return workshop


def add_to_library(staged: Staged) -> None:
    """Add what this laptop lacks. What it has may have been edited since."""
    known = library(staged.language)
    taken = {plain(entry.name) for entry in known.values()}
    for practice in staged.practices:
        if practice["id"] not in known:
            # A name that is taken gets a number.
            names = (f"{practice['name']} ({n})" if n > 1 else practice["name"] for n in count(1))
            name = next(name for name in names if plain(name) not in taken)
            taken.add(plain(name))
            db.session.add(models.OwnPractice(**practice | {"name": name}))
    for guide_id, guide in staged.guides.items():
        if not find_guide(guide_id):
            own_guides.add(guide, guide_id)


def _is_numbered(table: Table) -> bool:
    return "id" in table.columns and table.columns.id.type.python_type is int


def _last_id(database: sqlite3.Connection, table: Table) -> int:
    """Deleted rows count, as an id is never used twice."""
    query = f"""SELECT max(id) FROM "{table.name}"
        UNION SELECT seq FROM sqlite_sequence WHERE name = ?"""
    return max(int(last or 0) for (last,) in database.execute(query, [table.name]))


def _copy(
    source: sqlite3.Connection, target: sqlite3.Connection, table: Table, shifts: Mapping[str, int]
) -> None:
    names = ", ".join(f'"{column.name}"' for column in table.columns)
    shifted = ", ".join(_shifted(column, shifts) for column in table.columns)
    marks = ", ".join("?" * len(table.columns))
    rows = source.execute(f'SELECT {shifted} FROM "{table.name}"')
    target.executemany(f'INSERT INTO "{table.name}" ({names}) VALUES ({marks})', rows)


def _shifted(column: Column[object], shifts: Mapping[str, int]) -> str:
    key = next((link.column for link in column.foreign_keys), column)
    shift = shifts.get(key.table.name) if key.name == "id" else None
    return f'"{column.name}" + {shift}' if shift else f'"{column.name}"'


def _shift_ids_in_json(workshop: models.Workshop, shifts: Mapping[str, int]) -> None:
    def shifted(key: str) -> str:
        note_id = note_of(key)
        return key if note_id is None else note_key(note_id + shifts["notes"])

    settings, chosen = models.report_settings(workshop.id), lesson_list_of(workshop.id)
    settings.omitted_tables = [each + shifts["tables"] for each in settings.omitted_tables]
    if chosen.lessons:
        chosen.lessons = [[shifted(key), title] for key, title in chosen.lessons]
