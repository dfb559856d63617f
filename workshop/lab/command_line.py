"""The shared parts of each game's `workshop simulate` command."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any, TypeVar

import click

from workshop.content.texts import Translator
from workshop.lab.figures import CONFIDENCE
from workshop.lab.workers import results

Result = TypeVar("Result")


def common_options(function: Callable[..., None]) -> Callable[..., None]:
    games = click.IntRange(2, 1_000_000)
    for option in (
        click.option("--json", "as_json", is_flag=True, help="Print JSON."),
        click.option("--seed", default=0, show_default=True, help="The same seed, the same games."),
        click.option("--games", type=games, default=1000, show_default=True, help="How many."),
    ):
        function = option(function)
    return function


def played(trial: Callable[[int], Result], games: int, t: Translator) -> list[Result]:
    """Runs the trials. The progress bar shows only on a terminal, to keep pipes and logs clean."""
    label, hidden = t("lab.playing"), not sys.stderr.isatty()
    with (
        closing(results(trial, games)) as outcomes,
        click.progressbar(outcomes, games, label, hidden=hidden, file=sys.stderr) as bar,
    ):
        return list(bar)


def echo_json(games: int, seed: int, **figures: Any) -> None:
    click.echo(json.dumps({"games": games, "seed": seed, "confidence": CONFIDENCE, **figures}))


def echo_rows(rows: Sequence[Sequence[object]], t: Translator) -> None:
    cells = [[t.say(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo("   ".join(map(str.ljust, row, widths)).rstrip())
    click.echo(t("lab.brackets"))
