"""The notes of a report, and the few that make its main lessons."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from workshop.content.texts import TRANSLATORS, Translator
from workshop.debrief import leading
from workshop.debrief.evidence import facts_at, linked_moment
from workshop.debrief.facts import question_text
from workshop.debrief.library import Practice
from workshop.debrief.notes import Citations, EventKey, for_report
from workshop.exports.report.model import LESSONS, Note, Phase
from workshop.exports.report.wording import Wording, clean
from workshop.games.contract import Moment, Person, Phrase
from workshop.plugin import plugin_of
from workshop.store import models as stored
from workshop.store.log import log_of
from workshop.store.models import Workshop

# The phases of a debrief in which a room draws its lessons.
LEARNING = ("learned", "work")


def notes_of(workshop: Workshop, wording: Wording) -> tuple[tuple[Note, ...], tuple[Practice, ...]]:
    """The notes, most voted first, and their practices, most discussed first."""
    choices = wording.choices
    if "notes" not in choices.sections:
        return (), ()
    rows = [
        row
        for row in for_report(workshop, private=choices.private_notes)
        if not _only_about(row, choices.omitted_tables)
    ]
    weights: Counter[str] = Counter()
    for row in rows:
        weights.update({link.practice_id: 1 + row.dots for link in row.practices})
    # Ties go by the library's order, so that the same workshop always gives the same report.
    order = sorted((key for key in wording.library if key in weights), key=lambda k: -weights[k])
    citations = Citations(workshop)
    aliases = {} if choices.names else _aliases(workshop)
    phases = _phases(workshop, wording)

    def words(row: stored.Note) -> str:
        text = row.text
        for named, alias in aliases.items():
            text = text.replace(named, alias)
        # A note made from a moment matches no alias if it, or the app's wording, has changed.
        if text == row.text and not choices.names and (about := linked_moment(workshop, row)):
            text = _with_aliases(text, about.moment, workshop.t)
        return clean(text)

    def note(row: stored.Note) -> Note:
        linked = {link.practice_id for link in row.practices}
        merged = (
            other
            for other in row.merged
            if not other.deleted
            and (choices.private_notes or other.visibility == "shared")
            and not _only_about(other, choices.omitted_tables)
        )
        events = {
            cited.key: wording.event(cited.table, cited.line, undone=cited.undone)
            for cited in citations.of(row)
            if cited.table.id not in choices.omitted_tables
        }
        moment, moment_events = _moment_of(workshop, row, wording)
        return Note(
            text=words(row),
            source=wording.t(_source(row)),
            author=clean(row.author or "") if choices.names else "",
            # An observer's note was written during the game, so it belongs to no phase.
            phase=phases.get((row.debrief_id, row.phase)) if row.source != "observer" else None,
            votes=row.dots,
            private=row.visibility != "shared",
            practices=wording.practices(key for key in order if key in linked),
            events=tuple(events.values()),
            moment=moment,
            other_events=tuple(event for key, event in events.items() if key not in moment_events),
            times_said=1 + sum(not other.deleted for other in row.merged),
            merged=tuple(map(words, merged)),
        )

    return tuple(sorted(map(note, rows), key=lambda each: -each.votes)), wording.practices(order)


def _phases(workshop: Workshop, wording: Wording) -> dict[tuple[int | None, str | None], Phase]:
    """Phases by (debrief id, phase id). A game's debriefs share one if they asked the same."""
    choices = wording.choices
    seen: dict[tuple[str, str], Phase] = {}
    phases: dict[tuple[int | None, str | None], Phase] = {}
    for debrief in leading.debriefs_of(workshop):
        game = plugin_of(debrief.game).rules.title
        tables = leading.tables_of(workshop, debrief)
        facts = facts_at(debrief.game, [t for t in tables if t.id not in choices.omitted_tables])
        for phase in leading.phases_of(debrief):
            question = clean(question_text(phase.question, facts, choices.t))
            new = Phase(len(seen), game, wording.t.say(phase.name), question, phase.id in LEARNING)
            phases[debrief.id, phase.id] = seen.setdefault((game, question), new)
    return phases


def _source(row: stored.Note) -> str:
    """The text key of a note's source. The coach's shared debrief notes count as the room's."""
    if row.source == "coach" and row.debrief_id and row.visibility == "shared":
        return "report.source_room"
    return f"report.source_{row.source}"


def _moment_of(
    workshop: Workshop, row: stored.Note, wording: Wording
) -> tuple[str, list[EventKey]]:
    """The sentence and events of the note's moment. Empty if the note only repeats the sentence."""
    about = linked_moment(workshop, row)
    if not about or not about.moment.text or about.table.id in wording.choices.omitted_tables:
        return "", []
    if row.text in (t.say(about.moment.text) for t in TRANSLATORS):
        return "", []
    return f"{clean(about.table.name)} · {clean(wording.t.say(about.moment.text))}", about.events


def _only_about(note: stored.Note, tables: frozenset[int]) -> bool:
    about = {link.table_id for link in note.events} | ({note.table_id} if note.table_id else set())
    return bool(about) and about <= tables


def _aliases(workshop: Workshop) -> dict[str, str]:
    """Map each moment's sentence that names players to the same sentence without the names."""
    aliases: dict[str, str] = {}
    for log in map(log_of, workshop.tables):
        for moment in log.game.moments(log.events):
            for sentence in filter(None, (moment.text, moment.question)):
                aliases |= {
                    t.say(sentence): replace(t, names=False).say(sentence) for t in TRANSLATORS
                }
    return {named: alias for named, alias in aliases.items() if named != alias}


def _with_aliases(text: str, moment: Moment, t: Translator) -> str:
    """The text, with an alias in place of each player whom the moment names."""
    seats = {one.name: t.say(one.alias) for one in _people([moment.text, moment.question])}
    if not seats:
        return text
    names = "|".join(map(re.escape, sorted(seats, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: seats[name[0]], text)


def _people(values: Iterable[object]) -> Iterator[Person]:
    for value in values:
        match value:
            case Person():
                yield value
            case Phrase():
                yield from _people(value.values.values())
            case list() | tuple():
                yield from _people(value)


def lessons_among(notes: Sequence[Note]) -> tuple[Note, ...]:
    """The summary's lessons: the most voted notes, then those from a phase that draws lessons.

    Where possible, each game's debrief gives one, and each is about a different practice.
    """

    def learned(note: Note) -> bool:
        return bool(note.phase and note.phase.draws_lessons)

    candidates = [n for n in notes if not n.private and (n.votes or learned(n) or n.practices)]
    candidates.sort(key=lambda note: (-note.votes, not learned(note)))
    of_game: dict[str, Note] = {}
    of_practice: dict[str, Note] = {}
    for note in candidates:
        if note.phase:
            of_game.setdefault(note.phase.game, note)
        of_practice.setdefault(note.practices[0].id if note.practices else note.text, note)
    chosen = list(dict.fromkeys([*of_game.values(), *of_practice.values(), *candidates]))[:LESSONS]
    return tuple(sorted(chosen, key=candidates.index))
