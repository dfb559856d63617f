"""The practice library as a coach sees it: the built-in practices and their own, alike."""

from dataclasses import dataclass
from functools import cache

from sqlalchemy import select

from workshop.content.practices import Source, practices
from workshop.content.texts import Translator
from workshop.content.typography import plain
from workshop.store.database import db
from workshop.store.models.notes import Action, Note
from workshop.store.models.practice import OwnPractice

PARTS = ("name", "summary", "problem", "signs", "experiment", "misuse")
OWN_THEME = "own"


@dataclass(frozen=True, slots=True)
class Practice:
    """A practice in one language. In the coach's own, all but the name may be empty."""

    id: str
    theme: str
    name: str
    summary: str
    problem: str
    signs: str
    experiment: str
    misuse: str
    reading: tuple[Source, ...]  # in the coach's own, a title and perhaps a URL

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
    """A line that the coach typed. A web address at its end becomes its link."""
    *title, last = line.split()
    if last.startswith(("https://", "http://")):
        return Source(" ".join(title) or last, "", last)
    return Source(line.strip(), "", "")


def namesake(name: str, lang: str, own_id: str | None) -> Practice | None:
    """Another practice of that name. Notes pick a practice by its name, so two can't share one."""
    for entry in library(lang).values():
        if entry.id != own_id and (plain(entry.name) or entry.name) == (plain(name) or name):
            return entry
    return None


def remove(practice: OwnPractice) -> None:
    """The notes and actions that cited it stay."""
    notes = select(Note).where(Note.practices.any(practice_id=practice.id))
    for note in db.session.scalars(notes).all():
        note.practices = [link for link in note.practices if link.practice_id != practice.id]
    for action in db.session.scalars(select(Action).filter_by(practice_id=practice.id)).all():
        action.practice_id = None
    db.session.delete(practice)
