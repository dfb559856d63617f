"""What the projector can show. Each feature and each game lists its own scenes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from flask import current_app

from workshop.games.contract import Json
from workshop.store.database import db
from workshop.store.models import Table, Workshop


def _one_step(workshop: Workshop, scene: Json) -> int:
    return 1


@dataclass(frozen=True)
class Scene:
    label: str  # the text key of the scene's name on the console
    # Returns the HTML, with only what the room may know, or None if the scene's subject is gone.
    render: Callable[[Workshop, Json], str | None]
    # Returns the number of steps. The console's arrows and a clicker change scene["step"], from 0.
    steps: Callable[[Workshop, Json], int] = _one_step
    # Called after the step changes, if something besides the projector must follow.
    moved: Callable[[Workshop, Json], None] | None = None
    styles: Sequence[str] = ()


def scenes() -> Mapping[str, Scene]:
    installed: Mapping[str, Scene] = current_app.extensions["scenes"]
    return installed


def show(workshop: Workshop, name: str, **details: object) -> None:
    workshop.scene = {"name": name, "step": 0, **details}
    workshop.blank = False


def on_show(workshop: Workshop) -> tuple[Scene, Json, int]:
    """The present scene, its details with a step that exists, and its number of steps."""
    scene = scenes().get(workshop.scene["name"], scenes()["welcome"])
    steps = max(1, scene.steps(workshop, workshop.scene))
    return scene, workshop.scene | {"step": min(workshop.scene.get("step", 0), steps - 1)}, steps


def table_on_show(workshop: Workshop, scene: Json) -> Table | None:
    table = db.session.get(Table, scene.get("table", 0))
    return table if table and table.workshop_id == workshop.id else None
