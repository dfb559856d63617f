"""The files that a workshop can become.

The app imports this as it starts, so the report and its writers are imported at first use.
"""

import re
import unicodedata
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from workshop.content.texts import Translator
from workshop.content.typography import plain
from workshop.store.models.workshop import Workshop

if TYPE_CHECKING:
    from workshop.exports.report.model import Report

OFFICE = "application/vnd.openxmlformats-officedocument"


@dataclass(frozen=True, slots=True)
class Format:
    writer: str  # a module of writers/
    media_type: str
    extension: str
    holds: str = "report"  # the last word of its file's name

    def write(self, report: "Report") -> bytes:
        """The report is laid out as a document first; the data files take it as it is."""
        from workshop.exports.report.layout import document

        writer = import_module(f"workshop.exports.writers.{self.writer}")
        return bytes(writer.write(document(report) if self.holds == "report" else report))


FORMATS = {
    "md": Format("markdown", "text/markdown", "md"),
    "html": Format("html", "text/html", "html"),
    "pdf": Format("pdf", "application/pdf", "pdf"),
    "docx": Format("word", f"{OFFICE}.wordprocessingml.document", "docx"),
    "xlsx": Format("excel", f"{OFFICE}.spreadsheetml.sheet", "xlsx", "data"),
    "csv": Format("notes_csv", "text/csv", "csv", "notes"),
    "jira": Format("jira", "text/csv", "csv", "jira"),
}


def file_name(workshop: Workshop, holds: str, extension: str, t: Translator) -> str:
    """Letters, digits and hyphens, which every system and mail program leaves alone."""
    title = unicodedata.normalize("NFC", plain(workshop.title))[:50]
    name = f"{workshop.date} {title} {t(f'report_data.file_{holds}')}"
    return f"{re.sub(' +', '-', name)}.{extension}"
