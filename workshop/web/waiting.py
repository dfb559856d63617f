"""Lets a GET wait for a heavy job on the event loop, where it holds none of the server's threads.

Its view runs twice: once to queue the job, and once to answer with the result. The second run
checks the visitor's access again.
"""

import asyncio
import re
import time
from dataclasses import dataclass
from typing import Any, TypeAlias

from workshop.exports.jobs import Job
from workshop.live.stream import Receive, Scope, Send

Message: TypeAlias = dict[str, Any]

TICKET = "workshop.ticket"  # its key in the ASGI scope
# What a whole room asks for at once. Those go through one by one, so no move queues behind them.
CROWDED = re.compile(r"/me/\d+/handout")
LONGEST_REST = 0.02
SLICE = 2**18  # bytes: copying a whole archive to its socket at once would stall the event loop


@dataclass
class Ticket:
    job: Job | None = None  # left by the view that waits for it


class WaitingRoom:
    def __init__(self, pages: Any) -> None:
        self.pages = pages
        self.turnstile = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in ("GET", "HEAD"):
            await self.pages(scope, receive, send)
            return
        ticket = scope[TICKET] = Ticket()
        answer = await self._answer(scope)
        if ticket.job:
            waited = asyncio.wrap_future(ticket.job.outcome)
            await asyncio.gather(waited, return_exceptions=True)  # the view reports a failure
            answer = await self._answer(scope)
        for message in answer:
            await _send_in_slices(message, send)

    async def _answer(self, scope: Scope) -> list[Message]:
        """The whole of it, so that no thread waits for a slow phone to read."""
        answer: list[Message] = []

        async def keep(message: Message) -> None:
            answer.append(message)

        if not CROWDED.fullmatch(scope["path"]):
            await self.pages(scope, _no_body, keep)
            return answer
        async with self.turnstile:
            started = time.monotonic()
            await self.pages(scope, _no_body, keep)
            # Leave the room as much time as this took.
            await asyncio.sleep(min(time.monotonic() - started, LONGEST_REST))
        return answer


async def _no_body() -> Message:
    return {"type": "http.request", "body": b""}


async def _send_in_slices(message: Message, send: Send) -> None:
    body = message.get("body", b"")
    if len(body) <= SLICE:
        await send(message)
        return
    for start in range(0, len(body), SLICE):
        more = message.get("more_body", False) or start + SLICE < len(body)
        await send(message | {"body": body[start : start + SLICE], "more_body": more})
        await asyncio.sleep(0)
