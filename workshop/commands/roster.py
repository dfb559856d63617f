from pathlib import Path

import click

from workshop.content.texts import system_translator
from workshop.room.roster import limits, read_names


@click.command("roster")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Print the names that an import of FILE would read, one a line."""
    with file.open("rb") as stream:
        roster = read_names(stream.read(limits.FILE_BYTES + 1))
    for doubt in roster.doubts:
        click.echo(f"workshop: {system_translator().say(doubt)}", err=True)
    click.echo("\n".join(roster.names))
