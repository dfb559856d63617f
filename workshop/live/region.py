"""The parts of a page that change by themselves."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from workshop.store.topics import Topic


@dataclass(frozen=True)
class Region:
    """`render(*args)` gives its HTML. Equal regions are rendered once, for all who show them.

    So `render` is a module's own function, `args` are ids and not rows, and it reads nothing of
    the request: no cookie, and no CSRF token.
    """

    render: Callable[..., str]
    args: tuple[Hashable, ...]
    # The topics that it shows. With none, any change redraws it.
    watch: tuple[Topic, ...] = ()


@dataclass(frozen=True)
class Subscription:
    """What a page asks of its stream."""

    workshop_id: int
    lang: str
    regions: Mapping[str, Region | None]
    # Topics that may change what this visitor is allowed: the stream ends, and asks again.
    access: frozenset[Topic]
