"""What Windows and macOS do differently, as far as it can be staged on any system."""

import asyncio
import mimetypes
from concurrent.futures import ThreadPoolExecutor
from pathlib import PureWindowsPath

import pytest

from tests.helpers.entreprise.phones import StoredTable
from workshop import server
from workshop.app import create_app
from workshop.games.entreprise.moves import Rename
from workshop.store import backups
from workshop.store.database import db
from workshop.store.log import play
from workshop.store.models import Table


def test_scripts_and_styles_keep_their_type_whatever_the_registry_says(data):
    for extension in (".js", ".css"):
        mimetypes.add_type("text/plain", extension)
    app = create_app(data)
    for file, media_type in {"js/live.js": "text/javascript", "css/base.css": "text/css"}.items():
        with app.test_client().get(f"/static/{file}") as response:
            assert response.mimetype == media_type
    with app.app_context():
        db.engine.dispose()


def test_a_move_is_not_taken_for_one_rolled_back_in_the_same_tick(app, workshop_id, monkeypatch):
    table = StoredTable(app, workshop_id)
    monkeypatch.setattr("time.time", lambda: 1_800_000_000.0)
    with app.app_context():
        play(db.session.get(Table, table.id), Rename(0, "Rolled back"))
        cached = app.extensions["logs"].copy()
        db.session.rollback()
    table.play(Rename(0, "Kept"))
    app.extensions["logs"] = cached  # as a slower thread would leave it
    assert table.log.status.places[0] == "Kept"


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"C:\Users\Zoé\w #1.sqlite3", "file:///C:/Users/Zo%C3%A9/w%20%231.sqlite3"),
        (r"\\office\home\w.sqlite3", "file:////office/home/w.sqlite3"),
    ],
)
def test_a_windows_path_becomes_a_uri_with_no_host(path, uri):
    assert backups.sqlite_uri(PureWindowsPath(path)) == uri


def test_the_hidden_twin_that_macos_writes_is_no_backup(data):
    backups.back_up(data, "start")
    [backup] = backups.backups(data)
    backup.with_name(f"._{backup.name}").write_bytes(b"\0\5\26\7")
    assert backups.backups(data) == [backup]


def test_the_server_listens_again_if_asyncio_closes_its_socket(app):
    async def story():
        ready = asyncio.Event()
        running = server.Server(app, ready.set)
        listener = server.listen(0)
        serving = asyncio.create_task(running.serve([listener]))
        await ready.wait()
        address = listener.getsockname()
        running.servers[0].close()
        try:
            async with asyncio.timeout(30):
                while not any(each.is_serving() for each in running.servers):
                    await asyncio.sleep(0.01)
                reader, writer = await asyncio.open_connection(*address)
                writer.write(b"GET /j HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
                answer = await reader.read()
            writer.close()
            return answer
        finally:
            running.should_exit = True
            await serving

    # In a thread of its own, as Playwright may be running a loop in this one.
    with ThreadPoolExecutor() as pool:
        assert pool.submit(asyncio.run, story()).result().startswith(b"HTTP/1.1 200")
