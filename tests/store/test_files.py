import sqlite3
import threading

import pytest

from workshop.store import backups
from workshop.store.database import writing
from workshop.store.files import UNFINISHED, written_whole


def test_a_write_that_fails_leaves_the_older_file_and_nothing_else(tmp_path):
    file = tmp_path / "kept"
    file.write_text("older")
    with pytest.raises(OSError, match="full"), written_whole(file) as draft:
        draft.write_text("half")
        raise OSError("full")
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "older")


def test_what_a_killed_backup_left_is_no_backup_and_goes_at_the_next(data):
    folder = backups.folder_of(data)
    folder.mkdir()
    (folder / f"{UNFINISHED}0a").write_text("half")
    assert backups.backups(data) == []
    backups.back_up(data, "start")
    assert list(folder.iterdir()) == backups.backups(data)


def test_the_start_goes_on_during_its_backup_but_no_change_does(data, monkeypatch):
    back_up, started = backups.back_up, threading.Event()
    monkeypatch.setattr(backups, "back_up", lambda *args: started.wait(30) and back_up(*args))
    with backups.backing_up(data, pytest.fail):
        assert (writing.acquire(blocking=False), backups.backups(data)) == (False, [])
        started.set()
        with writing:
            assert len(backups.backups(data)) == 1


def test_a_backup_that_fails_is_told_and_lets_changes_through(tmp_path):
    failures = []
    with backups.backing_up(tmp_path, failures.append), writing:
        assert [type(failure) for failure in failures] == [sqlite3.OperationalError]
    assert list(backups.folder_of(tmp_path).iterdir()) == []
