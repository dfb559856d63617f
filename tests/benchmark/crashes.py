"""A hundred crashes, with a projector and a console left open in a real browser."""

from playwright.sync_api import expect, sync_playwright

from tests.benchmark.rooms import room
from tests.helpers.browser import Room as Browsers
from tests.helpers.browser import find_browser
from tests.helpers.crashing import Crashes

KILLS = 100


def crashes():
    with room() as day, sync_playwright() as playwright:
        day.seat_tables(4, rounds=24)
        day.serve()
        browsers = Browsers(playwright.chromium.launch(executable_path=find_browser()), day.server)
        projector, console = browsers.projector(day.app, day.id), browsers.coach()
        console.goto(f"/w/{day.id}/")
        console.keyboard.press("n")
        console.keyboard.type("Half a thought")
        projector.evaluate("window.neverReloaded = true")
        busy = Crashes(day.app, day.server, day.id, day.tables)
        for _ in range(KILLS):
            busy.crash()
            states = [table.log.state for table in day.tables]
            scores = [
                str((state.finals.get(place) or company.score).total).replace("-", "−")
                for state in states
                for place, company in enumerate(state.companies)
            ]
            expect(projector.locator(".standing-line > b")).to_have_text(scores, timeout=20_000)
            for page in (projector, console):
                expect(page.locator("#offline")).to_be_hidden(timeout=20_000)
        assert projector.evaluate("window.neverReloaded")
        expect(console.locator("dialog[open] textarea")).to_have_value("Half a thought")
        assert browsers.faults == []
        print(
            f"  {KILLS} kills: "
            f"all {busy.moves} moves and {len(busy.notes)} notes acknowledged were kept"
        )
