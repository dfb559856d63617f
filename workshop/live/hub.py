"""Redraws what a commit changed, once for each audience, and hands it to the open streams."""

import asyncio
import logging
import threading
import time
from collections.abc import Iterable
from concurrent.futures import wait
from dataclasses import dataclass, field
from typing import NamedTuple

from flask import Flask, g

from workshop.live.region import Region, Subscription
from workshop.store.changes import on_commit
from workshop.store.log import read_logs_once
from workshop.store.topics import ROWS, Change, Topic

logger = logging.getLogger(__name__)

LONGEST_REST = 0.1
# Fragments are sent in batches, but sooner after LONGEST_HOLD seconds or if CROWD pages await one.
LONGEST_HOLD = 0.03
CROWD = 10


def _event(slot: str, html: str) -> bytes:
    """A slot's HTML on one line, with U+001E for line breaks. JSON would add 1 ms to a move."""
    return b"event: %s\ndata: %s\n\n" % (slot.encode(), html.encode().replace(b"\n", b"\x1e"))


class Audience(NamedTuple):
    workshop_id: int
    slot: str
    region: Region
    lang: str


@dataclass(eq=False)
class Stream:
    """One open page. Only each slot's newest fragment is kept, so a slow page has no backlog."""

    subscription: Subscription
    unsent: dict[str, bytes] = field(default_factory=dict)
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    ended: bool = False

    def audiences(self) -> list[Audience]:
        page = self.subscription
        regions = page.regions.items()
        return [Audience(page.workshop_id, slot, r, page.lang) for slot, r in regions if r]


@dataclass
class Feed:
    streams: set[Stream] = field(default_factory=set)
    last: bytes | None = None


class Drawing(NamedTuple):
    feed: Feed
    slot: str
    fragment: bytes


