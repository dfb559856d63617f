"""Where the people are in a sheet: under which header, and in which columns."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from workshop.games.contract import Phrase, phrase
from workshop.room.roster.headers import (
    SURE,
    Holds,
    Label,
    Whose,
    header_strength,
    label_of,
    puts_last_name_first,
)
from workshop.room.roster.names import is_heading, is_name
from workshop.room.roster.rows import Row

SAMPLE_ROWS = 100
MOST_HEADERS = 100


@dataclass
class Section:
    """A header, or none, and the rows under it."""

    header: Row | None
    rows: list[Row] = field(default_factory=list)

    @cached_property
    def labels(self) -> dict[int, Label]:
        cells = self.header.cells if self.header else ()
        return {column: label for column, cell in enumerate(cells) if (label := label_of(cell))}

    @cached_property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def holding(self, holds: Holds) -> list[int]:
        return [column for column, label in self.labels.items() if label.holds == holds]

    def title(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def values(self, column: int) -> list[str]:
        return [cell for row in self.rows[:SAMPLE_ROWS] if (cell := row.cell(column))]


def sections_of(rows: list[Row]) -> list[Section]:
    """Each table of a sheet. A repeated header, as on each page, continues the same table."""
    sure = (row.line for row in rows if header_strength(row.cells) >= SURE)
    headers = set(islice(sure, MOST_HEADERS))
    if not headers:
        unsure = _unsure_header(rows)
        return [Section(unsure, rows[rows.index(unsure) + 1 :] if unsure else rows)]
    sections: dict[tuple[str, ...], Section] = {}
    current = Section(None)
    for row in rows:
        if row.line in headers:
            current = sections.setdefault(tuple(map(str.lower, row.filled)), Section(row))
        else:
            current.rows.append(row)
    *above, last = sections.values()
    return [*(section for section in above if not _is_summary(section, last)), last]


def _is_summary(section: Section, below: Section) -> bool:
    """Whether this is a few pairs such as "Name: March workshop", above a fuller table."""
    pairs = section.header is not None and len(section.header.filled) == 2
    return pairs and len(section.rows) < 10 and len(section.labels) == 1 < len(below.labels)


def _unsure_header(rows: list[Row]) -> Row | None:
    wide = [row for row in rows if len(row.filled) > 1]
    tabular = len(wide) > len(rows) / 2
    for row in rows[:10]:
        strength = header_strength(row.cells)
        if tabular and len(row.filled) == 1:
            continue  # a title
        if strength and row is rows[0] and not tabular:
            return row
        # "Participant" is not a header if it is also the role of someone below.
        below = {cell for other in wide[:SAMPLE_ROWS] if other is not row for cell in other.filled}
        if strength and tabular and below.isdisjoint(row.filled):
            return row
    # An unrecognised header has a word in a column where the rows below have addresses or numbers.
    table = wide if tabular else rows
    if len(table) > 2 and all(map(is_name, table[0].filled)):
        for column, cell in enumerate(table[0].cells):
            under = [row.cell(column) for row in table[1:SAMPLE_ROWS]]
            if cell and all(value and not is_name(value) for value in under):
                return table[0]
    return None


def name_columns(section: Section) -> tuple[list[tuple[int, ...]], list[Phrase]]:
    """The sources of names, best first, and the doubts. A row with no name tries the next source.

    A source is a full name's column, or a first name's and a last name's columns.
    """
    ranked = sorted(_labelled(section), key=lambda source: _rank(section, *source), reverse=True)
    if not ranked:
        return _guess_columns(section)
    best, whose = ranked[0]
    titles = [section.title(column) for column in best]
    doubts = []
    if whose == Whose.BUYER:
        doubts.append(phrase("roster.doubt_buyer"))
    if len(best) == 1 and puts_last_name_first(titles[0]):
        doubts.append(phrase("roster.doubt_order", column=titles[0]))
    filled = [column for column in best if section.values(column)]
    if len(filled) == 1 and all(" " not in value for value in section.values(filled[0])):
        doubts.append(phrase("roster.doubt_half", column=section.title(filled[0])))
    for columns, other in ranked[1:]:
        if other == whose and len(columns) == len(best) and section.values(columns[0]):
            rival = section.title(columns[0])
            doubts.append(phrase("roster.doubt_rival", column=titles[0], other=rival))
            break
    spare = [columns for columns, other in ranked[1:] if other >= Whose.ANYONE]
    return [best, *spare], doubts


def _labelled(section: Section) -> list[tuple[tuple[int, ...], Whose]]:
    def whose(column: int) -> Whose:
        return section.labels[column].whose

    firsts, lasts, names = (section.holding(h) for h in (Holds.FIRST, Holds.LAST, Holds.NAME))
    if lasts and not firsts:
        firsts, names = names, []  # "Name" beside "Surname"
    sources: list[tuple[tuple[int, ...], Whose]] = []
    free = lasts + names
    for first in sorted(firsts, key=whose, reverse=True):
        side = [c for c in free if (whose(c) == Whose.BUYER) == (whose(first) == Whose.BUYER)]
        side.sort(key=lambda c: (not section.values(c), whose(c) != whose(first), c not in lasts))
        free = [column for column in free if column not in side[:1]]
        sources.append(((first, *side[:1]), whose(first)))
    return sources + [((column,), whose(column)) for column in section.holding(Holds.FULL) + free]


def _rank(section: Section, columns: tuple[int, ...], whose: Whose) -> tuple[int, ...]:
    filled = sum(map(is_name, section.values(columns[0])))
    whole = len(columns) == 2 or section.labels[columns[0]].holds not in (Holds.FIRST, Holds.LAST)
    return filled > 0, whose > Whose.BUYER, whole, whose, len(columns), filled


def _guess_columns(section: Section) -> tuple[list[tuple[int, ...]], list[Phrase]]:
    """Without a header, picks the first column whose cells look like different people's names."""
    wide = Section(None, [row for row in section.rows if len(row.filled) > 1])
    if len(wide.rows) <= len(section.rows) / 2:
        used = max(range(section.width), key=lambda c: len(section.values(c)), default=0)
        return [(used,)], _title_doubt(section.rows)
    unlabelled = (column for column in range(wide.width) if column not in section.labels)
    likely = [column for column in unlabelled if _looks_like_people(wide, column)]
    if not likely:
        return [], []
    first = likely[0]
    words = [len(value.split()) for value in wide.values(first)]
    if first + 1 in likely and words.count(1) > len(words) / 2:
        # Capitals mark the last name.
        upper = [all(map(str.isupper, wide.values(column))) for column in (first, first + 1)]
        pair = (first + 1, first) if upper == [True, False] else (first, first + 1)
        return [pair], [phrase("roster.doubt_pair", first=pair[0] + 1, last=pair[1] + 1)]
    return [(first,)], [phrase("roster.doubt_no_header", column=first + 1)]


def _title_doubt(rows: list[Row]) -> list[Phrase]:
    """A first line that stands apart from a list may be its title, or its first person."""
    if len(rows) < 3 or is_heading(rows[0].filled[0]):
        return []
    apart = rows[1].line - rows[0].line > 1 == rows[2].line - rows[1].line
    return [phrase("roster.doubt_title", text=rows[0].filled[0])] if apart else []


def _looks_like_people(section: Section, column: int) -> bool:
    names = {v for v in section.values(column) if is_name(v) and not is_heading(v)}
    return len(names) > min(len(section.rows), SAMPLE_ROWS) / 2
