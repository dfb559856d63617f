"""What a note may be about, from its own words. Nothing here makes a link: a person does."""

from collections.abc import Callable, Iterator, Mapping

from sqlalchemy import func, select

from workshop.content.cues import split_cues
from workshop.content.texts import LANGUAGES
from workshop.debrief.library import PARTS, Practice, library
from workshop.debrief.matching.alike import groups_of
from workshop.debrief.matching.events import Story, best_events
from workshop.debrief.matching.practices import best_practices, shipped_index
from workshop.debrief.matching.words import LETTERS_READ, language_of
from workshop.room import secrecy
from workshop.store.database import db
from workshop.store.log import log_of
from workshop.store.models import Note, NotePractice, Workshop

LINKS_LEARNED = 1_000
# A coach's own practice has few words beside a built-in one's cues, so each is given several times.
NAME_REPEATS, FIELD_REPEATS = 8, 2


def warm_up() -> None:
    """Build the indexes now: at a debrief's first note, the projector would wait for seconds."""
    for lang in LANGUAGES:
        shipped_index(lang)


def practice_finder(lang: str) -> Callable[[str], list[str]]:
    """A function that gives up to three practice ids for a note's text, the best first.

    Build it once for a page. `lang` is only the likelier language, as rooms mix both.
    """
    known = library(lang)
    own = [(each.id, cue) for each in known.values() if each.own for cue in _own_cues(each)]
    lessons = (*own, *(link for link in _accepted_links() if link[0] in known))
    return lambda text: best_practices(text, language_of(text, lang), lessons)


def event_finder(workshop: Workshop) -> Callable[[str], list[tuple[int, str]]]:
    """A function that gives up to two (table id, event id) for a note's text, the best first."""
    lang = workshop.language
    stories = [
        Story(table.id, table.name, log_of(table), secrecy.is_veiled(table))
        for table in workshop.tables
    ]
    return lambda text: best_events(text, language_of(text, lang), stories)


def alike_groups(texts: Mapping[int, str], lang: str) -> list[list[int]]:
    """The ids of notes that say much the same, in groups of two or more, the largest first."""
    return groups_of(texts, lang)


def _own_cues(practice: Practice) -> Iterator[str]:
    yield from [practice.name] * NAME_REPEATS
    for part in PARTS[1:]:
        yield from split_cues(getattr(practice, part)[:LETTERS_READ]) * FIELD_REPEATS


def _accepted_links() -> list[tuple[str, str]]:
    """(practice id, note's text) for the latest notes that a person linked, in any workshop."""
    latest = (
        select(NotePractice.practice_id, func.substr(Note.text, 1, LETTERS_READ))
        .join(Note)
        .join(Workshop, Workshop.id == Note.workshop_id)
        .where(NotePractice.accepted, ~NotePractice.borrowed, ~Workshop.rehearsal)
        .where(Note.kind == "words", ~Note.deleted)
        .order_by(NotePractice.note_id.desc(), NotePractice.practice_id.desc())
        .limit(LINKS_LEARNED)
    )
    return [(practice_id, text) for practice_id, text in db.session.execute(latest)]
