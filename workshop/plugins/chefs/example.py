"""The example workshop's table of Les petits chefs, played by bots through the real rules."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from workshop.content.files import read_toml
from workshop.demo.script import Remark
from workshop.games.chefs.bots import bot_moves
from workshop.games.chefs.game import GAME
from workshop.games.chefs.rules import Settings
from workshop.games.contract import Words
from workshop.plugins.chefs.content import FOLDER
from workshop.room import joining
from workshop.store.log import log_of, open_table, play
from workshop.store.models import Table, Workshop

SEED = 3  # gives a game with the moments that the remarks are about
PLAYERS = 12  # the others observe


@dataclass(frozen=True, slots=True)
class Script:
    table: Words
    remarks: tuple[Remark, ...]


def add_table(workshop: Workshop) -> Sequence[Remark]:
    script = read_toml(FOLDER / "example.toml", Script)
    players = tuple(person.name for person in workshop.participants[:PLAYERS])
    table = played_table(workshop, workshop.t.say(script.table), players, SEED)
    for place, person in enumerate(workshop.participants):
        joining.seat(person, table, place if place < PLAYERS else None)
    return script.remarks


def played_table(workshop: Workshop, name: str, players: tuple[str, ...], seed: int) -> Table:
    table = open_table(workshop, name, GAME.id, Settings(players, seed))
    rng, log = random.Random(seed), log_of(table)
    while not log.status.over:
        for move in bot_moves(log.state, rng):
            log = play(table, move)
    return table
