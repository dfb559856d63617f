"""Seating for Les petits chefs: one ring of players, and a Consultant who runs it."""

import secrets
from collections.abc import Sequence

from workshop.games.chefs.rules import Settings
from workshop.plugin import SeatingRules
from workshop.room.seating import Shape
from workshop.room.seats import Seating


def lobbies(seating: Seating, tables: Sequence[Sequence[str]]) -> list[Settings]:
    """Each table opens with no players' names: the Consultant deals to whoever is seated."""
    return [Settings(names=(), seed=secrets.randbits(63)) for _ in tables]


SEATING = SeatingRules(
    shape=Shape(groups=range(1, 2), group_size=range(8, 25), best=range(15, 21), hosted=True),
    options="chefs/seating_options.html",
    settings=lobbies,
    table_name="chefs_seating.project_name",
    host_title="chefs_seating.consultant",
    advice="chefs_seating.empty_projects",
    caution="chefs_seating.needs_a_room",
)
