import json
from pathlib import Path

import pytest

from workshop.games.chefs.scenario import replay
from workshop.games.contract import Refusal

FILES = sorted((Path(__file__).parent / "scenarios").glob("*.json"))
SMALL = {"B": "boss", "E1": "member", "E2": "member", "E3": "member"}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_scenario_gives_its_expected_result(path):
    scenario = json.loads(path.read_text(encoding="utf-8"))
    output = replay(scenario)
    assert {key: output.get(key) for key in scenario["expect"]} == scenario["expect"]


@pytest.mark.parametrize(
    "change",
    [
        {"players": ["B"]},
        {"players": {**SMALL, "X": "wizard"}},
        {"players": {**SMALL, "X": ["boss"]}},
        {"players": {"B": "boss", "E": "member"}},
        {"players": {"E1": "member", "E2": "member"}},
        {"players": {**SMALL, "C1": "coach", "C2": "coach"}},
        {"players": {**SMALL, "T": "thief"}},
        {"players": {**SMALL, "T": "thief"}, "spare": ["member", "member"]},
        {"spare": ["member", "member"]},
        {"director": "yes"},
        {"directrice": False},
        {"moves": None},
        {"moves": ["dismiss"]},
        {"moves": [{}]},
        {"moves": [{"dismiss": 3}]},
        {"moves": [{"dismiss": "E1", "caught": "yes"}]},
        {"moves": [{"dismiss": "E1", "probe": "E2"}]},
        {"moves": [{"no_show": False}]},
        {"moves": [{"pair": "E1"}]},
        {"moves": [{"influence": {"save": "E1"}}]},
        {"moves": [{"influence": {"keep": True}}]},
        {"moves": [{"vote": ["E1"]}]},
    ],
    ids=str,
)
def test_a_malformed_file_is_no_scenario(change):
    with pytest.raises(Refusal):
        replay({"players": SMALL, "moves": [], **change})


@pytest.mark.parametrize(
    "moves",
    [
        [{"dismiss": "Stranger"}],
        [{"dismiss": "B"}],
        [{"dismiss": "E1", "caught": True}],
        [{"probe": "E1"}],
        [{"dismiss": None}, {"expel": "E1"}],
        [{"dismiss": None}, {"elect": "E1"}, {"elect": "E2"}],
        [{"dismiss": None}, {"elect": "E1"}, {"vote": {"E2": "E2"}}],
        [{"dismiss": None}, {"elect": "E1"}, {"vote": {"Stranger": "E2"}}],
        [{"no_show": True}, {"dismiss": None}],
    ],
    ids=str,
)
def test_an_illegal_move_ends_the_replay_with_its_number(moves):
    assert replay({"players": SMALL, "moves": moves})["refused"] == len(moves) - 1


def test_victory_is_checked_only_after_a_departure():
    deal = {
        "players": {"B": "boss", "Thief": "thief", "E": "member"},
        "spare": ["boss", "member"],
        "director": False,
    }
    quiet_copil = [{"steal": "boss"}, {"dismiss": None}]
    assert replay({**deal, "moves": quiet_copil})["winner"] is None
    assert replay({**deal, "moves": [*quiet_copil, {"expel": "B"}]})["winner"] == "bosses"
