"""`workshop simulate`: what bots make of either game."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import click

from workshop.commands import Context
from workshop.content.entreprise import standard_deck
from workshop.content.texts import Translator
from workshop.exports.deck_file import MOST_BYTES, read_deck
from workshop.games.chefs.roles import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    SPECIALS,
    Deal,
    Role,
    role_name,
    suggested_deal,
)
from workshop.games.contract import Refusal, phrase
from workshop.games.entreprise.bots import STRATEGIES
from workshop.games.entreprise.deck import Deck
from workshop.games.entreprise.setup import COMPANIES, ROUNDS, SUGGESTED_ROUNDS
from workshop.lab.balance import Project, balance
from workshop.lab.contest import RIVALS, Contest, standings
from workshop.lab.figures import CONFIDENCE
from workshop.lab.wording import assumptions, interval, percent_interval
from workshop.lab.workers import results

Result = TypeVar("Result")


def common_options(function: Callable[..., None]) -> Callable[..., None]:
    games = click.IntRange(2, 1_000_000)
    for option in (
        click.pass_obj,
        click.option("--json", "as_json", is_flag=True, help="Print JSON."),
        click.option("--seed", default=0, show_default=True, help="The same gives the same."),
        click.option("--games", type=games, default=1000, show_default=True, help="How many."),
    ):
        function = option(function)
    return function


@click.group("simulate", subcommand_metavar="GAME [OPTIONS]", no_args_is_help=False)
def command() -> None:
    """Have bots play many games, and give figures with 95 % confidence intervals."""


@command.command("entreprise-agile")
@common_options
@click.option(
    "--bot",
    "bots",
    type=click.Choice(STRATEGIES),
    multiple=True,
    default=RIVALS,
    help="Once for each company. By default, one of each but random.",
)
@click.option(
    "--rounds", type=click.IntRange(ROUNDS[0], ROUNDS[-1]), help="12, 16 or 24 for 4, 3 or 2 bots."
)
@click.option(
    "--deck",
    "deck_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A house deck's file, instead of the published deck.",
)
def card_game(
    context: Context,
    games: int,
    seed: int,
    as_json: bool,
    bots: tuple[str, ...],
    rounds: int | None,
    deck_file: Path | None,
) -> None:
    """Strategies against each other, seats rotated."""
    if len(bots) not in COMPANIES:
        raise Refusal("card_refusal.companies", low=COMPANIES[0], high=COMPANIES[-1])
    contest = Contest(deck_in(deck_file), bots, rounds or SUGGESTED_ROUNDS[len(bots)], seed)
    table = standings(bots, played(contest, games, context.t))
    if as_json:
        echo_json(games, seed, rounds=contest.rounds, bots=[asdict(each) for each in table])
        return
    click.echo(context.t("lab.contest_run", games=games, rounds=contest.rounds, seed=seed))
    rows = [
        (phrase(f"lab.bot_{each.bot}"), percent_interval(each.wins), interval(each.score))
        for each in table
    ]
    echo_rows([("", phrase("lab.wins"), phrase("lab.mean_score")), *rows], context.t)
    click.echo(context.t("lab.only_bots"))


@command.command("petits-chefs")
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
def chefs(
    context: Context,
    games: int,
    seed: int,
    as_json: bool,
    players: int,
    bosses: int | None,
    roles: tuple[str, ...],
    no_director: bool,
) -> None:
    """How often each side wins a deal, and in how many Iterations."""
    usual = suggested_deal(players)
    specials: tuple[Role, ...] = tuple(role for role in SPECIALS if role in roles)
    deal = Deal(usual.bosses if bosses is None else bosses, specials if roles else usual.specials)
    found = balance(played(Project(players, deal, not no_director, seed), games, context.t))
    if as_json:
        figures = asdict(found)
        del figures["games"]
        echo_json(games, seed, players=players, **asdict(deal), director=not no_director, **figures)
        return
    dealt = [phrase("lab.bosses", n=deal.bosses), *map(role_name, deal.specials)]
    click.echo(context.t("lab.balance_run", games=games, n=players, roles=dealt, seed=seed))
    rows = [(phrase(f"lab.side_{side}"), percent_interval(n)) for side, n in found.wins.items()]
    echo_rows([*rows, (phrase("lab.iterations"), interval(found.iterations))], context.t)
    click.echo(context.t.say(assumptions(deal)))


def deck_in(file: Path | None) -> Deck:
    if file is None:
        return standard_deck()
    with file.open("rb") as content:
        return read_deck(content.read(MOST_BYTES + 1)).deck


def played(trial: Callable[[int], Result], games: int, t: Translator) -> list[Result]:
    """The bar goes to a terminal alone, so that a pipe or a log gets the figures and no more."""
    label, hidden = t("lab.playing"), not sys.stderr.isatty()
    with (
        closing(results(trial, games)) as coming,
        click.progressbar(coming, games, label, hidden=hidden, file=sys.stderr) as counted,
    ):
        return list(counted)


def echo_json(games: int, seed: int, **figures: Any) -> None:
    click.echo(json.dumps({"games": games, "seed": seed, "confidence": CONFIDENCE, **figures}))


def echo_rows(rows: Sequence[Sequence[object]], t: Translator) -> None:
    cells = [[t.say(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo("   ".join(map(str.ljust, row, widths)).rstrip())
    click.echo(t("lab.brackets"))
