"""What holds in every on-screen game, whatever the size, the order of play and the moves."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from tests.helpers.entreprise.games import (
    dealt,
    random_game,
    random_turns,
    with_other_secrets,
    without_faces,
)
from workshop.content.texts import LANGUAGES, Translator
from workshop.games.contract import HOST, ROOM, Refusal, player
from workshop.games.entreprise import moves
from workshop.games.entreprise.deck import ACTIVITIES
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.game import GAME

seeds = st.integers(0, 2**63)
every_table = pytest.mark.parametrize(
    ("companies", "simultaneous"), [(n, at_once) for n in (2, 3, 4) for at_once in (False, True)]
)


def games(count):
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


@every_table
@games(8)
@given(seed=seeds, rounds=st.integers(4, 24))
def test_a_game_ends_with_the_98_cards_always_accounted_for(companies, simultaneous, seed, rounds):
    table = dealt(companies, seed=seed, simultaneous=simultaneous, rounds=rounds)
    deck = Counter({card.id: card.copies for card in table.state.deck.cards})
    assert deck.total() == 98
    for _ in islice(random_turns(table, seed), rounds * companies * (companies + 2) + 1):
        assert all_cards(table.state) == deck
    assert all_cards(table.state) == deck
    assert (table.state.phase, table.state.round) == ("over", rounds)


def all_cards(state):
    secrets = state.secrets
    assert set(secrets.faces) == {team for each in state.companies for team in each.products}
    laid = [laid.card.id for company in state.companies for laid in company.laid]
    held = [card for hand in secrets.hands for card in hand]
    return Counter([*laid, *held, *secrets.pile, *secrets.discards, *secrets.faces.values()])


@every_table
@games(3)
@given(seed=seeds)
def test_a_move_is_accepted_exactly_when_it_is_offered(companies, simultaneous, seed):
    table = dealt(companies, seed=seed, simultaneous=simultaneous)
    rng = random.Random(seed)
    verdicts = Counter()
    for move in random_turns(table, seed):
        for other in (move, *(altered(move, table.state, rng) for _ in range(4))):
            offered = is_offered(other, table.options(other.place))
            assert is_accepted(other, table.state) == offered, other
            verdicts[offered] += 1
    assert min(verdicts[True], verdicts[False]) > 50


def altered(move, state, rng):
    """A near miss, which may well be legal: one field changed, or another kind of move."""
    place = move.place
    cards = [*state.secrets.hands[place], "humour"]
    teams = [*(team.number for team in state.companies[place].teams), rng.randrange(-1, 9)]

    def nudged(items, pool):
        return rng.choice([items[1:], (*items, rng.choice(pool)), (*items[1:], rng.choice(pool))])

    match rng.randrange(5), move:
        case 0, _:
            return replace(move, place=rng.randrange(len(state.companies)))
        case 1, _:
            passes = [moves.Develop(place, ()), moves.Deploy(place, ()), moves.Buy(place, None)]
            return rng.choice([*passes, moves.Discard(place, ()), moves.Choose(place, "coach")])
        case _, moves.Choose():
            return moves.Choose(place, rng.choice(ACTIVITIES))
        case _, moves.Develop():
            return moves.Develop(place, nudged(move.teams, teams), nudged(move.cards, cards))
        case _, moves.Deploy():
            return moves.Deploy(place, nudged(move.teams, teams))
        case 2, moves.Buy():
            return replace(move, card=rng.choice(cards))
        case 3, moves.Buy():
            return replace(move, pay=nudged(move.pay, cards))
        case _, moves.Buy():
            return replace(move, pay_products=nudged(move.pay_products, teams))
    return moves.Discard(place, nudged(move.cards, cards))


def is_accepted(move, state):
    try:
        return bool(GAME.decide(state, move))
    except Refusal as refusal:
        assert all(Translator(lang).say(refusal.phrase) for lang in LANGUAGES)
        return False


def is_offered(move, options):
    """The options' meaning, written a second time."""

    def within(picked, offered):
        return Counter(picked) <= Counter(offered)

    match move, type(options).__name__:
        case moves.Choose(), "ChooseOptions":
            return move.activity in options.activities
        case moves.Develop(_, teams, cards), "DevelopOptions":
            sized = len(teams) == len(cards) <= options.most
            return sized and within(teams, options.teams) and within(cards, options.hand)
        case moves.Deploy(_, teams), "DeployOptions":
            return len(teams) <= options.most and within(teams, options.teams)
        case moves.Discard(_, cards), "DiscardOptions":
            return len(cards) == options.number and within(cards, options.among)
        case moves.Buy(_, None, pay, products), "LayOptions":
            return not pay and not products
        case moves.Buy(_, card, pay, products), "LayOptions":
            costs = {offer.card.id: offer.cost for offer in options.offers if not offer.obstacle}
            coins = [1] * len(pay) + [options.product_worth] * len(products)
            return (
                card in costs
                and within((card, *pay), options.hand)
                and within(products, options.products)
                and sum(coins) >= costs[card]
                and all(sum(coins) - coin < costs[card] for coin in coins)
            )
    return False


@every_table
@games(2)
@given(seed=seeds)
def test_undo_restores_the_table_and_cannot_reroll(companies, simultaneous, seed):
    table = dealt(companies, seed=seed, simultaneous=simultaneous)
    past = [(len(table.events), table.state, move) for move in random_turns(table, seed)]
    for length, state, move in past[::9]:
        restored = state_after(table.events[:length])
        assert restored == state
        again = GAME.decide(restored, move)
        assert again == table.events[length : length + len(again)]


@every_table
def test_the_stored_log_gives_the_live_state(companies, simultaneous):
    table = random_game(companies, companies, simultaneous=simultaneous)
    adapters = {kind: TypeAdapter(kind) for kind in GAME.events.values()}
    stored = [(adapters[type(e)], adapters[type(e)].dump_json(e)) for e in table.events]
    assert state_after(adapter.validate_json(data) for adapter, data in stored) == table.state


@every_table
def test_a_view_is_the_same_whatever_the_secrets_of_others(companies, simultaneous):
    table = dealt(companies, seed=7, simultaneous=simultaneous)
    for _ in random_turns(table, 7):
        for viewer in (ROOM, HOST, player(0)):
            other = with_other_secrets(table.state, but=viewer.place)
            assert GAME.view(other, viewer) == GAME.view(table.state, viewer)
            assert GAME.options(other, viewer) == GAME.options(table.state, viewer)
        assert GAME.results(other) == GAME.results(table.state)


def test_the_story_names_no_card_that_was_face_down():
    table = random_game(3)
    masked = [replace(entry, event=without_faces(entry.event)) for entry in table.log]
    assert masked != table.log
    assert GAME.story(masked) == GAME.story(table.log)
    for line in GAME.story(table.log):
        assert all(Translator(lang).say(line.text).endswith(".") for lang in LANGUAGES)


@every_table
def test_a_prompt_is_never_put_twice_and_survives_the_moves_of_others(companies, simultaneous):
    table = dealt(companies, seed=5, simultaneous=simultaneous)
    answered, pending = set(), {}
    for move in random_turns(table, 5):
        prompts = {place: GAME.prompt(table.state, place) for place in table.state.waiting}
        assert pending.items() <= prompts.items()
        answer = (move.place, prompts.pop(move.place))
        assert answer not in answered
        answered.add(answer)
        pending = prompts
