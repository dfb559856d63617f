"""The program's entry point: any failure becomes one line on stderr."""

import gc
import io
import sys
from typing import NoReturn

import click

from workshop.content.files import ContentError
from workshop.content.texts import system_translator
from workshop.games.contract import Refusal


def main() -> None:
    # Imports and rendering make many objects and few cycles, so collect less often than every 700.
    gc.set_threshold(10_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows is cp1252 by default, which can't hold every name.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        from workshop.commands.group import workshop  # after the threshold, which speeds it up

        sys.exit(workshop.main(prog_name="workshop", standalone_mode=False))
    except click.Abort:
        sys.exit(130)
    except click.ClickException as error:
        fail(error.format_message(), error.exit_code)
    except Refusal as refusal:
        fail(system_translator().say(refusal.phrase))
    except (OSError, ContentError) as error:
        fail(str(error))
    except Exception as error:
        first_line = str(error).partition("\n")[0]
        fail(f"{type(error).__name__}: {first_line}")


def fail(message: str, status: int = 1) -> NoReturn:
    click.echo(f"workshop: {' '.join(message.splitlines())}", err=True)
    sys.exit(status)
