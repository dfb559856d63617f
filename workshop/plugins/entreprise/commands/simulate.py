"""`workshop simulate entreprise-agile`"""

from dataclasses import asdict
from pathlib import Path

import click

from workshop.content.texts import system_translator
from workshop.games.contract import Refusal, phrase
from workshop.games.entreprise.bots import STRATEGIES
from workshop.games.entreprise.deck import Deck
from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.setup import COMPANIES, ROUNDS, SUGGESTED_ROUNDS
from workshop.lab.command_line import common_options, echo_json, echo_rows, played
from workshop.lab.figures import interval, percent_interval
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.decks.file import MOST_BYTES, read_deck
from workshop.plugins.entreprise.what_if.contest import RIVALS, Contest, standings


@click.command(GAME.id)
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
def command(
    games: int,
    seed: int,
    as_json: bool,
    bots: tuple[str, ...],
    rounds: int | None,
    deck_file: Path | None,
) -> None:
    """Strategies against each other, seats rotated."""
    t = system_translator()
    if len(bots) not in COMPANIES:
        raise Refusal("card_refusal.companies", low=COMPANIES[0], high=COMPANIES[-1])
    contest = Contest(deck_in(deck_file), bots, rounds or SUGGESTED_ROUNDS[len(bots)], seed)
    results = standings(bots, played(contest, games, t))
    if as_json:
        echo_json(games, seed, rounds=contest.rounds, bots=[asdict(row) for row in results])
        return
    click.echo(t("card_lab.contest_run", games=games, rounds=contest.rounds, seed=seed))
    rows = [
        (phrase(f"card_lab.bot_{row.bot}"), percent_interval(row.wins), interval(row.score))
        for row in results
    ]
    echo_rows([("", phrase("card_lab.wins"), phrase("card_lab.mean_score")), *rows], t)
    click.echo(t("card_lab.only_bots"))


def deck_in(file: Path | None) -> Deck:
    if file is None:
        return standard_deck()
    with file.open("rb") as content:
        return read_deck(content.read(MOST_BYTES + 1)).deck
