"""The SQLite file, and how it is opened."""

import sqlite3
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from flask import Flask, abort, g
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import JSON, URL, MetaData, event, select
from sqlalchemy.orm import DeclarativeBase

from workshop.games.contract import Json
from workshop.store.topics import Change

if TYPE_CHECKING:
    from workshop.store.models import Workshop

FILE_NAME = "workshop.sqlite3"

# One change at a time: a rule checked at the start of a request still holds at its commit.
# Requests that change something hold this lock; so must any thread that writes.
writing = threading.RLock()


class Model(DeclarativeBase):
    type_annotation_map: ClassVar[dict[Any, Any]] = {Json: JSON, list[Json]: JSON}
    # SQLite migrations can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(column_0_label)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )

    # The columns that no form edits as text or ticks, so that their changes make no form stale.
    unstamped: ClassVar[tuple[str, ...]] = ()

    def stamped_values(self) -> list[object]:
        """What a form must have seen in order to change this row: see stamps.py."""
        names = self.__table__.columns.keys()
        return [getattr(self, name) for name in names if name not in self.unstamped]

    def changes(self) -> Iterable[Change]:
        """What open pages must redraw when this row changes."""
        return ()


db = SQLAlchemy(metadata=Model.metadata, session_options={"expire_on_commit": False})


def connect(app: Flask, data: Path) -> None:
    app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=str(data / FILE_NAME))
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "pool_size": 16,
        "pool_use_lifo": True,  # reuse a few connections, as each has its own page cache
        "connect_args": {"timeout": 3},
    }
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _set_pragmas)


def _set_pragmas(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


Row = TypeVar("Row", bound=Model)


def get_or_404(model: type[Row], row_id: int | str) -> Row:
    row = db.session.get(model, row_id) or abort(404)
    # SQLAlchemy's session holds rows weakly: keep this one, or the next region would reload it.
    g.setdefault("rows_held", set()).add(row)
    return row


def owned_or_404(model: type[Row], row_id: int | None, workshop: "Workshop") -> Row:
    """A row that a URL or a form names, if it belongs to this workshop."""
    query = select(model).filter_by(id=row_id, workshop_id=workshop.id)
    return db.session.scalar(query) or abort(404)
