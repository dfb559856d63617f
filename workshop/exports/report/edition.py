"""A digest of what a report is made from, by which its preview knows that it is out of date."""

import zlib

from sqlalchemy import select

from workshop.debrief import notes, ratings, voting
from workshop.store.database import db
from workshop.store.models import (
    Action,
    Brief,
    LessonList,
    Note,
    NoteEvent,
    NotePractice,
    Review,
    Workshop,
)


def edition_of(workshop: Workshop) -> int:
    """It runs at every note, so it reads columns, not objects."""
    readable = notes.for_coach(workshop, themes=True)
    ids = readable.with_only_columns(Note.id)
    queries = [
        readable.with_only_columns(Note.id, Note.text, Note.visibility, Note.theme_id),
        *(
            select(links.__table__).where(links.note_id.in_(ids))
            for links in (NoteEvent, NotePractice)
        ),
        *(
            select(model.__table__).filter_by(workshop_id=workshop.id)
            for model in (Action, Review, Brief, LessonList)
        ),
    ]
    rows = [db.session.execute(query).all() for query in queries]
    rated = [
        (each.counts, each.all_words) for same in ratings.results(workshop.id) for each in same
    ]
    return zlib.crc32(ascii((workshop.goal, rows, voting.most_voted(workshop), rated)).encode())
