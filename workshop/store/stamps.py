"""A stamp names a row as a page showed it: "notes:12:5f3a09c1".

A form carries the stamps of the rows that it edits, so it can't overwrite what it never saw.
"""

import re
import zlib
from functools import cache

from sqlalchemy import inspect

from workshop.store.database import Model, db

STAMP = re.compile(r"(\w+):([\w-]{1,18}):[0-9a-f]{8}", re.ASCII)
MOST_STAMPS = 8


def stamp(row: Model) -> str:
    [key] = inspect(type(row)).primary_key_from_instance(row)
    return f"{row.__tablename__}:{key}:{zlib.crc32(ascii(row.stamped_values()).encode()):08x}"


def stamped_rows(stamps: str) -> dict[str, Model]:
    """The rows that these stamps name, by stamp. One that names nothing is left out."""
    rows = {}
    for match in filter(None, map(STAMP.fullmatch, stamps.split()[:MOST_STAMPS])):
        model = _models().get(match[1])
        if model and (
            row := db.session.get(model, int(match[2]) if match[2].isdigit() else match[2])
        ):
            rows[match[0]] = row
    return rows


def is_deleted(row: Model) -> bool:
    return row in db.session.deleted or inspect(row).was_deleted


@cache
def _models() -> dict[str, type[Model]]:
    mappers = [mapper for mapper in Model.registry.mappers if len(mapper.primary_key) == 1]
    return {mapper.class_.__tablename__: mapper.class_ for mapper in mappers}
