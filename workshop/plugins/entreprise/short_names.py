"""Company names for a narrow place, where cutting off their ends could make two look alike."""

from collections.abc import Sequence

from workshop.content.names import told_apart
from workshop.games.entreprise.company import Company

# The letters that are sure to fit.
IN_A_TILE, IN_A_CHART, IN_A_COLUMN = 12, 14, 16


def with_short_names(companies: Sequence[Company], letters: int) -> tuple[Company, ...]:
    """Only names that start alike are shortened: the others may use all the room there is."""
    names = [company.name for company in companies]
    starts = [name[: letters - 1].casefold() for name in names]
    if len(set(starts)) == len(starts):
        return tuple(companies)
    shortened = zip(companies, starts, told_apart(names, letters), strict=True)
    return tuple(
        company._replace(name=name) if starts.count(start) > 1 else company
        for company, start, name in shortened
    )
