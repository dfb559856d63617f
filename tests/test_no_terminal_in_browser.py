import sys

import pytest
from playwright.sync_api import expect

from tests.helpers import servers
from tests.helpers.browser import LAPTOP, Room, connected, inaccessible
from tests.helpers.visitors import projector_url
from workshop.store.backups import back_up
from workshop.store.database import FILE_NAME, db

WAKE_LOCKS = "window.locks = []; navigator.wakeLock.request = async (kind) => locks.push(kind)"


class DoubleClicked(servers.Server):
    def launch(self, arguments):
        super().launch([each for each in arguments if each != "--no-browser"])


@pytest.mark.skipif(sys.platform == "win32", reason="It would open the real browser")
def test_a_damaged_database_is_restored_and_the_app_quit_from_the_browser(
    app, data, workshop_id, browser, monkeypatch
):
    with app.app_context():
        db.engine.dispose()
    back_up(data, "start")
    (data / FILE_NAME).write_bytes(b"not a database" * 999)
    monkeypatch.setitem(servers.ENGLISH, "BROWSER", "true")
    server = DoubleClicked(data).start()
    room = Room(browser, server)
    try:
        page = room.device(server.coach_link, LAPTOP)
        expect(page.get_by_label("1 workshop, 0 notes")).to_be_checked()
        assert inaccessible(page) == []
        page.get_by_role("button", name="Put it back").click()
        page.get_by_role("link", name="Open Agile Workshop").click()
        expect(page.get_by_role("link", name="Example workshop")).to_be_visible()
        assert len(list(data.glob(f"set-aside-*/{FILE_NAME}"))) == 1

        page.get_by_role("button", name="Quit").click()
        page.get_by_role("dialog").get_by_role("button", name="Quit").click()
        expect(page.get_by_text("Agile Workshop has stopped")).to_be_visible()
        assert (server.process.wait(30), room.faults) == (0, [])
    finally:
        room.close()
        server.kill()


def test_the_projector_asks_to_stay_awake_each_time_that_it_is_shown(room, app, workshop_id):
    page = room.device("/j")
    page.add_init_script(WAKE_LOCKS)
    page.goto(projector_url(app, workshop_id))
    connected(page).evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks") == ["screen", "screen"]
