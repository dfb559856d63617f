"""Each format read back, with a reader that isn't its writer's, as a person would see it."""

import csv
import io
import re
import unicodedata
from html.parser import HTMLParser

import docx
import icalendar
import openpyxl
import pypdf
from docx.table import Table
from markdown_it import MarkdownIt


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.text, self.tags, self.links = "", set(), []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        if self.lasttag != "style":
            self.text += data


def rendered(markdown):
    return Page(
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown.decode())
    )


def pdf_pages(content):
    return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(content)).pages]


def word_file(content):
    return docx.Document(io.BytesIO(content))


def _word_text(content):
    for part in word_file(content).iter_inner_content():
        if isinstance(part, Table):
            yield from (cell.text for row in part.rows for cell in row.cells)
        else:
            yield part.text


def workbook(content):
    return openpyxl.load_workbook(io.BytesIO(content))


def csv_rows(content, delimiter=","):
    return list(
        csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), delimiter=delimiter)
    )


def calendar_events(content):
    return icalendar.Calendar.from_ical(content).walk("VEVENT")


def _cells(rows):
    return "\n".join(str(cell) for row in rows for cell in row if cell is not None)


READERS = {
    "md": lambda content: rendered(content).text,
    "html": lambda content: Page(content.decode()).text,
    "pdf": lambda content: "\n".join(pdf_pages(content)),
    "brief": lambda content: "\n".join(pdf_pages(content)),
    "ics": lambda content: _cells(
        (event["summary"], event["description"]) for event in calendar_events(content)
    ),
    "docx": lambda content: "\n".join(_word_text(content)),
    "xlsx": lambda content: _cells(row for sheet in workbook(content) for row in sheet.values),
    "csv": lambda content: _cells(csv_rows(content)),
    "jira": lambda content: _cells(csv_rows(content)),
}
DOCUMENTS = ("md", "html", "pdf", "docx")
WITH_NOTES = (*DOCUMENTS, "xlsx", "csv")


class Text(str):
    """Lines break anywhere in a PDF, so `in` pays no heed to spaces."""

    def __contains__(self, words):
        return _squeezed(words) in _squeezed(self)


def _squeezed(text):
    return re.sub(r"[\s\u200b]", "", unicodedata.normalize("NFKC", text))


def read(kind, content):
    return Text(READERS[kind](content))
