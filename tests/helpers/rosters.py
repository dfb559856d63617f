"""Makes rosters of invented people."""

import io
import zipfile

import openpyxl

FOUR = ["Hélène Dubœuf", "Jean-Loup N’Diaye", "Zoë Lefèvre", "Maël d'Aubigné"]
FIRSTS = ["Hélène", "Jean-Loup", "Zoë", "Maël", "Aïcha", "Marie-Charlotte", "Tom", "Wei"]
LASTS = ["Dubœuf", "N’Diaye", "Lefèvre", "Li", "Martin", "Ben Salem", "Kowalski", "Roy", "Nguyen"]


def crowd(count):
    """Up to 80 different names, some of them long."""
    names = [f"{first} {last}" for last in [*LASTS, "de La Rochefoucauld"] for first in FIRSTS]
    return names[-count:]


def filled(above, row, below=""):
    rows = [
        row.format(n=n, first=first, last=last, mail=f"p{n}@example.org")
        for n, (first, last) in enumerate(map(str.split, FOUR))
    ]
    return "\n".join([above, *rows, below])


def workbook(sheets):
    """An xlsx file from each sheet's text, with semicolons between cells."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.split("\n"):
            sheet.append([int(cell) if cell.isdigit() else cell for cell in line.split(";")])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def repacked(data, part, change, packing=zipfile.ZIP_DEFLATED):
    """The same workbook with one of its parts changed."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", packing) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return file.getvalue()
