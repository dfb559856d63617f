"""The real hub, with no thread and no socket: it says what to redraw, and the walk says when."""

import contextvars
import traceback
from types import SimpleNamespace

from flask import g

from workshop.live.hub import Hub
from workshop.live.stream import SUBSCRIPTION
from workshop.store.changes import on_commit
from workshop.store.log import read_logs_once


class Pushes:
    def __init__(self, app, fault):
        self.app, self.fault, self.hub, self.fragments = app, fault, Hub(app), {}
        self.hub.loop = SimpleNamespace(call_soon_threadsafe=lambda wake: None)
        on_commit(app, self.hub.changed)
        # Like the hub's thread, it keeps the rows that it has read until the hub says not to.
        self.thread, self.context = contextvars.Context(), None

    def open(self, visitor, url):
        """The stream of that page, or None if it has none."""
        page = contextvars.Context().run(self._subscription, visitor, url)
        return self.hub.open(page, self.hub.commits) if page else None

    def _subscription(self, visitor, url):
        cookie = visitor.client.get_cookie(self.app.config["SESSION_COOKIE_NAME"])
        headers = {"Cookie": f"{cookie.key}={cookie.value}"} if cookie else {}
        environ = visitor.client.environ_base | {SUBSCRIPTION: None}
        with self.app.test_request_context(url, headers=headers, environ_base=environ) as context:
            self.app.full_dispatch_request().close()
            return context.request.environ[SUBSCRIPTION]

    def close(self, stream):
        self.hub.close(stream)

    def latest(self, stream):
        """What each slot of the page was last sent."""
        self.thread.run(self._redraw)
        drawn = {audience.slot: self.fragments[audience] for audience in stream.audiences()}
        return dict.fromkeys(stream.subscription.regions, "") | drawn

    def _redraw(self):
        if self.hub.rows_stale or self.context is None:
            self._forget_rows()
            self.context, self.hub.rows_stale = self.app.test_request_context(), False
            self.context.push()
        read_logs_once()
        for audience in list(self.hub.stale):
            feed = self.hub.feeds[audience]
            if not all(stream.ended for stream in feed.streams):
                self.fragments[audience] = feed.last = self._draw(audience)
                del self.hub.stale[audience]

    def _draw(self, audience):
        g.lang = audience.lang
        try:
            return str(audience.region.draw())
        except Exception:
            self.fault("a traceback in a region", audience.slot, traceback.format_exc(-4))
            return ""

    def _forget_rows(self):
        if self.context:
            self.context.pop()

    def stop(self):
        self.thread.run(self._forget_rows)
        self.app.extensions["on_commit"].remove(self.hub.changed)
