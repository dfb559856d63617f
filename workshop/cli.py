"""The `workshop` command. Each subcommand is the module of its name in commands/."""

import gc
import io
import locale
import os
import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click
import platformdirs

from workshop import commands
from workshop.content.files import INSTALLED, ROOT, ContentError
from workshop.content.texts import Translator, english, french
from workshop.games.contract import Refusal


class Commands(click.Group):
    """Imports only the command that is run, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.rstrip("_") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in pkgutil.iter_modules(commands.__path__):
            if module.name.rstrip("_") == cmd_name:
                command: click.Command = import_module(f"workshop.commands.{module.name}").command
                return command
        return None


@click.group(cls=Commands, invoke_without_command=True)
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="WORKSHOP_DATA",
    help="The folder that holds the workshops (also WORKSHOP_DATA).",
)
@click.version_option(package_name="agile-workshop")
@click.pass_context
def workshop(ctx: click.Context, data: Path | None) -> None:
    """Run, project and debrief agile training games. With no command, serve."""
    usual = platformdirs.user_data_path("agile-workshop", False) if INSTALLED else ROOT / "instance"
    ctx.obj = commands.Context((data or usual).resolve(), system_translator())
    if ctx.invoked_subcommand is None:
        ctx.invoke(import_module("workshop.commands.serve").command)


def system_translator() -> Translator:
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return french if name.lower().startswith("fr") else english


def main() -> None:
    # Importing and drawing make many objects and few cycles, which 700 would keep searching for.
    gc.set_threshold(10_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows is cp1252 by default, which can't hold every name.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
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
