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
    try:
        run()
    except click.Abort:
        sys.exit(130)
    except Exception as error:
        click.echo(f"workshop: {' '.join(explained(error).splitlines())}", err=True)
        sys.exit(error.exit_code if isinstance(error, click.ClickException) else 1)


def run() -> NoReturn:
    # Rendering makes many objects and few cycles, so collect less often than every 700.
    gc.set_threshold(10_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows is cp1252 by default, which can't hold every name.
            stream.reconfigure(encoding="utf-8", errors="replace")
    # What is imported lasts as long as the process, so the collector has no need to look at it.
    gc.disable()
    try:
        from workshop.commands.group import workshop
    finally:
        gc.freeze()
        gc.enable()
    sys.exit(workshop.main(prog_name="workshop", standalone_mode=False))


def explained(error: Exception) -> str:
    match error:
        case click.ClickException():
            return error.format_message()
        case Refusal():
            return system_translator().say(error.phrase)
        case OSError() | ContentError():
            return str(error)
    first_line = str(error).partition("\n")[0]
    return f"{type(error).__name__}: {first_line}"
