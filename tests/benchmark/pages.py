"""axe-core on every kind of page that links lead to, on a laptop and on a phone."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.benchmark.rooms import room
from tests.helpers.browser import LAPTOP, PHONE, find_browser, inaccessible
from tests.helpers.browser import Room as Browsers
from tests.helpers.debrief import Desk
from tests.helpers.entreprise.paper import open_cards
from tests.helpers.servers import workshop


def kind_of(path):
    """One page stands for all workshops, practices and cards, but each table counts."""
    path = re.sub(r"(/wall|/practices|/decks/\d+/cards)/.+", r"\1/x", path)
    return re.sub(r"(?<!^/t)/\d+", "/n", path)


def pages():
    with room() as day, sync_playwright() as playwright:
        day.seat_tables(1, rounds=12)
        open_cards(day.coach, day.id, full_detail="1")
        Desk(day.app, day.coach, day.id).dealt_ring()
        workshop(day.data, "demo")
        day.serve()
        browsers = Browsers(playwright.chromium.launch(executable_path=find_browser()), day.server)
        page, waiting, seen, faults = browsers.coach("fr"), ["/", "/j"], set(), []
        while waiting:
            path = waiting.pop()
            if kind_of(path) in seen:
                continue
            seen.add(kind_of(path))
            headers = page.request.get(path).headers
            if "html" not in headers["content-type"] or "content-disposition" in headers:
                continue
            assert page.goto(path).ok, path
            # The projector's pages are never on a phone.
            for width, height in (LAPTOP, PHONE)[: 2 - page.locator(".projector-screen").count()]:
                page.set_viewport_size({"width": width, "height": height})
                faults += [f"{path} at {width}: {fault}" for fault in inaccessible(page)]
            links = page.eval_on_selector_all("a[href^='/']", "links => links.map((a) => a.href)")
            waiting += [urlsplit(link).path for link in links]
        print(*faults, *browsers.faults, sep="\n")
        print(f"  {len(seen)} kinds of page or file, {len(faults + browsers.faults)} faults")
