"""What the projector can show. Each feature and each game lists its own scenes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from flask import current_app

from workshop.games.contract import Json
from workshop.room import secrecy
from workshop.store.database import db
from workshop.store.models import Table, Workshop


def _one_step(workshop: Workshop, scene: Json) -> int:
    return 1


@dataclass(frozen=True)
class Scene:
    label: str  # the text key of the scene's name on the console
    # Returns the HTML, with only what the room may know, or None if the scene's subject is gone.
    render: Callable[[Workshop, Json], str | None]
    # Returns the number of steps. Next and Back change scene["step"], from 0.
    steps: Callable[[Workshop, Json], int] = _one_step
    # Called after the step changes, if something besides the projector must follow.
    moved: Callable[[Workshop, Json], None] | None = None
    styles: Sequence[str] = ()
    # Any other scene about a table or a game is taken to give its result away.
    keeps_veil: bool = False
    # Returns the HTML of the scene's own buttons, for the console's bar and the mirrored mode.
    controls: Callable[[Workshop, Json], str] | None = None


def scenes() -> Mapping[str, Scene]:
    installed: Mapping[str, Scene] = current_app.extensions["scenes"]
    return installed


def show(workshop: Workshop, name: str, **details: object) -> None:
    workshop.scene = {"name": name, "step": 0, **details}
    workshop.blank = False
    secrecy.reveal(*_given_away(workshop))


def _given_away(workshop: Workshop) -> list[Table]:
    """The tables whose results the present scene would show."""
    details = workshop.scene
    if details["name"] not in scenes() or scenes()[details["name"]].keeps_veil:
        return []
    if details.get("table"):
        return [table for table in workshop.tables if table.id == details["table"]]
    return [table for table in workshop.tables if table.game == details.get("game")]


def on_show(workshop: Workshop) -> tuple[Scene, Json, int]:
    """The present scene, its details with a step that exists, and its number of steps."""
    if any(map(secrecy.is_veiled, _given_away(workshop))):  # a game has ended since it was chosen
        return scenes()["tables"], {"name": "tables", "step": 0}, 1
    scene = scenes().get(workshop.scene["name"], scenes()["welcome"])
    steps = max(1, scene.steps(workshop, workshop.scene))
    return scene, workshop.scene | {"step": min(workshop.scene.get("step", 0), steps - 1)}, steps


def turn_to(workshop: Workshop, step: int) -> None:
    scene, details, steps = on_show(workshop)
    workshop.scene = details | {"step": min(step, steps - 1)}
    workshop.blank = False
    if scene.moved:
        scene.moved(workshop, workshop.scene)


def show_play(table: Table) -> None:
    """Once a game is dealt, the room no longer needs the welcome."""
    if table.workshop.scene["name"] == "welcome":
        show(table.workshop, "tables", game=table.game)


def table_on_show(workshop: Workshop, scene: Json) -> Table | None:
    table = db.session.get(Table, scene.get("table", 0))
    return table if table and table.workshop_id == workshop.id else None
