import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from tests.helpers.chefs.games import random_game
from workshop.content.texts import Translator
from workshop.games.chefs import events as e
from workshop.games.chefs.game import GAME
from workshop.games.chefs.state import state_of
from workshop.games.chefs.story import chapters
from workshop.games.chefs.view import table_at
from workshop.games.contract import ROOM, player

games = given(players=st.integers(8, 24), seed=st.integers(0, 10**6))
few = settings(max_examples=8, derandomize=True, deadline=None, database=None)
ADAPTERS = {shape: TypeAdapter(shape) for shape in GAME.events.values()}


@pytest.mark.parametrize("players", range(8, 25))
def test_a_game_always_ends_and_nobody_leaves_twice(players):
    for seed in range(8):
        *_, game = random_game(players, seed)
        left = [event.place for event in game.events if isinstance(event, e.Left)]
        assert sorted([*left, *game.state.present]) == list(range(players))
        assert [isinstance(event, e.Ended) for event in game.events].count(True) == 1
        remaining = [game.state.roles[place] for place in game.state.present]
        bosses = remaining.count("boss")
        assert {
            "nobody": not remaining,
            "pair": game.state.present == game.state.pair and bosses == 1,
            "team": remaining and not bosses,
            "bosses": bosses and len(remaining) - bosses <= 1,
        }[game.state.winner]


@few
@games
def test_events_come_back_from_json_unchanged(players, seed):
    *_, game = random_game(players, seed)
    for event in game.events:
        adapter = ADAPTERS[type(event)]
        stored = json.dumps(adapter.dump_python(event, mode="json"))
        assert adapter.validate_python(json.loads(stored)) == event


@few
@games
def test_the_room_sees_what_public_events_alone_would_show(players, seed):
    for game in random_game(players, seed):
        if game.state.over or not game.state.round:
            continue
        log = game.log
        public = [entry for entry in log if GAME.is_public(entry.event)]
        blind = state_of(entry.event for entry in public)
        blind = replace(blind, roles=tuple(role or "member" for role in blind.roles))
        assert GAME.view(game.state, ROOM) == GAME.view(blind, ROOM)
        assert GAME.status(game.state) == GAME.status(blind)
        if not isinstance(game.events[-1], e.Dismissed | e.Influenced):
            continue
        assert GAME.results(game.state) == GAME.results(blind)
        assert GAME.story(log) == GAME.story(public)
        assert GAME.moments(log) == GAME.moments(public)


@few
@games
def test_a_secret_step_changes_nothing_for_an_uninvolved_player(players, seed):
    before = None
    for game in random_game(players, seed):
        state, event = game.state, game.events[-1]
        if before and state.phase == before.phase == "copil":
            involved = {*state.pair, getattr(event, "thief", None)}
            for place in set(range(players)) - involved:
                assert GAME.view(state, player(place)) == GAME.view(before, player(place))
                assert GAME.prompt(state, place) == GAME.prompt(before, place)
        before = state


@few
@games
def test_a_whole_game_is_told_in_both_languages_and_without_names(players, seed):
    *_, game = random_game(players, seed)
    results = GAME.results(game.state)
    moments = GAME.moments(game.log)
    phrases = [
        *(line.text for line in GAME.story(game.log)),
        *(text for chapter in chapters(game.state) for text in chapter.copil + chapter.iteration),
        *(text for moment in moments for text in (moment.text, moment.question) if text),
        *(cell for row in (results.columns, *results.rows) for cell in row),
    ]
    for lang in ("fr", "en"):
        anonymous = " ".join(Translator(lang, names=False).say(phrase) for phrase in phrases)
        assert not any(name in anonymous for name in game.state.names)
    told = {line.event_id for line in GAME.story(game.log)}
    assert all(told & set(moment.event_ids) for moment in moments if moment.text)


@few
@games
def test_the_table_can_be_shown_as_any_iteration_left_it(players, seed):
    stood = {}
    for game in random_game(players, seed):
        stood[game.state.round] = game.state.present, game.state.director
    for round, (present, director) in stood.items():
        then = table_at(game.state, round)
        assert tuple(seat.place for seat in then.present) == present
        assert (then.director and then.director.place) == director
