import errno
import os
import subprocess
import sys

import pytest

from tests.helpers.report_workshops import full_workshop

pytestmark = pytest.mark.slow


def test_export_import_on_another_laptop_and_export_again_gives_the_same_report(
    app, data, run, tmp_path
):
    with app.app_context():
        full_workshop("fr")
    other, archive = tmp_path / "other", tmp_path / "copy.workshop"
    before, after = tmp_path / "before.md", tmp_path / "après.md"
    _, said, _ = run(data, "export", 1, "--format", "archive", "--output", archive)
    assert "Your own copy" in said
    assert run(other, "import", archive) == (0, "1\n", "")
    assert run(data, "export", 1, "--format", "md", "--output", before) == (0, "", "")
    run(other, "export", 1, "--format", "md", "--output", after)
    assert before.read_bytes() == after.read_bytes()
    assert "Ce que le groupe a appris" in before.read_text(encoding="utf-8")
    assert b"sponsor looked bored" not in before.read_bytes()

    run(other, "export", 1, "--format", "md", "--output", after, "--lang", "en", "--private-notes")
    assert b"What the room learned" in after.read_bytes()
    assert b"sponsor looked bored" in after.read_bytes()


def test_with_no_output_the_file_is_named_after_the_workshop(
    data, workshop_id, run, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    for kind, name, start in (("brief", "brief.pdf", b"%PDF"), ("ics", "reviews.ics", b"BEGIN")):
        file = tmp_path / f"2026-03-04-example-workshop-{name}"
        assert run(data, "export", workshop_id, "--format", kind) == (0, f"{file.name}\n", "")
        assert file.read_bytes().startswith(start)


def test_a_mistake_is_one_line_and_leaves_no_file(data, workshop_id, run, tmp_path):
    output = tmp_path / "out.md"
    mistakes = {
        ("export", 9, "--format", "md", "--output", output): "No workshop has the id 9",
        ("export", 10**30, "--format", "md", "--output", output): "No workshop has the id",
        ("export", workshop_id, "--format", "odt", "--output", output): "odt",
        ("export", workshop_id, "--format", "md", "--output", output / "in" / "x"): "out.md",
        ("import", __file__): "not an Agile Workshop archive",
    }
    for arguments, cause in mistakes.items():
        status, _, error = run(data, *arguments)
        assert status != 0
        assert cause in error
        assert error.count("\n") == 1
    assert not output.exists()


def test_a_full_disk_leaves_the_older_file_as_it_was(data, workshop_id, run, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    output = tmp_path / "reports" / "report.md"
    output.parent.mkdir()
    output.write_bytes(b"older")
    monkeypatch.setattr(os, "fsync", full)
    status, _, error = run(data, "export", workshop_id, "--format", "md", "--output", output)
    assert status != 0
    assert "No space left" in error and "report.md" in error
    assert [file.read_bytes() for file in output.parent.iterdir()] == [b"older"]


def test_the_app_starts_without_the_report_the_archive_or_the_example(app, data):
    start = (
        "import pathlib, sys, workshop.app;"
        "workshop.app.create_app(pathlib.Path(sys.argv[1])); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", start, data], text=True).split()
    slow = ["demo.example", "exports.archive.shapes", "exports.report.model", "exports.writers"]
    assert [name for name in slow if f"workshop.{name}" in loaded] == []
    assert [name for name in ("docx", "openpyxl", "typst") if name in loaded] == []
