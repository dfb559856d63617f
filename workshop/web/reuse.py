"""A cache of rendered template blocks, as a move changes little of what is on screen."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable

from workshop.web import lang

KEPT = 600

_lock = threading.Lock()
_drawings: OrderedDict[tuple[object, ...], tuple[str, object]] = OrderedDict()


def reused(name: str, *sources: object, equal: Hashable = None, caller: Callable[[], str]) -> str:
    """`{% call reused("tile", log.state, table.name) %}`: rendered once for the same sources.

    The sources must cover all that the block shows, and be immutable: parts of a game's state, not
    rows. Strings and integers are compared by value; the rest, which is slow to hash, by identity.
    `equal` is an extra source compared by value, such as a card, of which each table has a copy.
    """
    keys = [one if isinstance(one, (str, int)) else (id(one),) for one in sources]
    key = (name, lang(), equal, *keys)
    with _lock:
        if drawing := _drawings.get(key):
            _drawings.move_to_end(key)
            return drawing[0]
    html = caller()
    with _lock:
        # Keep the sources alive with the HTML, so that no other object gets their ids.
        _drawings[key] = html, sources
        if len(_drawings) > KEPT:
            _drawings.popitem(last=False)
    return html
