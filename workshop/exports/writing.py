"""From a report to a file. The app imports this at its first export, to start sooner."""

from workshop.exports.report import brief
from workshop.exports.report.layout import document
from workshop.exports.report.model import Report
from workshop.exports.writers import html, jira, markdown, pdf, sheets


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
