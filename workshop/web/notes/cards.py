"""Notes as the coach's lists show them, and the notes that a request names."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import abort

from workshop.debrief import leading, notes
from workshop.debrief.library import Practice, library
from workshop.store.database import db
from workshop.store.log import Stale
from workshop.store.models import Note, Workshop
from workshop.web import lang, t


@dataclass(frozen=True, slots=True)
class Card:
    note: Note
    events: list[notes.Citation]
    practices: list[Practice]
    phase: str | None


def cards(workshop: Workshop, rows: Sequence[Note]) -> list[Card]:
    citations, entries = notes.Citations(workshop), library(lang())
    phases: dict[tuple[int | None, str | None], str] = {
        (debrief.id, phase.id): t.say(phase.name)
        for debrief in leading.debriefs_of(workshop)
        for phase in leading.phases_of(debrief)
    }
    return [
        Card(
            note,
            citations.of(note),
            [entries[link.practice_id] for link in note.practices if link.practice_id in entries],
            phases.get((note.debrief_id, note.phase)),
        )
        for note in rows
    ]


def readable_or_404(workshop: Workshop, note_id: int | None) -> Note:
    """The note, or a 404. An observer's note is sealed until the game ends, even for the coach."""
    note = db.session.scalar(notes.unsealed(workshop).where(Note.id == note_id)) or abort(404)
    if note.merged_into_id:  # no page offers it any more
        raise Stale
    return note
