import asyncio
import io
import os
import pickle
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest
from a2wsgi import WSGIMiddleware

from tests.helpers.report_readers import read
from tests.helpers.report_workshops import full_workshop, png, shared
from tests.helpers.visitors import join
from workshop.content.texts import english
from workshop.exports import handout, orders, typesetting
from workshop.exports.archive import restoring
from workshop.exports.archive.packing import Packer, pack
from workshop.exports.jobs import FILES, HANDOUTS, PREVIEWS, Jobs
from workshop.exports.orders import Order
from workshop.exports.report import overview
from workshop.exports.report.choices import SECTIONS
from workshop.exports.report.signature import checked_logo
from workshop.games.contract import Refusal
from workshop.store.database import db, writing
from workshop.store.models import Workshop
from workshop.web import heavy
from workshop.web.waiting import WaitingRoom

PATIENCE = 120  # seconds, after which a test that would hang fails


@pytest.fixture
def workshop_id(app):
    with app.app_context():
        return full_workshop().id


@pytest.fixture
def jobs(app):
    jobs = Jobs(app)
    jobs.start()
    yield jobs
    jobs.stop()


@pytest.fixture
def processes(monkeypatch):
    started, start = [], orders.start
    monkeypatch.setattr(orders, "start", lambda: started.append(start()) or started[-1])
    return started


def light(work, *args):
    return Order(work, args, is_light=True)


def result(job):
    return job.outcome.result(PATIENCE)


@contextmanager
def held(jobs, queue):
    """Nothing else in the queue starts meanwhile."""
    gate = threading.Event()
    jobs.submit(queue, light(gate.wait, PATIENCE))
    try:
        yield
    finally:
        gate.set()


def add_note(app, workshop_id, text, **details):
    with app.app_context():
        shared(db.session.get(Workshop, workshop_id), text, **details)
        db.session.commit()


