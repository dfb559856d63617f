"""Versions 1 to 4 of workshop.json. Saved archives depend on it, whatever the database becomes.

A field named in REFERENCES holds a position, from 0, in one of the archive's own lists.
"""

import datetime
from dataclasses import astuple
from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from workshop.content.texts import Told
from workshop.content.written_guides import WrittenGuide
from workshop.store import limits
from workshop.store.models.workshop import Medium

FORMAT: Final = "agile-workshop-archive"
VERSION: Final = 4
PHOTO_NAME = r"^photos/[0-9]{1,5}\.jpg$"

REFERENCES = {
    "participant": "participants",
    "one": "participants",
    "other": "participants",
    "table": "tables",
    "moment_table": "tables",
    "debrief": "debriefs",
    "vote": "votes",
    "note": "notes",
    "merged_into": "notes",
    "theme": "notes",
    "asked": "questions",
    "answers": "questions",
    "about": "moments",
}

# Wider than a form allows, as the app adds to some names: a coach's own archive must open.
Name = Annotated[str, Field(max_length=3 * limits.NAME_LENGTH)]
Text = Annotated[str, Field(max_length=limits.NOTE_LENGTH)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Seconds = Annotated[float, Field(ge=0, le=10**10)]


def _within_limit(sentence: Told) -> Told:
    if any(len(text) > limits.NOTE_LENGTH for words in astuple(sentence) for text in words):
        raise ValueError
    return sentence


Sentence = Annotated[Told, AfterValidator(_within_limit)]
Status = Literal["planned", "worked", "mixed", "dropped"]
Marks = Annotated[list[Count], Field(min_length=5, max_length=5)]
GameId = Annotated[str, Field(max_length=limits.NAME_LENGTH)]


class Shape(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, ser_json_bytes="base64", val_json_bytes="base64"
    )


class Workshop(Shape):
    title: Name
    date: datetime.date
    client: Name
    language: Literal["fr", "en"]
    rehearsal: bool
    goal: Text = ""  # from version 4
    starts_at: datetime.time | None = None  # from version 4
    head_count: Annotated[int, Field(ge=1, le=limits.PARTICIPANTS)] | None = None  # from version 4
    medium: Medium | None = None  # from version 4
    one_screen: bool = False  # from version 4


class Participant(Shape):
    name: Name
    observer: bool


class Event(Shape):
    id: Name
    kind: Name
    data: dict[str, Any]


class Entry(Shape):
    at: Seconds
    undoes: Count | None  # the number of an entry, from 1
    events: list[Event]


class Seat(Shape):
    participant: Count
    place: Count | None
    host: bool


class Table(Shape):
    name: Name
    game: GameId
    in_report: bool
    revealed_step: Count | None = None  # from version 2
    seats: list[Seat]
    log: Annotated[list[Entry], Field(min_length=1)]


class Debrief(Shape):
    game: GameId
    scope: Literal["table", "game", "workshop", "none"]
    table: Count | None
    length: Count
    finished: bool
    phase: Name
    time_left: dict[Name, Seconds]
    moment_table: Count | None
    moment_id: Name | None
    own_question: Text
    question: Count
    listening: bool
    asked: Count | None = None  # from version 3
    guide_id: Name | None = None  # from version 3
    guide: WrittenGuide | None = None  # from version 3


class Moment(Shape):
    table: Count | None
    table_name: Name
    key: Name | None
    text: Sentence | None
    practices: list[Name]
    event_ids: list[Name]
    aliases: dict[Name, Annotated[dict[Literal["fr", "en"], Name], Field(min_length=2)]]


class Question(Shape):
    debrief: Count | None
    phase: Name | None
    words: Sentence
    about: Count | None
    names: bool
    has_facts: bool


class Candidate(Shape):
    vote: Count
    dots: Count


class Ballot(Shape):
    participant: Count
    spent: Count


class Vote(Shape):
    debrief: Count
    allowance: Count
    closed: bool
    ballots: list[Ballot]


class Citation(Shape):
    table: Count
    event_id: Name
    borrowed: bool = False  # from version 3


class Note(Shape):
    text: Text
    source: Literal["coach", "participant", "observer"]
    visibility: Literal["private", "held", "withheld", "shared"]
    author: Name | None
    written_at: Seconds | None
    debrief: Count | None
    phase: Name | None
    table: Count | None
    moment_id: Name | None
    merged_into: Count | None
    vote: Count | None  # the last vote that it stood in, which is all that versions 1 and 2 hold
    votes: Count
    deleted: bool
    events: list[Citation]
    practices: list[Name]
    # From version 3.
    kind: Literal["words", "fact", "theme"] = "words"
    answers: Count | None = None
    about: Count | None = None
    theme: Count | None = None
    round: Count | None = None
    sorted_step: Count | None = None
    earlier_votes: list[Candidate] = []
    borrowed_practices: list[Name] = []
    unaccepted_practices: list[Name] = []
    photo: Annotated[str, Field(pattern=PHOTO_NAME)] | None = None  # a file beside workshop.json

    @property
    def stood_in(self) -> list[Candidate]:
        """Dots that name no vote go to the first."""
        if self.vote is None and not self.votes:
            return self.earlier_votes
        return [*self.earlier_votes, Candidate(vote=self.vote or 0, dots=self.votes)]


class Action(Shape):
    text: Text
    owner: Name
    due: datetime.date | None
    sign: Text
    note: Count | None
    practice_id: Name | None
    status: Status
    outcome: Text


class Review(Shape):
    agreed_on: datetime.date
    text: Text
    owner: Name
    due: datetime.date | None
    sign: Text
    practice_id: Name | None
    status: Status
    outcome: Text
    recorded: bool


class Rater(Shape):
    participant: Count


class Rating(Shape):
    statement: Name
    closed: bool
    phones: Marks
    hands: Marks
    words: Annotated[list[Name], Field(max_length=limits.WORDS)]
    heard: Text
    raters: list[Rater]


class Lesson(Shape):
    note: Count | None
    practice_id: Name | None
    title: Name


class Brief(Shape):
    reading: Text = ""
    recommendations: Text = ""
    request: Text = ""
    lessons: Annotated[list[Lesson], Field(max_length=limits.LESSONS)] | None = None


class AgendaStep(Shape):
    position: Count
    kind: Literal["welcome", "seating", "briefing", "play", "debrief", "break", "review", "closing"]
    game: GameId | None
    variant: Name | None = None
    title: Name
    minutes: Count
    started_at: Seconds | None
    ended_at: Seconds | None
    guide_id: Name | None = None  # from version 3


class Placement(Shape):
    participant: Count
    game: GameId
    table_number: Annotated[int, Field(ge=0, le=limits.PARTICIPANTS)]
    group_number: Annotated[int, Field(ge=0, le=limits.PARTICIPANTS)] | None


class Apart(Shape):
    one: Count
    other: Count


class Practice(Shape):
    id: Annotated[str, Field(pattern=r"^own-[0-9a-f]{12}$")]
    name: Name
    summary: Text
    problem: Text
    signs: Text
    experiment: Text
    misuse: Text
    reading: Text


class OwnGuide(Shape):
    id: Annotated[str, Field(pattern=r"^own-[0-9a-f]{12}$")]
    written: WrittenGuide


class Report(Shape):
    omitted_sections: list[Name]
    names: bool
    coach: Name
    logo: bytes
    all_moments: bool = False  # from version 4


class Archive(Shape):
    format: Literal["agile-workshop-archive"]
    version: Literal[1, 2, 3, 4]
    notice: Text
    workshop: Workshop
    report: Report
    participants: Annotated[list[Participant], Field(max_length=limits.PARTICIPANTS)]
    placements: list[Placement]
    apart: list[Apart]
    agenda: list[AgendaStep]
    tables: Annotated[list[Table], Field(max_length=limits.TABLES)]
    debriefs: list[Debrief]
    moments: list[Moment] = []  # from version 3
    questions: list[Question] = []  # from version 3
    votes: list[Vote]
    notes: Annotated[list[Note], Field(max_length=limits.NOTES)]
    actions: Annotated[list[Action], Field(max_length=limits.ACTIONS)]
    practices: list[Practice]
    guides: list[OwnGuide] = []  # from version 3
    # From version 4.
    brief: Brief = Brief()
    ratings: Annotated[list[Rating], Field(max_length=limits.RATINGS)] = []
    reviews: Annotated[list[Review], Field(max_length=limits.ACTIONS)] = []
