"""A report as rows and lines, for the writers of data."""

import csv
import datetime
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from workshop.content.direction import unmarked
from workshop.exports.report.model import Action, Report
from workshop.exports.report.notes_chapter import citation, in_words
from workshop.store.models.rating import SCALE

Cell: TypeAlias = str | int | datetime.date | None


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    columns: list[str]
    rows: list[list[Cell]]


def notes(report: Report) -> Sheet:
    rows: list[list[Cell]] = [
        [
            in_words(note, report.t),
            "\n".join(practice.name for practice in note.practices),
            "\n".join(citation(event, report.t) for event in note.events),
            note.votes,
            note.source,
            note.author,
            note.phase.name if note.phase else "",
            report.t("report.private" if note.private else "report_data.shared"),
            "\n".join(note.merged),
            note.question.words if note.question else "",
            note.theme,
            note.moment,
        ]
        for note in report.notes
    ]
    columns = ("note", "practices", "events", "votes", "source", "author", "phase", "visibility")
    return _sheet(report, "notes", (*columns, "merged", "question", "theme", "moment"), rows)


def actions(report: Report) -> Sheet:
    rows: list[list[Cell]] = [
        [
            action.text,
            action.owner,
            action.due,
            action.sign,
            action.practice.name if action.practice else "",
            action.followed_up(report.t),
            action.outcome,
        ]
        for action in (*report.reviews, *report.actions)
    ]
    return _sheet(
        report,
        "actions",
        ("action", "owner", "due", "sign", "practice", "follow_up", "outcome"),
        rows,
    )


def ratings(report: Report) -> Sheet:
    """A row for each time that a statement was asked, with how many gave each mark."""
    rows: list[list[Cell]] = [
        [rating.statement or report.t("ratings.return"), sum(counts), *counts]
        for rating in report.ratings
        for counts in rating.tallies
    ]
    sheet = _sheet(report, "ratings", ("statement", "answers"), rows)
    return Sheet(sheet.name, sheet.columns + [str(mark) for mark in SCALE], rows)


def scores(report: Report) -> Sheet:
    """Each game has its own columns, which are empty in another game's rows."""
    titles = list(dict.fromkeys(title for _, table in report.tables for title in table.columns))
    rows: list[list[Cell]] = [
        [
            game.title,
            table.name,
            report.t("report_data.over" if table.over else "report_data.in_play"),
            *map(dict(zip(table.columns, row, strict=True)).get, titles),
        ]
        for game, table in report.tables
        for row in table.rows
    ]
    sheet = _sheet(report, "scores", ("game", "table", "state"), rows)
    return Sheet(sheet.name, sheet.columns + titles, rows)


def events(report: Report) -> Sheet:
    rows: list[list[Cell]] = [
        [game.title, table.name, event.round, event.text]
        for game, table in report.tables
        for event in table.events
    ]
    return _sheet(report, "events", ("game", "table", "round", "event"), rows)


def _sheet(report: Report, name: str, columns: Sequence[str], rows: list[list[Cell]]) -> Sheet:
    titles = [report.t(f"report_data.column_{column}") for column in columns]
    return Sheet(report.t(f"report_data.sheet_{name}"), titles, rows)


def notes_csv(report: Report) -> bytes:
    """Excel needs the BOM to read UTF-8, and splits on the separator of its own language."""
    sheet = notes(report)
    separator = ";" if report.lang == "fr" else ","
    return as_csv([sheet.columns, *sheet.rows], separator).encode("utf-8-sig")


def as_csv(rows: Iterable[Sequence[Cell]], separator: str) -> str:
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows(
        [_inert(as_data(cell)) for cell in row] for row in rows
    )
    return written.getvalue()


def as_data(cell: Cell) -> Cell:
    return unmarked(cell) if isinstance(cell, str) else cell


def _inert(cell: Cell) -> Cell:
    """CSV has no way to say "this is text", so an apostrophe keeps a formula from running."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell


def action_lines(report: Report) -> str:
    """For a task board, which makes a card of each line that is pasted."""
    lines = []
    for action in report.actions:
        details = ", ".join(filter(None, (action.owner, report.t.say(action.due or ""))))
        lines.append(action.text.replace("\n", " ") + (f" ({details})" if details else ""))
    return "\n".join(lines)


def action_details(report: Report, action: Action) -> str:
    details = {
        "owner": action.owner,
        "sign": action.sign,
        "practice": action.practice.name if action.practice else "",
        "follow_up": action.followed_up(report.t),
        "outcome": action.outcome,
        "workshop": f"{report.title}, {report.t.say(report.date)}",
    }
    lines = [
        report.t("report_data.detail", name=report.t(f"report_data.column_{name}"), value=value)
        for name, value in details.items()
        if value
    ]
    return "\n".join([action.text, "", *lines])
