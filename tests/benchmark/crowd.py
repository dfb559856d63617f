"""Many devices in one process, on loopback, each noting when a fragment reaches it."""

import asyncio
import math
import re
import time
from urllib.parse import urlencode
from uuid import uuid4

HEARTBEAT_SIZE = 100  # bytes, at most
QUIET = 0.06  # seconds with nothing new, after which a change has reached every screen


def p95(samples):
    return 1000 * sorted(samples)[math.ceil(0.95 * len(samples)) - 1]


class Screen(asyncio.Protocol):
    """A page's stream."""

    def __init__(self):
        self.changed_at, self.received, self.ended = 0, 0, False
        self.drawn = asyncio.Event()

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        if b"event: " in data or len(data) > HEARTBEAT_SIZE:
            self.changed_at, self.received = time.perf_counter(), self.received + len(data)
        self.ended = data.endswith(b"0\r\n\r\n")
        if b"event: " in data:
            self.drawn.set()

    def close(self):
        self.transport.close()


class Client:
    """A device's cookies, and its kept-alive connection."""

    def __init__(self, server, visitor):
        self.port, self.visitor, self.connection = server.port, visitor, None
        self.cookie = cookie = visitor.client.get_cookie(visitor.app.config["SESSION_COOKIE_NAME"])
        self.headers = f"Host: 127.0.0.1\r\nCookie: {cookie.key}={cookie.value}\r\n"

    async def watch(self, url):
        loop = asyncio.get_running_loop()
        transport, screen = await loop.create_connection(Screen, "127.0.0.1", self.port)
        transport.write(f"GET /live{url} HTTP/1.1\r\n{self.headers}\r\n".encode())
        await asyncio.wait_for(screen.drawn.wait(), 30)
        return screen

    async def post(self, url, /, **fields):
        if not self.connection or self.connection[0].at_eof():  # the server drops an idle one
            self.connection = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.connection
        body = urlencode({"form_key": uuid4().hex, **fields}, doseq=True)  # as a page does
        writer.write(
            f"POST {url} HTTP/1.1\r\n{self.headers}HX-Request: true\r\n"
            f"X-CSRFToken: {self.visitor.csrf}\r\nContent-Length: {len(body)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}".encode()
        )
        head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 30)
        length = re.search(rb"content-length: (\d+)", head, re.I)
        answer = await reader.readexactly(int(length[1])) if length else b""
        assert head.startswith(b"HTTP/1.1 2"), (url, head, answer)


async def settled(screens, quiet=QUIET):
    while True:
        await asyncio.sleep(quiet)
        if time.perf_counter() - max(screen.changed_at for screen in screens) >= quiet:
            return


async def reach(screens, sending):
    """From sending a change to its last screen: the seconds, and what each screen received."""
    before = [screen.received for screen in screens]
    start = time.perf_counter()
    await sending
    async with asyncio.timeout(30):
        while all(screen.changed_at < start for screen in screens):
            await asyncio.sleep(QUIET)
    await settled(screens)
    sizes = [
        now for screen, was in zip(screens, before, strict=True) if (now := screen.received - was)
    ]
    return max(screen.changed_at for screen in screens) - start, sizes


class Floor:
    """Pushes a fixed fragment of the same mean size to as many screens as a real change reached."""

    def __init__(self, client):
        self.client, self.crowds, self.samples = client, {}, []

    async def match(self, sizes):
        count = len(sizes)
        if count not in self.crowds:
            self.crowds[count] = [await self.client.watch(f"/floor/{count}") for _ in range(count)]
            await settled(self.crowds[count])
        push = self.client.post(  # with no key, as a receipt would be a second row
            f"/floor/{count}", number=len(self.samples), size=sum(sizes) // count, form_key=""
        )
        self.samples.append((await reach(self.crowds[count], push))[0])
