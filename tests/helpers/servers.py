"""The real server, in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
ENGLISH = os.environ | {
    "LC_ALL": "C.UTF-8",
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONWARNINGS": "error::UserWarning",
}


def workshop(data, *arguments, typed=""):
    """Run a command to its end."""
    command = [sys.executable, "-m", "workshop", "--data", str(data), *map(str, arguments)]
    return subprocess.run(
        command,
        cwd=ROOT,
        env=ENGLISH,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


class Server:
    def __init__(self, data, *options, module="workshop", prefix=()):
        self.data, self.options, self.module, self.port = data, options, module, 0
        self.prefix = prefix
        self.errors = Path(data).parent / "server-errors.txt"

    def start(self):
        serve = ["serve", "--no-browser", "--port", str(self.port), *self.options]
        self.launch(["--data", str(self.data), *serve])
        link = re.search(r"(http://127.0.0.1:(\d+))/coach/\S+", self.output.readline())
        assert link, self.errors.read_text()
        self.coach_link, self.url, self.port = link[0], link[1], int(link[2])
        return self

    def launch(self, arguments):
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self.prefix, sys.executable, "-m", self.module, *arguments],
                cwd=ROOT,
                env=ENGLISH,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            )
        self.output = self.process.stdout

    def wait(self):
        self.process.wait()

    def kill(self):
        if self.output.closed:
            return
        self.process.kill()
        self.wait()
        with self.output:
            printed = self.output.read() + self.errors.read_text(encoding="utf-8")
        assert "Traceback" not in printed, printed

    def restart(self):
        self.kill()
        self.start()
