"""Every stream of the real server, as every kind of visitor."""

from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.helpers.access.markers import leaks, secrets_of
from tests.helpers.access.rules import may, table_for
from tests.helpers.devices import fragments
from tests.helpers.servers import Server
from tests.helpers.visitors import PHONE_ADDRESS
from workshop.live.stream import SUBSCRIPTION

pytestmark = pytest.mark.slow


@pytest.fixture
def server(world):
    server = Server(world.app.config["DATA"]).start()
    yield server
    server.kill()


def headers_of(world, name):
    # The real server has only loopback, so whoever is elsewhere comes as through a proxy.
    away = {} if name in ("coach", "none at the laptop") else {"X-Forwarded-For": PHONE_ADDRESS}
    return {"Cookie": "=".join(world.cookie(world.visitors[name])), **away}


def slots_of(world, url, headers):
    """All that the stream would push, whether or not the page has a place for it."""
    environ = {SUBSCRIPTION: None, "REMOTE_ADDR": "127.0.0.1"}
    with world.app.test_request_context(url, headers=headers, environ_base=environ) as context:
        world.app.full_dispatch_request().close()
        page = context.request.environ[SUBSCRIPTION]
    return set(page.regions) if page else set()


def listen(server, url, headers, slots=()):
    """The stream's status, and the first HTML of each of those slots."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("GET", f"/live{url}", headers=headers)
        with connection.getresponse() as response:
            pushed, coming = {}, fragments(response)
            while response.status == 200 and not pushed.keys() >= set(slots):
                slot, html = next(coming, (None, None))
                assert slot, f"{url} ended early"
                pushed[slot] = html
            return response.status, "".join(pushed.values())


def test_a_stream_opens_to_those_who_may_see_its_page_and_pushes_only_their_part(world, server):
    wrong, heard, secrets = [], "", secrets_of(world)
    everyone = {name: headers_of(world, name) for name in world.visitors}
    for method, rule in world.routes():
        if method != "GET":
            continue
        table = table_for(rule)
        url = world.urls(rule, table)[0]
        allowed = [name for name in everyone if may(name, rule, table)]
        # Past a door, those who are let in share a page, so one of them tells if it has a stream.
        live = url.startswith("/j/") or slots_of(world, url, everyone[allowed[0]])
        slots = {name: slots_of(world, url, everyone[name]) if live else () for name in allowed}
        # A route with no stream is tried by two strangers, and a stream by all.
        for name in everyone if any(slots.values()) else {"none", "revoked"} - set(allowed):
            status, pushed = listen(server, url, everyone[name], slots.get(name, ()))
            if status != (403 if name not in allowed else 200 if slots[name] else 404):
                wrong.append((name, url, status))
            wrong += leaks(secrets, name, url, pushed)
            heard += pushed
    assert wrong == []
    assert "PRIVATE" in heard
    assert not world.changed()

    url = f"/w/{world.day.id}/"
    assert listen(server, url, everyone["coach"] | {"Host": "rebound.example"})[0] == 421
