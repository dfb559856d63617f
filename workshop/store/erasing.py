"""Deleting a workshop for good."""

from sqlalchemy import delete, text

from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.database import db
from workshop.store.models import Workshop


def erase(workshop: Workshop) -> None:
    touch(workshop.id, topics.ACCESS)
    db.session.execute(delete(Workshop).filter_by(id=workshop.id))
    db.session.commit()
    # secure_delete zeroes the pages, but their old versions stay in the write-ahead log.
    db.session.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))
