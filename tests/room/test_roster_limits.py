"""Whatever the bytes, the reader gives names or a clear refusal."""

import io
import random
import struct
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from tests.helpers.rosters import FOUR, filled, repacked, workbook
from workshop.content.texts import english, french
from workshop.games.contract import Refusal
from workshop.room.roster import read_names

SHEET = "xl/worksheets/sheet1.xml"
BOOK = workbook({"A": filled("Nom;Prénom", "{last};{first}")})
SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("rosters/*.*"))]
SPLINTERS = [b'"', b"\0", b"\n", b"\r", b";", b",", b"\t", b"\xff\xfe", b"Nom", b"<table>", b"<!["]


def refusal_of(data):
    with pytest.raises(Refusal) as caught:
        read_names(data)
    return caught.value.code.removeprefix("roster.")


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 6)):
        at = chance.choice([0, *(chance.randint(0, len(data)) for _ in range(5))])
        piece = chance.choice([b"", chance.randbytes(3), chance.choice(SPLINTERS), data[at:][:40]])
        data[at : at + chance.choice([0, 1, 1, 30])] = piece
    return bytes(data)


def gives_names(data):
    try:
        roster = read_names(data)
    except Refusal as refusal:
        assert french.say(refusal.phrase) != english.say(refusal.phrase)
        return False
    for name in roster.names:
        assert 0 < len(name) <= 80 and name == " ".join(name.split())
        assert name.encode()
    assert all(french.say(why) for why in roster.doubts + [out.why for out in roster.left_out])
    return True


@pytest.mark.slow
def test_mangled_text_never_crashes():
    chance = random.Random(1)
    files = [mangled(chance.choice(SAMPLES), chance) for _ in range(400)]
    files += [chance.randbytes(chance.randint(0, 60)) for _ in range(200)]
    assert {gives_names(data) for data in files} == {True, False}


def test_mangled_workbooks_never_crash():
    chance = random.Random(2)
    parts = [SHEET, "xl/workbook.xml", "xl/sharedStrings.xml", "docProps/app.xml"]
    files = [mangled(BOOK, chance) for _ in range(60)]
    files += [repacked(BOOK, part, lambda xml: mangled(xml, chance)) for part in parts * 15]
    assert {gives_names(data) for data in files} == {True, False}


REFUSED = {
    "too_big": b"Ana Li\n" * 300_000,
    "too_long": b"a\n" * 10_001,
    "too_many": "\n".join(f"Ana {n}" for n in range(301)).encode(),
    "empty": b" \n\n",
    "no_names": b"a@example.org\nb@example.org",
    "not_a_list": b"%PDF-1.7\nAna Li",
    "old_excel": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "other_format": b"PK\x05\x06" + bytes(18),
    "damaged": BOOK[:-100],
    "too_many_sheets": workbook({f"S{n}": "Ana" for n in range(21)}),
}


@pytest.mark.parametrize("code", REFUSED)
def test_a_refusal_names_its_cause(code):
    assert refusal_of(REFUSED[code]) == code


def test_three_hundred_people_are_accepted():
    assert len(read_names("\n".join(f"Ana {n}" for n in range(300)).encode()).names) == 300


@pytest.mark.parametrize("lies", [False, True])
def test_a_bomb_is_refused_without_being_unpacked(lies):
    bomb = repacked(BOOK, SHEET, lambda xml: xml + b" " * 20_000_000)
    if lies:
        size = zipfile.ZipFile(io.BytesIO(bomb)).getinfo(SHEET).file_size
        bomb = bomb.replace(struct.pack("<I", size), struct.pack("<I", 900))
    tracemalloc.start()
    code = refusal_of(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert code == ("damaged" if lies else "too_big_unpacked")
    assert peak < 2_000_000


def test_entities_and_unusual_packings_are_refused():
    entity = b'<!DOCTYPE a [<!ENTITY b "c">]>'
    assert refusal_of(repacked(BOOK, SHEET, lambda xml: entity + xml)) == "damaged"
    assert refusal_of(repacked(BOOK, SHEET, bytes, zipfile.ZIP_BZIP2)) == "damaged"


def test_formatting_in_the_last_cell_of_a_sheet_is_harmless():
    far = b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    data = repacked(BOOK, SHEET, lambda xml: xml.replace(b"</sheetData>", far))
    assert read_names(data).names == FOUR
