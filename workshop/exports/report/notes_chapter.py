"""The report's chapter on what was said."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from workshop.content.direction import isolated
from workshop.content.texts import Translator
from workshop.debrief.stickies import gist
from workshop.exports.report.blocks import Block, Card, Heading, Paragraph, joined
from workshop.exports.report.model import Event, Note, Phase, Report

FEW_EVENTS = 4
WORD_LETTERS = 50


def chapter(report: Report) -> Iterator[Block]:
    """Each note appears once: under its most discussed practice, or else under its phase."""
    if not report.notes:
        return
    t = report.t
    by_practice: defaultdict[str, list[Note]] = defaultdict(list)
    by_phase: defaultdict[Phase, list[Note]] = defaultdict(list)
    others = []
    for note in report.notes:
        if note.practices:
            by_practice[note.practices[0].id].append(note)
        elif note.phase:
            by_phase[note.phase].append(note)
        else:
            others.append(note)
    yield Heading(1, t("report.section_notes"))
    for practice in report.practices:
        if practice.id in by_practice:
            yield Heading(2, practice.name)
            yield from (_note(report, note) for note in by_practice[practice.id])
    for phase, notes in sorted(by_phase.items()):
        yield Heading(2, joined(phase.game, phase.name))
        yield Paragraph(t("report.guide_asks", question=phase.question), "lead")
        yield from (_note(report, note) for note in notes if not _is_short_answer(note))
        yield from _short_answers([note for note in notes if _is_short_answer(note)])
    if others and (by_practice or by_phase):
        yield Heading(2, t("report.other_notes"))
    yield from (_note(report, note) for note in others)


def _is_short_answer(note: Note) -> bool:
    """True for a short, shared, anonymous answer with no votes, events or merged notes."""
    bare = not (note.votes or note.events or note.merged or note.author or note.private)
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
    others = ", ".join(practice.name for practice in note.practices[1:])
    byline = joined(
        t("report.vote_count", n=note.votes) if note.votes else "",
        t("report.said_times", n=note.times_said) if note.times_said > 1 else "",
        note.author or note.source,
        note.phase.game if note.phase and note.practices else "",
        others and t("report.also", practices=others),
    )
    return Card(
        "note",
        note.text,
        title=t("report.private") if note.private else "",
        byline=byline,
        cited=(
            *(t("report.also_said", note=other) for other in note.merged),
            *filter(None, [note.moment]),
            *_citations(note.other_events, report.t),
        ),
    )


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
