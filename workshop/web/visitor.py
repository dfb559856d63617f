"""Who is asking: the coach at the laptop, or a device with passes in its cookie."""

from collections.abc import Sequence
from functools import cache

from flask import g, session, url_for
from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import joinedload

from workshop.room import secrecy
from workshop.store import topics
from workshop.store.database import db
from workshop.store.log import log_of
from workshop.store.models import Participant, Pass, Seat, Table, new_token
from workshop.web.network import from_laptop

PASSES_KEPT = 20


def admit_coach() -> None:
    session.permanent = True
    session["coach"] = True


def is_coach() -> bool:
    return session.get("coach") is True and from_laptop()


def give_pass(access: Pass) -> None:
    """Give this browser the pass."""
    access.token, access.invitation = new_token(), None
    db.session.add(access)
    session.permanent = True
    session["passes"] = [*session.get("passes", []), access.token][-PASSES_KEPT:]


def _held_passes() -> Sequence[Pass]:
    if "passes" not in g:
        tokens = session.get("passes", [])
        g.passes = (
            db.session.scalars(_passes(), {"tokens": tokens}).unique().all() if tokens else []
        )
    passes: Sequence[Pass] = g.passes
    return passes


@cache
def _passes() -> Select[Pass]:
    """The query for a cookie's passes, newest first, with the rows that a phone's move needs."""
    return (
        select(Pass)
        .where(Pass.token.in_(bindparam("tokens", expanding=True)))
        .order_by(Pass.id.desc())
        .options(
            joinedload(Pass.participant).options(
                joinedload(Participant.workshop),
                joinedload(Participant.seats).joinedload(Seat.table),
            )
        )
    )


def held_pass(kind: str, workshop_id: int, table_id: int | None = None) -> Pass | None:
    wanted = (kind, workshop_id, table_id)
    return next((p for p in _held_passes() if (p.kind, p.workshop_id, p.table_id) == wanted), None)


def plays_at(table: Table) -> bool:
    """Whether this device belongs to someone who may not see that table's secrets."""
    people = (p.participant for p in _held_passes() if p.participant)
    return not all(secrecy.may_host(person, table) for person in people)


def hosted_table() -> Table | None:
    """The unfinished table that this device runs, as its scribe or Consultant."""
    passes = [p for p in _held_passes() if p.kind == "host"]
    for access in passes:  # the answer changes when a game ends, or a pass is revoked
        g.access |= {topics.TABLE_LIST, topics.device(access.id)}
    tables = (db.session.get(Table, p.table_id) for p in passes)
    in_play = (table for table in tables if table and not log_of(table).status.over)
    return next((table for table in in_play if not plays_at(table)), None)


def way_back() -> str | None:
    """The URL of this device's own page, for a link back from the rules or the join page."""
    if table := hosted_table():
        return url_for("table.page", table=table)
    joined = (p for p in _held_passes() if p.kind == "participant" and not p.pending)
    return next((url_for("phone.page", workshop=p.workshop_id) for p in joined), None)


def runs_workshop(workshop_id: int) -> bool:
    """The coach, at the laptop or on a tablet paired with this workshop."""
    return is_coach() or held_pass("tablet", workshop_id) is not None
