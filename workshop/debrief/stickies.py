"""Notes as the projector shows them: the same words, said several times, make one sticky."""

from collections.abc import Iterable
from dataclasses import dataclass

from workshop.store.models import Note


@dataclass(frozen=True, slots=True)
class Sticky:
    id: int  # the id of its first note
    text: str
    authors: tuple[str, ...]
    times: int


def gist(text: str) -> str:
    return text.casefold().rstrip(" .!") or text


def stickies_of(notes: Iterable[Note]) -> list[Sticky]:
    alike: dict[str, list[Note]] = {}
    for note in notes:
        alike.setdefault(gist(note.text), []).append(note)
    return [
        Sticky(
            id=same[0].id,
            text=same[0].text,
            authors=tuple(dict.fromkeys(note.author for note in same if note.author)),
            times=sum(1 + len(note.merged) for note in same),
        )
        for same in alike.values()
    ]
