"""Server-Sent Events for live.js. `/live/PATH` is the stream of `/PATH`, with the same access."""

import asyncio
import io
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeAlias

from a2wsgi.wsgi import build_environ
from flask import Flask

from workshop.live.hub import Hub, Stream
from workshop.live.region import Subscription

Scope: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[dict[str, Any]]]
Send: TypeAlias = Callable[[dict[str, Any]], Awaitable[None]]

PREFIX = "/live"
# If the WSGI environ has this key, `live_page` stores its Subscription there and renders nothing.
SUBSCRIPTION = "workshop.subscription"
HEARTBEAT = 2
SEND_TIMEOUT = 10
HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


async def serve_stream(hub: Hub, scope: Scope, receive: Receive, send: Send) -> None:
    allowed_at = hub.commits
    status, page = await asyncio.to_thread(_subscription_of, hub.app, scope)
    await send({"type": "http.response.start", "status": status, "headers": HEADERS})
    if page:
        stream = hub.open(page, allowed_at)
        watcher = asyncio.create_task(_end_on_disconnect(receive, stream))
        try:
            await _pump(stream, send)
        except TimeoutError:
            return  # a stalled client: leaving the response unfinished drops its connection
        finally:
            watcher.cancel()
            hub.close(stream)
    await send({"type": "http.response.body", "body": b""})


def _subscription_of(app: Flask, scope: Scope) -> tuple[int, Subscription | None]:
    page_scope: Any = scope | {"method": "GET", "path": scope["path"].removeprefix(PREFIX)}
    no_body: Any = io.BytesIO()
    environ: dict[str, Any] = {**build_environ(page_scope, no_body), SUBSCRIPTION: None}
    with app.request_context(environ):
        status = app.full_dispatch_request().status_code
    if page := environ[SUBSCRIPTION]:
        return 200, page
    return status if status >= 400 else 404, None


async def _end_on_disconnect(receive: Receive, stream: Stream) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.ended = True
    stream.wake.set()


def _heartbeat(lang: str) -> bytes:
    """The heartbeat carries the server's time, which every screen's timer follows."""
    return b"data: %s\n\n" % json.dumps({"now": time.time(), "lang": lang}).encode()


async def _pump(stream: Stream, send: Send) -> None:
    next_beat = 0.0
    while not stream.ended:
        stream.wake.clear()
        body = b"".join(stream.unsent.values())
        stream.unsent.clear()
        if time.monotonic() >= next_beat:
            body = _heartbeat(stream.subscription.lang) + body
            next_beat = time.monotonic() + HEARTBEAT
        if body:
            async with asyncio.timeout(SEND_TIMEOUT):
                await send({"type": "http.response.body", "body": body, "more_body": True})
        with suppress(TimeoutError):
            async with asyncio.timeout(next_beat - time.monotonic()):
                await stream.wake.wait()
