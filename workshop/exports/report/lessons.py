"""The main lessons: what they can be made of, and which ones stand until the coach chooses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from workshop.content.texts import Translator
from workshop.debrief.library import Practice
from workshop.debrief.stickies import gist
from workshop.exports.report.model import Lesson, Note, Report, Theme
from workshop.exports.report.notes_chapter import citation
from workshop.exports.report.wording import clean
from workshop.store.models.brief import note_key, practice_key

PROPOSED, MOST_PROPOSED = 3, 5


def material(report: Report) -> dict[str, Lesson]:
    """Every theme, practice and note that could be a lesson, by key. No private note is in any."""
    shared = [note for note in report.notes if not note.private]
    of_practice: dict[Practice, list[Note]] = {}
    for note in shared:
        for practice in note.practices:
            of_practice.setdefault(practice, []).append(note)
    lessons = [
        *(_of_theme(report, theme) for theme in report.themes),
        *(_of_practice(report, practice, notes) for practice, notes in of_practice.items()),
        *(_lesson(report, note_key(note.ids[0]), [note]) for note in shared if note.text),
    ]
    return {lesson.key: lesson for lesson in lessons}


def chosen(report: Report, stored: Sequence[Sequence[str]]) -> tuple[Lesson, ...]:
    """The coach's lessons, less those whose notes have since left the report."""
    offered = material(report)
    # A note that was merged since leaves its place to the one that it joined.
    now = {note_key(each): note_key(note.ids[0]) for note in report.notes for each in note.ids}
    kept: dict[str, Lesson] = {}
    for key, title in stored:
        if lesson := offered.get(now.get(key, key)):
            kept.setdefault(lesson.key, replace(lesson, title=clean(title)))
    return _without_repeats(list(kept.values()))


def proposed(report: Report, most_voted: Sequence[int]) -> tuple[Lesson, ...]:
    """The threads that the room gave most weight to, then bare notes that it put above them."""
    ranked = _ranked(report, most_voted)
    threads = _some([lesson for lesson in ranked if not lesson.is_bare])
    above = ranked[: ranked.index(threads[PROPOSED - 1])] if len(threads) >= PROPOSED else ranked
    return _without_repeats([*threads, *_some(_quotable(above))])


def _quotable(lessons: Sequence[Lesson]) -> list[Lesson]:
    """The bare notes, once for the same words. A photo's caption counts only if it got votes."""
    by_words: dict[str, Lesson] = {}
    for lesson in lessons:
        note = lesson.notes[0]
        if lesson.is_bare and (note.votes or not note.picture):
            by_words.setdefault(gist(note.text), lesson)
    return list(by_words.values())


def _ranked(report: Report, most_voted: Sequence[int]) -> list[Lesson]:
    """A note stands for its theme, or else its practice, or else itself."""
    offered = material(report)
    themes = {theme.name: theme.id for theme in report.themes}
    rank = {note_id: place for place, note_id in enumerate(most_voted)}
    places: dict[str, tuple[int, bool, bool]] = {}
    for note in report.notes:
        theme = themes.get(note.theme, 0)
        voted = min(rank.get(each, len(rank)) for each in (note.ids[0], theme))
        said = not note.is_fact and (theme or note.practices or _learned(note))
        key = note_key(theme or note.ids[0])
        if note.practices and not theme:
            key = practice_key(note.practices[0].id)
        if not note.private and key in offered and (said or voted < len(rank)):
            place = voted, not theme, not _learned(note)
            places[key] = min(place, places.get(key, place))
    return [
        offered[key] for key in sorted(places, key=lambda k: (places[k], -len(offered[k].notes)))
    ]


def _some(ranked: Sequence[Lesson]) -> list[Lesson]:
    """The first few, and the first of each debrief that those leave unheard."""
    kept: list[Lesson] = []
    heard: set[str] = set()
    for lesson in ranked:
        phase = lesson.notes[0].phase
        if len(kept) < PROPOSED or (phase and phase.game not in heard):
            kept.append(lesson)
            heard.add(phase.game if phase else "")
    return kept[:MOST_PROPOSED]


def _without_repeats(lessons: Sequence[Lesson]) -> tuple[Lesson, ...]:
    """A note that several lessons share is quoted first by only one, if they have others."""
    quoted: set[int] = set()
    told = []
    for lesson in lessons:
        notes = sorted(lesson.notes, key=lambda note: note.ids[0] in quoted)
        told.append(replace(lesson, notes=tuple(notes)))
        quoted.update(note.ids[0] for note in told[-1].said[:1])
    return tuple(told)


def _of_theme(report: Report, theme: Theme) -> Lesson:
    lesson = _lesson(report, note_key(theme.id), theme.notes, theme_id=theme.id)
    return replace(lesson, name=theme.name, dots=max(theme.totals, default=0) or lesson.dots)


def _of_practice(report: Report, practice: Practice, notes: Sequence[Note]) -> Lesson:
    lesson = _lesson(report, practice_key(practice.id), notes)
    actions = tuple(action for action in report.actions if action.practice == practice)
    return replace(lesson, name=practice.name, practice=practice, actions=actions or lesson.actions)


def _lesson(report: Report, key: str, notes: Sequence[Note], theme_id: int = 0) -> Lesson:
    """Its notes come most voted first. Of the others, those said of people's work lead."""
    notes = sorted(notes, key=lambda note: (not note.votes, not (note.votes or _learned(note))))
    ids = {theme_id, *(each for note in notes for each in note.ids)}
    actions = [action for action in report.actions if action.note_id in ids]
    cited = Counter(practice for note in notes for practice in note.practices)
    cited.update(action.practice for action in actions if action.practice)
    practice = next((practice for practice, _ in cited.most_common(1)), None)
    if practice and not actions:
        actions = [a for a in report.actions if a.practice == practice and not a.note_id]
    return Lesson(
        key=key,
        title="",
        name="",
        notes=tuple(notes),
        dots=sum(note.votes for note in notes),
        fact=next(filter(None, (_fact(note, report.t) for note in notes)), ""),
        practice=practice,
        actions=tuple(actions),
    )


def _learned(note: Note) -> bool:
    return bool(note.phase and note.phase.draws_lessons)


def _fact(note: Note, t: Translator) -> str:
    """What the note was linked to, or what the room was looking at when it was said."""
    if note.is_fact:
        return note.text
    shown = note.question.fact if note.question else ""
    return note.moment or (citation(note.events[0], t) if note.events else shown)
