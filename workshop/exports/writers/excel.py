"""The Excel file: notes, actions, scores and events, a sheet each."""

import io
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from workshop.exports.report.model import Report
from workshop.exports.writers import sheets

WIDEST = 70  # letters
WRAPPED = Alignment(wrap_text=True, vertical="top")


def write(report: Report) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.title, book.properties.creator = report.title, report.signature.coach
    for rows_of in (sheets.notes, sheets.actions, sheets.scores, sheets.events):
        _add(book, rows_of(report))
    if report.ratings:
        _add(book, sheets.ratings(report))
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _add(book: Workbook, sheet: sheets.Sheet) -> None:
    page = book.create_sheet(sheet.name)
    rows: list[Sequence[sheets.Cell]] = [sheet.columns, *sheet.rows]
    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            cell = page.cell(row, column, None if value == "" else sheets.as_data(value))
            cell.alignment = WRAPPED
            # openpyxl takes "=1+1" for a formula, and "#N/A" for an error.
            if cell.data_type in ("f", "e"):
                cell.data_type, cell.quotePrefix = "s", True
    for column, values in enumerate(zip(*rows, strict=True), 1):
        longest = max(len(line) for value in values for line in str(value or "").split("\n"))
        page.column_dimensions[get_column_letter(column)].width = min(WIDEST, longest + 4)
        page.cell(1, column).font = Font(name="Calibri", bold=True, color="FFFFFF")
        page.cell(1, column).fill = PatternFill("solid", fgColor="17373A")
    page.freeze_panes = "A2"
    page.auto_filter.ref = page.dimensions