def run(coroutine):
    """In a thread, since Playwright may have a loop running in this one."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()


async def get(server, visitor, path):
    cookie = visitor.client.get_cookie(visitor.app.config["SESSION_COOKIE_NAME"])
    headers = [(b"host", b"127.0.0.1"), (b"cookie", f"{cookie.key}={cookie.value}".encode())]
    scope = {"type": "http", "method": "GET", "http_version": "1.1", "path": path}
    scope |= {"query_string": b"", "headers": headers, "client": ("127.0.0.1", 1)}
    messages = []

    async def send(message):
        messages.append(message)

    await asyncio.wait_for(server(scope, None, send), PATIENCE)
    return messages[0]["status"], b"".join(message["body"] for message in messages[1:])


def test_waiting_phones_hold_no_thread_and_share_one_handout(
    app, coach, workshop_id, jobs, processes
):
    coach.send(f"/w/{workshop_id}/report/choices", handout="1", sections=list(SECTIONS))
    phone, stranger = join(app, workshop_id, "Noor"), join(app, coach.create_workshop(), "Sam")
    url = f"/me/{workshop_id}/handout"

    async def crowd():
        server = WaitingRoom(WSGIMiddleware(app, workers=1))
        with held(jobs, HANDOUTS):
            waiting = asyncio.gather(*(get(server, phone, url) for _ in range(20)))
            await asyncio.sleep(0)
            assert (await get(server, stranger, url))[0] == 403  # it came after them all
            assert (await get(server, coach, "/"))[0] == 200
            assert not waiting.done()
        return [*await waiting, await get(server, phone, url)]

    [(status, content)] = set(run(crowd()))
    assert status == 200
    assert "Pair on Fridays" in read("pdf" if typesetting.available() else "html", content)
    assert [process.returncode is None for process in processes] == [False]


def test_a_handout_withdrawn_while_a_phone_waits_is_not_sent(app, coach, workshop_id, jobs):
    coach.send(f"/w/{workshop_id}/report/choices", handout="1")
    phone = join(app, workshop_id, "Noor")

    async def ask():
        server = WaitingRoom(WSGIMiddleware(app, workers=1))
        with held(jobs, HANDOUTS):
            waiting = asyncio.ensure_future(get(server, phone, f"/me/{workshop_id}/handout"))
            while not jobs.first_for(HANDOUTS, workshop_id):
                await asyncio.sleep(0.01)
            coach.send(f"/w/{workshop_id}/report/choices")
        return await waiting

    assert run(ask())[0] == 403


def test_the_handout_is_set_again_only_when_what_it_says_changes(app, workshop_id, jobs):
    def made():
        order = Order(handout.file, ("en", "html"), workshop_id, renews=True, is_light=True)
        return result(jobs.submit(HANDOUTS, order))

    first = made()
    with app.app_context():
        db.session.get(Workshop, workshop_id).dark = True
        db.session.commit()
    assert made() is first
    add_note(app, workshop_id, "Smaller batches won", votes=99)
    assert b"Smaller batches won" in made().content


def test_past_the_limit_of_a_queue_comes_a_refusal_that_names_it(coach, workshop_id, jobs):
    with held(jobs, FILES):
        queued = [jobs.submit(FILES, light(abs, -n)) for n in range(1, FILES.most)]
        assert jobs.submit(FILES, light(abs, -1)) is queued[0]
        refusal = coach.get(f"/w/{workshop_id}/report/download/md")
        assert refusal.status_code == 422
        assert f"already preparing {FILES.most} files" in refusal.text
    assert [result(job) for job in queued] == list(range(1, FILES.most))


def test_only_a_few_forms_may_wait_in_a_thread(coach, jobs, monkeypatch):
    monkeypatch.setattr(heavy, "_posts", threading.Semaphore(0))
    refusal = coach.post("/archives", archive=(io.BytesIO(b"PK"), "a.workshop"))
    assert f"already preparing {heavy.MOST_POSTS} files" in refusal.text


def test_the_coach_sees_how_far_their_own_file_has_got(coach, workshop_id, jobs):
    url = f"/w/{workshop_id}/report/progress"
    assert coach.get(url).text == ""
    with held(jobs, FILES):
        job = jobs.submit(FILES, Order(repr, (), workshop_id, is_light=True))
        assert "Waiting for another file" in coach.get(url).text
        assert coach.get(f"/w/{coach.create_workshop()}/report/progress").text == ""
        job.step = "writing"
        assert "Writing the file" in coach.get(url).text
    result(job)
    assert coach.get(url).text == ""


def test_the_report_tab_gathers_once_for_all_its_parts(app, coach, workshop_id, jobs, monkeypatch):
    calls, gather = [], overview.gather
    monkeypatch.setattr(overview, "gather", lambda *a, **k: calls.append(a) or gather(*a, **k))
    tab = f"/w/{workshop_id}/report"
    for part in ("", "/preview/brief?lang=en", "/outcome?lang=en", "/lessons"):
        coach.page(tab + part)
    assert len(calls) == 1
    add_note(app, workshop_id, "Smaller batches won", votes=99)
    assert "Smaller batches won" in coach.page(f"{tab}/lessons")


def test_a_large_workshops_previews_are_made_in_another_process(
    coach, workshop_id, jobs, processes, monkeypatch
):
    monkeypatch.setattr("workshop.web.brief.FEW_NOTES", 0)
    for part in ("", "/preview/brief"):
        assert "Cap work at three items" in coach.page(f"/w/{workshop_id}/report{part}")
    assert len(processes) == 1


@pytest.mark.skipif(not typesetting.available(), reason="no typst on this platform")
def test_the_server_itself_never_runs_typst(coach, workshop_id, jobs, monkeypatch):
    monkeypatch.setattr(typesetting, "_compile", None)
    console = f"/w/{workshop_id}"
    coach.send(f"{console}/report/signature", coach="Camille", logo=(io.BytesIO(png()), "a.png"))
    papers = ("attendance/sheet", "attendance/certificates", "report/download/brief")
    for url in (*(f"{console}/{paper}" for paper in papers), "/library/kit/aids/petits-chefs"):
        assert coach.get(url).data.startswith(b"%PDF")


def test_a_job_runs_at_a_low_priority_and_leaves_no_process(jobs):
    pid = result(jobs.submit(FILES, Order(os.getpid, needs_app=False)))
    assert pid != os.getpid()
    assert not psutil.pid_exists(pid)
    if sys.platform != "win32":
        assert result(jobs.submit(FILES, Order(os.nice, (0,), needs_app=False))) >= 10


def test_a_refusal_a_crash_or_a_job_that_never_ends_leaves_the_queue_working(jobs, monkeypatch):
    def refusal(work, *args):
        with pytest.raises(Refusal) as refused:
            result(jobs.submit(PREVIEWS, Order(work, args, needs_app=False)))
        return english.say(refused.value.phrase)

    assert "the limit is 2 MB" in refusal(checked_logo, bytes(3 * 2**20))
    assert "cut short" in refusal(os._exit, 1)
    with pytest.raises(RuntimeError, match="ValueError"):
        result(jobs.submit(PREVIEWS, Order(int, ("x",), needs_app=False)))
    monkeypatch.setattr(orders, "MOST_MINUTES", 0)
    assert "limit of 0 minutes" in refusal(time.sleep, PATIENCE)
    assert result(jobs.submit(PREVIEWS, light(abs, -1))) == 1


def test_a_job_ends_when_its_server_is_gone(data):
    with orders.start() as process:
        pickle.dump((Order(time.sleep, (2 * PATIENCE,), needs_app=False), data), process.stdin)
        process.stdin.close()
        process.stdout.close()
        assert process.wait(PATIENCE) == 1


def test_an_import_holds_the_write_lock_only_to_copy_its_rows(app, coach, workshop_id, monkeypatch):
    stage, free = restoring.stage, []

    def try_the_lock():
        free.append(writing.acquire(blocking=False))
        if free[-1]:
            writing.release()

    def stage_then_try(*args):
        staged = stage(*args)
        (other := threading.Thread(target=try_the_lock)).start()
        other.join()
        free.append(staged.folder)
        return staged

    monkeypatch.setattr(restoring, "stage", stage_then_try)
    archive = coach.get(f"/w/{workshop_id}/archive").data
    coach.send("/archives", archive=(io.BytesIO(archive), "a.workshop"))
    was_free, folder = free
    assert was_free
    assert not folder.exists()


def test_an_archive_is_of_one_moment_though_the_room_goes_on_writing(app, workshop_id, monkeypatch):
    rows = Packer.rows

    def late_note():
        with writing:
            add_note(app, workshop_id, "Said too late", votes=1)

    def rows_then_note(*args):
        monkeypatch.setattr(Packer, "rows", rows)
        found = rows(*args)
        (room := threading.Thread(target=late_note)).start()
        room.join(PATIENCE)
        assert not room.is_alive()
        return found

    with app.app_context():
        workshop = db.session.get(Workshop, workshop_id)
        before = restoring.unzipped(pack(workshop, english))
        monkeypatch.setattr(Packer, "rows", rows_then_note)
        assert restoring.unzipped(pack(workshop, english)) == before
        assert len(restoring.unzipped(pack(workshop, english)).notes) == len(before.notes) + 1
