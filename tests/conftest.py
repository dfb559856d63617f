import gc
import os
import shutil
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers.browser import Room, find_browser
from tests.helpers.compiled import share_templates
from tests.helpers.day import Day
from tests.helpers.debrief import Desk
from tests.helpers.forked_server import ForkedServer
from tests.helpers.servers import Server
from tests.helpers.visitors import Visitor
from workshop.app import GAMES, create_app
from workshop.store.database import db
from workshop.store.migrations import migrate

# Their tests play whole games before they start, or write whole files.
SLOW_FOLDERS = {"commands", "decks", "demo", "exports", "lab"}
NO_BROWSER = "The browser tests were skipped: no Chrome, Edge or Chromium was found."

gc.set_threshold(10_000)  # as the command does: making an app makes many objects
expect.set_options(timeout=15_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        slow = item.get_closest_marker("slow") or {"browser", "server"} & set(item.fixturenames)
        item.add_marker("slow" if slow or SLOW_FOLDERS & set(item.nodeid.split("/")) else "quick")
    # Workers take files in this order, so that none is left with a long one at the end.
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow_files)


@pytest.fixture(autouse=True)
def no_traceback(caplog):
    """A view or a thread that fails logs it and carries on. `Server.kill` checks the real one."""
    yield
    logged = [record for when in ("setup", "call") for record in caplog.get_records(when)]
    assert [caplog.handler.format(record) for record in logged if record.exc_info] == []


@pytest.fixture(scope="session")
def blank_data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blank")
    migrate(folder)
    return folder


@pytest.fixture
def data(blank_data, tmp_path):
    """A data folder with a fresh database."""
    return shutil.copytree(blank_data, tmp_path / "data")


@pytest.fixture(scope="session", autouse=True)
def compiled_templates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    share_templates(folder)
    return folder


@pytest.fixture
def games():
    return GAMES


@pytest.fixture
def app(data, games):
    app = create_app(data, games=games)
    app.testing = True
    yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture
def store(app):
    """For tests that work on the models, and send no request."""
    with app.app_context():
        yield db.session


@pytest.fixture
def coach(app):
    return Visitor(app).as_coach()


@pytest.fixture
def workshop_id(coach):
    return coach.create_workshop()


@pytest.fixture
def server(data, compiled_templates, request):
    # The tests of the server itself start it from nothing, as a user does.
    forked = "browser" in request.fixturenames and sys.platform == "linux"
    server = ForkedServer(data, compiled_templates) if forked else Server(data)
    yield server.start()
    server.kill()


@pytest.fixture
def desk(app, coach, workshop_id):
    return Desk(app, coach, workshop_id)


@pytest.fixture
def day(app, coach, workshop_id):
    return Day(app, coach, workshop_id)


@pytest.fixture(scope="session")
def browser():
    program = find_browser()
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def room(browser, server):
    room = Room(browser, server)
    yield room
    room.close()
    assert room.faults == []
