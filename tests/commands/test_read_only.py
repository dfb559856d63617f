"""The commands that change nothing work on a data folder that can't be written to."""

import gzip
import os
import shutil
import subprocess
import sys

import pytest

from tests.helpers.servers import ENGLISH, ROOT
from workshop.store.database import FILE_NAME

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="chmod can't lock a folder there")


def bound_by_permissions():
    """What goes before a command, since root may write anywhere."""
    if os.geteuid():
        return []
    prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    if not shutil.which("setpriv") or subprocess.run([*prefix, "true"]).returncode:
        pytest.skip("root can't give up its right to write here")
    return prefix


def run_read_only(data, *arguments):
    command = [*bound_by_permissions(), sys.executable, "-m", "workshop", "--data", data]
    before = {file: file.read_bytes() for file in data.iterdir()}
    for file in before:
        file.chmod(0o444)
    data.chmod(0o555)
    try:
        ended = subprocess.run(
            [*command, *arguments], cwd=ROOT, env=ENGLISH, capture_output=True, encoding="utf-8"
        )
    finally:
        data.chmod(0o755)
    assert {file: file.read_bytes() for file in data.iterdir()} == before
    return ended


def test_list_sees_what_is_still_in_the_write_ahead_log(data, workshop_id, tmp_path):
    copy = shutil.copytree(data, tmp_path / "copy")
    assert (copy / f"{FILE_NAME}-wal").stat().st_size
    assert run_read_only(copy, "list").stdout.endswith("\tExample workshop\n")


def test_export_reads_an_older_versions_database(tmp_path):
    (data := tmp_path / "data").mkdir()
    released = ROOT / "tests/released/0.1.0/database.gz"
    (data / FILE_NAME).write_bytes(gzip.decompress(released.read_bytes()))
    ended = run_read_only(data, "export", "1", "--format", "md", "--output", tmp_path / "out.md")
    assert (ended.returncode, ended.stderr) == (0, "")
    assert (tmp_path / "out.md").read_text(encoding="utf-8").startswith("# ")


def test_a_damaged_database_is_named_by_its_own_path(data):
    (data / FILE_NAME).write_bytes(b"damaged" * 100)
    assert f"{data / FILE_NAME} is damaged" in run_read_only(data, "list").stderr
