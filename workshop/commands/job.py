"""The process that carries out one order for the server: see exports/orders.py.

It reads the order on stdin. It writes pairs on stdout: any number of steps, then how it ended.
"""

import gc
import os
import pickle
import sys
import threading
import time
import traceback
from pathlib import Path

from workshop.exports import progress
from workshop.exports.orders import Order
from workshop.games.contract import Refusal

HEARTBEAT = 0.25  # seconds

_answers = sys.stdout.buffer
_speaking = threading.Lock()


def main() -> None:
    gc.set_threshold(10_000)  # as the command does
    sys.stdout = sys.stderr  # a library that printed would garble the answers
    threading.Thread(target=_tell_steps, daemon=True).start()
    try:
        _tell("result", _carried_out(*pickle.load(sys.stdin.buffer)))
    except Refusal as refusal:
        _tell("refusal", refusal)
    except Exception:
        _tell("failure", traceback.format_exc())
    os._exit(0)  # freeing each object of a large report would only take time


def _carried_out(order: Order[object], data: Path) -> object:
    if not order.needs_app:
        return order.carry_out()
    from workshop.app import GAMES
    from workshop.exports.bare_app import bare_app
    from workshop.store.opening import storage_errors_as_refusals

    with storage_errors_as_refusals(), bare_app(data, GAMES):
        return order.carry_out()


def _tell_steps() -> None:
    while True:
        _tell("step", progress.step)
        time.sleep(HEARTBEAT)


def _tell(kind: str, value: object) -> None:
    try:
        with _speaking:
            pickle.dump((kind, value), _answers)
            _answers.flush()
    except OSError:
        os._exit(1)  # the server is gone


if __name__ == "__main__":
    main()
