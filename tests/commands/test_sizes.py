"""No command reads a file of any size."""

import json

import pytest

from workshop.commands.replay import FILE_MEGABYTES


def test_replay_takes_a_file_at_its_limit_and_names_the_limit_past_it(data, run, tmp_path):
    files = [tmp_path / "over.json", tmp_path / "at.json"]
    for file, extra in zip(files, (1, 0), strict=True):
        file.write_bytes(b"{}".ljust(FILE_MEGABYTES * 2**20 + extra))
    status, said, _ = run(data, "replay", *files)
    over, at = (json.loads(line)["error"] for line in said.splitlines())
    assert status == 2
    assert f"at most {FILE_MEGABYTES} MB" in over
    assert "game must be one of" in at


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("roster", "2 MB"),
        ("suggest", "2 MB"),
        ("import", "50 MB"),
        ("simulate entreprise-agile --deck", "256 KB"),
    ],
)
def test_a_huge_file_is_refused_with_the_limit(data, run, tmp_path, command, limit):
    with (file := tmp_path / "huge").open("wb") as huge:
        huge.truncate(200 * 2**20)
    status, _, error = run(data, *command.split(), file)
    file.unlink()
    assert status == 1
    assert limit in error.replace("\u00a0", " ")
