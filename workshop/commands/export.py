"""`workshop export`"""

from pathlib import Path

import click

from workshop.app import opened
from workshop.content.texts import LANGUAGES, system_translator
from workshop.exports.archive import EXTENSION
from workshop.exports.formats import FORMATS, file_name
from workshop.exports.report.choices import choices_of
from workshop.games.contract import Refusal
from workshop.store.database import db
from workshop.store.models import Workshop

LARGEST_ID = 10**12


@click.command("export")
@click.argument("workshop_id", metavar="ID", type=int)
@click.option("--format", "kind", required=True, type=click.Choice([*FORMATS, "archive"]))
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="By default, a file named after the workshop, in the current folder.",
)
@click.option("--lang", type=click.Choice(LANGUAGES), help="By default, the workshop's language.")
@click.option("--private-notes", is_flag=True, help="Add the private and unshared notes.")
@click.pass_obj
def command(
    data: Path,
    workshop_id: int,
    kind: str,
    output: Path | None,
    lang: str | None,
    private_notes: bool,
) -> None:
    """Write a workshop's report, data or archive, with the choices made in its Report tab."""
    from workshop.exports.archive.packing import pack
    from workshop.exports.report.gathering import gather
    from workshop.exports.writing import write

    with opened(data):
        workshop = db.session.get(Workshop, workshop_id) if 0 < workshop_id < LARGEST_ID else None
        if workshop is None:
            raise Refusal("report.no_such_workshop", id=str(workshop_id))
        choices = choices_of(workshop, lang, private=private_notes)
        if kind == "archive":
            content, named = pack(workshop, choices.t), ("archive", EXTENSION)
        else:
            content = write(gather(workshop, choices), kind)
            named = FORMATS[kind].holds, FORMATS[kind].extension
        file = output or Path(file_name(workshop, *named, choices.t))
    file.write_bytes(content)
    if kind == "archive":
        click.echo(system_translator()("archive.hint"))
    if not output:
        click.echo(file)
