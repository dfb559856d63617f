"""From a report to a file. The app imports this at its first export, to start sooner."""

from dataclasses import replace

from workshop.exports import progress
from workshop.exports.report import brief
from workshop.exports.report.choices import Choices
from workshop.exports.report.gathering import gather
from workshop.exports.report.layout import document
from workshop.exports.report.model import Report
from workshop.exports.snapshot import snapshot
from workshop.exports.writers import html, jira, markdown, pdf, sheets
from workshop.store.models import Workshop


def export(workshop: Workshop, choices: Choices, kind: str) -> bytes:
    progress.reach("gathering")
    with snapshot():
        report = gather(workshop, _needs(workshop, choices, kind))
    progress.reach("writing")
    return write(report, kind)


def _needs(workshop: Workshop, choices: Choices, kind: str) -> Choices:
    """Less what that kind of file never shows."""
    if kind in ("jira", "ics"):
        tables = frozenset(table.id for table in workshop.tables)
        return replace(choices, sections=choices.sections & {"actions"}, omitted_tables=tables)
    return brief.needs(choices) if kind in ("brief", "csv", "xlsx") else choices


def write(report: Report, kind: str) -> bytes:
    """`kind` is a key of FORMATS. The slow and large libraries load on use."""
    if kind == "docx":
        from workshop.exports.writers import word

        return word.write(document(report))
    if kind == "xlsx":
        from workshop.exports.writers import excel

        return excel.write(report)
    if kind == "ics":
        from workshop.exports.writers import calendar

        return calendar.write(report)
    if kind == "brief":
        return pdf.write(brief.document(report))
    if kind in ("csv", "jira"):
        return sheets.notes_csv(report) if kind == "csv" else jira.write(report)
    return {"md": markdown.write, "html": html.write, "pdf": pdf.write}[kind](document(report))
