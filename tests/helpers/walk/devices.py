"""One browser in the room. It checks all that it is sent."""

import re
from dataclasses import dataclass
from urllib.parse import urlencode, urljoin

from werkzeug.datastructures import MultiDict

from tests.helpers.access.markers import leaks
from tests.helpers.access.rules import CONSOLE
from tests.helpers.walk import knowing, notes, pages, twins
from tests.helpers.walk.offers import offers_in
from tests.helpers.walk.rows import Rows

CSRF = re.compile('name="csrf" content="(.*?)"')


@dataclass(frozen=True)
class Filled:
    """A form that is ready to be sent, now or much later."""

    device: "Device"
    url: str
    fields: MultiDict
    prefilled: dict
    drawn: Rows


class Device:
    def __init__(self, venue, name, visitor, home):
        self.venue, self.name, self.visitor, self.home = venue, name, visitor, home
        self.at_console = name in CONSOLE
        self.url, self.stream, self.dialog, self.shown = home, None, [], (None, [])

    def visit(self, url):
        """Follow a link. A file is read, and leaves the page as it is."""
        response = self._get(urljoin(self.url, url))
        if response.mimetype != "text/html" or "Content-Disposition" in response.headers:
            return response
        self.close()
        self.url, self.frame = _address(response), response.text
        self.loaded, self.dialog, self.fragments = self.venue.rows(), [], {}
        if token := CSRF.search(response.text):
            self.visitor.csrf = token[1]
        if "data-slot" in response.text:
            self.stream = self.venue.pushes.open(self.visitor, self.url)
        if self.stream:
            self.fragments = self.venue.pushes.latest(self.stream)
            self.frame, wrong = pages.frame_of(response.text, self.fragments)
            self._report_stale(wrong)
            if wrong:
                self.close()
        return response

    def close(self):
        if self.stream:
            self.venue.pushes.close(self.stream)
        self.stream, self.fragments = None, {}

    def open_dialog(self, url):
        """Gives its forms."""
        response = self._get(urljoin(self.url, url), headers={"HX-Request": "true"})
        self.show(response.text if response.status_code == 200 else "")
        return [each for each in self.dialog if each[0].kind == "post"]

    def show(self, fragment):
        self.dialog = [(offer, self.venue.rows()) for offer in offers_in(fragment)]

    def offers(self):
        """Each with the rows as they were when it was drawn."""
        html = pages.filled(self.frame, self.fragments)
        if html != self.shown[0]:
            self.shown = html, offers_in(html)
        now = self.venue.rows()
        on_page = [(offer, now if offer.is_pushed else self.loaded) for offer in self.shown[1]]
        return on_page + self.dialog

    def post(self, url, fields):
        headers = {"HX-Request": "true", "X-CSRFToken": self.visitor.csrf}
        return self.venue.answer(self.visitor, url, method="POST", data=fields, headers=headers)

    def catch_up(self):
        """After a commit, the page with what was pushed to it must be the page as it is now."""
        if not self.stream:
            return
        if self.stream.ended:
            self.visit(self.url)
            return
        self.fragments = self.venue.pushes.latest(self.stream)
        self._check_notes(self.url, "".join(self.fragments.values()))
        # One fetch checks both freshness and secrets. Only a difference needs a second.
        if self._differences(self._twin(self.url) or self._fetch(self.url)):
            for what, detail in self._differences(self._fetch(self.url)):
                self.venue.fault(what, self.url, detail)
            self.visit(self.url)

    def _differences(self, fresh):
        if fresh.status_code != 200:
            return [("a page that is gone stays open", fresh.status)]
        frame, wrong = pages.frame_of(fresh.text, self.fragments)
        if wrong:
            return [(f"the region {slot} is stale", detail) for slot, detail in wrong]
        if frame != self.frame:
            wholes = (pages.filled(each, self.fragments) for each in (self.frame, frame))
            old, new = map(pages.without_form_values, wholes)
            if old != new:
                return [("the page needs a reload", pages.difference(old, new))]
        return []

    def _report_stale(self, wrong):
        for slot, detail in wrong:
            self.venue.fault(f"the region {slot} is stale", self.url, detail)

    def _fetch(self, url, logs=(), **options):
        with twins.in_place_of_the_logs(self.venue.app, logs):
            return self.venue.answer(self.visitor, url, **options)

    def _twin(self, url, **options):
        logs = knowing.unknown_to(self, url, self.venue.rows(), self.venue.logs())
        return self._fetch(url, logs, **options) if logs else None

    def _get(self, url, **options):
        response = self.venue.answer(self.visitor, url, follow_redirects=True, **options)
        url = _address(response)
        if response.status_code == 200 and response.mimetype.startswith("text/"):
            text = _text(response)
            self._check_notes(url, text)
            twin = self._twin(url, **options)
            if twin and twin.data != response.data:
                kept = self._fetch(url, **options).data == twin.data
                what = "a reused drawing is stale" if kept else "a game's secret shows"
                self.venue.fault(what, url, pages.difference(text, _text(twin)))
        return response

    def _check_notes(self, url, text):
        in_play = {table for table, log in self.venue.logs().items() if not log.status.over}
        secrets = notes.readers(self.venue.rows(), in_play, url)
        for name, _, marker in leaks(secrets, self.name, url, text):
            self.venue.fault("a note shows", url, f"{name} reads {marker}")


def _text(response):
    return response.data.decode(errors="replace")


def _address(response):
    return response.request.full_path.rstrip("?")


def with_query(url, fields):
    if not fields:
        return url
    return url + ("&" if "?" in url else "?") + urlencode(list(fields.items(multi=True)))
