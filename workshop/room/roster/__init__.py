"""Reads the names in a list of attendees, as typed or as some service exported it.

bytes → text (decoding) → rows (rows, xlsx) → header and columns (layout) → people (people)
"""

from dataclasses import dataclass

from workshop.games.contract import Phrase, Refusal, phrase
from workshop.room.roster import limits
from workshop.room.roster.decoding import decode
from workshop.room.roster.layout import Section, name_columns, sections_of
from workshop.room.roster.people import LeftOut, Reading, read_people
from workshop.room.roster.rows import Row, split_text
from workshop.room.roster.xlsx import split_workbook
from workshop.store.limits import PARTICIPANTS


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    example: str


@dataclass(frozen=True)
class Roster:
    names: list[str]
    left_out: list[LeftOut]
    doubts: list[Phrase]
    columns: list[Column]
    picked: tuple[int, ...]  # a full name's column, or a first name's and a last name's
    sheets: list[str]
    sheet: str


@dataclass(frozen=True)
class _Attempt:
    sheet: str
    section: Section
    picked: tuple[int, ...]
    reading: Reading


def read_names(data: bytes) -> Roster:
    """Like `read_roster`, but refuses a file in which no name is found."""
    roster = read_roster(data)
    if not roster.names:
        raise Refusal("roster.no_names")
    return roster


def read_roster(data: bytes, sheet: str = "", columns: tuple[int, ...] = ()) -> Roster:
    """The file's roster, which may have no names. The coach may pick the sheet and the columns."""
    sheets, doubts = _sheets(data)
    attempts = [
        _attempt(title, section)
        for title, rows in sheets.items()
        if title == sheet or sheet not in sheets
        for section in sections_of(rows)
    ]
    # On a tie the first wins: an attendance report lists its people, then their joins and leaves.
    best = max(attempts, key=_score)
    if others := sorted({a.sheet for a in attempts if a.reading.names} - {best.sheet}):
        doubts.append(phrase("roster.doubt_sheets", sheet=best.sheet, others=others))
    section = best.section
    if columns and columns != best.picked:
        best = _Attempt(best.sheet, section, columns, read_people(section, [columns]))
    if len(best.reading.names) > PARTICIPANTS:
        raise Refusal("roster.too_many", most=PARTICIPANTS)
    return Roster(
        names=best.reading.names,
        left_out=sorted(
            best.reading.left_out + _outside(section, sheets[best.sheet]), key=lambda out: out.line
        ),
        doubts=doubts + best.reading.doubts,
        columns=[
            Column(column, section.title(column), values[0])
            for column in range(section.width)
            if (values := section.values(column))
        ],
        picked=best.picked,
        sheets=list(sheets),
        sheet=best.sheet,
    )


def _sheets(data: bytes) -> tuple[dict[str, list[Row]], list[Phrase]]:
    """The content decides how a file is read, never its extension."""
    if len(data) > limits.FILE_BYTES:
        raise Refusal("roster.too_big", size=limits.FILE_BYTES // limits.MEGABYTE)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("roster.old_excel")
    doubts = []
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        sheets = split_workbook(data)
    else:
        text, guessed = decode(data)
        sheets = {"": split_text(text)}
        doubts = [phrase("roster.doubt_encoding")] if guessed else []
    sheets = {title: rows for title, rows in sheets.items() if rows}
    if not sheets:
        raise Refusal("roster.empty")
    return sheets, doubts


def _attempt(sheet: str, section: Section) -> _Attempt:
    sources, doubts = name_columns(section)
    if not sources:
        return _Attempt(sheet, section, (), Reading())
    reading = read_people(section, sources)
    reading.doubts[:0] = doubts
    return _Attempt(sheet, section, sources[0], reading)


def _score(attempt: _Attempt) -> tuple[bool, int]:
    names = set(attempt.reading.names)
    return bool(names and attempt.section.labels), len(names)


def _outside(section: Section, rows: list[Row]) -> list[LeftOut]:
    inside = {row.line for row in section.rows} | {section.header.line if section.header else 0}
    why = phrase("roster.out_elsewhere")
    return [
        LeftOut(row.line, " · ".join(row.filled), why) for row in rows if row.line not in inside
    ]
