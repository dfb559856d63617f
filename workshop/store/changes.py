"""Tells listeners what a commit changed, once the commit is on disk."""

from collections.abc import Callable

from flask import Flask, current_app, has_app_context
from sqlalchemy import Engine, UpdateBase, event
from sqlalchemy.orm import Session

from workshop.store.database import db
from workshop.store.models import Entry, Receipt, Setting
from workshop.store.topics import ROWS, Change, Topic

# These are read as plain values, so a loaded row is never out of date.
NEVER_HELD = {Entry.__table__, Receipt.__table__, Setting.__table__}


def on_commit(app: Flask, listener: Callable[[set[Change]], None]) -> None:
    app.extensions.setdefault("on_commit", []).append(listener)


def touch(workshop_id: int, topic: Topic) -> None:
    """Announce at the next commit a change that no model's `changes` covers."""
    db.session.connection()  # a commit with no transaction would announce nothing
    _pending(db.session()).add((workshop_id, topic))


def _pending(session: Session) -> set[Change]:
    changes: set[Change] = session.info.setdefault("changes", set())
    return changes


@event.listens_for(db.session, "after_flush")
def _collect(session: Session, _: object) -> None:
    for row in (*session.new, *session.dirty, *session.deleted):
        _pending(session).update(row.changes())


# Listens on the engine, which also sees the statements that bypass the session.
@event.listens_for(Engine, "after_execute", named=True)
def _collect_statement(clauseelement: object, **_: object) -> None:
    writes = isinstance(clauseelement, UpdateBase) and clauseelement.table not in NEVER_HELD
    if writes and has_app_context():  # a migration has no app context
        _pending(db.session()).add(ROWS)


@event.listens_for(db.session, "after_commit")
def _announce(session: Session) -> None:
    if changes := session.info.pop("changes", None):
        for listener in current_app.extensions.get("on_commit", ()):
            listener(changes)


@event.listens_for(db.session, "after_rollback")
def _forget(session: Session) -> None:
    session.info.pop("changes", None)
