"""One process: Flask for pages and forms, and a plain ASGI endpoint for the streams."""

import gc
import logging
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask

from workshop.debrief import suggestions
from workshop.games.contract import Refusal
from workshop.lab.driver import Driver
from workshop.live.hub import Hub
from workshop.live.stream import PREFIX, Receive, Scope, Send, serve_stream

USUAL_PORT = 8421
WARM_UP_AFTER = 3  # seconds, which the first page has to itself
OPEN_FILES = 4096


def listen(port: int | None, lan: bool) -> socket.socket:
    host = "0.0.0.0" if lan else "127.0.0.1"
    # Try the usual ports first, so that open pages find the server again after a restart.
    for candidate in [*range(USUAL_PORT, USUAL_PORT + 10), 0] if port is None else [port]:
        with suppress(OSError):
            if lan:
                # Windows and macOS would share the port with a server that listens only on
                # loopback, and the coach's link would then lead to that other server.
                socket.create_server(("127.0.0.1", candidate)).close()
            return _listener((host, candidate))
    raise Refusal("serve.port_busy", port=port or USUAL_PORT)


def _listener(address: tuple[str, int]) -> socket.socket:
    listener = socket.create_server(address, backlog=1024)
    # Accepted sockets inherit this. Without it, a small push can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    def __init__(self, app: Flask, on_ready: Callable[[], None]) -> None:
        self.hub = Hub(app)
        self.bots = Driver(app)
        self.on_ready = on_ready
        flask: Any = app
        self.pages: Any = WSGIMiddleware(flask, workers=8)
        config = uvicorn.Config(
            self.route,
            interface="asgi3",
            http="httptools",
            ws="none",
            lifespan="off",
            log_level="warning",
            # Who is on loopback is decided by the socket, never by a header.
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
            timeout_keep_alive=75,
        )
        super().__init__(config)

    async def route(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith(f"{PREFIX}/"):
            await serve_stream(self.hub, scope, receive, send)
        else:
            await self.pages(scope, receive, send)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.hub.start()
        self.bots.start()
        await super().startup(sockets)
        [self.listener] = sockets or []
        self.address = self.listener.getsockname()
        self.on_ready()
        warming = threading.Timer(WARM_UP_AFTER, suggestions.warm_up)
        warming.daemon = True
        warming.start()

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes the listener if a phone drops while it is being accepted
        # (https://github.com/python/cpython/issues/93821).
        if self.listener.fileno() < 0:
            with suppress(OSError):
                self.listener = _listener(self.address)
                await super().startup([self.listener])
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Streams never finish by themselves, and uvicorn would wait for them.
        self.hub.stop()
        self.bots.stop()
        await super().shutdown(sockets)


def serve(app: Flask, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    logging.basicConfig()  # to stderr, or Flask would use `wsgi.errors`, which is stdout here
    _allow_open_files()
    # Exempt what is loaded from garbage collection: scanning it would stall a move for 70 ms.
    gc.freeze()
    # Closed connections are cycles in the oldest generation: collect it often, or they pile up.
    gc.set_threshold(gc.get_threshold()[0], 1, 1)
    # With the default of 5 ms, a move would wait that long for an export's GIL at each query.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt):
        Server(app, on_ready).run([listener])


def _allow_open_files() -> None:
    """Raise the limit on open files: it is 256 on macOS, and each phone holds a few sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            wanted = OPEN_FILES if hard < 0 else min(OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
