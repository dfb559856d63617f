"""`workshop suggest`"""

from pathlib import Path

import click

from workshop.app import opened_to_read
from workshop.content.texts import LANGUAGES, system_translator
from workshop.debrief.suggestions import practice_finder
from workshop.games.contract import Refusal
from workshop.room.roster.decoding import decode
from workshop.room.roster.limits import FILE_BYTES, MEGABYTE
from workshop.store import limits


@click.command("suggest")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    help="The language of a line whose words don't tell. By default, the system's.",
)
@click.pass_obj
def command(data: Path, file: str, lang: str | None) -> None:
    """Print up to three practice ids for each line of FILE, the best first."""
    with click.open_file(file, "rb") as stream:
        lines = _lines(stream.read(FILE_BYTES + 1))
    with opened_to_read(data):
        find = practice_finder(lang or system_translator().lang)
    for line in lines:
        click.echo(" ".join(find(line)))


def _lines(data: bytes) -> list[str]:
    if len(data) > FILE_BYTES:
        raise Refusal("suggest.too_big", size=FILE_BYTES // MEGABYTE)
    try:
        text, _ = decode(data)
    except Refusal:
        raise Refusal("suggest.not_text") from None
    lines = text.removesuffix("\n").split("\n") if text else []
    if len(lines) > limits.NOTES:
        raise Refusal("suggest.too_many_lines", limit=limits.NOTES)
    return lines
