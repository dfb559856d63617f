"""Every form and query, with missing, wrong, huge and repeated values, at each stage of a day.

Each form gets a value of each kind, spread over all its fields. With WORKSHOP_SWEEP set to a seed,
each field gets every value, and pages are drawn again after each request that is accepted.
"""

import os
import random
import re
import traceback
from collections import defaultdict, deque
from dataclasses import replace
from math import ceil

import pytest
from flask import request

from tests.helpers.access.samples import (
    LAPTOP_ADDRESS,
    Sample,
    bare_samples,
    completed,
    edges,
    forms_in,
)
from tests.helpers.access.world import STAGES, TABLES
from workshop.web import forms

pytestmark = pytest.mark.slow

SWEEP = os.environ.get("WORKSHOP_SWEEP")
MARKUP = "<img src=x>\"'{{7*7}}{0}%s#[\\"
WRONG = [
    "",
    " ",
    "0",
    "-1",
    "3",
    "1.5",
    "²",
    "٣",
    "\x00",
    "\u0301",
    "../..",
    "😀\u202e\n=1",
    MARKUP,
]
HUGE = ["9" * 19, "9" * 5000, "é" * 5001, "a b\n" * 3000]
# The first row of each kind in the other workshop, as each field spells it.
FOREIGN = {"seat": ["1", "1:0"], "event": ["1:2"], "request": ["seats-1", "passes-1"]}
ROWS = {"table", "note", "edited", "participant", "person", "people", "tables"}
UPLOADS = {"file", "archive", "logo", "photo"}
FILES = (b"", b"PK\x03\x04", b"\x89PNG\r\n\x1a\n", b"[" * 100_000)
# What would leave nothing for the requests after it.
FINAL = re.compile("/(delete|revoke|sign-out|code|projector|remove|leave|language|rehearsal/.*)$")


