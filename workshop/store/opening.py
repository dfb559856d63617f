"""Making a data folder ready, or saying why it can't be."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from workshop.games.contract import Refusal
from workshop.store.backups import back_up, backups, finish_putting_back, is_sound, read_only
from workshop.store.database import FILE_NAME

VERSIONS = Path(__file__).parent / "migrations" / "versions"


def known_revisions() -> list[str]:
    # By file name, since Alembic is slow to import and most starts don't need it.
    return sorted(file.name.partition("_")[0] for file in VERSIONS.glob("[0-9]*.py"))


def revision_of(file: Path) -> str | None:
    with read_only(file) as database:
        if not database.execute(
            "SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"
        ).fetchone():
            return None
        return str(database.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])


def _has_tables(file: Path) -> bool:
    with read_only(file) as database:
        return database.execute("SELECT 1 FROM sqlite_master").fetchone() is not None


def _roll_back_journal(file: Path) -> None:
    """Take back a migration that was killed, which a read-only connection can't do."""
    if file.with_name(f"{file.name}-journal").exists():
        # Any read does it. If the file is damaged, the check that follows says so.
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(file)) as database:
            database.execute("SELECT 1 FROM sqlite_master")


def prepare(data: Path) -> None:
    data.mkdir(parents=True, exist_ok=True)
    finish_putting_back(data)
    file, known = data / FILE_NAME, known_revisions()
    revision = None
    if file.exists():
        _roll_back_journal(file)
        sound = is_sound(file)
        revision = revision_of(file) if sound else None
        # SQLite sees an emptied file as a new database, but if backups exist, data was lost.
        # A file with tables and no revision is not this app's database.
        if not sound or (revision is None and (backups(data) or _has_tables(file))):
            raise Refusal("storage.damaged", file=str(file))
        if revision and revision not in known:
            raise Refusal("storage.newer", file=str(file))
    if revision != known[-1]:
        from workshop.store.migrations import migrate

        if revision:
            back_up(data, "migration")
        migrate(data)


def storage_error_key(error: Exception) -> str | None:
    """The text key for a failure of the disk or the database file. None for any other error."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    name = getattr(cause, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
    if name in ("BUSY", "LOCKED"):
        return "storage.locked"
    if name in ("FULL", "IOERR", "READONLY", "CANTOPEN"):
        return "storage.disk_full"
    return "storage.damaged_now" if name in ("CORRUPT", "NOTADB") else None


@contextmanager
def storage_errors_as_refusals() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        if key := storage_error_key(error):
            raise Refusal(key) from error
        raise
