import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.helpers.servers import workshop
from workshop.app import opened
from workshop.games.contract import Refusal
from workshop.store import migrations, opening
from workshop.store.backups import KEPT, back_up, backups, put_back
from workshop.store.database import FILE_NAME, Model, db
from workshop.store.models import Workshop

pytestmark = pytest.mark.slow


def add_workshop(data, title):
    with opened(data):
        db.session.add(Workshop(title=title, language="en"))
        db.session.commit()


def sql(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def test_the_migrations_give_the_models_schema(data):
    with migrations.connection_to(data) as connection:
        assert compare_metadata(MigrationContext.configure(connection), Model.metadata) == []


def test_no_migration_lets_a_deleted_rows_id_be_given_again(data):
    # Alembic's batch mode can rebuild a table without this, and comparing schemas doesn't see it.
    made = sql(data / FILE_NAME, "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'")
    tables = Model.metadata.tables.values()
    assert set(made) == {(t.name,) for t in tables if t.kwargs.get("sqlite_autoincrement")}


def test_only_the_newest_backups_are_kept(data):
    for number in range(KEPT["start"] + 2):
        add_workshop(data, f"Workshop {number}")
        back_up(data, "start")
    assert [len(sql(copy, "SELECT * FROM workshops")) for copy in backups(data)] == [7, 6, 5, 4, 3]


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    """Adds a migration to a copy of the real ones."""
    folder = shutil.copytree(opening.VERSIONS.parent, tmp_path / "migrations")
    head = opening.known_revisions()[-1]
    monkeypatch.setattr(opening, "VERSIONS", folder / "versions")
    monkeypatch.setattr(migrations, "__file__", str(folder / "__init__.py"))

    def add(*statements):
        steps = "".join(f"    op.execute({statement!r})\n" for statement in statements)
        header = f"from alembic import op\nrevision, down_revision = '9999', {head!r}\n"
        (folder / "versions/9999_next.py").write_text(f"{header}def upgrade():\n{steps}")

    return add


def test_a_database_is_backed_up_before_it_is_migrated(data, next_version):
    next_version("CREATE TABLE extra (id INTEGER)")
    opening.prepare(data)
    [before] = backups(data, "migration")
    has_extra = "SELECT name FROM sqlite_master WHERE name = 'extra'"
    assert (sql(before, has_extra), sql(data / FILE_NAME, has_extra)) == ([], [("extra",)])


def test_a_migration_that_fails_leaves_nothing_half_done(data, next_version):
    next_version("CREATE TABLE extra (id INTEGER)", "NOT SQL")
    with pytest.raises(Exception, match="syntax"):
        opening.prepare(data)
    assert sql(data / FILE_NAME, "SELECT name FROM sqlite_master WHERE name = 'extra'") == []


KILLED_WHILE_MIGRATING = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("PRAGMA cache_size = 1")  # so that changes reach the file before the commit
database.execute("BEGIN")
database.execute("UPDATE workshops SET title = 'Half done'")
database.execute("CREATE TABLE extra AS SELECT zeroblob(1000000)")
os._exit(9)
"""


def test_a_migration_of_a_restored_backup_that_was_killed_starts_again(data, next_version):
    add_workshop(data, "Monday")
    back_up(data, "start")
    put_back(data, backups(data)[0])
    subprocess.run([sys.executable, "-c", KILLED_WHILE_MIGRATING, data / FILE_NAME])
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        opening.revision_of(data / FILE_NAME)
    next_version("CREATE TABLE extra (id INTEGER)")
    opening.prepare(data)
    assert sql(data / FILE_NAME, "SELECT title FROM workshops") == [("Monday",)]
    assert opening.revision_of(data / FILE_NAME) == "9999"


@pytest.mark.parametrize("moves", range(4))
def test_a_restore_that_is_cut_short_leaves_the_old_database_or_the_backup(
    data, monkeypatch, moves
):
    add_workshop(data, "Monday")
    back_up(data, "start")
    add_workshop(data, "Tuesday")
    (data / f"{FILE_NAME}-wal").touch()
    replace, allowed = Path.replace, [True] * moves
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(Path, "replace", lambda *paths: allowed.pop() and replace(*paths))
        put_back(data, backups(data)[0])
    opening.prepare(data)
    set_aside = {file.name for file in data.glob("set-aside-*/*")}
    kept = len(sql(data / FILE_NAME, "SELECT * FROM workshops"))
    assert (kept, set_aside) in [(2, set()), (1, {FILE_NAME, f"{FILE_NAME}-wal"})]


def test_a_newer_versions_database_is_refused_untouched(data):
    add_workshop(data, "From the future")
    sql(data / FILE_NAME, "UPDATE alembic_version SET version_num = '9999'")
    before = (data / FILE_NAME).read_bytes()
    refused = workshop(data, "serve", "--no-browser", "--port", 0)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "newer version" in refused.stderr
    assert ((data / FILE_NAME).read_bytes(), backups(data)) == (before, [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: b"",
        lambda file: b"not a database" * 100,
        lambda file: file[: len(file) // 2],
        lambda file: file[:8192] + b"\xff" * 20_000 + file[28_192:],
    ],
    ids=["emptied", "overwritten", "cut short", "scratched"],
)
def test_a_damaged_database_is_refused_untouched(data, damage):
    add_workshop(data, "Monday")
    back_up(data, "start")
    damaged = damage((data / FILE_NAME).read_bytes())
    (data / FILE_NAME).write_bytes(damaged)
    with pytest.raises(Refusal, match=r"storage\.damaged"):
        opening.prepare(data)
    assert (data / FILE_NAME).read_bytes() == damaged


def test_restore_offers_the_sound_backups_and_keeps_the_damaged_file(data):
    for title in ("Monday", "Tuesday"):
        add_workshop(data, title)
        back_up(data, "start")
    for file in (data / FILE_NAME, backups(data)[0]):
        file.write_bytes(b"damaged" * 100)
    assert "workshop restore" in workshop(data, "list").stderr
    assert "1 workshop, 0 notes" in workshop(data, "restore", typed="\n").stdout
    assert workshop(data, "list").stdout.endswith("\tMonday\n")
    assert next(data.glob(f"set-aside-*/{FILE_NAME}")).read_bytes() == b"damaged" * 100
