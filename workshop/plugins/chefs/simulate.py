"""`workshop simulate petits-chefs`"""

from dataclasses import asdict

import click

from workshop.content.texts import system_translator
from workshop.games.chefs.game import GAME
from workshop.games.chefs.roles import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    SPECIALS,
    Deal,
    Role,
    role_name,
    suggested_deal,
)
from workshop.games.contract import phrase
from workshop.lab.command_line import common_options, echo_json, echo_rows, played
from workshop.lab.figures import interval, percent_interval
from workshop.plugins.chefs.balance import BalanceTrial, assumptions, balance


@click.command(GAME.id)
@common_options
@click.option(
    "--players", type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS), default=15, show_default=True
)
@click.option("--bosses", type=click.IntRange(0, MOST_PLAYERS), help="By default, as suggested.")
@click.option(
    "--role",
    "roles",
    type=click.Choice([*SPECIALS, "none"]),
    multiple=True,
    help="Once for each special role, instead of the suggested ones.",
)
@click.option("--no-director", is_flag=True, help="Play without the Directrice.")
def command(
    games: int,
    seed: int,
    as_json: bool,
    players: int,
    bosses: int | None,
    roles: tuple[str, ...],
    no_director: bool,
) -> None:
    """How often each side wins a deal, and in how many Iterations."""
    t = system_translator()
    usual = suggested_deal(players)
    specials: tuple[Role, ...] = tuple(role for role in SPECIALS if role in roles)
    deal = Deal(usual.bosses if bosses is None else bosses, specials if roles else usual.specials)
    result = balance(played(BalanceTrial(players, deal, not no_director, seed), games, t))
    if as_json:
        table = {"players": players, **asdict(deal), "director": not no_director}
        echo_json(games, seed, **table, **asdict(result))
        return
    dealt = [phrase("chefs_lab.bosses", n=deal.bosses), *map(role_name, deal.specials)]
    click.echo(t("chefs_lab.balance_run", games=games, n=players, roles=dealt, seed=seed))
    rows = [
        (phrase(f"chefs_lab.side_{side}"), percent_interval(n)) for side, n in result.wins.items()
    ]
    echo_rows([*rows, (phrase("chefs_lab.iterations"), interval(result.iterations))], t)
    click.echo(t.say(assumptions(deal)))
