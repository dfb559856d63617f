"""From the end of play to the reveal, the room's screens show no score and no winner."""

from workshop.games.contract import Viewer
from workshop.games.entreprise.state import State
from workshop.games.entreprise.views import View
from workshop.room.secrecy import is_veiled
from workshop.store.log import log_of
from workshop.store.models import Table


def has_ended(state: State) -> bool:
    return state.phase in ("closing", "over")


def veiled_view(table: Table, viewer: Viewer) -> tuple[View, bool]:
    """That viewer's view, and whether it is veiled. Its template must then hide the totals."""
    view: View = log_of(table).view(viewer)
    veiled = is_veiled(table)
    return view._replace(finals=(), winners=()) if veiled else view, veiled
