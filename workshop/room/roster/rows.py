"""From text to rows of cells, whichever separator it uses."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html.parser import HTMLParser

from workshop.games.contract import Refusal
from workshop.room.roster import limits
from workshop.room.roster.decoding import tidy
from workshop.room.roster.headers import SURE, header_strength

SEPARATORS = "\t;,|"
# These are common in ordinary text, so they count as separators only if they split a header.
RARE_SEPARATORS = ":~^ "
SAMPLE_LINES = 200
SAMPLE_LETTERS = 20_000


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def rows_of(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """The non-empty rows, with their cells tidied."""
    rows: list[Row] = []
    size = 0
    for line, cells in lines:
        kept = cells[: limits.COLUMNS]
        if not any(kept):
            continue
        size += len(kept)
        if len(rows) == limits.ROWS or size > limits.CELLS:
            raise Refusal("roster.too_long", rows=limits.ROWS, cells=limits.CELLS)
        rows.append(Row(line, tuple(cell and tidy(cell[: limits.CELL_LETTERS]) for cell in kept)))
    return [row for row in rows if row.filled]


def split_text(text: str) -> list[Row]:
    if re.match(r"\s*<(!doctype|html|table|meta|head|body)\b", text, re.IGNORECASE):
        return rows_of(enumerate(_HtmlTable(text).rows, 1))
    if re.match(r'\s*(<\?xml|\{\s*"|\[\s*[{"])', text):
        raise Refusal("roster.not_a_list")
    if text.rstrip().count("\n") > 10 * limits.ROWS:
        raise Refusal("roster.too_long", rows=limits.ROWS, cells=limits.CELLS)
    text = re.sub(r'\A"?sep=.{1,3}\n', "\n", text, flags=re.IGNORECASE)
    # Columns lined up with spaces, or drawn as in Markdown, are columns too.
    readings = [*((text, mark) for mark in SEPARATORS), (re.sub(r" {2,}", "\t", text), "\t")]
    # A CSV that Excel opened with the wrong separator comes back with each line in quotes.
    unquoted = re.sub(r'(?m)^"(.*)"[;\t]*$', lambda line: line[1].replace('""', '"'), text)
    readings += [(unquoted, mark) for mark in SEPARATORS]
    best = max(readings, key=lambda reading: _strength(*reading))
    if _strength(*best) < SURE:
        readings = [best, *((text, mark) for mark in RARE_SEPARATORS)]
        best = max(readings, key=lambda reading: _strength(*reading))
    if _strength(*best):
        return rows_of(_split(*best))
    return _split_without_header(text)


def _sample(text: str) -> list[str]:
    return text.lstrip("\n")[:SAMPLE_LETTERS].split("\n")[:SAMPLE_LINES]


def _strength(text: str, separator: str) -> int:
    rows = [_split_line(line, separator)[: limits.COLUMNS] for line in _sample(text)]
    if separator in RARE_SEPARATORS:
        rows = [row for row in rows if len(row) >= (3 if separator == " " else 2)]
        if separator == " " and len({len(row) for row in rows}) > 1:
            return 0
        if len(rows) < 2 or any(mark in text for mark in "\t;"):
            return 0
    # "Participants" alone on its line says nothing of the separator.
    strengths = ((header_strength(row), len(row)) for row in rows)
    return max(
        (strength for strength, width in strengths if strength >= SURE or width > 1), default=0
    )


def _split_without_header(text: str) -> list[Row]:
    lines = [line for line in _sample(text) if line.strip()]
    if len(lines) == 1 or re.search(r"@[^\s<>]*> *[;,] *[^\s;,]", text[:5000]):
        return rows_of(_one_after_another(text))
    for separator in SEPARATORS:
        split = [line for line in lines if len(_split_line(line.strip(" "), separator)) > 1]
        if split and separator in ",;" and all(_lists_people(line, separator) for line in split):
            return rows_of(_one_after_another(text))
        if len(split) <= len(lines) / 2:
            continue
        # "Dubœuf, Hélène" is one name, not two columns.
        if separator != "," or not all(re.fullmatch(r"[^,@]+, [^,@]+", line) for line in split):
            return rows_of(_split(text, separator))
    return rows_of((number, [line]) for number, line in enumerate(text.split("\n"), 1))


def _lists_people(line: str, separator: str) -> bool:
    """Whether a line is three full names or more, as in a sentence."""
    cells = line.strip().rstrip(separator).split(separator + " ")
    return len(cells) > 2 and all(" " in cell.strip() and "@" not in cell for cell in cells)


def _one_after_another(text: str) -> Iterator[tuple[int, list[str]]]:
    """Names that follow each other on a line, as in the "To" field of an e-mail."""
    separator = next((mark for mark in "\t;|," if mark in text), ",")
    for number, line in enumerate(text.split("\n"), 1):
        for item in re.finditer(rf'(?:"[^"]{{0,200}}"|[^{separator}]){{1,1000}}', line):
            yield number, [item[0]]


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    done = 0
    try:
        for cells in reader:
            yield done + 1, cells
            done = reader.line_num
    except csv.Error:
        # A quote that is never closed must not swallow the people below it.
        for number, line in enumerate(text.split("\n")[done:], done + 1):
            yield number, _split_line(line, separator)


def _split_line(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return [cell.strip().strip('"') for cell in line.split(separator)]


class _HtmlTable(HTMLParser):
    """Some sites' "Excel" files are a web page that holds a table."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.rows: list[list[str]] = [[]]
        self.in_cell = False
        try:
            self.feed(page)
        except AssertionError as error:  # how the parser rejects a broken declaration
            raise Refusal("roster.not_a_list") from error

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "tr":
            self.rows.append([])
            self.in_cell = False
        elif tag in ("td", "th"):
            self.rows[-1].append("")
            self.in_cell = True

    def handle_endtag(self, tag: str) -> None:
        self.in_cell = self.in_cell and tag not in ("td", "th", "table")

    def handle_data(self, data: str) -> None:
        if self.in_cell:
            self.rows[-1][-1] = (self.rows[-1][-1] + data)[: limits.CELL_LETTERS]
