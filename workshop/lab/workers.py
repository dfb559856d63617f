"""Runs many numbered trials in worker processes, at a lower priority than the server.

On every system, a worker is a fresh interpreter that runs this module. It reads its trials once,
and writes each result to a pipe, so if its parent dies, the next write ends the worker.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

from workshop.games.contract import Refusal

Result = TypeVar("Result")

MOST_WORKERS = 4
# A priority low enough that live tables come first, but a busy laptop doesn't starve the workers.
NICENESS = 10


def results(
    trial: Callable[[int], Result], count: int, workers: int | None = None
) -> Generator[Result, None, None]:
    """`trial(0)`, `trial(1)`... in order. Closing the generator ends its workers.

    `trial` must be picklable and seed its randomness from its number, so it gives the same result
    whichever worker runs it.
    """
    workers = min(count, workers or min(os.cpu_count() or 1, MOST_WORKERS))
    with ExitStack() as stack:
        processes = []
        for _ in range(workers):
            processes.append(stack.enter_context(start_process(__name__)))
            stack.callback(processes[-1].kill)
        try:
            for first, process in enumerate(processes):
                assert process.stdin
                with process.stdin as orders:
                    pickle.dump((trial, range(first, count, workers)), orders)
            for number in range(count):
                answers = processes[number % workers].stdout
                assert answers
                yield pickle.load(answers)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise Refusal("lab.worker_lost") from error


def start_process(module: str) -> "subprocess.Popen[bytes]":
    """Run a module at a low priority, with pipes to its stdin and stdout."""
    # The worker gets its own process group, so that Ctrl-C reaches only the parent.
    flags, group = 0, None
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        group = 0
    process = subprocess.Popen(
        [sys.executable, "-m", module],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        creationflags=flags,
        process_group=group,
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
    return process


def _work() -> None:
    with suppress(EOFError, OSError):
        trial, numbers = pickle.load(sys.stdin.buffer)
        for number in numbers:
            pickle.dump(trial(number), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    # A normal exit would flush the broken pipe again, and complain.
    os._exit(0)


if __name__ == "__main__":
    _work()
