"""The example workshop's two card tables, played by bots through the real rules."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workshop.content.files import read_toml
from workshop.demo.script import Remark
from workshop.games.contract import Words
from workshop.games.entreprise import events as ev
from workshop.games.entreprise import moves
from workshop.games.entreprise.bots import bot_move
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.screen import play as play_in_memory
from workshop.games.entreprise.setup import Settings, setup
from workshop.plugins.entreprise.content import FOLDER, standard_deck
from workshop.plugins.entreprise.what_if.contest import RIVALS
from workshop.room import joining
from workshop.store.log import open_table, play
from workshop.store.models import Table, Workshop

# These seeds give games with the moments that the remarks are about.
PAPER_SEED, SCREEN_SEED = 3, 7


@dataclass(frozen=True, slots=True)
class Script:
    paper_table: Words
    paper_companies: tuple[str, ...]
    screen_table: Words
    screen_companies: tuple[str, ...]
    remarks: tuple[Remark, ...]


def add_tables(workshop: Workshop) -> Sequence[Remark]:
    script, t = read_toml(FOLDER / "example.toml", Script), workshop.t
    tables = (
        paper_table(workshop, t.say(script.paper_table), script.paper_companies, PAPER_SEED),
        screen_table(workshop, t.say(script.screen_table), script.screen_companies, SCREEN_SEED),
    )
    for number, person in enumerate(workshop.participants):
        table, company = divmod(number // 2, len(script.paper_companies))
        joining.seat(person, tables[table], company)
    return script.remarks


def _card_game(settings: Settings) -> Iterator[tuple[moves.Move, Sequence[ev.Event]]]:
    """Each move of a whole game between bots, with the events that it caused."""
    rng, state = random.Random(settings.seed), state_after(setup(settings))
    move: moves.Move = moves.Deal()
    while True:
        dealer = play_in_memory(state, move)
        yield move, dealer.events
        state = dealer.state
        if not state.waiting:
            return
        place = state.waiting[0]
        move = bot_move(state, place, RIVALS[place], rng)


def screen_table(workshop: Workshop, name: str, companies: tuple[str, ...], seed: int) -> Table:
    settings = Settings(standard_deck(), companies, on_paper=False, seed=seed)
    table = open_table(workshop, name, GAME.id, settings)
    for move, _ in _card_game(settings):
        play(table, move)
    return table


def paper_table(workshop: Workshop, name: str, companies: tuple[str, ...], seed: int) -> Table:
    """Bots play in memory. The table gets what a scribe would enter: laid cards and round ends."""
    table = open_table(workshop, name, GAME.id, Settings(standard_deck(), companies))
    traps: dict[int, tuple[str, ...]] = {}
    on_screen = Settings(standard_deck(), companies, on_paper=False, lead=0, seed=seed)
    for _, events in _card_game(on_screen):
        for event in events:
            match event:
                case ev.Laid():
                    play(table, moves.Lay(event.place, event.card))
                case ev.RoundEnded():
                    play(table, moves.EndRound())
                case ev.TrapsDeclared():
                    traps[event.place] = event.cards
    play(table, moves.Finish(tuple(traps.get(place, ()) for place in range(len(companies)))))
    return table
