"""`workshop replay`, on written card games and on files that are none."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from workshop.commands.group import workshop
from workshop.commands.replay import replay
from workshop.content.files import ROOT
from workshop.content.texts import LANGUAGES, Translator, english
from workshop.games.contract import Refusal

FOLDER = Path(__file__).with_name("scenarios")
SHORT = {"game": "entreprise-agile", "groups": ["Zoé", "B"], "leader": "B", "deck": [], "moves": []}


def run(*files):
    result = CliRunner().invoke(workshop, ["replay", *map(str, files)], catch_exceptions=False)
    return result.exit_code, [json.loads(line) for line in result.output.splitlines()]


def by_b(*moves):
    return {"moves": [{"by": "B", **move} for move in moves]}


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
def test_a_scenario_gives_its_expected_result(path):
    expected = json.loads(path.read_text(encoding="utf-8"))["expect"]
    status, (result,) = run(path)
    assert {key: result[key] for key in expected} == expected
    assert status == ("refused" in expected)


def test_the_rest_of_the_deck_follows_in_the_order_of_the_rules():
    top = ["test-team", "advergame", "education"]
    assert replay(SHORT | {"deck": top} | by_b({"choose": "conference"})) == {
        "over": False,
        "scores": {"Zoé": 1, "B": 1},
        "winners": [],
        "hands": {
            "Zoé": ["advergame", "advergame", "education", "education", "education", "test-team"],
            "B": ["advergame"] * 6 + ["education"] * 3,
        },
    }


def test_a_move_by_a_stranger_is_refused():
    assert replay(SHORT | by_b({"by": "C", "choose": "coach"}))["refused"] == 0


@pytest.mark.parametrize("team", [-1, 1, 10**30])
def test_a_team_that_is_not_there_is_a_refused_move(team):
    moves = by_b({"choose": "development"}, {"develop": [{"team": team, "card": "advergame"}]})
    assert replay(SHORT | moves)["refused"] == 1


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": ["chess"]}, "game"),
        ({"groups": ["B"]}, "2 to 4"),
        ({"groups": ["B", "B"]}, "“B”"),
        ({"leader": "C"}, "leader"),
        ({"rounds": True}, "rounds"),
        ({"rounds": 25}, "4 to 24"),
        ({"round": 6}, "round"),
        ({"deck": ["advergame"] * 9}, "advergame"),
        ({"deck": ["scrum"]}, "deck[0]"),
        ({"gains": [1, 2, 3, 3]}, "gains"),
        ({"moves": None}, "moves"),
        (by_b({}), "moves[0]"),
        (by_b({"choose": "coach", "deploy": []}), "moves[0]"),
        (by_b({"choose": "coach", "pay": []}), "moves[0].pay"),
        (by_b({"deploy": []}, {"deploy": ["0"]}), "moves[1].deploy[0]"),
    ],
)
def test_a_file_that_is_no_scenario_says_where_it_is_wrong(change, named):
    with pytest.raises(Refusal) as refused:
        replay(SHORT | change)
    assert named in english.say(refused.value.phrase)


def test_a_reshuffle_must_hold_the_discards():
    scenario = json.loads((FOLDER / "whole-game-1.json").read_text(encoding="utf-8"))
    scenario["reshuffles"][0].pop()
    with pytest.raises(Refusal, match="wrong_reshuffle"):
        replay(scenario)


words = st.sampled_from(["B", "by", "team", "card", "advergame", "development", "coach"])
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 5) | st.floats() | words,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(words, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([*SHORT, "rounds", "gains", "reshuffles"]),
    st.sampled_from(["by", "choose", "develop", "deploy", "lay", "discard"]),
    junk,
)
def test_any_json_gives_a_result_or_a_reason(key, verb, value):
    for scenario in (SHORT | {key: value}, SHORT | by_b({"choose": "development"}, {verb: value})):
        try:
            assert {"over", "refused"} & set(replay(scenario))
        except Refusal as refusal:
            assert all(Translator(lang).say(refusal.phrase) for lang in LANGUAGES)


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"\x81\xff", b"[" * 100_000, b'{"a": 1, "a": 2}', None], ids=range(6)
)
def test_a_bad_file_exits_2_and_the_others_still_run(tmp_path, data):
    path = tmp_path / "bad.json"
    if data is not None:
        path.write_bytes(data)
    status, results = run(path, FOLDER / "refused-overpay.json")
    assert (status, [next(iter(result)) for result in results]) == (2, ["error", "refused"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_an_editor_saved_it(tmp_path, encoding):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(SHORT, ensure_ascii=False), encoding=encoding)
    assert list(run(path)[1][0]["scores"]) == ["Zoé", "B"]


def test_the_manual_shows_what_its_example_prints():
    page = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
    example = page.split("```json")[1].split("```")[0]
    assert json.dumps(replay(json.loads(example))) in page
