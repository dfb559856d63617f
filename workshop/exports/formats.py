"""The export formats and their file names. writing.py writes the files."""

import re
import unicodedata
from dataclasses import dataclass

from workshop.content.texts import Translator
from workshop.content.typography import plain
from workshop.store.models import Workshop

OFFICE = "application/vnd.openxmlformats-officedocument"


@dataclass(frozen=True, slots=True)
class Format:
    media_type: str
    extension: str
    holds: str = "report"  # the last word of its file's name


FORMATS = {
    "brief": Format("application/pdf", "pdf", "brief"),
    "md": Format("text/markdown", "md"),
    "html": Format("text/html", "html"),
    "pdf": Format("application/pdf", "pdf"),
    "docx": Format(f"{OFFICE}.wordprocessingml.document", "docx"),
    "xlsx": Format(f"{OFFICE}.spreadsheetml.sheet", "xlsx", "data"),
    "csv": Format("text/csv", "csv", "notes"),
    "jira": Format("text/csv", "csv", "jira"),
    "ics": Format("text/calendar", "ics", "reviews"),
}


def file_name(workshop: Workshop, holds: str, extension: str, t: Translator) -> str:
    """A name of letters, digits and hyphens, which every system and mail program leaves alone."""
    title = unicodedata.normalize("NFC", plain(workshop.title))[:50]
    name = f"{workshop.date} {title} {t(f'report_data.file_{holds}')}"
    return f"{re.sub(' +', '-', name)}.{extension}"
