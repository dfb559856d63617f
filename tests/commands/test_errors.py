"""Whatever is wrong with a command, it says so in one line."""

import shlex
import sqlite3
from contextlib import closing

import pytest

from workshop import cli
from workshop.store.database import FILE_NAME

BAD_ARGUMENTS = """
nonsense
--nonsense
--data
serve --port 70000
serve --port x
serve --public-url http://[
demo extra
list --all
export
export x --format md --output out
export 99999999999999999999999 --format md --output out
export 7 --format md --output out
export 1 --format rtf --output out
export 1 --format md --output .
export 1 --format md --output missing/out
export 1 --format md --output junk/out
export 1 --format md --output out --lang de
import
import missing
import .
import junk
import empty
import {long}
score
score ''
score {long}
score devops devops
score advergame --hand nothing
replay
roster missing
roster .
roster junk
roster empty
roster {long}
simulate
simulate chess
simulate entreprise-agile --games 0
simulate entreprise-agile --seed x
simulate entreprise-agile --bot random
simulate entreprise-agile --deck junk
simulate entreprise-agile --deck empty
simulate petits-chefs --players 2
simulate petits-chefs --bosses 0
simulate petits-chefs --bosses 14
""".strip().splitlines()


@pytest.fixture
def fails(tmp_path, monkeypatch, capsys):
    (tmp_path / "junk").write_bytes(bytes(range(256)) * 9)
    (tmp_path / "empty").touch()
    monkeypatch.chdir(tmp_path)

    def run(data, line):
        arguments = shlex.split(line.format(long="x" * 300))
        monkeypatch.setattr("sys.argv", ["workshop", "--data", str(data), *arguments])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        said = capsys.readouterr().err
        assert ending.value.code, line
        assert said.startswith("workshop: "), line
        assert said.count("\n") == 1, line
        return said

    return run


def test_bad_arguments_and_paths(fails, data, workshop_id):
    for line in BAD_ARGUMENTS:
        fails(data, line)


def execute(data, statement):
    with closing(sqlite3.connect(data / FILE_NAME, isolation_level=None)) as database:
        database.execute(statement)
    return data


def database_is_a_folder(data):
    (data / FILE_NAME).unlink()
    (data / FILE_NAME).mkdir()
    return data


def a_loop(data):
    try:
        (data / "loop").symlink_to(data / "loop")
    except OSError:
        pytest.skip("Windows keeps links for administrators")
    return data / "loop"


BAD_FOLDERS = {
    "a file": lambda data: data / FILE_NAME,
    "under a file": lambda data: data / FILE_NAME / "data",
    "too long a name": lambda data: data / ("x" * 300),
    "a link to itself": a_loop,
    "a folder for a database": database_is_a_folder,
    "a table missing": lambda data: execute(data, "DROP TABLE settings"),
}


@pytest.mark.parametrize("spoil", BAD_FOLDERS.values(), ids=BAD_FOLDERS)
def test_a_bad_data_folder(fails, data, spoil):
    folder = spoil(data)
    for line in ("list", "serve --no-browser --port 0"):
        fails(folder, line)


def test_another_programs_database_is_left_alone(fails, tmp_path):
    before = (execute(tmp_path, "CREATE TABLE recipes (name)") / FILE_NAME).read_bytes()
    assert "workshop restore" in fails(tmp_path, "list")
    assert (tmp_path / FILE_NAME).read_bytes() == before
