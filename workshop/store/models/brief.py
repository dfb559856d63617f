"""What the coach has written for the sponsor. The client's goal is the workshop's own."""

import re

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from workshop.store import topics
from workshop.store.database import Model, db
from workshop.store.models.keys import announcing, part_of


class Brief(Model):
    __tablename__ = "briefs"

    workshop_id: Mapped[int] = part_of("workshops", primary_key=True)
    reading: Mapped[str]
    recommendations: Mapped[str]
    request: Mapped[str]  # to the sponsor

    changes = announcing(topics.REPORT)


class LessonList(Model):
    """Apart from the Brief, so that editing one doesn't make the other's form stale."""

    __tablename__ = "lesson_lists"

    workshop_id: Mapped[int] = part_of("workshops", primary_key=True)
    # In order: each is a `note_key` or a `practice_key`, and the coach's title or "".
    # None until the coach chooses: the report then follows the room's votes.
    lessons: Mapped[list[list[str]] | None] = mapped_column(JSON(none_as_null=True))

    changes = announcing(topics.REPORT)


def note_key(note_id: int) -> str:
    """The key of a lesson that is one note, or a theme's notes."""
    return f"note-{note_id}"


def note_of(key: str) -> int | None:
    """The id in a `note_key`. None for any other key."""
    found = re.fullmatch("note-([0-9]{1,12})", key)
    return int(found[1]) if found else None


def practice_key(practice_id: str) -> str:
    return f"practice-{practice_id}"


def brief_of(workshop_id: int) -> Brief:
    """The stored row, or an empty one that is not yet in the session."""
    return db.session.get(Brief, workshop_id) or Brief(
        workshop_id=workshop_id, reading="", recommendations="", request=""
    )


def lesson_list_of(workshop_id: int) -> LessonList:
    return db.session.get(LessonList, workshop_id) or LessonList(workshop_id=workshop_id)
