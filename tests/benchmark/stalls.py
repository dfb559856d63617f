"""A move's delay while a hundred requests are stalled, and how long they are kept."""

import asyncio
import time

from tests.benchmark.heavy import at_rest, beside, moves_during
from tests.benchmark.rooms import room

HEAD = b"POST /j HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999\r\n\r\n"
SECONDS = 15


async def stall(port, sent):
    """The seconds until the server drops it."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(sent)
    began = time.perf_counter()
    await asyncio.gather(reader.read(), return_exceptions=True)
    writer.close()
    return time.perf_counter() - began


async def stalls():
    with room() as day:
        day.seat_tables(8, rounds=24)
        rest = await at_rest(day)
        held = asyncio.gather(*(stall(day.server.port, s) for s in [HEAD, HEAD + b"code="] * 50))
        _, stalled = await moves_during(day, asyncio.sleep(SECONDS))
        kept = await asyncio.wait_for(held, 60)
        print(f"  {beside(rest, stalled)}")
        print(f"  all {len(kept)} were dropped, after {min(kept):.1f} to {max(kept):.1f} s")
