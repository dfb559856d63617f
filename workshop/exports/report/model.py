"""A workshop ready for export: in one language, with only what the coach chose to include."""

import datetime
from dataclasses import dataclass

from workshop.content.texts import Translator
from workshop.debrief.charts import Chart
from workshop.debrief.library import Practice
from workshop.exports.report.blocks import Picture
from workshop.exports.report.choices import Choices
from workshop.exports.report.signature import Signature


@dataclass(frozen=True, slots=True)
class Event:
    table: str
    round: int | None
    when: str  # the round as its game names it; empty for an event outside any round
    text: str
    undone: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    over: bool
    outcome: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str | int, ...], ...]
    charts: tuple[Chart, ...]
    moments: tuple[str, ...]  # their facts alone: a question is quoted where the room answered it
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Game:
    title: str
    about: str
    aims: tuple[str, ...]
    credit: str
    tables: tuple[Table, ...]
    charts: tuple[Chart, ...]  # side by side, the tables that played as many rounds
    uneven: bool  # whether that keeps some of its tables apart


@dataclass(frozen=True, slots=True, order=True)
class Phase:
    """The phase of a debrief in which something was said. Phases sort in the order of the day."""

    position: int
    game: str
    name: str
    draws_lessons: bool


@dataclass(frozen=True, slots=True, order=True)
class Question:
    """A question in the words that the room saw. Questions sort in the order they were put."""

    position: int
    words: str
    fact: str  # the table's name and the sentence of the moment shown with it, or empty


@dataclass(frozen=True, slots=True)
class Note:
    ids: tuple[int, ...]  # its own, then those of the notes merged into it
    text: str
    is_fact: bool  # the app's sentence about a game, which nobody said
    source: str
    by_the_room: bool  # or else the coach's own remark, or an observer's
    author: str  # empty if the note is anonymous, or if names stay out
    phase: Phase | None
    question: Question | None
    theme: str
    totals: tuple[int, ...]  # its dots in each vote that it stood in
    private: bool
    practices: tuple[Practice, ...]  # the most discussed first
    events: tuple[Event, ...]
    moment: str  # the table's name and the sentence of the note's moment, or empty
    other_events: tuple[Event, ...]  # the events that aren't part of that moment
    times_said: int  # counts the notes merged into this one
    merged: tuple[str, ...]  # the texts of the merged notes that may be exported
    picture: Picture | None  # then `text` is its caption, and may be empty

    @property
    def votes(self) -> int:
        return max(self.totals, default=0)


@dataclass(frozen=True, slots=True)
class Theme:
    id: int  # of the note that names it
    name: str
    totals: tuple[int, ...]
    notes: tuple[Note, ...]


@dataclass(frozen=True, slots=True)
class Action:
    id: int
    note_id: int | None  # the note or the theme that it came from
    text: str
    owner: str
    due: datetime.date | None
    sign: str
    practice: Practice | None
    status: str  # one of debrief/follow_up.py's FINDINGS
    outcome: str

    def followed_up(self, t: Translator) -> str:
        return "" if self.status == "planned" else t(f"actions.status_{self.status}")


@dataclass(frozen=True, slots=True)
class Lesson:
    """A theme, a practice's notes or one note, with what people have linked to it."""

    key: str
    title: str  # the coach's, or empty
    name: str  # the theme's or the practice's; empty for one note
    notes: tuple[Note, ...]  # the most telling first
    dots: int
    fact: str  # what happened in a game
    practice: Practice | None
    actions: tuple[Action, ...]

    @property
    def said(self) -> list[Note]:
        """No picture is shown in a lesson, so a photo needs its caption."""
        return [note for note in self.notes if note.text and not note.is_fact]

    @property
    def is_bare(self) -> bool:
        """Words under no theme or practice, which only the coach can call a lesson."""
        return not (self.name or self.practice)


@dataclass(frozen=True, slots=True)
class Voice:
    """What the coach wrote. Any of it may be empty."""

    goal: str
    reading: str
    recommendations: str
    request: str


@dataclass(frozen=True, slots=True)
class Rating:
    statement: str  # empty for the return on time invested
    tallies: tuple[tuple[int, ...], ...]  # each time that it was asked, how many gave each mark
    words: tuple[tuple[str, int], ...]  # with how many said each


@dataclass(frozen=True, slots=True)
class Report:
    choices: Choices
    title: str
    date: datetime.date
    client: str
    signature: Signature
    participants: int  # known by name
    expected: int  # the head count, if it is more than those
    games: tuple[Game, ...]
    notes: tuple[Note, ...]  # the most voted first
    themes: tuple[Theme, ...]  # the most voted first
    voice: Voice
    lessons: tuple[Lesson, ...]
    lessons_chosen: bool  # by the coach, rather than by the votes
    actions: tuple[Action, ...]
    reviews: tuple[Action, ...]  # in a follow-up, the earlier actions as it found them
    agreed_on: tuple[datetime.date, ...]  # the dates of their workshops
    ratings: tuple[Rating, ...]
    practices: tuple[Practice, ...]  # the most discussed first

    @property
    def lang(self) -> str:
        return self.choices.lang

    @property
    def t(self) -> Translator:
        return self.choices.t

    @property
    def tables(self) -> list[tuple[Game, Table]]:
        return [(game, table) for game in self.games for table in game.tables]
