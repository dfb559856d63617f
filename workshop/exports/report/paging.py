"""Shares the brief's blocks out among pages, with the sizes of templates/report/, in points.

The preview must say what fits at each pause in typing. Asking Typst would be exact, but it keeps
the memory of each document that it sets, and Windows on ARM has none.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil

from PIL import ImageFont

from workshop.content.files import STATIC
from workshop.exports.report.blocks import (
    Block,
    Callout,
    Card,
    Document,
    Figures,
    Grid,
    Heading,
    Paragraph,
    Scale,
    Thread,
)
from workshop.exports.report.signature import logo_size

MM = 72 / 25.4
WIDTH, HEIGHT = 170 * MM, 255 * MM
CAPITAL, LEADING = 0.705, 0.62  # in ems: a line's height, and the space between two
LEAST_SCALE = 0.93  # a lone page shrinks this much, rather than leave a few lines to a second
EM = 200  # the size at which words are measured


def paged(
    head: Document, blocks: Sequence[Block], *, split: bool = True
) -> list[tuple[Block, ...]]:
    """A heading stays with what follows it. Without `split`, so does all of a short section."""
    pages: list[list[Block]] = [[]]
    foot = _text(head.credits, 7) + 12 if head.credits else 0  # on the last page
    used, waiting = _title(head), list(reversed(blocks))
    if used + sum(map(_height, blocks)) + foot <= HEIGHT / LEAST_SCALE:
        return [tuple(blocks)]
    while waiting:
        block, page = waiting.pop(), pages[-1]
        room = HEIGHT - used - (0 if waiting else foot)
        if _height(block) <= room:
            page.append(block)
            used += _height(block)
            continue
        rows = _rows_within(block, room) if isinstance(block, Grid) and split else 0
        if isinstance(block, Grid) and rows > 1:
            page.append(Grid(block.columns, block.rows[:rows]))
            waiting.append(Grid(block.columns, block.rows[rows:]))
        elif pages[1:] and all(isinstance(each, Heading) for each in page):
            page.append(block)  # taller than any page: the page after it says so, even empty
        else:
            waiting.append(block)
            for _ in range(_following(page, block, split)):
                waiting.append(page.pop())
        pages.append([])
        used = 0
    return [tuple(page) for page in pages]


def _following(page: Sequence[Block], block: Block, split: bool) -> int:
    """How many of a page's last blocks go with this one to the next page."""
    headings = [n for n, each in enumerate(page) if isinstance(each, Heading)]
    if not headings or isinstance(block, Heading | Callout):
        return 0
    section = page[headings[-1] :]
    is_short = headings[-1] and sum(map(_height, section)) < HEIGHT / 5
    return len(section) if len(section) == 1 or (is_short and not split) else 0


def _title(head: Document) -> float:
    logo_width, logo_height = logo_size(head.logo) if head.logo else (-8, 0)
    title = _text(head.title, 25, WIDTH - (logo_width + 8) * MM, bold=True, leading=0.42)
    return max(18 + title, logo_height * MM) + 12 + _text(head.subtitle, 11) + 5


def _rows_within(grid: Grid, room: float) -> int:
    heights = _rows(grid)
    return next((n for n in range(len(grid.rows)) if sum(heights[: n + 2]) > room), len(grid.rows))


def _rows(grid: Grid) -> list[float]:
    """The header's height, with the space above it, then each row's."""
    share = WIDTH / sum(column.share for column in grid.columns)

    def height(cells: Sequence[str], *, header: bool = False) -> float:
        return 4 * MM + max(
            _text(cell, 9, column.share * share - 4.4 * MM, bold=column.strong or header)
            for cell, column in zip(cells, grid.columns, strict=True)
        )

    titles = [column.title for column in grid.columns]
    return [9 + height(titles, header=True), *map(height, grid.rows)]


def _height(block: Block) -> float:
    """With the space above it."""
    match block:
        case Heading(_, text):
            return 18 + _text(text, 13, bold=True)
        case Paragraph(text, style):
            return 9 + _text(text, 9 if style == "aside" else 10)
        case Callout(_, text):
            return 14 + 8 * MM + 14 + _text(text, 10.5, WIDTH - 10 * MM)
        case Thread(_, title, weight, steps):
            beside = _width(weight, bold=False) * 8 + 4 * MM
            head = max(6 * MM, _text(title, 11, WIDTH - 9 * MM - beside, bold=True))
            return 14 + head + sum(8 + _text(text, 9.5, WIDTH - 37 * MM) for _, text in steps)
        case Scale(title, tallies, lines):
            width = WIDTH - 50 * MM * len(tallies)
            words = _text(title, 10, width, bold=True) + sum(
                7 + _text(x, 8.5, width) for x in lines
            )
            return 11 + max(words, 18 * MM)
        case Figures():
            return 9 + 7 * MM + 15
        case Card():
            small = sum(
                6 + _text(x, 8.5, WIDTH - 7 * MM) for x in (*block.cited, block.byline) if x
            )
            return 11 + 2.4 * MM + _text(block.text, 10, WIDTH - 4 * MM) + small
        case Grid():
            return sum(_rows(block))
    raise TypeError(f"The brief holds no {type(block).__name__}")


def _text(
    text: str, size: float, width: float = WIDTH, *, bold: bool = False, leading: float = LEADING
) -> float:
    lines = sum(_lines(line, width / size, bold) for line in text.split("\n"))
    return size * (lines * CAPITAL + (lines - 1) * leading)


def _lines(line: str, ems: float, bold: bool) -> int:
    count, taken, space = 1, 0.0, _width(" ", bold)
    for word in line.split(" "):
        width = _width(word, bold)
        if taken and taken + width > ems:
            count, taken = count + 1, 0
        over = max(ceil(width / ems) - 1, 0)
        count, taken = count + over, taken + width - over * ems + space
    return count


@lru_cache(maxsize=4096)
def _width(word: str, bold: bool) -> float:
    """In ems. Chinese and emoji come from another font, in which they are square."""
    narrow = "".join(letter for letter in word if unicodedata.east_asian_width(letter) != "W")
    return _font(bold).getlength(narrow) / EM + len(word) - len(narrow)


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    name = "Nunito-ExtraBold.ttf" if bold else "Nunito-Regular.ttf"
    return ImageFont.truetype(STATIC / "fonts" / "print" / name, EM)
