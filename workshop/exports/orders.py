"""An order for heavy work, and the short-lived process that carries it out.

In the server, such work would hold the GIL against the room's moves, and Typst would keep the
memory of each document. A process gives everything back when it ends.
"""

import pickle
import subprocess
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar, cast

from workshop.games.contract import Refusal
from workshop.lab.workers import start_process

T = TypeVar("T")

# Named rather than imported: it needs the list of games, which is in a layer above.
PROGRAM = "workshop.commands.job"
MOST_MINUTES = 10


@dataclass(frozen=True)
class Order(Generic[T]):
    """A module's function and its arguments, all picklable. It only reads the database."""

    work: Callable[..., T]
    args: tuple[object, ...] = ()
    workshop_id: int | None = None  # if given, `work` gets that workshop first
    needs_app: bool = True  # without the database and the games, a process starts in no time
    # Whether `work` also takes `earlier`, its outdated result, in case that is still good.
    renews: bool = False
    earlier: T | None = field(default=None, compare=False)
    is_light: bool = field(default=False, compare=False)  # quicker to do than to start a process

    def carry_out(self) -> T:
        """Here and now, in an app context if it needs one."""
        options = {"earlier": self.earlier} if self.renews else {}
        if self.workshop_id is None:
            return self.work(*self.args, **options)
        from workshop.store.database import db
        from workshop.store.models import Workshop

        workshop = db.session.get(Workshop, self.workshop_id)
        if workshop is None:
            raise Refusal("report.no_such_workshop", id=str(self.workshop_id))
        return self.work(workshop, *self.args, **options)


def start() -> "subprocess.Popen[bytes]":
    return start_process(PROGRAM)


def send(
    process: "subprocess.Popen[bytes]", order: Order[T], data: Path, on_step: Callable[[str], None]
) -> T:
    """Wait for the process to carry out the order. Whatever happens, it is gone afterwards."""
    assert process.stdin and process.stdout
    deadline = threading.Timer(MOST_MINUTES * 60, process.kill)
    deadline.daemon = True
    deadline.start()
    try:
        with process.stdin as orders:
            pickle.dump((order, data), orders)
        while True:
            kind, value = pickle.load(process.stdout)
            if kind != "step":
                break
            on_step(value)
    except (EOFError, OSError, pickle.UnpicklingError) as error:
        raise Refusal("jobs.lost", minutes=MOST_MINUTES) from error
    finally:
        deadline.cancel()
        process.kill()
        process.wait()
        process.stdout.close()
    if kind == "refusal":
        raise value
    if kind == "failure":
        raise RuntimeError(f"A job failed in its process:\n{value}")
    return cast(T, value)
