"""Making backups of the database, and restoring one."""

import datetime
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from typing import Literal

from workshop.store.database import FILE_NAME

Occasion = Literal["start", "migration"]

KEPT: dict[Occasion, int] = {"start": 5, "migration": 2}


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
    # Written under a temporary name, so that a crash leaves no half-written backup.
    unfinished = folder_of(data) / "unfinished"
    unfinished.unlink(missing_ok=True)
    try:
        with read_only(data / FILE_NAME) as source, closing(sqlite3.connect(unfinished)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, with no -wal or -shm
        unfinished.replace(folder_of(data) / f"{_timestamp()}.{occasion}.sqlite3")
    finally:
        unfinished.unlink(missing_ok=True)
    for old in backups(data, occasion)[KEPT[occasion] :]:
        old.unlink()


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
    aside = data / f"set-aside-{_timestamp()}"
    aside.mkdir()
    if backup:
        shutil.copyfile(backup, data / "restored")
    for file in data.glob(f"{FILE_NAME}*"):
        file.replace(aside / file.name)
    if backup:
        (data / "restored").replace(data / FILE_NAME)
    return aside


def _timestamp() -> str:
    return datetime.datetime.now(datetime.UTC).strftime("%Y%m%d-%H%M%S-%f")
