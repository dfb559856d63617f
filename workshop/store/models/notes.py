"""Notes, their links to events and practices, and the actions that people will try."""

import datetime
from collections.abc import Iterable

from sqlalchemy import Index, column
from sqlalchemy.orm import Mapped, mapped_column, relationship

from workshop.store import topics
from workshop.store.database import Model, db
from workshop.store.models.debrief import Vote
from workshop.store.models.keys import NEVER_REUSE_IDS, Id, WorkshopId, announcing, link_to, part_of
from workshop.store.topics import Change


class Note(Model):
    __tablename__ = "notes"
    unstamped = ("vote_id", "votes")
    # These indexes let a debrief's regions find their few notes without scanning all the others.
    __table_args__ = (
        Index("ix_notes_of_vote", "workshop_id", "vote_id"),
        Index("ix_notes_of_phase", "workshop_id", "debrief_id", "phase", "visibility"),
        Index("ix_notes_of_visibility", "workshop_id", "visibility"),
        Index("ix_notes_of_source", "workshop_id", "source", "table_id"),
        Index(
            "ix_notes_merged", "merged_into_id", sqlite_where=column("merged_into_id").is_not(None)
        ),
        NEVER_REUSE_IDS,
    )

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    text: Mapped[str]
    source: Mapped[str] = mapped_column(default="coach")  # or "participant", "observer"
    # "private": the coach's alone. "held": sent by a participant, not yet chosen by the coach.
    # "shared": fit for the projector and the report.
    visibility: Mapped[str] = mapped_column(default="shared")
    # Where in a debrief it was said.
    debrief_id: Mapped[int | None] = link_to("debriefs", index=True)
    phase: Mapped[str | None]
    # An anonymous note has no author and no time.
    author: Mapped[str | None]
    written_at: Mapped[float | None]
    # The table of the note's moment, or the table that an observer watched: see debrief/notes.py.
    table_id: Mapped[int | None] = link_to("tables", index=True)
    moment_id: Mapped[str | None]
    merged_into_id: Mapped[int | None] = link_to("notes")
    # The last vote that included this note, and the dots it got. Who gave them is never stored.
    vote_id: Mapped[int | None] = link_to("votes", index=True)
    votes: Mapped[int] = mapped_column(default=0)
    deleted: Mapped[bool] = mapped_column(default=False)

    events: Mapped[list["NoteEvent"]] = relationship(cascade="all, delete-orphan")
    practices: Mapped[list["NotePractice"]] = relationship(cascade="all, delete-orphan")
    merged: Mapped[list["Note"]] = relationship(order_by="Note.id")

    def stamped_values(self) -> list[object]:
        events = sorted((link.table_id, link.event_id) for link in self.events)
        practices = sorted(link.practice_id for link in self.practices)
        return [*super().stamped_values(), events, practices]

    @property
    def dots(self) -> int:
        """This note's dots plus the dots of the notes merged into it."""
        return self.votes + sum(note.votes for note in self.merged)

    @property
    def in_open_vote(self) -> bool:
        """Its card then shows no dots, so that a room's ballots don't each redraw the notes."""
        vote = db.session.get(Vote, self.vote_id) if self.vote_id else None
        return vote is not None and not vote.closed

    def changes(self) -> Iterable[Change]:
        # Phones list only the notes that are in a vote, so other notes don't redraw them.
        on_phones = [(self.workshop_id, topics.DEBRIEF_ON_PHONES)] if self.vote_id else []
        return [(self.workshop_id, topics.NOTES), *on_phones]


class NoteEvent(Model):
    __tablename__ = "note_events"
    __table_args__ = (Index("ix_note_events_event", "table_id", "event_id"),)

    note_id: Mapped[int] = part_of("notes", primary_key=True)
    table_id: Mapped[int] = part_of("tables", primary_key=True)
    event_id: Mapped[str] = mapped_column(primary_key=True)


class NotePractice(Model):
    __tablename__ = "note_practices"

    note_id: Mapped[int] = part_of("notes", primary_key=True)
    practice_id: Mapped[str] = mapped_column(primary_key=True, index=True)


class Action(Model):
    __tablename__ = "actions"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    text: Mapped[str]
    owner: Mapped[str] = mapped_column(default="")
    due: Mapped[datetime.date | None]
    sign: Mapped[str] = mapped_column(default="")  # how to tell that the action worked
    note_id: Mapped[int | None] = link_to("notes", index=True)
    practice_id: Mapped[str | None]
    status: Mapped[str] = mapped_column(default="planned")  # or "worked", "mixed", "dropped"
    outcome: Mapped[str] = mapped_column(default="")

    changes = announcing(topics.ACTIONS)
