"""Versions 1 and 2 of workshop.json. Saved archives depend on it, whatever the database becomes.

A field named in REFERENCES holds a position, from 0, in one of the archive's own lists.
"""

import datetime
from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field

from workshop.store import limits

FORMAT: Final = "agile-workshop-archive"
VERSION: Final = 2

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
}

# Wider than a form allows, as the app adds to some names: a coach's own archive must open.
Name = Annotated[str, Field(max_length=3 * limits.NAME_LENGTH)]
Text = Annotated[str, Field(max_length=limits.NOTE_LENGTH)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Seconds = Annotated[float, Field(ge=0, le=10**10)]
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
    scope: Literal["table", "game", "workshop"]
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


class Note(Shape):
    text: Text
    source: Literal["coach", "participant", "observer"]
    visibility: Literal["private", "held", "shared"]
    author: Name | None
    written_at: Seconds | None
    debrief: Count | None
    phase: Name | None
    table: Count | None
    moment_id: Name | None
    merged_into: Count | None
    vote: Count | None
    votes: Count
    deleted: bool
    events: list[Citation]
    practices: list[Name]


class Action(Shape):
    text: Text
    owner: Name
    due: datetime.date | None
    sign: Text
    note: Count | None
    practice_id: Name | None
    status: Literal["planned", "worked", "mixed", "dropped"]
    outcome: Text


class AgendaStep(Shape):
    position: Count
    kind: Literal["welcome", "seating", "briefing", "play", "debrief", "break"]
    game: GameId | None
    title: Name
    minutes: Count
    started_at: Seconds | None
    ended_at: Seconds | None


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


class Report(Shape):
    omitted_sections: list[Name]
    names: bool
    coach: Name
    logo: bytes


class Archive(Shape):
    format: Literal["agile-workshop-archive"]
    version: Literal[1, 2]
    notice: Text
    workshop: Workshop
    report: Report
    participants: Annotated[list[Participant], Field(max_length=limits.PARTICIPANTS)]
    placements: list[Placement]
    apart: list[Apart]
    agenda: list[AgendaStep]
    tables: Annotated[list[Table], Field(max_length=limits.TABLES)]
    debriefs: list[Debrief]
    votes: list[Vote]
    notes: Annotated[list[Note], Field(max_length=limits.NOTES)]
    actions: list[Action]
    practices: list[Practice]
