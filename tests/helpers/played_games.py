"""Games to find moments in and to draw, from a quiet paper table to the most crowded."""

import random
from functools import cache

from tests.helpers.chefs.games import Game, random_move
from tests.helpers.entreprise.games import Table, random_game
from tests.helpers.plugins import PLUGINS
from workshop.content.texts import Translator
from workshop.debrief.charts import Look, charts_of, side_by_side
from workshop.games.chefs import moves as chefs
from workshop.games.chefs.rules import Settings, setup
from workshop.games.chefs.steps import asked, ballot_options
from workshop.games.entreprise import moves

CARDS, CHEFS = "entreprise-agile", "petits-chefs"
LONG_NAMES = (
    "Les Studios Réunis de Saint-Rémy-en-Bouzemont-Saint-Genest-et-Isson & associés",
    "W" * 80,
    "<b>Moka</b> & fils",
    "MAMMOUTH WORKSHOP GAMES",
)


def sheet(*cards, traps=None, companies=2, rounds=12):
    """A finished paper game, from the place, card and round of each laid card."""
    table = Table(companies, rounds=rounds)
    table.play(moves.EnterSheet(tuple(moves.Lay(*card) for card in cards)), moves.Finish(traps))
    return table


@cache
def on_screen(seed, companies=4, rounds=12):
    return random_game(seed, companies, rounds=rounds)


@cache
def crowded_cards():
    table = random_game(5, rounds=24)
    table.play(*(moves.Rename(place, name) for place, name in enumerate(LONG_NAMES)))
    return table


@cache
def with_ballots(names, seed):
    """A whole game of Les petits chefs in which every ballot is taken down."""
    game, rng = Game(setup(Settings(names, seed))), random.Random(seed)
    while not game.state.over:
        offer = asked(game.state)
        if offer.step != "vote":
            game.do(random_move(game.state, rng))
            continue
        if game.state.poll.way != "ballots":
            game.do(chefs.OpenPoll("ballots"))
        number = game.state.poll.number
        for voter in offer.actors:
            game.do(chefs.Ballot(voter, rng.choice(ballot_options(game.state, voter).targets[:3])))
        if game.state.poll.number == number:
            game.do(chefs.ClosePoll())
    return game


def crowded_chefs():
    return with_ballots(tuple(f"{n} {LONG_NAMES[n % 4]}"[:80] for n in range(24)), 3)


def crowded_charts(lang, names=True, theme="light"):
    """Every kind of picture at its fullest: 24 rounds, 24 players, 8 tables, long names."""
    charts = []
    for game_id, log in ((CARDS, crowded_cards().log), (CHEFS, crowded_chefs().log)):
        tables = [(f"{n} {LONG_NAMES[n % 4]}", log) for n in range(8)]
        charts += charts_of(PLUGINS[game_id], log, Look(Translator(lang, names), theme))
        charts += side_by_side(PLUGINS[game_id], tables, Look(Translator(lang, names), theme))
    return charts
