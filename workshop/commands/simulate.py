"""`workshop simulate`: statistics from games played by bots. Each plugin adds a subcommand."""

import click

from workshop.app import GAMES


@click.group(
    "simulate",
    commands=[game.simulate for game in GAMES if game.simulate],
    subcommand_metavar="GAME [OPTIONS]",
    no_args_is_help=False,
)
def command() -> None:
    """Have bots play many games, and give figures with 95 % confidence intervals."""
