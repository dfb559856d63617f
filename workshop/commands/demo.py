"""`workshop demo`"""

from pathlib import Path

import click

from workshop.app import opened
from workshop.content.texts import system_translator
from workshop.store.database import db


@click.command("demo")
@click.pass_obj
def command(data: Path) -> None:
    """Add an example workshop, with both games played and debriefed, and print its id."""
    from workshop.demo.example import add_demo

    with opened(data):
        workshop = add_demo(system_translator())
        db.session.commit()
        click.echo(workshop.title)
        click.echo(workshop.id)
