"""What a note can cite. The page gets the latest events, and asks for the others by their words."""

from collections.abc import Iterable
from itertools import islice
from weakref import WeakKeyDictionary

from flask import render_template

from workshop.content.practices import practices
from workshop.content.texts import Translator
from workshop.content.typography import plain
from workshop.debrief.library import library
from workshop.debrief.notes import Citation
from workshop.room import secrecy
from workshop.store import limits
from workshop.store.log import Log, log_of
from workshop.store.models import Table, Workshop
from workshop.web import CONSOLE, blueprint, forms, lang

bp = blueprint(__name__, CONSOLE)

EVENTS_SENT = 200

# By language and event id. Telling a whole room's games again at each key would take too long.
_words: WeakKeyDictionary[Log, dict[tuple[str, str], str]] = WeakKeyDictionary()


class SearchForm(forms.Form):
    q = forms.line("notes.search", required=False, limit=limits.NOTE_LENGTH)


@bp.get("/notes/links")
def latest(workshop: Workshop) -> str:
    events = _citable({table: log_of(table) for table in workshop.tables})
    return _listed(events, entries=library(lang()).values(), built_in=practices())


@bp.post("/notes/links")
def search(workshop: Workshop) -> str:
    """The events with a word that starts with each of these. A POST, as they are a note's words."""
    sought = [f" {word}" for word in set(plain(forms.checked(SearchForm).q).split())]
    logs, t = {table: log_of(table) for table in workshop.tables}, Translator(lang())
    names = {table: plain(table.name) for table in logs}

    def matches(cited: Citation) -> bool:
        words = f" {names[cited.table]} {_words_of(logs[cited.table], cited, t)}"
        return all(word in words for word in sought)

    return _listed(filter(matches, _citable(logs)), entries=())


def _listed(events: Iterable[Citation], **context: object) -> str:
    first = list(islice(events, EVENTS_SENT + 1))
    more = len(first) > EVENTS_SENT
    return render_template("notes/links.html", events=first[:EVENTS_SENT], more=more, **context)


def _citable(logs: dict[Table, Log]) -> Iterable[Citation]:
    """The notable events first, and among them the latest."""
    events = []
    for table, log in logs.items():
        times = {recorded.id: step.at for step in log.steps for recorded in step.events}
        veiled = secrecy.is_veiled(table)  # the mirrored mode lists these before the room
        for order, line in enumerate(log.story.values()):
            if not (veiled and line.spoils):
                events.append(((line.notable, times[line.event_id], order), table, line))
    events.sort(key=lambda event: event[0], reverse=True)
    return (Citation(table, line, False) for _, table, line in events)


def _words_of(log: Log, cited: Citation, t: Translator) -> str:
    known, key = _words.setdefault(log, {}), (t.lang, cited.line.event_id)
    if key not in known:
        round_name = t.say(cited.round_name) if cited.line.round else ""
        known[key] = plain(f"{round_name} {t.say(cited.line.text)}")
    return known[key]
