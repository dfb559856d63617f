"""Rate limits. They live in memory, so they leave no trace of who did what when."""

import time
from collections.abc import Hashable

from flask import current_app

MINUTE = 60


def _recent(key: Hashable) -> list[float]:
    counts: dict[Hashable, list[float]] = current_app.extensions.setdefault("rate_limits", {})
    times = counts.setdefault(key, [])
    times[:] = [at for at in times if at > time.monotonic() - MINUTE]
    return times


def count(key: Hashable) -> None:
    _recent(key).append(time.monotonic())


def in_last_minute(key: Hashable) -> int:
    return len(_recent(key))
