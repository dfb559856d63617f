"""What was said about a practice, and tried, in all of a coach's workshops."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from workshop.debrief.notes import for_coach
from workshop.store.database import db
from workshop.store.models import Action, Note, NotePractice, Workshop


class Mentions(NamedTuple):
    workshop: Workshop
    notes: Sequence[Note]
    actions: Sequence[Action]


def mentions_of(practice_id: str) -> list[Mentions]:
    """The newest workshop first. Rehearsals are left out."""
    cites = Note.practices.any(practice_id=practice_id)
    tries = Action.practice_id == practice_id
    ids = select(Note.workshop_id).where(cites).union(select(Action.workshop_id).where(tries))
    workshops = (
        select(Workshop)
        .where(Workshop.id.in_(ids), ~Workshop.rehearsal)
        .order_by(Workshop.date.desc(), Workshop.id.desc())
    )
    mentions = []
    for workshop in db.session.scalars(workshops).all():
        notes = db.session.scalars(for_coach(workshop).where(cites)).all()
        own_actions = select(Action).where(tries, Action.workshop_id == workshop.id)
        actions = db.session.scalars(own_actions.order_by(Action.id)).all()
        if notes or actions:
            mentions.append(Mentions(workshop, notes, actions))
    return mentions


def shared_note_counts() -> dict[str, int]:
    """Shared notes by practice. Counting all would mean replaying games to skip sealed notes."""
    counts = (
        select(NotePractice.practice_id, func.count())
        .join(Note, Note.id == NotePractice.note_id)
        .join(Workshop, Workshop.id == Note.workshop_id)
        .where(Note.visibility == "shared", ~Note.deleted, Note.merged_into_id.is_(None))
        .where(~Workshop.rehearsal)
        .group_by(NotePractice.practice_id)
    )
    return dict(db.session.execute(counts).all())
