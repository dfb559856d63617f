"""The parts of a page that change by themselves."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import inspect

from workshop.store.database import Model, get_or_404
from workshop.store.topics import ALL, Topic


class RowKey(NamedTuple):
    model: type[Model]
    key: Any


@dataclass(unsafe_hash=True)
class Region:
    """`render(*args)` gives its HTML. Equal regions are drawn once, for all who show them.

    So `render` is a module's own function, and reads nothing of the request: no cookie, and no
    CSRF token. A row among `args` is kept as its key, and read again for each drawing.
    """

    render: Callable[..., str]
    args: tuple[Any, ...]
    # Any change redraws a region, unless it is on a hot path and lists the only topics that do.
    watch: tuple[Topic, ...] = ()

    def __post_init__(self) -> None:
        self.args = tuple(
            RowKey(type(arg), inspect(arg).identity) if isinstance(arg, Model) else arg
            for arg in self.args
        )

    def is_changed_by(self, changed: Set[Topic]) -> bool:
        return bool(changed) and (not self.watch or not changed.isdisjoint((ALL, *self.watch)))

    def draw(self) -> str:
        return self.render(
            *(get_or_404(*arg) if isinstance(arg, RowKey) else arg for arg in self.args)
        )


@dataclass(frozen=True)
class Subscription:
    """The regions that a page's stream keeps up to date."""

    workshop_id: int
    lang: str
    regions: Mapping[str, Region | None]
    # Topics that may change this visitor's access. A change ends the stream, so it is rechecked.
    access: frozenset[Topic]
