"""How a view has heavy work done, and answers with a file.

A GET's view may be cut short by `result`, and run again when the job is done: see waiting.py.
"""

import io
import threading
import time
from collections.abc import Callable
from typing import TypeVar, cast

from flask import Response, abort, current_app, render_template, request, send_file

from workshop.exports.jobs import FILES, PRINTS, Job, Jobs, Queue
from workshop.exports.orders import Order
from workshop.games.contract import Refusal
from workshop.store.database import db
from workshop.web.waiting import TICKET, Ticket

T = TypeVar("T")

# A POST can't be run twice, so it waits in one of the server's threads.
MOST_POSTS = 2
_posts = threading.BoundedSemaphore(MOST_POSTS)


def result(queue: Queue, order: Order[T]) -> T:
    """Call it once in a request. In a POST, call it from the blueprint's `before_lock`."""
    jobs: Jobs | None = current_app.extensions.get("export_jobs")
    if jobs is None:
        return order.carry_out()
    ticket: Ticket | None = request.environ.get("asgi.scope", {}).get(TICKET)
    job = _waited_for(jobs, queue, order) if ticket is None else ticket.job
    if job is None:
        job = jobs.submit(queue, order)
    if ticket and not job.outcome.done():
        ticket.job = job
        abort(Response(status=202))  # never sent
    return cast(T, job.outcome.result())


def _waited_for(jobs: Jobs, queue: Queue, order: Order[T]) -> Job:
    if not _posts.acquire(blocking=False):
        raise Refusal("jobs.too_many", limit=MOST_POSTS)
    try:
        job = jobs.submit(queue, order)
        db.session.rollback()  # gives its connection back meanwhile
        job.outcome.exception()
        return job
    finally:
        _posts.release()


def typeset(work: Callable[..., T], *args: object) -> T:
    """For work that reads nothing but its arguments."""
    return result(PRINTS, Order(work, args, needs_app=False))


def progress_of(workshop_id: int | None, steps: tuple[str, ...]) -> str:
    """The HTML of how far a file has got, or nothing if none is being made."""
    jobs: Jobs | None = current_app.extensions.get("export_jobs")
    job = jobs.first_for(FILES, workshop_id) if jobs else None
    if job is None:
        return ""
    step, seconds = job.step, int(time.monotonic() - job.asked_at)
    number = steps.index(step) + 1 if step in steps else 0
    return render_template(
        "report/progress.html", step=step, number=number, steps=len(steps), seconds=seconds
    )


def attachment(content: bytes, media_type: str, name: str, *, inline: bool = False) -> Response:
    response = send_file(
        io.BytesIO(content),
        media_type,
        as_attachment=not inline,
        download_name=name,
        conditional=False,
    )
    response.set_data(content)  # in one piece: each would cost a trip to the event loop
    return response
