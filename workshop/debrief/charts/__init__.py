"""The debrief's pictures, as SVG that stands alone in a page, a PDF or a file.

They show only what the room knows. Each game draws its own, in the module named as its package.
"""

from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import Any

from workshop.content.texts import Translator
from workshop.debrief.charts.canvas import Chart, Look, Theme
from workshop.games.contract import Recorded
from workshop.games.registry import PACKAGES

__all__ = ["Chart", "Theme", "charts_of", "side_by_side"]


def charts_of(
    game_id: str,
    log: Sequence[Recorded[Any]],
    t: Translator,
    theme: Theme = "light",
) -> list[Chart]:
    """The pictures that this log is detailed enough for."""
    return list(_artist(game_id).charts(log, Look(t, theme))) if log else []


def side_by_side(
    game_id: str,
    tables: Sequence[tuple[str, Sequence[Recorded[Any]]]],
    t: Translator,
    theme: Theme = "light",
) -> list[Chart]:
    """Tables of one game compared, each given as its name and its log. It takes two."""
    started = [(name, log) for name, log in tables if log]
    if len(started) < 2:
        return []
    return list(_artist(game_id).side_by_side(started, Look(t, theme)))


def _artist(game_id: str) -> ModuleType:
    return import_module(f"{__name__}.{PACKAGES[game_id]}")
