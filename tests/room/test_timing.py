import pytest

from tests.helpers.plugins import PLUGINS
from workshop.games.contract import Refusal
from workshop.room import timing
from workshop.room.plans import ABOUT_A_GAME, ready_plans, written_plans

PLANS = {name: plan.steps for name, plan in written_plans().items()}
CARDS = PLUGINS["entreprise-agile"].seating.length
NINETY = PLANS["ninety-minutes"]


def test_the_ready_plans_have_their_length_and_a_third_for_the_debrief():
    assert [timing.length_of(steps) for steps in PLANS.values()] == [90, 120, 240, 120, 180]
    for steps in PLANS.values():
        assert timing.spent_on(steps, "debrief") >= timing.debrief_due(steps)
        assert all(bool(step.game) == (step.kind in ABOUT_A_GAME) for step in steps)


def test_twelve_rounds_with_four_groups_are_about_220_moves():
    assert CARDS.moves_in(12, 4) == 221


@pytest.mark.parametrize(
    ("minutes", "groups", "rounds"), [(55, 4, 12), (45, 4, 9), (5, 4, 4), (200, 3, 16), (20, 2, 14)]
)
def test_the_rounds_proposed_fit_the_minutes(minutes, groups, rounds):
    assert CARDS.rounds_in(minutes, groups) == rounds


@pytest.mark.parametrize("name", PLANS)
def test_a_plan_fitted_to_any_length_keeps_a_third_for_the_debrief(name):
    steps = PLANS[name]
    for minutes in range(135, 480):
        lengths = timing.fit(steps, minutes)
        fitted = [s.model_copy(update={"minutes": m}) for s, m in zip(steps, lengths, strict=True)]
        assert sum(lengths) == minutes and min(lengths) > 0
        assert timing.spent_on(fitted, "debrief") == timing.debrief_due(fitted)


def test_too_little_time_is_refused_with_the_least_that_would_do():
    with pytest.raises(Refusal) as caught:
        timing.fit(NINETY, 44)
    assert caught.value.phrase.values == {"least": 45}
    assert timing.fit(NINETY, 45) == [3, 2, 7, 15, 15, 3]


def test_a_step_is_due_when_those_before_it_have_had_their_minutes():
    assert timing.due_at(NINETY, 3, day_started=1000) == 1000 + 12 * 60


def test_a_table_reaches_the_round_that_its_pace_allows():
    assert timing.rounds_at_pace(3, 18 * 60, 37 * 60) == 6
    assert timing.rounds_at_pace(3, 60 * 60, -5 * 60) == 0


def test_every_written_plan_is_on_offer(store):
    assert ready_plans().keys() == PLANS.keys()
