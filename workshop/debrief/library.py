"""The practice library: the built-in practices and the coach's own, in the same shape."""

from dataclasses import dataclass
from functools import cache

from sqlalchemy import select

from workshop.content.practices import Source, practices
from workshop.content.texts import Translator
from workshop.content.typography import plain
from workshop.games.contract import Phrase, Words
from workshop.plugin import plugins
from workshop.store.database import db
from workshop.store.models import Action, Note, OwnPractice, Review

PARTS = ("name", "summary", "problem", "signs", "experiment", "misuse")
OWN_THEME = "own"


@dataclass(frozen=True, slots=True)
class Practice:
    """A practice in one language. In a coach's own practice, only the name is required."""

    id: str
    theme: str
    name: str
    summary: str
    problem: str
    signs: str
    experiment: str
    misuse: str
    reading: tuple[Source, ...]  # in a coach's own practice: a title and perhaps a URL

    @property
    def own(self) -> bool:
        return self.theme == OWN_THEME


def library(lang: str) -> dict[str, Practice]:
    """Every practice by its id: the built-in ones theme after theme, then the coach's."""
    own = sorted(db.session.scalars(select(OwnPractice)), key=lambda row: plain(row.name))
    return _built_in(lang) | {row.id: _own(row) for row in own}


@cache
def _built_in(lang: str) -> dict[str, Practice]:
    return {
        practice.id: Practice(
            id=practice.id,
            theme=practice.theme,
            reading=practice.reading,
            **{part: Translator(lang).say(getattr(practice, part)) for part in PARTS},
        )
        for practice in practices().values()
    }


def _own(row: OwnPractice) -> Practice:
    return Practice(
        id=row.id,
        theme=OWN_THEME,
        reading=tuple(_source(line) for line in row.reading.splitlines() if line.strip()),
        **{part: getattr(row, part) for part in PARTS},
    )


def _source(line: str) -> Source:
    """Parse a line that the coach typed. A web address at its end becomes the link."""
    *title, last = line.split()
    if last.startswith(("https://", "http://")):
        return Source(" ".join(title) or last, "", last)
    return Source(line.strip(), "", "")


def practice_named(name: str, lang: str, own_id: str | None) -> Practice | None:
    """Another practice with this name, if any. Notes pick practices by name, so each is unique."""
    for entry in library(lang).values():
        if entry.id != own_id and (plain(entry.name) or entry.name) == (plain(name) or name):
            return entry
    return None


def topics_of(practice_id: str) -> dict[str, list[Words | Phrase]]:
    """The cards, roles and steps that lead to a built-in practice, by game title."""
    topics = practices()[practice_id].topics if practice_id in practices() else ()
    by_title = {each.rules.title: each.debriefing.topic_names() for each in plugins().values()}
    return {
        title: matching
        for title, names in by_title.items()
        if (matching := [names[topic] for topic in topics if topic in names])
    }


def remove(practice: OwnPractice) -> None:
    """Delete a coach's own practice. The notes and actions that cited it lose only the link."""
    notes = select(Note).where(Note.practices.any(practice_id=practice.id))
    for note in db.session.scalars(notes).all():
        note.practices = [link for link in note.practices if link.practice_id != practice.id]
    for action in db.session.scalars(select(Action).filter_by(practice_id=practice.id)).all():
        action.practice_id = None
    for review in db.session.scalars(select(Review).filter_by(practice_id=practice.id)).all():
        review.practice_id = None
    db.session.delete(practice)
