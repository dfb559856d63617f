"""The blocks that make up a document. The four document writers need to know only these.

Every string is plain text, and may hold line breaks and the marks of content/direction.py.
"""

import base64
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from workshop.content.direction import isolated
from workshop.debrief.charts import Chart
from workshop.store.models.rating import SCALE

PICTURE_MILLIMETRES = 150  # its longer side: a flip chart reads, and two fit on a page lying down
LEAST_DPI = 100


@dataclass(frozen=True, slots=True)
class Heading:
    level: int  # from 1, under the document's title
    text: str


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    style: Literal["lead", "aside", "prose"]


@dataclass(frozen=True, slots=True)
class Callout:
    title: str
    text: str
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Thread:
    """A lesson, from the game to the experiment."""

    number: int
    title: str
    weight: str
    steps: tuple[tuple[str, str], ...]  # a label and its text


@dataclass(frozen=True, slots=True)
class Tally:
    label: str
    mean: str
    counts: tuple[int, ...]  # for each mark, from 1
    told: str  # the counts, in words


@dataclass(frozen=True, slots=True)
class Scale:
    """A rating, with a tally for each time that it was asked."""

    title: str
    tallies: tuple[Tally, ...]
    lines: tuple[str, ...]

    @property
    def grid(self) -> "Grid":
        """For a format that draws no bars."""
        marks = (Column(str(mark), 1, numeric=True) for mark in SCALE)
        return Grid(
            (Column(self.title, 7), Column("", 2, strong=True), *marks),
            tuple((each.label, each.mean, *map(str, each.counts)) for each in self.tallies),
        )


@dataclass(frozen=True, slots=True)
class Figures:
    items: tuple[tuple[str, str], ...]  # a number, and what it counts


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    share: float  # of the page's width, in proportion to the other columns'
    numeric: bool = False
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Grid:
    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Picture:
    """A note's photo. Its card's text describes it."""

    note_id: int
    jpeg: bytes  # empty unless the choices ask for `photo_files`
    width: int
    height: int

    @property
    def millimetres(self) -> float:
        """Its width on the page."""
        fitting = PICTURE_MILLIMETRES / max(self.width, self.height)
        return self.width * min(fitting, 25.4 / LEAST_DPI)

    @property
    def data_url(self) -> str:
        return f"data:image/jpeg;base64,{base64.b64encode(self.jpeg).decode()}"


@dataclass(frozen=True, slots=True)
class Card:
    """A note or a moment."""

    tone: Literal["note", "moment"]
    text: str
    title: str = ""
    byline: str = ""
    cited: tuple[str, ...] = ()
    picture: Picture | None = None


Block: TypeAlias = Heading | Paragraph | Callout | Thread | Scale | Figures | Grid | Card | Chart


@dataclass(frozen=True, slots=True)
class Document:
    lang: str
    kicker: str
    title: str
    subtitle: str
    coach: str
    logo: bytes
    warning: str
    credits: str  # in small print, at the foot of a page that holds more
    opening: tuple[Block, ...] = ()  # under the title, with no chapter of its own
    body: tuple[Block, ...] = ()
    # Only the brief's: its blocks by page. A page that is too full shrinks, and never runs over.
    pages: tuple[tuple[Block, ...], ...] = ()


def joined(*parts: str) -> str:
    return " · ".join(isolated(part) for part in parts if part)


def grid(columns: Sequence[Column], rows: Sequence[Sequence[str]]) -> Grid:
    """A Grid without its empty columns."""
    filled = [index for index in range(len(columns)) if any(row[index] for row in rows)]
    return Grid(
        tuple(columns[index] for index in filled),
        tuple(tuple(row[index] for index in filled) for row in rows),
    )


def shortened(words: str, letters: int) -> str:
    """The text on one line, cut to `letters`, between two words if possible."""
    line = words.replace("\n", " ")
    if len(line) <= letters:
        return line
    cut = textwrap.wrap(line[: letters + 1], letters - 1, break_on_hyphens=False)[0]
    # Half a link would lead somewhere else.
    cut = re.sub(r"https?://\S*$", "", cut) if line[len(cut)] != " " else cut
    return cut.rstrip(" ,;.") + "…"
