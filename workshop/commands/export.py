"""`workshop export`"""

import shutil
from pathlib import Path

import click

from workshop.app import opened_to_read
from workshop.content.texts import LANGUAGES, system_translator
from workshop.exports.archive import EXTENSION
from workshop.exports.formats import FORMATS, file_name
from workshop.exports.report.choices import choices_of
from workshop.games.contract import Refusal
from workshop.store.database import db
from workshop.store.files import written_whole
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
    from workshop.exports.writing import export

    with opened_to_read(data):
        workshop = db.session.get(Workshop, workshop_id) if 0 < workshop_id < LARGEST_ID else None
        if workshop is None:
            raise Refusal("report.no_such_workshop", id=str(workshop_id))
        choices = choices_of(workshop, lang, private=private_notes)
        if kind == "archive":
            content, named = pack(workshop, choices.t), ("archive", EXTENSION)
        else:
            content = export(workshop, choices, kind)
            named = FORMATS[kind].holds, FORMATS[kind].extension
        file = output or Path(file_name(workshop, *named, choices.t))
    save(file, content)
    if kind == "archive":
        click.echo(system_translator()("archive.hint"))
    if not output:
        click.echo(file)


def save(file: Path, content: bytes) -> None:
    """If the disk fills up meanwhile, an older file of that name stays as it was."""
    if file.exists() and not file.is_file():  # such as /dev/stdout, which can't be replaced
        file.write_bytes(content)
        return
    try:
        with written_whole(file.resolve()) as draft:  # what a link leads to, rather than the link
            draft.write_bytes(content)
            if file.exists():
                shutil.copymode(file, draft)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from error  # not the draft's name
