"""`workshop demo`"""

import click

from workshop.app import opened
from workshop.commands import Context
from workshop.demo.example import add_demo
from workshop.store.database import db


@click.command("demo")
@click.pass_obj
def command(context: Context) -> None:
    """Add an example workshop, with both games played and debriefed, and print its id."""
    with opened(context.data):
        workshop = add_demo(context.t)
        db.session.commit()
        click.echo(workshop.title)
        click.echo(workshop.id)
