#!/usr/bin/env python3
"""Tries a bundle as a coach gets it: unzipped far from the checkout, with no Python on PATH.

python3 .ci/try_bundle.py dist/NAME.zip

It runs on Linux. For a Windows bundle, `bash .ci/wine bundle` calls it once Wine is ready.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from urllib.parse import urlencode, urljoin
from zipfile import ZipFile

FORMATS = ("pdf", "brief", "docx", "xlsx", "html", "md", "csv", "jira", "ics", "archive")
PATIENCE = 180  # seconds
BROWSER = urllib.request.build_opener(
    urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
)


class Laptop:
    """An empty home, the unzipped bundle, and a browser that only notes what it is to open."""

    def __init__(self, archive: Path, home: Path) -> None:
        self.home, self.folder = home, home / "Bureau de Zoé" / "Agile Workshop"
        with ZipFile(archive) as zipped:
            for member in zipped.infolist():
                Path(zipped.extract(member, self.folder.parent)).chmod(member.external_attr >> 16)
        self.opened = home / "opened.txt"
        self.opened.touch()
        self.user = home / "Zoé Martin"
        self.user.mkdir()
        self.env = {"PATH": str(home / "nothing"), "HOME": str(self.user), "LC_ALL": "C.UTF-8"}
        self.windows = (self.folder / "Agile Workshop.exe").exists()
        if self.windows:
            wine, program = shutil.which("wine") or "wine", str(self.folder / "Agile Workshop.exe")
            assert not opens_a_console(Path(program))
            # `start` gives the program no streams, like a double click.
            self.command, self.icon = [wine, program], [wine, "start", "/wait", "/unix", program]
            browser = home / "browser.bat"
            browser.write_text(f"@echo %1>>{as_on_windows(self.opened)}")
            self.env |= {
                "PATH": os.defpath,  # for Wine's own scripts: Windows programs get another
                "WINEPREFIX": os.environ["WINEPREFIX"],
                "WINEDEBUG": "-all",
                "WIN_PD_OVERRIDE_LOCAL_APPDATA": as_on_windows(self.user),
                "BROWSER": as_on_windows(browser),
            }
        else:
            self.command = self.icon = [str(self.folder / "Agile Workshop")]
            browser = home / "browser"
            browser.write_text(f'#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >>{self.opened}')
            browser.chmod(0o755)
            self.env |= {"BROWSER": str(browser), "TMPDIR": str(home)}

    def run(self, *arguments: str, typed: str = "") -> str:
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=self.home,
            env=self.env,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        assert (done.returncode, done.stderr) == (0, ""), done
        return done.stdout

    def double_click(self) -> subprocess.Popen[bytes]:
        none = subprocess.DEVNULL
        return subprocess.Popen(
            self.icon, cwd="/", env=self.env, stdin=none, stdout=none, stderr=none
        )

    def pages_opened(self, count: int) -> list[str]:
        deadline = time.monotonic() + PATIENCE
        while len(pages := self.opened.read_text().split()) < count:
            assert time.monotonic() < deadline, f"No browser was opened. {self.log()}"
            time.sleep(0.05)
        return pages

    def database(self) -> Path:
        [file] = self.user.rglob("agile-workshop/workshop.sqlite3")
        return file

    def log(self) -> str:
        return "".join(file.read_text(encoding="utf-8") for file in self.user.rglob("errors.txt"))


def as_on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def opens_a_console(program: Path) -> bool:
    content = program.read_bytes()
    header = int.from_bytes(content[60:64], "little")
    return content[header + 92] != 2  # the PE subsystem, where 2 is the graphical one


def try_commands(laptop: Laptop) -> str:
    print(laptop.run("--version").strip())
    workshop = laptop.run("demo").split()[-1]
    print("data in the user's folder:", laptop.database().relative_to(laptop.user))
    for kind in FORMATS:
        laptop.run("export", workshop, "--format", kind, "--output", f"export.{kind}")
        assert (laptop.home / f"export.{kind}").stat().st_size
    assert_is_pdf((laptop.home / "export.pdf").read_bytes())
    print("exports by the command:", *FORMATS)
    assert laptop.run("suggest", "-", "--lang", "en", typed="We had no automated tests\n").strip()
    for game in ("entreprise-agile", "petits-chefs"):
        assert json.loads(laptop.run("simulate", game, "--games", "20", "--json"))
    print("a suggestion, and simulations in child processes")
    return workshop


def assert_is_pdf(content: bytes) -> None:
    assert content.startswith(b"%PDF") and b"Nunito" in content


def get(url: str, **form: str) -> bytes:
    with BROWSER.open(url, urlencode(form).encode() or None, PATIENCE) as answer:
        return bytes(answer.read())


@contextmanager
def served(laptop: Laptop) -> Iterator[str]:
    """From a double click to Quit. Yields the link that the browser was given."""
    laptop.opened.write_text("")
    started, server = time.monotonic(), laptop.double_click()
    try:
        [link] = laptop.pages_opened(1)
        print(f"a double click opens the browser after {time.monotonic() - started:.1f} s")
        yield link
        [token] = re.findall(r'name="csrf" content="(.+?)"', get(link).decode())
        get(urljoin(link, "/quit"), csrf_token=token)
        assert server.wait(PATIENCE) == 0
        assert laptop.log() == "", laptop.log()
        print("Quit ends it, with nothing in its log")
    finally:
        server.kill()


def try_serving(laptop: Laptop, workshop: str) -> None:
    with served(laptop) as link:
        files = re.findall(r'"(/static/[^"]+)"', get(link).decode())
        assert files and all(get(urljoin(link, file)) for file in files)
        with BROWSER.open(urljoin(link, f"/w/{workshop}/"), timeout=PATIENCE) as console:
            live = console.url.replace("/w/", "/live/w/")
        with BROWSER.open(live, timeout=PATIENCE) as stream:
            assert any(line.startswith(b"data:") and b"<" in line for line in islice(stream, 50))
        assert_is_pdf(get(urljoin(link, f"/w/{workshop}/report/download/pdf")))
        print("pages, their files, a stream, and a PDF from the server")
        assert laptop.double_click().wait(PATIENCE) == 0
        assert laptop.pages_opened(2) == [link, link]
        print("a second double click opens the same app")


def try_restoring(laptop: Laptop) -> None:
    workshops = laptop.run("list")
    laptop.database().write_bytes(b"damaged" * 1000)
    with served(laptop) as link:
        backup = re.findall(r'value="([^"]+sqlite3)"', get(link).decode())[0]
        get(link, backup=backup)
        deadline = time.monotonic() + PATIENCE
        while b'name="csrf"' not in get(link):
            assert time.monotonic() < deadline, "The app did not follow the page of backups."
            time.sleep(0.5)
    assert laptop.run("list") == workshops
    print("a damaged database is restored from the browser")


def try_failing(laptop: Laptop) -> None:
    laptop.opened.write_text("")
    data = laptop.database().parent
    (data / "server.lock").unlink(missing_ok=True)
    (data / "server.lock").mkdir()
    # With no display, Wine draws no dialog and so waits for no answer.
    assert laptop.double_click().wait(PATIENCE) == 1
    assert "server.lock" in laptop.log()
    if not laptop.windows:
        with urllib.request.urlopen(laptop.pages_opened(1)[0]) as page:
            assert "server.lock" in page.read().decode()
    print("a failure at start is logged" + ("" if laptop.windows else ", and shown"))


def main(archive: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        laptop = Laptop(archive, Path(home))
        before = set(laptop.folder.rglob("*"))
        sizes = [file.stat().st_size for file in before if file.is_file()]
        print(f"{archive.name}: {archive.stat().st_size / 1e6:.0f} MB", end=", ")
        print(f"{sum(sizes) / 1e6:.0f} MB in {len(sizes)} files once unzipped")
        try_serving(laptop, try_commands(laptop))
        try_restoring(laptop)
        try_failing(laptop)
        assert set(laptop.folder.rglob("*")) == before
        print("The bundle works, and wrote nothing in its own folder.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
