"""From an Excel workbook to the rows of each visible sheet."""

import io
import warnings
import zipfile
from itertools import islice

from workshop.games.contract import Refusal
from workshop.room.roster import limits
from workshop.room.roster.rows import Row, rows_of, split_text


def split_workbook(data: bytes) -> dict[str, list[Row]]:
    try:
        _check_packing(data)
        with warnings.catch_warnings():
            # openpyxl warns of the styles and extensions that it drops.
            warnings.simplefilter("ignore")
            sheets = _read(data)
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook fails in a dozen ways, in four libraries
        raise Refusal("roster.damaged") from error
    return {title: _rows(lines) for title, lines in sheets.items()}


def _check_packing(data: bytes) -> None:
    """Refuses a zip bomb by its stated sizes: zipfile never reads past a part's stated size."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise Refusal("roster.other_format")
        if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            raise Refusal("roster.too_big_unpacked", size=limits.UNPACKED_BYTES // limits.MEGABYTE)
        tags = 0
        for part in parts:
            # Excel uses no other compression and no XML entities, and both can expand unchecked.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("roster.damaged")
            with archive.open(part) as stream:
                content = stream.read(part.file_size).replace(b"\0", b"")
            if b"<!ENTITY" in content:
                raise Refusal("roster.damaged")
            tags += content.count(b"<")
            if tags > limits.XML_TAGS:
                raise Refusal("roster.too_long", rows=limits.ROWS, cells=limits.CELLS)
            if content.count(b"<sheet ") > limits.SHEETS:
                raise Refusal("roster.too_many_sheets", most=limits.SHEETS)


def _read(data: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    import openpyxl  # slow to import, and most rosters are text

    workbook = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    sheets: dict[str, list[tuple[int, list[str]]]] = {}
    size = 0
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            continue
        lines = sheets[sheet.title] = []
        # The dimensions that a sheet states are often too large or too small.
        sheet.reset_dimensions()
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            size += min(len(values), limits.COLUMNS)
            cells = ["" if cell is None else str(cell) for cell in islice(values, limits.COLUMNS)]
            if size > limits.CELLS or (number > limits.ROWS and any(cells)):
                raise Refusal("roster.too_long", rows=limits.ROWS, cells=limits.CELLS)
            if number > 2 * limits.ROWS:
                break  # the remaining rows hold only formatting
            if any(cells):
                lines.append((number, cells))
    workbook.close()
    return sheets


def _rows(lines: list[tuple[int, list[str]]]) -> list[Row]:
    if len(lines) < 2 or any(any(cells[1:]) for _, cells in lines):
        return rows_of(lines)
    # One column may be a whole CSV that Excel opened with the wrong separator.
    first = {number: cells[0][:2000].replace("\n", " ") for number, cells in lines}
    text = "\n".join(first.get(number, "") for number in range(1, max(first) + 1))
    return split_text(text[: limits.FILE_BYTES])
