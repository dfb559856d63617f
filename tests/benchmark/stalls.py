"""A move's delay while a hundred requests are stalled, and how long they are kept."""

import asyncio
import time
from statistics import median

from tests.benchmark.crowd import p95
from tests.benchmark.rooms import room
from tests.benchmark.work import while_playing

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
        day.serve()
        await day.connect()
        at_rest = (await while_playing(day, lambda: time.sleep(SECONDS)))[1][8:]
        held = asyncio.gather(*(stall(day.server.port, s) for s in [HEAD, HEAD + b"code="] * 50))
        stalled = (await while_playing(day, lambda: time.sleep(SECONDS)))[1]
        kept = await asyncio.wait_for(held, 60)
        print(
            f"  a move to the projector: p95 {p95(stalled):.1f} ms, at rest {p95(at_rest):.1f} ms, "
            f"{p95(stalled) / p95(at_rest):.2f} ×; "
            f"medians {median(stalled) / median(at_rest):.2f} ×"
        )
        print(f"  all {len(kept)} were dropped, after {min(kept):.1f} to {max(kept):.1f} s")
