"""From bytes to text, whichever program saved them."""

import codecs
import contextlib
import re
import unicodedata

from workshop.games.contract import Refusal

BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The code pages that Excel writes, with the letters expected in each. The first wins a tie.
CODE_PAGES = {
    "cp1252": "àâäáãåçéèêëîïíìñôöóòõøùûüúÿœæßšž",
    "mac_roman": "àâäáçéèêëîïíñôöóùûüúœß",
    "cp850": "àâäáçéèêëîïíñôöóùûüúß",
    "cp1250": "áäăâąćčďéěęíîłľńňóôöőřśšşťţúůüűýźżž",
    "cp1251": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїє",
}
OTHER_FORMATS = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")


def decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding is a guess that deserves a look."""
    if data.startswith(OTHER_FORMATS):
        raise Refusal("roster.not_a_list")
    text, guessed = _decode(data)
    text = text.rstrip("\x00\x1a")
    if len(re.findall(r"[\x00-\x08\x0e-\x1a\ufffd]", text[:4000])) > len(text[:4000]) / 20:
        raise Refusal("roster.not_a_list")
    # UTF-8 that Excel opened as Windows text and saved again: "HÃ©lÃ¨ne".
    with contextlib.suppress(UnicodeError):
        text = text.encode("cp1252").decode("utf-8")
    text = re.sub(r"\r{0,2}\n|[\r\x85\u2028\u2029]", "\n", text)
    return text.replace("\ufeff", ""), guessed or "\ufffd" in text


def _decode(data: bytes) -> tuple[str, bool]:
    for bom, encoding in BOMS:
        if data.startswith(bom):
            return data.decode(encoding, "replace"), False
    head = data[:2000]
    for zeros, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if zeros.count(0) > len(head) / 4:
            return data.decode(encoding, "replace"), False
    data = data.removeprefix(codecs.BOM_UTF8)
    with contextlib.suppress(UnicodeDecodeError):
        return data.decode("utf-8"), False
    page = min(CODE_PAGES, key=lambda page: _oddities(data[:20_000], page))
    # Line by line, as a list put together from two files can mix UTF-8 with a code page.
    return "".join(_line(line, page) for line in data.splitlines(True)), page != "cp1252"


def _line(line: bytes, page: str) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode(page, "replace")


def _oddities(data: bytes, page: str) -> int:
    """Counts the characters and spellings unlikely in a name, if read with this code page."""
    count = 0
    for line in data.splitlines():
        if _line(line, page) != line.decode(page, "replace"):
            continue
        for word in re.findall(r"[A-Za-z\x80-\U0010ffff]+", _line(line, page)):
            if word.isascii():
                continue
            count += sum(
                not char.isascii() and char.lower() not in CODE_PAGES[page] + "’«»°€–\xa0"
                for char in word
            )
            parts = re.split("[’\xa0]", word)
            count += sum(part[1:] not in (part[1:].lower(), part.upper()[1:]) for part in parts)
            latin = bool(re.search("[A-Za-z]", word))
            count += latin if page == "cp1251" else 2 * (not latin and len(word) > 2)
    return count


def tidy(cell: str) -> str:
    """A cell without its invisible characters, extra spaces and a spreadsheet's quoting."""
    cell = re.sub(r"\x1b\[[\d;]*m", "", cell)  # colours, when copied from a terminal
    cell = re.sub(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e]", "", cell)
    cell = " ".join(unicodedata.normalize("NFC", cell).split())
    quoted = re.fullmatch(r"""=?"([^"]*)"|'(.*)'""", cell)
    return (quoted[1] or quoted[2] or "").strip() if quoted else cell
