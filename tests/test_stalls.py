"""Devices that stop in the middle of a request, or of its answer."""

import asyncio
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from threading import Event
from types import SimpleNamespace

import pytest

from tests.helpers.devices import Device
from workshop import server as serving
from workshop.live import connections

pytestmark = pytest.mark.slow

HEAD = b"POST /j HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n"
FORM = b"Content-Type: application/x-www-form-urlencoded\r\n\r\n"
STALLS = [b"", b"GET /j HTT", HEAD % 9 + FORM, HEAD % 9 + FORM + b"code="]


@pytest.fixture
def clock(monkeypatch):
    """The seconds that the connections think have passed."""
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(connections, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(serving, "TICKS_A_SECOND", 1)
    monkeypatch.setattr(serving, "WARM_UP_AFTER", 3600)
    return clock


@pytest.fixture
def running(app, clock):
    ready, listener = Event(), serving.listen(0)
    running = serving.Server(app, ready.set)
    # In a thread of its own, as Playwright may be running a loop in this one.
    with ThreadPoolExecutor() as pool:
        done = pool.submit(asyncio.run, running.serve([listener]))
        assert ready.wait(30)
        yield running
        running.should_exit = True
        done.result()


def connect(running, sent):
    client = socket.create_connection(("127.0.0.1", running.port), timeout=30)
    client.sendall(sent)
    return client


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("It never happened")


def test_a_hundred_stalled_requests_hold_nobody_up_and_are_dropped(running, clock):
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(running, sent)) for sent in STALLS * 25]
        assert Device(running).get("/j").status == 200
        until(lambda: len(running.server_state.connections) == 100)
        clock.now += connections.LONGEST_SILENCE + 1
        for client in stalled:
            with suppress(ConnectionError):
                assert client.recv(1) == b""


def test_a_slow_upload_that_progresses_is_not_dropped(running, clock):
    with connect(running, HEAD % 4 + FORM) as client, connect(running, b"GET") as witness:
        until(lambda: len(running.server_state.connections) == 2)
        for byte in (b"a", b"=", b"b"):
            clock.now += connections.LONGEST_SILENCE - 1
            client.sendall(byte)
            until(lambda: clock.now in {c.moved_at for c in list(running.server_state.connections)})
        with suppress(ConnectionError):
            assert witness.recv(1) == b""
        client.sendall(b"c")
        assert client.recv(12).startswith(b"HTTP/1.1 400")  # the app's own answer: no CSRF token


def test_a_body_past_the_limit_is_refused_before_it_is_sent(running):
    with connect(running, HEAD % 10**9 + b"HX-Request: true\r\n" + FORM) as client:
        answer = b""
        while b"MB" not in answer:
            answer += client.recv(4096) or pytest.fail(answer.decode())
    assert answer.startswith(b"HTTP/1.1 413") and b"3 MB" in answer


def test_answers_that_nobody_reads_hold_no_thread_and_are_dropped(running, clock):
    font = b"GET /static/fonts/print/Nunito-Regular.ttf HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with ExitStack() as stack:
        for _ in range(10):
            stack.enter_context(connect(running, font * 80))
        held = running.server_state.connections
        until(lambda: sum(bool(connection.unsent) for connection in list(held)) == 10)
        assert Device(running).get("/j").status == 200

        def dropped():
            clock.now += connections.LONGEST_SILENCE + 1
            return not held

        until(dropped)
