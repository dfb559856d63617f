"""A phone on a bad network must cost the server a socket for a while, and never a thread."""

import asyncio
import time
from collections.abc import Callable
from tempfile import SpooledTemporaryFile
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from workshop.live.stream import Receive, Scope, Send

LONGEST_SILENCE = 20  # seconds
IN_MEMORY = CHUNK = 2**20  # bytes


class Connection(HttpToolsProtocol):
    """It knows when it has stalled: in the middle of a request, or with an answer left unread."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.owes_bytes, self.unsent, self.moved_at = True, 0, time.monotonic()

    def data_received(self, data: bytes) -> None:
        self.owes_bytes, self.moved_at = True, time.monotonic()
        super().data_received(data)

    def on_message_complete(self) -> None:
        self.owes_bytes = False
        super().on_message_complete()

    def has_stalled(self) -> bool:
        """To be asked every second or so."""
        unsent = self.transport.get_write_buffer_size()
        if unsent != self.unsent or not (unsent or self.owes_bytes):
            self.unsent, self.moved_at = unsent, time.monotonic()
        return time.monotonic() - self.moved_at > LONGEST_SILENCE


async def with_whole_body(
    app: Any, most_bytes: Callable[[Scope], int], scope: Scope, receive: Receive, send: Send
) -> None:
    """Call the app once the request's body is here, or at once if it is too large to wait for."""
    headers = dict(scope["headers"])
    size = int(headers.get(b"content-length", 0))
    if not size and b"transfer-encoding" not in headers:
        await app(scope, receive, send)
        return
    limit = most_bytes(scope)
    with SpooledTemporaryFile(IN_MEMORY) as body:
        more = size <= limit
        while more and body.tell() <= limit:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body.write(message["body"])
            more = message["more_body"]
        # The app refuses a body by its length, without reading it.
        length = (b"content-length", b"%d" % max(size, body.tell()))
        others = [h for h in scope["headers"] if h[0] not in (length[0], b"transfer-encoding")]
        body.seek(0)

        async def replay() -> dict[str, Any]:
            chunk = body.read(CHUNK)
            return {"type": "http.request", "body": chunk, "more_body": len(chunk) == CHUNK}

        await app(scope | {"headers": [*others, length]}, replay, send)
