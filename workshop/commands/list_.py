"""`workshop list`"""

from pathlib import Path

import click
from sqlalchemy import select

from workshop.app import opened_to_read
from workshop.store.database import db
from workshop.store.models import Workshop


@click.command("list")
@click.pass_obj
def command(data: Path) -> None:
    """Print each workshop's id, date and title."""
    with opened_to_read(data):
        real = select(Workshop).filter_by(rehearsal=False).order_by(Workshop.id)
        for workshop in db.session.scalars(real):
            click.echo(f"{workshop.id}\t{workshop.date}\t{workshop.title}")
