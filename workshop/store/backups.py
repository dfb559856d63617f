"""Making backups of the database, and restoring one."""

import datetime
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Literal

from workshop.store.database import FILE_NAME, writing
from workshop.store.files import clear_unfinished, written_whole

Occasion = Literal["start", "migration"]

KEPT: dict[Occasion, int] = {"start": 5, "migration": 2}
RESTORED = "restored.sqlite3"  # a whole copy of a backup, about to become the database


def folder_of(data: Path) -> Path:
    return data / "backups"


def sqlite_uri(file: PurePath) -> str:
    """SQLite refuses a URI with a host, so a Windows share's host goes into the path."""
    uri = file.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("//", "////", 1)


def read_only(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{sqlite_uri(file.resolve())}?mode=ro", uri=True))


def is_sound(file: Path) -> bool:
    try:
        with read_only(file) as database:
            return bool(database.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.DatabaseError as error:
        # A locked or unreadable file may be perfectly good.
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return False
        raise


def backups(data: Path, occasion: Occasion | Literal["*"] = "*") -> list[Path]:
    """The newest first."""
    # Skips the "._" file that macOS writes beside each file on a USB stick.
    return sorted(folder_of(data).glob(f"[!.]*.{occasion}.sqlite3"), reverse=True)


def back_up(data: Path, occasion: Occasion) -> None:
    folder_of(data).mkdir(exist_ok=True)
    clear_unfinished(folder_of(data))
    with (
        written_whole(folder_of(data) / f"{_timestamp()}.{occasion}.sqlite3") as draft,
        read_only(data / FILE_NAME) as source,
        closing(sqlite3.connect(draft)) as copy,
    ):
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # one file, with no -wal or -shm
    for old in backups(data, occasion)[KEPT[occasion] :]:
        old.unlink()


@contextmanager
def backing_up(data: Path, on_failure: Callable[[Exception], object]) -> Iterator[None]:
    """Make the start's backup in a thread. Pages open meanwhile, and changes wait for it."""
    holds_the_lock = threading.Event()

    def work() -> None:
        with writing:
            holds_the_lock.set()
            try:
                back_up(data, "start")
            except (OSError, sqlite3.Error) as error:
                on_failure(error)

    thread = threading.Thread(target=work, name="backup")
    thread.start()
    holds_the_lock.wait()
    try:
        yield
    finally:
        thread.join()


def holding(data: Path, workshop_id: int) -> list[Path]:
    """The backups that still contain the workshop."""

    def holds(backup: Path) -> bool:
        try:
            with read_only(backup) as database:
                query = "SELECT 1 FROM workshops WHERE id = ?"
                return database.execute(query, [workshop_id]).fetchone() is not None
        except sqlite3.DatabaseError:
            return True  # an unreadable backup may still contain the workshop

    return list(filter(holds, backups(data)))


def put_back(data: Path, backup: Path | None) -> Path:
    """Set the database aside, and restore the backup if given. Returns the set-aside folder."""
    (data / RESTORED).unlink(missing_ok=True)
    if backup:
        with written_whole(data / RESTORED) as draft:
            shutil.copyfile(backup, draft)
    aside = data / f"set-aside-{_timestamp()}"
    aside.mkdir()
    # A kill before this move changes nothing. After it, the next start finishes the job.
    with suppress(FileNotFoundError):
        (data / FILE_NAME).replace(aside / FILE_NAME)
    finish_putting_back(data)
    return aside


def finish_putting_back(data: Path) -> None:
    """If the database was set aside, its journals follow it, and the backup takes its place."""
    aside = max(data.glob("set-aside-*/"), default=None)
    if aside is None or (data / FILE_NAME).exists():
        return
    for journal in data.glob(f"{FILE_NAME}-*"):
        journal.replace(aside / journal.name)
    with suppress(FileNotFoundError):
        (data / RESTORED).replace(data / FILE_NAME)


def _timestamp() -> str:
    return datetime.datetime.now(datetime.UTC).strftime("%Y%m%d-%H%M%S-%f")
