"""Reading a data folder that can't be written to, such as a locked card or a colleague's share."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from workshop.games.contract import Refusal
from workshop.store.database import FILE_NAME
from workshop.store.files import UNFINISHED
from workshop.store.opening import prepare, storage_errors_as_refusals


@contextmanager
def folder_to_read(data: Path) -> Iterator[Path]:
    """The folder itself, or a passing copy of its database if it is read-only.

    SQLite writes beside a database even to read it, and an older one must be migrated first.
    """
    if not (data / FILE_NAME).is_file() or _is_writable(data):
        yield data
        return
    with TemporaryDirectory(prefix="workshop-") as folder:
        copy = Path(folder)
        for name in (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-journal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(data / name, copy / name)
        with storage_errors_as_refusals():
            try:
                prepare(copy)
            except Refusal as refusal:  # it names the copy
                raise Refusal(refusal.code, file=str(data / FILE_NAME)) from None
        yield copy


def _is_writable(data: Path) -> bool:
    # By trying, since `os.access` says yes to any folder on Windows.
    probe = data / f"{UNFINISHED}{os.getpid()}"
    try:
        probe.touch()
        probe.unlink(missing_ok=True)
    except OSError:
        return False
    return os.access(data / FILE_NAME, os.W_OK)
