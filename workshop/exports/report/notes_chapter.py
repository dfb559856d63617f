"""The report's chapter on what was said."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from workshop.content.direction import isolated
from workshop.content.texts import Translator
from workshop.debrief.stickies import gist
from workshop.exports.report.blocks import (
    Block,
    Card,
    Column,
    Grid,
    Heading,
    Paragraph,
    grid,
    joined,
)
from workshop.exports.report.model import Event, Note, Phase, Question, Report

FEW_EVENTS = 4
WORD_LETTERS = 50


def chapter(report: Report) -> Iterator[Block]:
    """Each note appears once: under its theme, its most discussed practice, or else its phase."""
    if not report.notes:
        return
    t = report.t
    by_practice: defaultdict[str, list[Note]] = defaultdict(list)
    by_phase: defaultdict[Phase, list[Note]] = defaultdict(list)
    others = []
    for note in (note for note in report.notes if not note.theme):
        if note.practices:
            by_practice[note.practices[0].id].append(note)
        elif note.phase:
            by_phase[note.phase].append(note)
        else:
            others.append(note)
    yield Heading(1, t("report.section_notes"))
    if len(report.themes) > 1:
        yield overview(report)
    for theme in report.themes:
        yield Heading(2, theme.name)
        yield Paragraph(joined(t("sorting.theme"), dots(theme.totals, t)), "aside")
        yield from (_note(report, note) for note in theme.notes)
    for practice in report.practices:
        if practice.id in by_practice:
            yield Heading(2, practice.name)
            yield from (_note(report, note) for note in by_practice[practice.id])
    for phase, notes in sorted(by_phase.items()):
        yield Heading(2, joined(phase.game, phase.name))
        yield from _by_question(report, notes)
    if others and (report.themes or by_practice or by_phase):
        yield Heading(2, t("report.other_notes"))
    yield from (_note(report, note) for note in others)


def overview(report: Report) -> Grid:
    """The room's own themes, with the practices that their notes are tied to."""
    t = report.t
    columns = (
        Column(t("sorting.theme"), 5, strong=True),
        Column(t("report.tick_practices"), 4),
        Column(t("report.weight"), 3),
    )
    rows = []
    for theme in report.themes:
        cited = Counter(practice.name for note in theme.notes for practice in note.practices)
        weight = joined(t("actions.notes", n=len(theme.notes)), dots(theme.totals, t))
        rows.append((theme.name, joined(*(name for name, _ in cited.most_common(2))), weight))
    return grid(columns, rows)


def _by_question(report: Report, notes: Sequence[Note]) -> Iterator[Block]:
    """The notes that answer no question come first, where they can't be taken for answers."""
    asked: dict[tuple[str, ...], list[Note]] = {}
    for note in sorted(notes, key=lambda note: note.question.position if note.question else 0):
        asked.setdefault(tuple(_asked(note.question, report.t)), []).append(note)
    for lines, answers in asked.items():
        if lines:
            yield Paragraph("\n".join(lines), "lead")
        yield from (_note(report, note) for note in answers if not _is_short_answer(note))
        yield from _short_answers([note for note in answers if _is_short_answer(note)])


def _asked(question: Question | None, t: Translator) -> Iterator[str]:
    if question and question.fact:
        yield t("report.shown", fact=question.fact)
    if question:
        yield t("report.asked", question=question.words)


def dots(totals: Sequence[int], t: Translator) -> str:
    if not totals:
        return ""
    later = (t("report.vote_then", n=total) for total in totals[1:])
    return ", ".join((t("report.vote_count", n=totals[0]), *later))


def _is_short_answer(note: Note) -> bool:
    """True for a short, shared, anonymous answer with no votes, events or merged notes."""
    bare = not (note.votes or note.events or note.merged or note.author or note.private)
    bare = bare and not (note.is_fact or note.moment or note.picture)
    return bare and len(note.text) <= WORD_LETTERS and "\n" not in note.text


def _short_answers(notes: Sequence[Note]) -> Iterator[Card]:
    """One card for all the short answers, the commonest first. A card each would fill pages."""
    counts: Counter[str] = Counter()
    spelt: dict[str, str] = {}
    for note in notes:
        counts[spelt.setdefault(gist(note.text), note.text)] += note.times_said
    if counts:
        words = (f"{word} ×\u00a0{n}" if n > 1 else word for word, n in counts.most_common())
        yield Card("note", joined(*words))


def _note(report: Report, note: Note) -> Card:
    t = report.t
    under_phase = note.phase and not (note.theme or note.practices)
    unnamed = note.practices if note.theme else note.practices[1:]
    practices = ", ".join(practice.name for practice in unnamed)
    byline = joined(
        dots(note.totals, t),
        # The author signed these words alone, and not the notes that were merged into them.
        note.author or ("" if note.is_fact else note.source),
        t("report.echoed", n=note.times_said - 1) if note.times_said > 1 else "",
        note.phase.game if note.phase and not under_phase else "",
        practices if note.theme else practices and t("report.also", practices=practices),
    )
    asked = None if under_phase else note.question
    # A moment that is both shown and linked is told once.
    linked = "" if note.question and note.question.fact == note.moment else note.moment
    return Card(
        "moment" if note.is_fact else "note",
        note.text or in_words(note, t),
        title=joined(
            t("report.private") if note.private else "", note.source if note.is_fact else ""
        ),
        byline=byline,
        cited=(
            *_asked(asked, t),
            *(t("report.also_said", note=other) for other in note.merged),
            *filter(None, [linked]),
            *_citations(note.other_events, report.t),
        ),
        picture=note.picture,
    )


def in_words(note: Note, t: Translator) -> str:
    """The note's text, where no picture can be shown."""
    if not note.picture:
        return note.text
    return t("photos.captioned", caption=note.text) if note.text else t("photos.photo")


def _citations(events: Sequence[Event], t: Translator) -> Iterator[str]:
    """One line per event for a few events. For many, one per table, so as not to bury the note."""
    for _, group in groupby(events, key=lambda event: event.table):
        first, *others = group
        if len(events) <= FEW_EVENTS:
            yield from (citation(event, t) for event in (first, *others))
        else:
            yield joined(citation(first, t), *(_dated(event, t) for event in others))


def citation(event: Event, t: Translator) -> str:
    return _dated(event, t, event.table)


def _dated(event: Event, t: Translator, table: str = "") -> str:
    key = "report.cited_undone" if event.undone else "report.cited"
    when = ", ".join(filter(None, (isolated(table), event.when))) or event.table
    return t(key, when=when, event=event.text)
