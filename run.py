#!/usr/bin/env python3
"""Start Agile Workshop from a checkout, with nothing installed but Python.

python3 run.py            serve, and open the coach's browser
python3 run.py test       run the tests
python3 run.py bundle     build into dist/ a zipped app that needs no Python
python3 run.py ARGUMENTS  run `workshop ARGUMENTS`
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extra: str) -> None:
    """Install, unless that was done for this pyproject.toml: later starts need no network."""
    # The folder counts too, since the installed package points back to it.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'app'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Installing into .venv. This needs the network, once.", file=sys.stderr)
    if not (PYTHON.exists() and works(PYTHON, "-c", "import pip")) and not works(
        sys.executable, "-m", "venv", "--clear", ENVIRONMENT
    ):
        sys.exit("run.py: could not make .venv. On Debian or Ubuntu, install python3-venv.")
    target = f".[{extra}]" if extra else "."
    if not works(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target):
        sys.exit("run.py: the installation failed. Check the network, then start again.")
    for done in (stamp, ENVIRONMENT / "installed-app"):
        done.write_text(wanted, encoding="ascii")


def works(*command: str | Path) -> bool:
    # Standard output is kept for what the command itself prints.
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def become(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl-C reaches the child too, which is left to answer it.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whatever Python is there
        sys.exit("run.py: Agile Workshop needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        prepare("test")
        os.chdir(ROOT)
        # One more than the cores, as browser tests spend much of their time waiting.
        workers = min(4, (os.cpu_count() or 1) + 1)
        file_by_file = ("--dist=loadfile", "--no-loadscope-reorder")  # in conftest.py's order
        become("-m", "pytest", f"-n{workers}", *file_by_file, "-rfEs", *arguments[1:])
    elif arguments == ["bundle"]:
        prepare("bundle")
        become("-m", "workshop.bundle.build")
    else:
        prepare("")
        become("-m", "workshop", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
