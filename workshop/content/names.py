"""Names in a list: how they compare, and how they stay short and different."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

MARK = re.compile(r"(?: \(\w{1,3}\))*$")  # " (2)" for a namesake, " (bot)" for a bot
NUMBER = re.compile(r" \(\d{1,3}\)")
# What people type for the letters that are not a plain letter and an accent.
PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})
ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f'\u2019\u02bc]")


@lru_cache(maxsize=2000)  # a roster compares each name with every other
def words_of(name: str) -> tuple[str, ...]:
    """The words, without case, accents or punctuation. Unlike `plain`, it keeps what makes another
    name in other scripts, such as a vowel sign."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(PLAIN_LETTERS)
    bare = ACCENTS_AND_APOSTROPHES.sub("", letters)
    spaced = "".join(" " if unicodedata.category(char)[0] in "PC" else char for char in bare)
    return tuple(spaced.split()) or (name,)


def unused(name: str, taken: Iterable[str], most_letters: int) -> str:
    """The name, with a number if it reads like one that is taken."""
    known = set(map(words_of, taken))
    if words_of(name) not in known:
        return name
    tries = (_fitted(numbered(name, n), (), most_letters) for n in count(2))
    return next(one for one in tries if words_of(one) not in known)


def told_apart(names: Sequence[str], most_letters: int | None = None) -> list[str]:
    """The names in order, each cut to `most_letters`. A long name keeps its closing mark and what
    sets it apart from the others. The second of two namesakes gets a number."""
    bare_names = {_split(name)[0] for name in names}
    fitted = [_fitted(name, bare_names, most_letters) for name in names]
    shown: list[str] = []
    for name, short in zip(names, fitted, strict=True):
        if short.casefold() in map(str.casefold, shown):
            taken = {other.casefold() for other in (*fitted, *shown)}
            tries = (_fitted(numbered(name, n), bare_names, most_letters) for n in count(2))
            shown.append(next(one for one in tries if one.casefold() not in taken))
        else:
            shown.append(short)
    return shown


def numbered(name: str, number: int) -> str:
    """As in "Marie (2)". The number replaces an earlier one, and goes before any other mark."""
    bare, mark = _split(name)
    return f"{bare} ({number}){NUMBER.sub('', mark)}"


def _split(name: str) -> tuple[str, str]:
    bare = MARK.sub("", name)
    return bare, name[len(bare) :]


def _fitted(name: str, bare_names: Iterable[str], most_letters: int | None) -> str:
    if most_letters is None or len(name) <= most_letters:
        return name
    bare, mark = _split(name)
    room = max(most_letters - len(mark), 2)
    others = (other for other in bare_names if other != bare)
    shared = max((_shared_start(bare, other) for other in others), default=0)
    # The word in which this name parts from the one most like it.
    start = max(bare.rfind(" ", 0, shared + 1), 0)
    if shared < room - 1 and (start == 0 or shared < room - 3):
        return _cut(bare, room) + mark
    ending_room = room - min(4, room // 2)
    if shared - start >= ending_room - 1:
        start = min(shared, len(bare) - ending_room)
    ending = _cut(bare[start:], ending_room)
    return bare[: room - len(ending) - 1].rstrip(" -") + "…" + ending + mark


def _cut(words: str, room: int) -> str:
    return words if len(words) <= room else words[: room - 1].rstrip(" -") + "…"


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    differ = (at for at, (a, b) in pairs if a.casefold() != b.casefold())
    return next(differ, min(len(one), len(other)))
