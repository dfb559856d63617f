"""Reading a whole workshop while the room goes on writing to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from workshop.store.database import db


def driver() -> sqlite3.Connection:
    """The session's own connection, with no SQLAlchemy in between."""
    connection = db.session.connection().connection.driver_connection
    assert isinstance(connection, sqlite3.Connection)
    return connection


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the same commit, and no writer waits for them."""
    db.session.flush()
    connection = driver()
    if connection.in_transaction:
        yield
        return
    connection.execute("BEGIN")  # by itself, sqlite3 begins only before a write
    try:
        yield
    finally:
        connection.commit()
