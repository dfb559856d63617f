from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers.bots import played, turns
from tests.helpers.chefs.games import random_table, written
from tests.helpers.entreprise.games import dealt, staged
from workshop.games.chefs import bots as chefs_bots
from workshop.games.chefs import moves as chefs
from workshop.games.entreprise import moves
from workshop.games.entreprise.bots import STRATEGIES, bot_move
from workshop.games.entreprise.deck import POWERS
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.what_if.contest import Contest, wins
from workshop.plugins.entreprise.what_if.replay import reshuffled

DECK = standard_deck()


def test_the_general_player_beats_three_random_ones_nine_times_in_ten():
    contest = Contest(DECK, ("general", "random", "random", "random"))
    assert wins([contest(number) for number in range(48)], 0).value >= 0.9


@pytest.mark.parametrize("family", ["teams", "practices", "values"])
def test_a_bot_lays_more_of_its_favourite_family_than_the_general_player(family):
    def laid(strategy):
        games = [played(seed, strategy, rounds=6) for seed in range(5)]
        return sum(len(getattr(each, family)) for game in games for each in game.state.companies)

    assert laid(family) > laid("general")


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_card_bot_plays_the_same_whatever_it_cannot_see(strategy):
    table = dealt(4, seed=1, rounds=5)
    for number, move in enumerate(turns(table, strategy, 1)):
        other = reshuffled(table.state, move.place, 0, Random(number))
        assert other.secrets.pile != table.state.secrets.pile
        both = [bot_move(state, move.place, strategy, Random(0)) for state in (table.state, other)]
        assert both[0] == both[1]


def test_a_bot_reads_powers_and_not_ids():
    cards = tuple(replace(card, id=f"card-{n}") for n, card in enumerate(DECK.cards))
    renamed = replace(DECK, cards=cards, starting_team="card-0")
    # Short enough that the discards, which are sorted by id, are never shuffled again.
    scores = [Contest(deck, ("general", "values"), rounds=6)(0) for deck in (DECK, renamed)]
    assert scores[0] == scores[1]


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 10**6), st.sampled_from(STRATEGIES), st.integers(2, 4), st.booleans())
def test_bots_finish_a_game_with_any_deck(seed, strategy, companies, simultaneous):
    rng = Random(seed)
    cards = tuple(
        replace(card, cost=rng.randint(0, 9), points=rng.randint(-9, 9), amount=rng.randint(1, 4))
        for card in DECK.cards
    )
    cards = tuple(replace(c, power=rng.choice(POWERS)) if c.power else c for c in cards)
    deck = replace(DECK, cards=cards)
    table = played(seed, strategy, companies, deck=deck, rounds=6, simultaneous=simultaneous)
    assert table.state.phase == "over"


def test_a_bot_pays_with_its_trap():
    table = staged(hand=["education", "test-team", "humour"])
    table.play(moves.Choose(0, "retrospective"))
    assert bot_move(table.state, 0, "general", Random(0)) == moves.Buy(
        0, "education", ("test-team",)
    )


@pytest.mark.parametrize("players", [8, 11, 15, 20, 24])
def test_bots_finish_les_petits_chefs_at_any_size(players):
    end = chefs_bots.play_out(random_table(players, players).state, Random(players))
    assert end.winner in ("team", "bosses", "pair", "nobody")


def first_vote(names, probed):
    game = written(names)
    if game.step == "deal":
        game.do(chefs.Proceed())
    game.do(chefs.Probe(game[probed]), chefs.Proceed(), chefs.Dismiss(None), chefs.Proceed())
    assert game.step == "vote"
    return game


def targets(game, voter):
    cast = (next(chefs_bots.ballots(game.state, [voter], Random(seed))) for seed in range(40))
    return [ballot.target for ballot in cast]


def test_a_team_member_votes_the_same_wherever_the_bosses_sit():
    here = first_vote("E1 Coach B1 B2 E2 E3 E4 E5", "B1")
    there = first_vote("E1 E2 E3 E4 Coach E5 B1 B2", "E2")
    assert targets(here, 0) == targets(there, 0)


def test_the_coach_votes_against_the_boss_that_it_saw_and_bosses_spare_each_other():
    game = first_vote("E1 Coach B1 B2 E2 E3 E4 E5", "B1")
    assert set(targets(game, game["Coach"])) == {game["B1"]}
    assert game["B2"] not in targets(game, game["B1"])
