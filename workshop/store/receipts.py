"""The receipts of the latest forms, by which one that is sent twice acts once."""

from sqlalchemy import bindparam, delete, insert, select

from workshop.store.database import db
from workshop.store.models import Receipt

KEPT = 20_000  # more than the forms of a long day with every phone in use
PRUNED_EVERY = 500

# Built once, and run without the ORM, as every move goes through both.
_FIND = select(Receipt.go, Receipt.refresh).where(Receipt.key == bindparam("key"))
_ADD = insert(Receipt)


def find(key: bytes) -> tuple[str | None, bool] | None:
    row = db.session.connection().execute(_FIND, {"key": key}).first()
    return (row.go, row.refresh) if row else None


def add(key: bytes, go: str | None, refresh: bool) -> None:
    connection = db.session.connection()
    number = connection.execute(_ADD, {"key": key, "go": go, "refresh": refresh}).lastrowid
    if number % PRUNED_EVERY == 0:
        connection.execute(delete(Receipt).where(Receipt.id <= number - KEPT))
