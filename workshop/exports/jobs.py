"""The server's queues of heavy work. Each does one job at a time, and equal orders share a job."""

import subprocess
import threading
import time
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from typing import Any

from flask import Flask

from workshop.exports import orders
from workshop.exports.orders import Order
from workshop.games.contract import Refusal
from workshop.store.database import db


@dataclass(frozen=True, eq=False)
class Queue:
    most: int  # jobs, with the one under way
    kept: int = 0  # results, which serve again until the database changes


# Apart, so that neither a phone nor a preview waits for a long report.
FILES = Queue(most=4)
PRINTS = Queue(most=8, kept=2)
HANDOUTS = Queue(most=8, kept=4)
PREVIEWS = Queue(most=8, kept=2)
QUEUES = (FILES, PRINTS, HANDOUTS, PREVIEWS)


@dataclass(eq=False)
class Job:
    order: Order[Any]
    outcome: Future[Any] = field(default_factory=Future)
    asked_at: float = field(default_factory=time.monotonic)
    step: str = "waiting"
    version: int | None = None  # of the database, when the job began
    process: "subprocess.Popen[bytes] | None" = None


class Jobs:
    def __init__(self, app: Flask) -> None:
        self.app = app
        self.lock = threading.Lock()
        self.unfinished: dict[Queue, deque[Job]] = {queue: deque() for queue in QUEUES}
        self.finished = {queue: deque[Job](maxlen=queue.kept) for queue in QUEUES}
        self.stopped = False

    def start(self) -> None:
        """From now on the app's views queue their heavy work. Without a server, they just do it."""
        with self.app.app_context():
            self.watcher = db.engine.raw_connection()
        self.app.extensions["export_jobs"] = self

    def stop(self) -> None:
        with self.lock:
            self.stopped = True
            self.watcher.close()
            for jobs in self.unfinished.values():
                if jobs and jobs[0].process:
                    jobs[0].process.kill()

    def submit(self, queue: Queue, order: Order[Any]) -> Job:
        """A job whose result will hold all that has been committed so far."""
        with self.lock:
            jobs, version = self.unfinished[queue], self._version()
            for job in (*self.finished[queue], *jobs):
                is_fresh = job.version in (None, version) or not order.needs_app
                if is_fresh and job.order == order:
                    return job
            if len(jobs) >= queue.most:
                raise Refusal("jobs.too_many", limit=queue.most)
            job = Job(order)
            job.outcome.set_running_or_notify_cancel()  # one who gives up must not cancel for all
            jobs.append(job)
            if len(jobs) == 1:
                threading.Thread(target=self._work, args=[queue], name="jobs", daemon=True).start()
            return job

    def first_for(self, queue: Queue, workshop_id: int | None) -> Job | None:
        with self.lock:
            jobs = self.unfinished[queue]
            return next((job for job in jobs if job.order.workshop_id == workshop_id), None)

    def _version(self) -> int:
        """It changes at each commit of any other connection, even in another program."""
        if self.stopped:
            raise Refusal("jobs.stopped")
        [(version,)] = self.watcher.cursor().execute("PRAGMA data_version").fetchall()
        return int(version)

    def _work(self, queue: Queue) -> None:
        jobs, more = self.unfinished[queue], True
        while more:
            job, result, failure = jobs[0], None, None
            try:
                result = self._result(job, self._begin(queue, job))
            except Exception as error:
                failure = error
            with self.lock:
                jobs.popleft()
                more = bool(jobs)
                if failure:
                    job.outcome.set_exception(failure)
                else:
                    job.outcome.set_result(result)
                    self.finished[queue].append(job)

    def _begin(self, queue: Queue, job: Job) -> Order[Any]:
        """Its order, with the outdated result that it replaces."""
        with self.lock:
            job.version, job.step = self._version(), "starting"
            for old in self.finished[queue]:
                if old.order == job.order:
                    self.finished[queue].remove(old)
                    if job.order.renews:
                        return replace(job.order, earlier=old.outcome.result())
                    break
        return job.order

    def _result(self, job: Job, order: Order[Any]) -> object:
        if order.is_light:
            with self.app.app_context():
                return order.carry_out()
        job.process = orders.start()
        data = self.app.config["DATA"].resolve()
        return orders.send(job.process, order, data, lambda step: setattr(job, "step", step))
