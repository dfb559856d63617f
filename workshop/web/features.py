"""What a shared feature adds to the app. app.py lists them all."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from flask import Blueprint, Flask, current_app

from workshop.live.region import Region
from workshop.plugin import Plugin
from workshop.store.models import Participant, Table, Workshop
from workshop.web.scenes import Scene

Subject = TypeVar("Subject")
# Regions to add to another feature's page, keyed by the name of their slot in its template.
Parts: TypeAlias = Mapping[str, Callable[[Subject], Region | None]]


@dataclass(frozen=True)
class Feature:
    blueprints: Sequence[Blueprint]
    scenes: Mapping[str, Scene] = field(default_factory=dict)
    console_parts: Parts[Workshop] = field(default_factory=dict)  # console/base.html
    mirror_parts: Parts[Workshop] = field(default_factory=dict)  # projector/mirror.html
    table_parts: Parts[Table] = field(default_factory=dict)  # table/base.html
    phone_parts: Parts[Participant] = field(default_factory=dict)  # phone/page.html
    phone_styles: Sequence[str] = ()
    phone_scripts: Sequence[str] = ()


def install(app: Flask, shared: Sequence[Feature], games: Sequence[Plugin]) -> None:
    scenes: dict[str, Scene] = {}
    for feature in shared:
        scenes |= feature.scenes
        for blueprint in feature.blueprints:
            app.register_blueprint(blueprint)
    for game in games:
        scenes |= game.screens.scenes
        parent = Blueprint(game.name, __name__)
        for blueprint in game.screens.blueprints:
            parent.register_blueprint(blueprint)
        app.register_blueprint(parent)
    app.extensions.update(features=shared, scenes=scenes)


def features() -> Sequence[Feature]:
    installed: Sequence[Feature] = current_app.extensions["features"]
    return installed


def added_regions(
    parts_of: Callable[[Feature], Parts[Subject]], subject: Subject
) -> dict[str, Region | None]:
    return {slot: part(subject) for each in features() for slot, part in parts_of(each).items()}
