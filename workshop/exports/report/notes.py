"""The notes of a report, and their themes."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, or_

from workshop.content.texts import Translator
from workshop.debrief import leading, themes, voting
from workshop.debrief.library import Practice
from workshop.debrief.notes import Citations, for_projector, for_report, read
from workshop.debrief.stickies import echoes
from workshop.exports.report.blocks import Picture, joined
from workshop.exports.report.choices import Choices
from workshop.exports.report.model import Note, Phase, Question, Theme
from workshop.exports.report.wording import Wording, clean
from workshop.room.variants import subject_of
from workshop.store import models as stored
from workshop.store.models import KeptMoment, Workshop
from workshop.store.models.brief import note_of, practice_key

# The purposes of the phases in which a room draws its lessons.
LEARNING = ("learned", "work")


def exported(
    workshop: Workshop, choices: Choices, lessons: Collection[str] | None = None
) -> list[stored.Note]:
    if lessons is None:
        rows = for_report(workshop, private=choices.private_notes)
    else:
        rows = read(for_projector(workshop).where(_is_in(lessons)))
    return [row for row in rows if not _only_about(row, choices.omitted_tables)]


def _is_in(lessons: Collection[str]) -> ColumnElement[bool]:
    ids = [note_id for note_id in map(note_of, lessons) if note_id]
    practices = [key.removeprefix(practice_key("")) for key in lessons]
    return or_(
        stored.Note.id.in_(ids),
        stored.Note.theme_id.in_(ids),
        stored.Note.merged.any(stored.Note.id.in_(ids)),
        stored.Note.practices.any(stored.NotePractice.practice_id.in_(practices)),
    )


def notes_of(
    workshop: Workshop, rows: Sequence[stored.Note], wording: Wording
) -> tuple[tuple[Note, ...], tuple[Practice, ...]]:
    """The notes, most voted first, and their practices, most discussed first."""
    rank = {note_id: place for place, note_id in enumerate(voting.most_voted(workshop))}
    rows = sorted(rows, key=lambda row: rank.get(row.id, len(rank)))
    weights: Counter[str] = Counter()
    for row in rows:
        weights.update({link.practice_id: 1 + row.dots for link in row.practices})
    # Ties go by the library's order, so that the same workshop always gives the same report.
    order = sorted((key for key in wording.library if key in weights), key=lambda k: -weights[k])
    teller = Teller(workshop, wording)
    return tuple(teller.note(row, order) for row in rows), wording.practices(order)


class Teller:
    """Puts stored notes into the report's words, with only what was shown or accepted."""

    def __init__(self, workshop: Workshop, wording: Wording) -> None:
        self.wording, self.choices, self.t = wording, wording.choices, wording.t
        self.citations = Citations(workshop)
        self.themes = {theme.head.id: theme.head.text for theme in themes.themes_of(workshop)}
        self.phases: dict[tuple[int | None, str | None], Phase] = {}
        self.with_omitted_tables: set[int | None] = set()  # the ids of such debriefs
        alike: dict[tuple[str, str], Phase] = {}
        for debrief in leading.debriefs_of(workshop):
            game = clean(wording.t.say(subject_of(debrief).title))
            for phase in leading.phases_of(debrief):
                name = clean(self.t.say(phase.name))
                new = Phase(len(alike), game, name, phase.purpose in LEARNING)
                self.phases[debrief.id, phase.id] = alike.setdefault((game, new.name), new)
            if any(
                t.id in self.choices.omitted_tables for t in leading.tables_of(workshop, debrief)
            ):
                self.with_omitted_tables.add(debrief.id)

    def note(self, row: stored.Note, practice_order: Sequence[str]) -> Note:
        choices, about = self.choices, row.about
        linked = {link.practice_id for link in row.practices}
        merged = (
            other
            for other in row.merged
            if not other.deleted
            and (choices.private_notes or other.visibility == "shared")
            and not _only_about(other, choices.omitted_tables)
        )
        events = {
            cited.key: self.wording.event(cited.table, cited.line, undone=cited.undone)
            for cited in self.citations.of(row)
            if cited.table.id not in choices.omitted_tables
        }
        in_moment = about.events if about and about.text else []
        return Note(
            ids=(row.id, *(other.id for other in row.merged)),
            text=self.words(row),
            is_fact=row.kind == "fact",
            source=self.source(row),
            by_the_room=row.source == "participant" or _said_aloud(row),
            author=clean(row.author or "") if choices.names else "",
            # An observer's note was written during the game, so it belongs to no phase.
            phase=self.phases.get((row.debrief_id, row.phase))
            if row.source != "observer"
            else None,
            question=self.question(row.question) if row.question else None,
            theme=clean(self.themes.get(row.theme_id or 0, ""))
            if row.visibility == "shared"
            else "",
            totals=tuple(row.totals) if row.dots else (),
            private=row.visibility != "shared",
            practices=self.wording.practices(key for key in practice_order if key in linked),
            events=tuple(events.values()),
            moment=self.fact(about, choices.t) if about and row.kind != "fact" else "",
            other_events=tuple(event for key, event in events.items() if key not in in_moment),
            times_said=1 + len(echoes(row)),
            merged=tuple(map(self.words, merged)),
            picture=self.picture(row.photo) if row.photo else None,
        )

    def picture(self, photo: stored.Photo) -> Picture:
        jpeg = photo.jpeg if self.choices.photo_files else b""
        return Picture(photo.note_id, jpeg, photo.width, photo.height)

    def words(self, row: stored.Note) -> str:
        about = row.about
        if about and row.kind == "fact":
            return self.fact(about, self.t)
        if self.choices.names or not (about and about.aliases):
            return clean(row.text)
        # Older formats kept a moment as plain text, with its players' names.
        names = "|".join(map(re.escape, sorted(about.aliases, key=len, reverse=True)))
        aliases = {name: alias[self.t.lang] for name, alias in about.aliases.items()}
        return clean(re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: aliases[name[0]], row.text))

    def fact(self, kept: KeptMoment, t: Translator) -> str:
        if not kept.text or kept.table_id in self.choices.omitted_tables:
            return ""
        fact = joined(clean(self.citations.table_name(kept)), clean(t.say(kept.text)))
        return t("report.fact_undone", fact=fact) if self.citations.is_undone(kept) else fact

    def question(self, row: stored.Question) -> Question | None:
        """None for one that tells of a table that the report leaves out."""
        if row.about and row.about.table_id in self.choices.omitted_tables:
            return None
        if row.has_facts and row.debrief_id in self.with_omitted_tables:
            return None
        t = leading.as_shown(row, self.t)
        return Question(
            row.id, clean(t.say(row.words)), self.fact(row.about, t) if row.about else ""
        )

    def source(self, row: stored.Note) -> str:
        if row.about and row.kind == "fact":
            return self.t("notes.fact" if row.about.key else "notes.finding")
        if _said_aloud(row):
            return self.t("report.source_room")
        watched = self.citations.watched(row)
        return joined(
            self.t(f"report.source_{row.source}"), *(clean(self.t.say(w)) for w in watched)
        )


def _said_aloud(note: stored.Note) -> bool:
    """The coach's shared debrief notes count as the room's."""
    return note.source == "coach" and bool(note.debrief_id) and note.visibility == "shared"


def _only_about(note: stored.Note, tables: frozenset[int]) -> bool:
    about = {link.table_id for link in note.events} | {note.table_id}
    about |= {note.about.table_id} if note.about else set()
    return about != {None} and about <= {None, *tables}


def themes_of(workshop: Workshop, among: Sequence[Note]) -> tuple[Theme, ...]:
    """The themes that hold one of these notes."""
    found = (
        Theme(
            head.id,
            name := clean(head.text),
            tuple(head.totals) if head.dots else (),
            tuple(note for note in among if note.theme == name),
        )
        for head, _ in themes.themes_of(workshop)
    )
    return tuple(theme for theme in found if theme.notes)
