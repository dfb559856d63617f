"""Names for a narrow place, where cutting off their ends could make two look alike."""

from collections.abc import Sequence
from functools import lru_cache

from workshop.content.names import told_apart
from workshop.games.entreprise.company import Company

# The letters that are sure to fit.
IN_A_TITLE, IN_A_TILE, IN_A_CHART, IN_A_COLUMN = 11, 12, 14, 16


@lru_cache(maxsize=200)  # asked at every move
def short_names(names: tuple[str, ...], letters: int) -> tuple[str, ...]:
    """Only names that start alike are shortened: the others may use all the room there is."""
    starts = [name[: letters - 1].casefold() for name in names]
    shortened = zip(names, starts, told_apart(names, letters), strict=True)
    return tuple(short if starts.count(start) > 1 else name for name, start, short in shortened)


def with_short_names(companies: Sequence[Company], letters: int) -> tuple[Company, ...]:
    names = short_names(tuple([company.name for company in companies]), letters)
    return tuple(
        company if name == company.name else company._replace(name=name)
        for company, name in zip(companies, names, strict=True)
    )


def is_long(name: str) -> bool:
    """Too long for two large lines in a column of the projector, without breaking a word."""
    return len(name) > 14 or any(len(word) > 9 for word in name.split())
