from tests.helpers.played_games import on_screen
from workshop.debrief.moments import TOP, ranked
from workshop.games.contract import Moment, phrase
from workshop.games.entreprise.moments import moments


def moment(kind, weight, practice=None, shown=True):
    words = phrase("card_moment.gap_question")
    return Moment(kind, kind, words if shown else None, words, (practice or kind,), weight, "moves")


def order(**tables):
    return [f"{table}:{moment.kind}" for table, moment in ranked(tables)]


def test_the_heaviest_comes_first():
    assert order(a=[moment("x", 0.4), moment("y", 0.9)]) == ["a:y", "a:x"]


def test_a_second_of_a_kind_waits_for_the_other_kinds():
    assert order(a=[moment("x", 0.9), moment("y", 0.1)], b=[moment("x", 0.8)]) == [
        "a:x",
        "a:y",
        "b:x",
    ]


def test_two_kinds_that_lead_to_one_practice_are_alike():
    kinds = [moment("x", 0.9, "slack"), moment("y", 0.8, "slack"), moment("z", 0.1)]
    assert order(a=kinds) == ["a:x", "a:z", "a:y"]


def test_between_close_moments_a_table_not_yet_heard_goes_first():
    assert order(a=[moment("x", 0.9), moment("y", 0.8)], b=[moment("z", 0.75)])[1] == "b:z"


def test_what_was_recorded_comes_before_a_question_to_ask():
    assert order(a=[moment("x", 0.9, shown=False), moment("y", 0.1)]) == ["a:y", "a:x"]


def test_the_top_five_of_real_tables_all_differ_and_none_is_lost():
    tables = {seed: moments(on_screen(seed).log) for seed in (1, 2, 3)}
    offered = ranked(tables)
    assert len({moment.kind for _, moment in offered[:TOP]}) == 5
    assert sorted((t, m.id) for t, m in offered) == sorted(
        (t, m.id) for t, found in tables.items() for m in found
    )
