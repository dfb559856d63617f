"""Whether the room feels the handout, an export or an import, and what memory they leave."""

import asyncio
import io
import random
import time
from contextlib import closing
from itertools import cycle
from statistics import median

import psutil
from PIL import Image
from sqlalchemy import insert, literal, select
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.benchmark.crowd import p95, reach
from tests.benchmark.rooms import room
from tests.helpers.devices import Device
from tests.helpers.pictures import saved
from tests.helpers.report_workshops import card_table, new_workshop
from workshop.content.texts import english
from workshop.debrief import photos
from workshop.demo.example import add_demo
from workshop.exports.archive.packing import pack
from workshop.exports.archive.restoring import restore
from workshop.exports.report.choices import SECTIONS
from workshop.server import WARM_UP_AFTER
from workshop.store import limits
from workshop.store.database import db
from workshop.store.models import Action, Entry, Note, Participant, Photo, Table, Workshop

SECONDS_AT_REST = 10
PHONES, WAVES = 60, 5
PDFS = 40


async def moves_during(day, job):
    """The job's seconds, and how long each move made meanwhile took to reach its screens."""
    started = time.perf_counter()
    running, samples = asyncio.ensure_future(job), []
    tables = cycle(day.tables)
    while not running.done():
        delay, _ = await reach(day.screens, day.next_move(next(tables)))
        samples.append(delay)
    running.result()
    return time.perf_counter() - started, samples


async def at_rest(day):
    day.serve()
    await day.connect()
    # Not counted: the server is still warming up, which would flatter every ratio.
    await moves_during(day, asyncio.sleep(WARM_UP_AFTER + 3))
    return (await moves_during(day, asyncio.sleep(SECONDS_AT_REST)))[1]


def beside(rest, busy):
    return (
        f"a move: p95 {p95(busy):.1f} ms, at rest {p95(rest):.1f}, {p95(busy) / p95(rest):.1f} ×; "
        f"median {median(busy) / median(rest):.1f} ×; slowest {1000 * max(busy):.0f} ms; "
        f"{len(busy)} samples"
    )


async def fetch(client, url):
    reader, writer = await asyncio.open_connection("127.0.0.1", client.port)
    with closing(writer):
        writer.write(f"GET {url} HTTP/1.1\r\n{client.headers}Connection: close\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), (url, head)
        pieces = []
        while piece := await reader.read(2**16):
            pieces.append(piece)
    return pieces


async def handout():
    """Before each wave a note is added, so that the handout has to be made again."""
    with room() as day:
        day.seat_tables(8, rounds=24)
        day.add_notes(200, visibility="shared")
        day.coach.send(f"/w/{day.id}/report/choices", handout="1", sections=list(SECTIONS))
        rest, busy, waits = await at_rest(day), [], []
        phones = list(day.clients.values())[:PHONES]
        for _ in range(WAVES):
            day.add_notes(1, visibility="shared")
            wave = asyncio.gather(*(fetch(phone, f"/me/{day.id}/handout") for phone in phones))
            seconds, samples = await moves_during(day, wave)
            assert all(pieces[0].startswith(b"%PDF") for pieces in wave.result())
            busy += samples
            waits.append(seconds)
        print(f"  {PHONES} phones at once, {WAVES} times: the last has it in {median(waits):.1f} s")
        print(f"  {beside(rest, busy)}")


def at_the_limits(day):
    """Another workshop, with all the people, tables, notes, actions and photos that it may hold."""
    with day.app.app_context():
        workshop = new_workshop()
        own = {"workshop_id": workshop.id}
        played = card_table(workshop)
        for number in range(1, limits.TABLES):
            db.session.add(table := Table(**own, name=f"Table {number}", game=played.game))
            db.session.flush()
            log = select(literal(table.id), Entry.number, Entry.at, Entry.undoes, Entry.events)
            columns = ["table_id", "number", "at", "undoes", "events"]
            db.session.execute(
                insert(Entry).from_select(columns, log.where(Entry.table_id == played.id))
            )
        people = range(len(workshop.participants), limits.PARTICIPANTS)
        db.session.add_all(Participant(**own, name=f"Guest {n}") for n in people)
        db.session.add_all(Action(**own, text=f"Try idea {n}") for n in range(limits.ACTIONS))
        rng = random.Random(1)
        for _ in range(limits.PHOTOS):
            grain = Image.frombytes("RGB", (200, 150), rng.randbytes(90_000)).resize((1600, 1200))
            photo = photos.as_kept(saved(grain, "JPEG", quality=70))
            assert isinstance(photo, Photo)
            db.session.add(Note(**own, text="", visibility="shared", photo=photo))
        db.session.commit()
    day.add_notes(limits.NOTES - limits.PHOTOS, **own, visibility="shared")
    return workshop.id


async def download(day, rest, name, url):
    fetching = asyncio.ensure_future(fetch(day.laptop, url))
    seconds, busy = await moves_during(day, fetching)
    content = b"".join(fetching.result())
    print(f"  {name} at the limits, {len(content) / 1e6:.0f} MB in {seconds:.1f} s")
    print(f"    {beside(rest, busy)}", flush=True)
    return content


async def report_file(name, kind):
    with room() as day:
        day.seat_tables(8, rounds=24)
        full = at_the_limits(day)
        await download(day, await at_rest(day), name, f"/w/{full}/report/download/{kind}")
        print(f"  afterwards, {memory_of(day)}")


async def pdf():
    await report_file("a PDF", "pdf")


async def word():
    await report_file("a Word file", "docx")


async def archive():
    with room() as day:
        day.seat_tables(8, rounds=24)
        full = at_the_limits(day)
        rest = await at_rest(day)
        content = await download(day, rest, "an archive out", f"/w/{full}/archive")
        boundary, body = encode_multipart({"archive": FileStorage(io.BytesIO(content), "a")})
        coach = Device(day.server).as_coach()
        coach.post("/language", lang="en")  # for its CSRF token
        headers = {
            "X-CSRFToken": coach.csrf,
            "Content-Type": f"multipart/form-data; boundary={boundary}",
        }

        def upload():
            with closing(coach.connect()) as connection:
                connection.timeout = 300
                connection.request("POST", "/archives", body, coach.headers() | headers)
                assert connection.getresponse().status == 204

        seconds, busy = await moves_during(day, asyncio.to_thread(upload))
        print(
            f"  the same archive in, in {seconds:.1f} s; the slowest move waits for its one write"
        )
        print(f"    {beside(rest, busy)}")
        print(f"  afterwards, {memory_of(day)}")


def memory_of(day):
    server = psutil.Process(day.server.process.pid)
    helpers = len(server.children(recursive=True))
    return f"the server holds {server.memory_info().rss / 1e6:.0f} MB, and has {helpers} helpers"


async def pdf_memory():
    """Copies of the example under other titles: its report, and its papers to sign."""
    with room() as day:
        with day.app.app_context():
            example = pack(add_demo(english), english)
            copies = [restore(example).id for _ in range(PDFS // 2)]
            for copy in copies:
                db.session.get(Workshop, copy).title = f"Workshop {copy}"
            db.session.commit()
        day.serve()
        await fetch(day.laptop, "/")
        print(f"  at first, {memory_of(day)}")
        for copy in copies:
            urls = (f"/w/{copy}/report/download/pdf", f"/w/{copy}/attendance/sheet")
            for pieces in await asyncio.gather(*(fetch(day.laptop, url) for url in urls)):
                assert pieces[0].startswith(b"%PDF")
        print(f"  after {PDFS} different PDFs, half of them reports, {memory_of(day)}")
