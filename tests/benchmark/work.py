"""How long the heavier jobs take, and whether the room feels them."""

import asyncio
import re
import statistics
import time

from playwright.sync_api import sync_playwright

from tests.benchmark import heavy
from tests.benchmark.crowd import p95
from tests.benchmark.rooms import room
from tests.helpers.browser import Room as Browsers
from tests.helpers.browser import find_browser
from tests.helpers.devices import Device
from tests.helpers.servers import workshop
from workshop.plugins.entreprise.what_if.decisions import decisions, worth_a_look


def timed(job):
    start = time.perf_counter()
    result = job()
    return time.perf_counter() - start, result


def start():
    with room() as day:
        day.add_past_workshops(200)
        day.serve()
        day.server.module = "workshop"  # the command itself, without the floor's route

        def first_page():
            assert Device(day.server.start()).as_coach().get("/").status == 200

        samples = []
        for _ in range(5):
            day.server.kill()
            samples.append(timed(first_page)[0])
        every = ", ".join(f"{seconds:.2f}" for seconds in samples)
        print(f"  to the home page, 200 workshops stored: {every} s")


def first_load():
    with room() as day, sync_playwright() as playwright:
        day.seat_tables(1, rounds=16)
        day.play_to(day.tables[0], 12)
        day.serve()
        browsers = Browsers(playwright.chromium.launch(executable_path=find_browser()), day.server)
        phone = browsers.device("about:blank")
        cookie = day.clients[day.phones[0]].cookie
        phone.context.add_cookies(
            [{"name": cookie.key, "value": cookie.value, "url": day.server.url}]
        )
        traffic, asked, received = phone.context.new_cdp_session(phone), [], []
        traffic.send("Network.enable")
        traffic.on("Network.requestWillBeSent", lambda sent: asked.append(sent))
        traffic.on("Network.loadingFinished", lambda done: received.append(done))
        phone.goto(f"/me/{day.id}/")
        phone.wait_for_timeout(2000)
        pictures = {sent["requestId"] for sent in asked if "/pictures/" in sent["request"]["url"]}
        for label, apart in (("a hand in round 12, empty cache", False), ("its pictures", True)):
            files = [done for done in received if (done["requestId"] in pictures) == apart]
            size = sum(done["encodedDataLength"] for done in files)
            print(f"  {label}: {size / 1000:.0f} KB in {len(files)} files")


async def while_playing(day, job):
    """Runs a job of the server's, with moves at other tables: its seconds, and their delays."""
    return await heavy.moves_during(day, asyncio.to_thread(job))


async def in_play(day):
    """Eight tables on the projector, and how long their moves take at rest."""
    day.seat_tables(8, rounds=24)
    return p95(await heavy.at_rest(day))


async def report():
    with room() as day:
        demo = int(workshop(day.data, "demo").stdout.split()[-1])
        sizes = {count: day.coach.create_workshop() for count in (200, 2000)}
        for count, workshop_id in sizes.items():
            day.add_notes(count, workshop_id=workshop_id)
        at_rest = await in_play(day)
        coach = Device(day.server).as_coach()

        async def export(workshop_id):
            def download():
                assert coach.get(f"/w/{workshop_id}/report/download/pdf").text.startswith("%PDF")

            return await while_playing(day, download)

        (first, a), (few, b), (many, c) = [await export(one) for one in (demo, *sizes.values())]
        print(f"  the demo's PDF, first export since the start: {first:.2f} s")
        print(f"  200 notes {few:.2f} s, 2,000 notes {many:.2f} s, {many / few:.1f} ×")
        print(
            f"  a move meanwhile: "
            f"slowest {1000 * max(a + b + c):.0f} ms (p95 at rest {at_rest:.0f})"
        )


async def bots():
    with room() as day:
        seconds, run = timed(
            lambda: workshop(day.data, "simulate", "entreprise-agile", "--games", 1000)
        )
        assert run.returncode == 0, run.stderr
        print(f"  1,000 four-group games: {seconds:.1f} s")

        day.seat_tables(1, rounds=12)
        day.play_to(finished := day.tables.pop(), 13)
        at_rest = await in_play(day)
        coach, url = Device(day.server).as_coach(), f"/w/{day.id}/what-if"

        def what_if(decision):
            page = coach.post(f"{url}/decision", table=finished.id, event=decision.event_id).text
            for _ in range(600):
                if re.search(f"{url}/show", page):
                    return
                time.sleep(0.2)
                page = coach.get(f"{url}/run").text
            raise AssertionError(page)

        suggested = worth_a_look(decisions(finished.log.events))
        runs = [await while_playing(day, lambda one=one: what_if(one)) for one in suggested * 2]
        times, busy = (
            [seconds for seconds, _ in runs],
            p95([one for _, moves in runs for one in moves]),
        )
        print(f"  a what-if: median {statistics.median(times):.1f} s, slowest {max(times):.1f} s")
        print(
            f"  a move meanwhile: p95 {busy:.1f} ms, at rest {at_rest:.1f}, {busy / at_rest:.1f} ×"
        )
