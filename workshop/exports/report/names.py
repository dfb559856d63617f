"""Finds people's names in typed notes and actions, where the "no names" option can't hide them."""

import re
import unicodedata
from dataclasses import astuple, dataclass

from workshop.content.typography import plain
from workshop.exports.report.model import Report
from workshop.games.contract import Person
from workshop.store.log import log_of
from workshop.store.models import Workshop

# Parts of a name that identify nobody on their own.
PARTICLE = re.compile("de|du|des|le|la|les|van|von|der|den|da|di|el|al|the")


@dataclass(frozen=True, slots=True)
class Naming:
    text: str
    names: tuple[str, ...]
    word: str  # the first word that matched, to search the notes for
    in_note: bool  # or else in an action, a heading, or the coach's own words


def names_typed(workshop: Workshop, report: Report) -> list[Naming]:
    """The texts that name someone. A first or last name is enough, with or without accents."""
    by_word: dict[str, list[str]] = {}
    for name in _people(workshop):
        for word in plain(name).split():
            if len(word) > 1 and not word.isdigit() and not PARTICLE.fullmatch(word):
                by_word.setdefault(word, []).append(name)
    # Chinese and Japanese put no space around a name.
    unspaced = [word for word in by_word if unicodedata.east_asian_width(word[0]) == "W"]
    tried = (*report.reviews, *report.actions)
    texts = [
        *((text, True) for note in report.notes for text in (note.text, *note.merged)),
        *((text, False) for text in dict.fromkeys(_headings(report))),
        *((text, False) for a in tried for text in (a.text, a.sign, a.outcome)),
        *((text, False) for text in astuple(report.voice)),
        *((word, False) for rating in report.ratings for word, _ in rating.words),
    ]
    namings = []
    for text, in_note in texts:
        typed = plain(text)
        words = [word for word in typed.split() if word in by_word]
        words += [word for word in unspaced if word in typed]
        if words:
            names = dict.fromkeys(name for word in words for name in by_word[word])
            namings.append(Naming(text, tuple(names), words[0], in_note))
    return namings


def _headings(report: Report) -> list[str]:
    """What the coach may have typed above the notes: themes, lessons and questions."""
    questions = [note.question.words for note in report.notes if note.question]
    titles = [lesson.title for lesson in report.lessons]
    return [theme.name for theme in report.themes] + titles + questions


def _people(workshop: Workshop) -> list[str]:
    """The participants' names, and those of players who were only typed in at a table."""
    names = [participant.name for participant in workshop.participants]
    for log in map(log_of, workshop.tables):
        cells = (cell for row in log.game.results(log.state).rows for cell in row)
        names += [cell.name for cell in cells if isinstance(cell, Person)]
    return list(dict.fromkeys(names))