class Sweep:
    def __init__(self, world):
        self.world, self.rng = world, random.Random(SWEEP or 0)
        self.routes = world.app.url_map.bind("localhost")
        self.shapes = defaultdict(dict)
        self.refusals = {name: set() for name in world.app.view_functions}
        self.faults, self.tried, self.accepted, self.odd = {}, set(), set(), []

    def endpoint(self, sample):
        return self.routes.match(sample.url, sample.method)[0]

    def fault(self, sample, what):
        where = self.endpoint(sample), what.splitlines()[-1][:50]
        self.faults.setdefault(where, f"{self.world.stage}: {sample!r:.600}\n{what}")

    def send(self, sample):
        """The page, if the request was accepted."""
        try:
            response = sample.send(self.world)
        except Exception:
            return self.fault(sample, traceback.format_exc(-4))
        page = response.data.decode(errors="replace")
        if response.status_code >= 500:
            self.fault(sample, page)
        if response.mimetype == "text/html" and "<img src=x>" in page:
            self.fault(sample, "a user's text became markup")
        if "FOREIGN" in page and re.match("/(w|t|me|wall)/", sample.url):
            self.fault(sample, "showed the other workshop")
        if response.status_code < 400:
            return page
        self.refusals[self.endpoint(sample)].add(f"{response.status_code} {page[:60]}")
        return None

    def attempt(self, sample):
        """Send it, and put the workshop back as it was."""
        world, page = self.world, self.send(sample)
        if world.changed():
            if page is None or sample.method == "GET":
                self.fault(sample, "changed the database")
            if world.foreign_rows() != self.foreign:
                self.fault(sample, "reached the other workshop")
            if not FINAL.search(sample.url):
                self.odd.append(sample)
                if SWEEP:
                    self.draw(self.rng.sample(self.main_pages(), 1), after=sample)
            world.go_to(world.stage)
        return page

    def draw(self, pages, after=None):
        projected = f"/wall/{self.world.day.token}/"
        for page in [replace(pages[0], url=projected, fields={}), *pages]:
            known = len(self.faults)
            if self.send(page) is None and page in self.main_pages():
                self.fault(page, "was refused")
            if len(self.faults) > known:
                self.faults[next(reversed(self.faults))] += f"\nafter {after!r:.600}"

    def gather(self):
        """One request for each address: a page's own form where there is one."""
        world, found, self.pages = self.world, {}, []
        bare = [one for route in world.routes() for one in bare_samples(world, *route)]
        for sample in bare:
            # What is outside any workshop is the same at every stage.
            if re.match("/(w|t|me|wall|j|in)/", sample.url) or world.stage == "empty":
                found[self.endpoint(sample), re.sub(r"\d+", "", sample.url)] = sample
        pages = [sample for sample in found.values() if sample.method == "GET"]
        phone = next(page for page in pages if page.url.startswith("/me/"))
        phones = ("group", "paper group", "observer", "unseated")
        pages += [replace(phone, visitor=name) for name in phones]
        for table in world.day.tables["ring"], world.day.tables["script"]:
            pages.append(replace(pages[0], visitor="coach", url=f"/t/{table}/chefs"))
            pages[-1] = pages[-1].with_field("lead", 1)
        # A screen is read again at each stage, until every one of its forms has been accepted.
        unfinished = {name.rpartition(".")[0] for name in self.refusals.keys() - self.accepted}
        for page in pages:
            wanted = (
                self.is_due(page)
                or self.endpoint(page).rpartition(".")[0] in unfinished
                or re.match(r"/(t|me)/|/w/\d+/debrief$", page.url)
            )
            if wanted and (html := self.attempt(page)):
                self.pages.append(page)
                for form in forms_in(html, page.visitor):
                    if not re.match(r"/w/\d/", form.url):
                        found[self.endpoint(form), re.sub(r"\d+", "", form.url)] = form
        return list(found.values())

    def spoil(self, sample, names):
        kinds = deque(("missing", "wrong", "huge", "repeated", "edge"))
        self.rng.shuffle(kinds)
        for name in names:
            values = self.bad_values(sample, name)
            for _ in range(len(kinds) if SWEEP else ceil(len(kinds) / len(names))):
                kinds.rotate()
                for value in self.some(values[kinds[0]], 1):
                    self.attempt(sample.with_field(name, value))
            for value in values["foreign"] + values["file"]:
                self.attempt(sample.with_field(name, value))

    def bad_values(self, sample, name):
        value, files = sample.fields[name] or "1", list(FILES) if name in UPLOADS else []
        if isinstance(value, bytes):
            half = len(value) // 2
            value, files = "1", [*files, value[:half], value[:half] + b"\xff" + value[half + 1 :]]
        value = value[0] if isinstance(value, list) else value
        names_a_row = name in ROWS or re.fullmatch(r"\d{4}", str(value))
        return {
            "missing": [None],
            "wrong": WRONG,
            "huge": HUGE,
            "repeated": [[value] * 2, [value] * 1100, ["x", value]],
            "edge": list(edges(self.world, self.shapes[self.endpoint(sample)], name)) or WRONG,
            "foreign": FOREIGN.get(name, ["1"] if names_a_row else []),
            "file": files,
        }

    def some(self, things, count):
        return self.rng.sample(things, len(things) if SWEEP else min(count, len(things)))

    def is_due(self, sample):
        """What was accepted once is sent again at some of the later stages."""
        return SWEEP or self.endpoint(sample) not in self.accepted or self.rng.random() < 0.08

    def run(self, stage):
        world = self.world
        world.go_to(stage)
        self.foreign, self.odd = world.foreign_rows(), []
        for sample in self.gather():
            if sample not in self.pages and not self.is_due(sample):
                continue
            endpoint = self.endpoint(sample)
            shapes = self.shapes[endpoint]
            fine, known = sample in self.pages, len(shapes)
            sample = completed(world, sample, shapes)
            fine = fine or self.attempt(sample) is not None
            if len(shapes) > known:
                sample = completed(world, sample, shapes)
                fine = self.attempt(sample) is not None
            # A field waits for a stage at which the rest of its form gets through.
            if fine:
                self.accepted.add(endpoint)
                fields = {(endpoint, re.sub(r"\d+|.*-", "", name)): name for name in sample.fields}
                self.spoil(sample, [name for key, name in fields.items() if key not in self.tried])
                self.tried.update(fields)
            if sample.url.startswith("/t/"):
                for table in self.some(TABLES, 1):
                    url = re.sub(r"\d+", str(world.day.tables[table]), sample.url, count=1)
                    self.attempt(replace(sample, url=url))

        # Then what was accepted, piled up.
        for sample in self.some(self.odd, 15):
            self.send(sample)
        self.draw(self.pages if SWEEP else self.main_pages())

    def main_pages(self):
        console, phone = f"/w/{self.world.day.id}/", f"/me/{self.world.day.id}/"
        paths = ("", "debrief", "report/download/md")
        return [
            Sample("unseated", "GET", phone, {}),
            *(Sample("coach", "GET", console + path, {}) for path in paths),
        ]


def test_no_value_breaks_a_request_or_the_pages_after_it(world, monkeypatch):
    sweep, checked = Sweep(world), forms.checked

    def noting(shape):
        # The guard's own fields are read in one place, so one form is enough to try them.
        if shape is not forms.GuardForm or request.endpoint == "console.rename_table":
            sweep.shapes[request.endpoint][shape] = None
        return checked(shape)

    monkeypatch.setattr(forms, "checked", noting)
    monkeypatch.setattr(world.app.config["NETWORK"], "addresses", (LAPTOP_ADDRESS,))
    for stage in sweep.some(STAGES, 0) or STAGES:
        sweep.run(stage)
    assert not sweep.faults, "\n\n".join(sweep.faults.values())

    # The values count only if their forms get as far as the rules. A route named here needs a stage
    # in world.py at which it can be used, or its fields in samples.py.
    never = {name: why for name, why in sweep.refusals.items() if name not in sweep.accepted}
    assert not never, "\n".join(f"{name}: {why}" for name, why in never.items())
