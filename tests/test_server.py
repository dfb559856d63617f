import signal
import socket
import sqlite3
import sys
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tests.helpers.crashing import Crashes
from tests.helpers.devices import Device
from tests.helpers.entreprise.paper import log, open_cards
from tests.helpers.entreprise.phones import StoredTable
from tests.helpers.servers import Server, workshop
from tests.helpers.visitors import projector_url, stored
from workshop import server as serving
from workshop.games.entreprise.moves import Deal
from workshop.store.backups import backups
from workshop.store.database import FILE_NAME
from workshop.store.models import Workshop

pytestmark = pytest.mark.slow


def test_a_stream_gives_the_present_state_then_only_what_changes(app, coach, workshop_id, server):
    shown, other = open_cards(coach, workshop_id), open_cards(coach, workshop_id, "Table 2")
    coach.send(f"/w/{workshop_id}/scene", scene="table", table=shown)
    laptop = Device(server).as_coach()
    with Device(server).stream(projector_url(app, workshop_id)) as projector:
        assert projector.until("Atlas") == []
        for table, card in ((other, "trust"), (shown, "courage")):
            laptop.post(
                f"/t/{table}/cards/lay", place=0, card=card, prompt=log(app, table).prompt(0)
            )
        assert projector.until("Courage") == []


def test_what_was_read_for_a_move_is_read_again_once_a_row_changes(app, coach, workshop_id, server):
    table = open_cards(coach, workshop_id)
    coach.send(f"/w/{workshop_id}/scene", scene="table", table=table)
    laptop = Device(server).as_coach()
    with Device(server).stream(projector_url(app, workshop_id)) as projector:
        projector.until("Atlas")
        laptop.post(
            f"/t/{table}/cards/lay", place=0, card="trust", prompt=log(app, table).prompt(0)
        )
        projector.until("Trust")
        laptop.post(f"/w/{workshop_id}/tables/{table}/name", name="By the window")
        assert projector.until("By the window") == []


def test_revoking_an_access_ends_its_stream_before_the_next_push(app, workshop_id, server):
    laptop, phone, url = Device(server).as_coach(), Device(server), projector_url(app, workshop_id)
    phone.post(f"/j/{stored(app, Workshop, workshop_id).join_code}", name="Ana")
    with Device(server).stream(url) as projector, phone.stream(f"/me/{workshop_id}/") as mine:
        projector.until("Example workshop"), mine.until("You are in")
        laptop.post(f"/w/{workshop_id}/phones/sign-out", participant=1)
        laptop.post(f"/w/{workshop_id}/phones/projector")
        laptop.post(
            f"/w/{workshop_id}/entreprise/new",
            name="Secret",
            cards="paper",
            rounds=4,
            company0="A",
            company1="B",
        )
        assert [
            html for s in (projector, mine) for _, html in s.fragments() if "Secret" in html
        ] == []
    with Device(server).stream(url) as projector, phone.stream(f"/me/{workshop_id}/") as mine:
        assert (projector.status, mine.status) == (403, 403)


def test_a_restart_backs_up_and_keeps_the_coachs_cookie_but_not_the_link(data, workshop_id, server):
    laptop, old_link = Device(server).as_coach(), server.coach_link
    laptop.post("/language", language="en")  # a change waits for the start's backup
    server.restart()
    laptop.post("/language", language="en")
    assert laptop.get(f"/w/{workshop_id}/").status == 200
    assert Device(server).get(old_link.removeprefix(server.url)).status == 403
    assert len(backups(data, "start")) == 2


def test_what_was_acknowledged_survives_a_kill(app, workshop_id, server):
    table = StoredTable(app, workshop_id)
    table.play(Deal())
    crashes = Crashes(app, server, workshop_id, [table])
    for _ in range(2):
        crashes.crash()
    assert crashes.notes


def test_a_second_copy_points_to_the_first(data, server):
    second = workshop(data, "serve", "--no-browser")
    assert second.returncode == 1
    assert second.stderr.endswith(f" {server.coach_link}\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send Ctrl-C to one process")
def test_ctrl_c_ends_the_server_cleanly_with_streams_open(app, workshop_id, server):
    with Device(server).stream(projector_url(app, workshop_id)) as projector:
        projector.until("Example workshop")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
    assert server.errors.read_text() == ""


def test_a_busy_usual_port_gives_another_but_a_chosen_one_is_refused(data, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(serving, "USUAL_PORT", port)
        with serving.listen(None) as other:
            assert other.getsockname()[0] == "127.0.0.1"
            assert other.getsockname()[1] != port
        refused = workshop(data, "serve", "--no-browser", "--port", port)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert f"Port {port} is busy" in refused.stderr


def test_a_views_traceback_fails_the_test_that_caused_it(app, data, workshop_id):
    with closing(sqlite3.connect(data / FILE_NAME)) as database, database:
        database.execute("UPDATE workshops SET scene = '{}'")
    server = Server(data).start()
    try:
        with pytest.raises(HTTPError, match="500") as failed:
            urlopen(server.url + projector_url(app, workshop_id))
        failed.value.close()
    finally:
        with pytest.raises(AssertionError, match="KeyError: 'name'"):
            server.kill()
    assert "Traceback" in server.errors.read_text(encoding="utf-8")
