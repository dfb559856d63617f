"""What the coach does with notes once they are in: share, hold back, merge."""

from collections.abc import Sequence

from workshop.debrief.leading import under_way
from workshop.debrief.notes import Citations, set_links
from workshop.games.contract import Refusal
from workshop.store.models import Note, Workshop


def share(note: Note) -> None:
    """Show a note to the room. A participant's or observer's with no debrief joins this one."""
    note.visibility = "shared"
    unfiled = note.source != "coach" and note.debrief_id is None
    if unfiled and (debrief := under_way(note.workshop_id)):
        note.debrief_id, note.phase = debrief.id, debrief.phase


def hold_back(note: Note) -> None:
    """Keep a note off the projector and out of the report."""
    note.visibility = "private" if note.source == "coach" else "held"


def set_private(note: Note, private: bool) -> None:
    if private:
        note.visibility = "private"
    elif note.visibility == "private":
        note.visibility = "shared" if note.source == "coach" else "held"


def merge(workshop: Workshop, alike: Sequence[Note]) -> Note:
    """Merge notes into the oldest shared one (or else the oldest), which gets all their links."""
    if len(alike) < 2:
        raise Refusal("notes.merge_two")
    if any(note.visibility == "private" for note in alike):
        raise Refusal("notes.merge_private")
    first, *others = sorted(alike, key=lambda note: (note.visibility != "shared", note.id))
    group = (first, *others)
    events = [(link.table_id, link.event_id) for note in group for link in note.events]
    practices = [link.practice_id for note in group for link in note.practices]
    for note in others:
        first.vote_id = max(first.vote_id or 0, note.vote_id or 0) or None
        joining, note.merged = [note, *note.merged], []
        first.merged.extend(joining)
    citations = Citations(workshop)
    own = [(link.table_id, link.event_id) for link in first.events]
    set_links(workshop, first, own + [key for key in events if citations.event(key)], practices)
    return first


def split(note: Note) -> None:
    note.merged = []
