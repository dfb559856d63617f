"""The keys that most models share, and the changes announced under a row's workshop."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from sqlalchemy import ForeignKey, inspect
from sqlalchemy.orm import MappedColumn, mapped_column

from workshop.store.topics import ALL, Change, Topic


def part_of(table: str, **options: Any) -> MappedColumn[Any]:
    """A foreign key whose row is deleted with the row that it names."""
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def link_to(table: str, **options: Any) -> MappedColumn[Any]:
    """A foreign key that becomes None when the row that it names is deleted."""
    return mapped_column(ForeignKey(f"{table}.id", ondelete="SET NULL"), **options)


def announcing(*topics: Topic) -> Callable[[Any], Iterable[Change]]:
    """The `changes` method of a model whose rows always announce the same topics."""
    return lambda row: [(row.workshop_id, topic) for topic in topics]


Id = Annotated[int, mapped_column(primary_key=True)]
WorkshopId = Annotated[int, part_of("workshops", index=True)]
ParticipantId = Annotated[int, part_of("participants", index=True)]

# An id is never used twice, so an old link or cookie can't reach a newer row.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


def renames(row: Any, workshop_id: int, *columns: str) -> list[Change]:
    """A name may be on any screen, so changing or deleting it redraws them all."""
    state = inspect(row)
    edited = any(state.attrs[column].history.deleted for column in columns)
    return [(workshop_id, ALL)] if edited or row in state.session.deleted else []
