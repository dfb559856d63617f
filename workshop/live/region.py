"""The parts of a page that change by themselves."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from workshop.store.topics import Topic


@dataclass(frozen=True)
class Region:
    """`render(*args)` returns the HTML. Equal regions are rendered once for all their pages.

    So `render` is a module-level function, `args` are ids and not rows, and `render` reads nothing
    from the request: no cookie, and no CSRF token.
    """

    render: Callable[..., str]
    args: tuple[Hashable, ...]
    # The topics whose changes redraw the region. If empty, any change does.
    watch: tuple[Topic, ...] = ()


@dataclass(frozen=True)
class Subscription:
    """The regions that a page's stream keeps up to date."""

    workshop_id: int
    lang: str
    regions: Mapping[str, Region | None]
    # Topics that may change this visitor's access. A change ends the stream, so it is rechecked.
    access: frozenset[Topic]