class Hub:
    """Commits arrive on request threads, one thread renders, and streams run on the event loop."""

    def __init__(self, app: Flask) -> None:
        self.app = app
        self.lock = threading.Condition()
        self.streams: set[Stream] = set()
        self.feeds: dict[Audience, Feed] = {}
        self.stale: dict[Audience, None] = {}  # in the order they fell stale
        self.rows_stale = False
        self.commits = 0
        self.last_commit: dict[Change, int] = {}
        self.stopped = False

    def start(self) -> None:
        self.loop = asyncio.get_running_loop()
        on_commit(self.app, self.changed)
        threading.Thread(target=self._publish, name="publisher", daemon=True).start()

    def stop(self) -> None:
        with self.lock:
            self.stopped = True
            self._end(self.streams)
            self.lock.notify()

    def changed(self, changes: set[Change]) -> None:
        topics: dict[int, set[Topic]] = {}
        for workshop_id, topic in changes:
            topics.setdefault(workshop_id, set()).add(topic)
        with self.lock:
            if self.stopped:
                return
            self.commits += 1
            self.rows_stale |= ROWS in changes
            self.last_commit.update(dict.fromkeys(changes, self.commits))
            for stream in self.streams:
                page = stream.subscription
                if not page.access.isdisjoint(topics.get(page.workshop_id, ())):
                    self._end([stream])
            for audience in self.feeds:
                if audience.region.is_changed_by(topics.get(audience.workshop_id, set())):
                    self.stale[audience] = None
            self.lock.notify()

    def redraw_all(self) -> None:
        """After a change that belongs to no workshop, such as the laptop's address."""
        with self.lock:
            self.stale.update(dict.fromkeys(self.feeds))
            self.lock.notify()

    def open(self, page: Subscription, allowed_at: int) -> Stream:
        """A stream for a page whose access was checked after commit number `allowed_at`."""
        stream = Stream(page)
        with self.lock:
            changes = (self.last_commit.get((page.workshop_id, name), 0) for name in page.access)
            if self.stopped or max(changes, default=0) > allowed_at:
                stream.ended = True
                return stream
            self.streams.add(stream)
            stream.unsent = {s: _event(s, "") for s, r in page.regions.items() if not r}
            for audience in stream.audiences():
                feed = self.feeds.setdefault(audience, Feed())
                feed.streams.add(stream)
                if feed.last is None:
                    self.stale[audience] = None
                    self.rows_stale = True  # a CLI command may have written without notice
                else:
                    stream.unsent[audience.slot] = feed.last
            self.lock.notify()
        return stream

    def close(self, stream: Stream) -> None:
        with self.lock:
            if stream not in self.streams:
                return
            self.streams.remove(stream)
            for audience in stream.audiences():
                self.feeds[audience].streams.remove(stream)
                if not self.feeds[audience].streams:
                    del self.feeds[audience]
                    self.stale.pop(audience, None)

    def _end(self, streams: Iterable[Stream]) -> None:
        for stream in streams:
            stream.ended = True
            self.loop.call_soon_threadsafe(stream.wake.set)

    def _publish(self) -> None:
        while not self.stopped:
            # A move changes no row, so batches share one context and the rows loaded in it.
            with self.app.test_request_context():
                while batch := self._next_batch():
                    started = time.monotonic()
                    read_logs_once()  # a move made meanwhile triggers another batch
                    self._redraw(batch)
                    if self.stale:
                        # In a burst, such as a vote, give requests as much time as rendering took.
                        time.sleep(min(time.monotonic() - started, LONGEST_REST))

    def _next_batch(self) -> list[tuple[Audience, Feed]]:
        """The stale feeds, the most watched first; or none, if the rows must be read again."""
        with self.lock:
            self.lock.wait_for(lambda: self.stale or self.rows_stale or self.stopped)
            if self.rows_stale or self.stopped:
                self.rows_stale = False
                return []
            feeds = [(audience, self.feeds[audience]) for audience in self.stale]
            self.stale.clear()
            return sorted(feeds, key=lambda pair: -len(pair[1].streams))

    def _redraw(self, batch: list[tuple[Audience, Feed]]) -> None:
        """Render and send in turn: in parallel, they would compete for the GIL at every socket."""
        drawn: list[Drawing] = []
        due = time.monotonic() + LONGEST_HOLD
        for audience, feed in batch:
            if fragment := self._draw(audience, feed):
                drawn.append(Drawing(feed, audience.slot, fragment))
            if len(feed.streams) >= CROWD or time.monotonic() >= due:
                self._send(drawn)
                drawn, due = [], time.monotonic() + LONGEST_HOLD
        self._send(drawn)

    def _draw(self, audience: Audience, feed: Feed) -> bytes | None:
        g.lang = audience.lang
        try:
            return _event(audience.slot, audience.region.draw())
        except Exception:
            # End the feed's streams. On reconnecting, a page learns if its subject was deleted.
            with self.lock:
                self.rows_stale = True
                if not all(stream.ended for stream in feed.streams):
                    logger.exception("Could not redraw %s", audience.region.render.__name__)
                    self._end(feed.streams)
            return None

    def _send(self, drawn: list[Drawing]) -> None:
        with self.lock:
            # An unchanged fragment is not sent: even its timing could give a secret away.
            changed = [drawing for drawing in drawn if drawing.fragment != drawing.feed.last]
            if not changed or self.stopped:
                return
            for feed, _, fragment in changed:
                feed.last = fragment
            deliveries = [(list(feed.streams), slot, fragment) for feed, slot, fragment in changed]
            sent = asyncio.run_coroutine_threadsafe(_deliver(deliveries), self.loop)
        wait([sent], timeout=1)


async def _deliver(deliveries: list[tuple[list[Stream], str, bytes]]) -> None:
    for streams, slot, fragment in deliveries:
        for stream in streams:
            stream.unsent[slot] = fragment
            stream.wake.set()
    await asyncio.sleep(0)  # each stream now writes
