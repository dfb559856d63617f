import shutil

import pytest

from tests.helpers.access.world import World
from workshop.app import create_app
from workshop.exports import typesetting
from workshop.lab import jobs


@pytest.fixture(scope="session")
def built_world(blank_data, tmp_path_factory):
    app = create_app(shutil.copytree(blank_data, tmp_path_factory.mktemp("world") / "data"))
    app.testing = True
    world = World(app)
    yield world
    world.close()


@pytest.fixture
def world(built_world, monkeypatch):
    def one_game_for_all(trial, count):
        yield from [trial(0)] * count

    # Both are slow, and tested elsewhere. In place of a PDF comes HTML, which can be searched.
    monkeypatch.setattr(typesetting, "available", lambda: False)
    monkeypatch.setattr(jobs, "results", one_game_for_all)
    built_world.go_to("dots")
    return built_world
