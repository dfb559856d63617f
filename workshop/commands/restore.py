"""`workshop restore`"""

from datetime import datetime
from pathlib import Path

import click
from babel.dates import format_datetime

from workshop.content.texts import LOCALES, Translator, system_translator
from workshop.store.backups import backups, is_sound, put_back, read_only
from workshop.store.lock import lock_data_folder


@click.command("restore")
@click.pass_obj
def command(data: Path) -> None:
    """Put back one of the database's backups. It asks which, and erases nothing."""
    t = system_translator()
    with lock_data_folder(data):
        usable = list(filter(is_sound, backups(data)))
        for number, backup in enumerate(usable, 1):
            click.echo(f"{number}. {describe(backup, t)}")
        click.echo(f"0. {t('storage.start_empty')}")
        choice = click.prompt(
            t("storage.which"), default=min(1, len(usable)), type=click.IntRange(0, len(usable))
        )
        aside = put_back(data, usable[choice - 1] if choice else None)
    click.echo(t("storage.restored", folder=str(aside)))


def describe(backup: Path, t: Translator) -> str:
    with read_only(backup) as database:
        workshops, notes = (
            database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for table in ("workshops", "notes")
        )
    made_at = datetime.fromtimestamp(backup.stat().st_mtime)
    when = format_datetime(made_at, "medium", locale=LOCALES[t.lang])
    return t("storage.backup", when=when, workshops=workshops, notes=notes)
