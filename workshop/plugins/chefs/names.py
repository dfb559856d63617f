"""Players' names, as the table's screens show them: never two alike."""

from collections.abc import Sequence

from workshop.content.names import told_apart
from workshop.games.chefs.view import View
from workshop.store.models import Seat

ON_A_BUTTON = 16  # letters: more would be cut off on a phone


def names_at(seats: Sequence[Seat]) -> tuple[str, ...]:
    return tuple(told_apart([seat.participant.name for seat in seats]))


def button_names(view: View) -> list[str]:
    return told_apart([seat.name for seat in view.seats], ON_A_BUTTON)
