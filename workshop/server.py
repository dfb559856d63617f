"""One process: Flask for pages and forms, and a plain ASGI endpoint for the streams."""

import asyncio
import gc
import logging
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask
from werkzeug.exceptions import HTTPException

from workshop.debrief import suggestions
from workshop.exports.jobs import Jobs
from workshop.games.contract import Refusal
from workshop.lab.driver import Driver
from workshop.live.connections import Connection, with_whole_body
from workshop.live.hub import Hub
from workshop.live.stream import PREFIX, Receive, Scope, Send, serve_stream
from workshop.web.network import Network, lan_addresses
from workshop.web.waiting import WaitingRoom

USUAL_PORT = 8421
WARM_UP_AFTER = 3  # seconds, which the first page has to itself
QUIT_AFTER = 1  # second
OPEN_FILES = 4096
LOOPBACK = "127.0.0.1"
TICKS_A_SECOND = 10  # uvicorn's


def listen(port: int | None) -> socket.socket:
    """On loopback alone. The same port opens on the laptop's other addresses for phones."""
    # Try the usual ports first, so that open pages find the server again after a restart.
    for candidate in [*range(USUAL_PORT, USUAL_PORT + 10), 0] if port is None else [port]:
        with suppress(OSError):
            return _listener((LOOPBACK, candidate))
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
        self.jobs = Jobs(app)
        self.on_ready = on_ready
        flask: Any = app
        # With no limit on what waits to be sent, a thread never waits for a slow reader.
        self.pages = WaitingRoom(WSGIMiddleware(flask, workers=8, send_queue_size=0))
        self.app = app
        self.network: Network = app.config["NETWORK"]
        self.listeners: dict[str, asyncio.Server] = {}  # by address
        self.told = replace(self.network)
        app.extensions["quit"] = self.quit
        config = uvicorn.Config(
            self.route,
            interface="asgi3",
            http=Connection,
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
            await with_whole_body(self.pages, self.most_bytes, scope, receive, send)

    def most_bytes(self, scope: Scope) -> int:
        usual: int = self.app.config["MAX_CONTENT_LENGTH"]
        with suppress(HTTPException):
            endpoint, _ = self.app.url_map.bind("").match(scope["path"], scope["method"])
            blueprint = self.app.blueprints.get(endpoint.rpartition(".")[0])
            return getattr(blueprint, "most_bytes", None) or usual
        return usual

    def quit(self) -> None:
        """In a moment, so that the last page can fetch its styles."""
        threading.Timer(QUIT_AFTER, setattr, (self, "should_exit", True)).start()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.hub.start()
        self.bots.start()
        self.jobs.start()
        await super().startup(sockets)
        self.listeners[LOOPBACK] = self.servers[0]
        self.port = self.servers[0].sockets[0].getsockname()[1]
        await self.follow_network()
        self.on_ready()
        warming = threading.Timer(WARM_UP_AFTER, suggestions.warm_up)
        warming.daemon = True
        warming.start()

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_A_SECOND == 0 or self.network.lan != self.told.lan:
            await self.follow_network()
            for connection in list(self.server_state.connections):
                if isinstance(connection, Connection) and not self.is_worth_keeping(connection):
                    connection.transport.abort()
        return await super().on_tick(counter)

    def is_worth_keeping(self, connection: Connection) -> bool:
        still_open = connection.server and connection.server[0] in self.listeners
        return bool(still_open) and not connection.has_stalled()

    async def follow_network(self) -> None:
        """Listen on the addresses that the laptop has now, for as long as phones are let in."""
        lan = self.network.lan
        wanted = [LOOPBACK, *(await asyncio.to_thread(lan_addresses) if lan else ())]
        for address, listener in list(self.listeners.items()):
            # On Windows, asyncio closes a listener's socket if a phone drops while it is being
            # accepted (https://github.com/python/cpython/issues/93821).
            if address not in wanted or not any(each.fileno() >= 0 for each in listener.sockets):
                self.listeners.pop(address).close()
        for address in wanted:
            if address not in self.listeners:
                with suppress(OSError):  # another program has that port there: try again later
                    await super().startup([_listener((address, self.port))])
                    self.listeners[address] = self.servers[-1]
        self.servers = list(self.listeners.values())
        self.network.addresses = tuple(each for each in wanted[1:] if each in self.listeners)
        if (now := replace(self.network, lan=lan)) != self.told:
            self.told = now
            self.hub.redraw_all()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Streams never finish by themselves, and uvicorn would wait for them.
        self.hub.stop()
        self.bots.stop()
        self.jobs.stop()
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
