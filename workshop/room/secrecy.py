"""Who may see a table's secrets now. Each answer is worked out from the present state.

What a player may see of their own game is that game's `view`. Who reads a note is debrief/notes.py.
"""

from collections.abc import Iterable

from workshop.plugin import plugin_of
from workshop.store.log import log_of
from workshop.store.models import Participant, Table


def holds_secrets(table: Table) -> bool:
    """Whether its places have hands or roles that the app must keep apart."""
    status = log_of(table).status
    return status.dealt and not status.over and not status.on_paper


def may_host(person: Participant, table: Table) -> bool:
    """A host's screen shows every secret, so it is closed to anyone who plays at that table."""
    plays = any(seat.table is table and seat.place is not None for seat in person.seats)
    return not (plays and holds_secrets(table))


def is_veiled(table: Table) -> bool:
    """Whether play has ended and the room has yet to see the result.

    Undoing the step that was revealed veils the result again.
    """
    finale, log = plugin_of(table.game).screens.finale, log_of(table)
    return bool(finale and finale.veils and finale.veils(log.state)) and not was_revealed(table)


def was_revealed(table: Table) -> bool:
    return any(step.number == table.revealed_step for step in reversed(log_of(table).steps))


def unveiled(tables: Iterable[Table]) -> list[Table]:
    return [table for table in tables if not is_veiled(table)]


def reveal(*tables: Table) -> None:
    """The coach has shown the room these tables' results, or something that gives them away."""
    for table in tables:
        if log_of(table).status.over and not was_revealed(table):
            table.revealed_step = log_of(table).steps[-1].number
