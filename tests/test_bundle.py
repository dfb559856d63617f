"""The bundle's program, run from the source. `.ci/try_bundle.py` tries a built one."""

import io
import pickle
import subprocess
import sys
import urllib.request

import pytest

from workshop.bundle import start
from workshop.content.files import ROOT
from workshop.store.lock import lock_data_folder


def program(*arguments, sent=b""):
    command = [sys.executable, "-v", "-m", start.__name__, *arguments]
    return subprocess.run(command, cwd=ROOT, input=sent, capture_output=True, timeout=120)


def test_a_child_process_runs_its_module_and_not_the_app():
    done = program("-m", "workshop.lab.workers", sent=pickle.dumps((hex, [255])))
    assert pickle.loads(done.stdout) == "0xff"
    assert b"import 'workshop.games.contract'" in done.stderr
    assert b"import 'workshop.cli'" not in done.stderr


def test_no_other_module_can_be_run():
    done = program("-m", "this")
    assert (done.returncode, done.stdout) == (1, b"")


@pytest.fixture
def opened(monkeypatch):
    pages = []
    monkeypatch.setattr("webbrowser.open", pages.append)
    return pages


@pytest.fixture
def double_click(monkeypatch, tmp_path, opened):
    """Starts with no streams, as on Windows. Gives the status and the messages shown."""
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    monkeypatch.setenv("WORKSHOP_DATA", str(tmp_path / "data"))
    monkeypatch.setattr("platformdirs.user_log_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr("sys.argv", ["Agile Workshop"])

    def double_click():
        shown = []
        with monkeypatch.context() as patch:
            patch.setattr(start, "show", shown.append)
            patch.setattr("sys.stdout", io.StringIO())
            patch.setattr("sys.stderr", None)
            try:
                start.main()
            except SystemExit as ended:
                return ended.code, shown
            finally:
                sys.stderr.close()
        return 0, shown

    return double_click


def test_a_second_double_click_opens_the_running_app_and_is_no_failure(
    double_click, opened, tmp_path
):
    with lock_data_folder(tmp_path / "data") as leave_link:
        leave_link("http://127.0.0.1:8421/coach/key")
        assert double_click() == (0, [])
    assert opened == ["http://127.0.0.1:8421/coach/key"]


def test_a_double_click_that_can_open_nothing_says_why(double_click, tmp_path):
    with lock_data_folder(tmp_path / "data"):
        status, [message] = double_click()
    assert status == 1 and "already running" in message


def test_a_failure_at_start_is_shown_and_logged(double_click, tmp_path):
    (tmp_path / "data").touch()
    status, [message] = double_click()
    assert status == 1
    assert "could not start" in message and "is a file" in message
    assert str(tmp_path / "errors.txt") in message
    assert "Traceback" in (tmp_path / "errors.txt").read_text(encoding="utf-8")


def test_a_failure_is_shown_even_if_the_texts_cannot_be_loaded(double_click, monkeypatch):
    monkeypatch.setitem(sys.modules, "workshop.store.lock", None)
    monkeypatch.setitem(sys.modules, "workshop.content.texts", None)
    status, [message] = double_click()
    assert status == 1 and "Unzip" in message and "workshop.store.lock" in message


@pytest.mark.skipif(sys.platform == "win32", reason="Windows shows a dialog")
def test_the_browser_shows_a_failure_as_plain_text(opened, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    start.show("Zoé <b>")
    with urllib.request.urlopen(*opened) as page:
        assert "Zoé &lt;b&gt;" in page.read().decode()
