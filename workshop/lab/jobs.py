"""Simulations that run in the background while a page polls their progress."""

import threading
import time
from collections.abc import Callable, Hashable
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from flask import current_app

from workshop.games.contract import Refusal
from workshop.lab.workers import results
from workshop.store.models import new_token

Answer = TypeVar("Answer")

JOBS_KEPT = 64
# Each running job has its own worker processes, so further jobs wait their turn.
_RUNNING = threading.Semaphore(2)
_REGISTRY = threading.Lock()


@dataclass(frozen=True)
class Experiment(Generic[Answer]):
    trial: Callable[[int], Any]
    count: int
    conclude: Callable[[list[Any]], Answer]


class Job(Generic[Answer]):
    def __init__(self, experiment: Experiment[Answer], patience: float | None) -> None:
        self.experiment, self.patience = experiment, patience
        self.id = new_token()
        self.state: Literal["running", "done", "cancelled", "failed"] = "running"
        self.progress = 0
        self.answer: Answer | None = None
        self.asked_at = time.monotonic()
        self.thread = threading.Thread(target=self._run, name="simulation", daemon=True)

    def cancel(self) -> None:
        if self.state == "running":
            self.state = "cancelled"

    def _wanted(self) -> bool:
        if self.patience and time.monotonic() > self.asked_at + self.patience:
            self.cancel()
        return self.state == "running"

    def _run(self) -> None:
        games: list[Any] = []
        try:
            with _RUNNING, closing(results(self.experiment.trial, self.experiment.count)) as trials:
                while self._wanted() and self.progress < self.experiment.count:
                    games.append(next(trials))
                    self.progress += 1
            if self.state == "running":
                self.answer, self.state = self.experiment.conclude(games), "done"
        except (Refusal, OSError):
            pass  # a worker was lost, or couldn't start: the page offers to try again
        finally:
            if self.state == "running":
                self.state = "failed"


def start(
    key: Hashable, experiment: Experiment[Answer], patience: float | None = None
) -> Job[Answer]:
    """Replaces any job with this key. The job stops if nobody polls it for `patience` seconds."""
    job = Job(experiment, patience)
    with _REGISTRY:
        jobs = _jobs()
        if key in jobs:
            jobs.pop(key).cancel()
        if len(jobs) >= JOBS_KEPT:
            jobs.pop(next(iter(jobs))).cancel()
        jobs[key] = job
    job.thread.start()
    return job


def find(key: Hashable) -> Job[Any] | None:
    if job := _jobs().get(key):
        job.asked_at = time.monotonic()
    return job


def forget(key: Hashable) -> None:
    with _REGISTRY:
        if job := _jobs().pop(key, None):
            job.cancel()


def _jobs() -> dict[Hashable, Job[Any]]:
    jobs: dict[Hashable, Job[Any]] = current_app.extensions.setdefault("jobs", {})
    return jobs
