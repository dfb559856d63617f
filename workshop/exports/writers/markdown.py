"""The Markdown report. It is a single file, so it describes charts in words and has no logo."""

import re
from collections.abc import Iterable

from workshop.debrief.charts import Chart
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

INLINE = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)")
# What would start a list or underline a heading.
LINE_START = re.compile(r"^(?=[-+=:])|^(\d+)(?=[.)](?:\s|$))")


def write(document: Document) -> bytes:
    parts = [
        f"# {_line(document.title)}",
        _line(f"{document.kicker} · {document.subtitle}"),
        document.warning and f"**{_line(document.warning)}**",
        # The opening has no heading of its own, so its headings move up a level.
        *(_block(block, raised=1) for block in document.opening),
        *map(_block, document.body),
        document.credits and f"---\n\n{_paragraph(document.credits)}",
        # The photos come last, so that the text above them can be read and edited.
        *(
            f"[photo-{block.picture.note_id}]: {block.picture.data_url}"
            for block in document.body
            if isinstance(block, Card) and block.picture
        ),
    ]
    return ("\n\n".join(filter(None, parts)) + "\n").encode()


def _block(block: Block, raised: int = 0) -> str:
    match block:
        case Heading(level, text):
            return f"{'#' * (level + 1 - raised)} {_line(text)}"
        case Paragraph(text, "prose"):
            return _paragraphs(text)
        case Callout(title, text):
            return f"## {_line(title)}\n\n{_paragraphs(text)}"
        case Thread(number, title, weight, steps):
            items = (f"**{label}** · {_paragraph(text)}" for label, text in steps)
            parts = [f"### {number}. {_line(title)}", _line(weight), _list(items)]
            return "\n\n".join(filter(None, parts))
        case Scale():
            return f"{_block(block.grid)}\n\n{_list(map(_line, block.lines))}"
        case Paragraph(text):
            return _line(text)
        case Figures(items):
            return " · ".join(f"**{number}** {label}" for number, label in items)
        case Grid(columns, rows):
            head = _row(column.title for column in columns)
            rule = "|" + "".join("---:|" if column.numeric else "---|" for column in columns)
            return "\n".join([head, rule, *map(_row, rows)])
        case Chart():
            return f"**{_line(block.title)}**\\\n{_line(block.description)}"
        case Card():
            parts = [
                block.title and f"**{_line(block.title)}**",
                f"![{_line(block.text)}][photo-{block.picture.note_id}]" if block.picture else "",
                _paragraphs(block.text),
                _list(map(_line, block.cited)),
                block.byline and f"— {_line(block.byline)}",
            ]
            quoted = "\n\n".join(filter(None, parts)).split("\n")
            return "\n".join(f"> {line}".rstrip() for line in quoted)


def _row(cells: Iterable[str]) -> str:
    return "| " + " | ".join("<br>".join(map(_line, cell.split("\n"))) for cell in cells) + " |"


def _list(items: Iterable[str]) -> str:
    return "\n".join("- " + item.replace("\n", "\n  ") for item in items)


def _paragraphs(text: str) -> str:
    return "\n\n".join(map(_paragraph, re.split(r"\n\s*\n", text)))


def _paragraph(text: str) -> str:
    return "\\\n".join(map(_line, text.split("\n")))


def _line(text: str) -> str:
    """The text on one line, escaped so that it shows as it was typed."""
    return LINE_START.sub(r"\1\\", INLINE.sub(r"\\\g<0>", text.replace("\n", " ").strip()))
