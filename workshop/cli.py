"""The `workshop` command. Each subcommand is in commands/, or comes with a game."""

import gc
import io
import sys
from pathlib import Path
from typing import NoReturn

import click
import platformdirs

from workshop import commands
from workshop.content.files import INSTALLED, ROOT, ContentError
from workshop.content.texts import system_translator
from workshop.games.contract import Refusal

SHARED_COMMANDS = (
    "demo",
    "export",
    "import",
    "list",
    "replay",
    "restore",
    "roster",
    "serve",
    "simulate",
)


class Commands(click.Group):
    """Imports only the command that is run, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*SHARED_COMMANDS, *games_commands()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        match cmd_name:
            case "demo":
                from workshop.commands.demo import command
            case "export":
                from workshop.commands.export import command
            case "import":
                from workshop.commands.import_ import command
            case "list":
                from workshop.commands.list_ import command
            case "replay":
                from workshop.commands.replay import command
            case "restore":
                from workshop.commands.restore import command
            case "roster":
                from workshop.commands.roster import command
            case "serve":
                from workshop.commands.serve import command
            case "simulate":
                from workshop.commands.simulate import command
            case _:
                return games_commands().get(cmd_name)
        return command


def games_commands() -> dict[str, click.Command]:
    from workshop.app import GAMES

    return {str(command.name): command for game in GAMES for command in game.commands}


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
        from workshop.commands.serve import command

        ctx.invoke(command)


def main() -> None:
    # Imports and rendering make many objects and few cycles, so collect less often than every 700.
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
