import random
from collections import Counter
from itertools import combinations

import pytest

from tests.helpers.plugins import PLUGINS
from workshop.games.contract import Refusal
from workshop.room import seating
from workshop.room.seating import Spot

CARDS, CHEFS = PLUGINS["entreprise-agile"].seating.shape, PLUGINS["petits-chefs"].seating.shape


def proposed(shape, heads, apart=(), seed=0, count=None):
    count = count or seating.best_count(shape, heads)
    return seating.propose(shape, range(heads), count, apart, random.Random(seed))


def sizes(plan):
    tables = (seating.groups_at(plan, table) for table in seating.tables_in(plan))
    return [[len(group) for group in groups.values()] for groups in tables]


@pytest.mark.parametrize("shape", [CARDS, CHEFS])
def test_every_head_count_is_seated_within_the_limits_and_evenly(shape):
    for heads in range(shape.players[0], 301):
        counts = seating.table_counts(shape, heads)
        for count in {counts[0], seating.best_count(shape, heads), counts[-1]}:
            plan = proposed(shape, heads, count=count)
            assert sorted(plan) == list(range(heads))
            assert not any(seating.fault_at(shape, plan, table) for table in range(count))
            at_tables = Counter(spot.table for spot in plan.values()).values()
            assert max(at_tables) - min(at_tables) <= 1


@pytest.mark.parametrize(
    ("shape", "heads", "expected"),
    [
        (CARDS, 2, [[1, 1]]),
        (CARDS, 6, [[2, 2, 2]]),
        (CARDS, 13, [[3, 2, 2], [2, 2, 2]]),
        (CARDS, 60, [[3, 3, 3, 3]] * 5),
        (CHEFS, 8, [[8]]),
        (CHEFS, 23, [[22]]),
        (CHEFS, 60, [[19]] * 3),
        (CHEFS, 80, [[19]] * 4),
    ],
)
def test_the_proposal_for_a_head_count(shape, heads, expected):
    assert sizes(proposed(shape, heads)) == expected


def test_each_table_of_chefs_gets_a_consultant_who_does_not_play():
    assert [spot.table for spot in proposed(CHEFS, 60).values() if spot.group is None] == [0, 1, 2]


def test_too_few_people_or_tables_are_refused():
    with pytest.raises(Refusal, match="too_few"):
        proposed(CHEFS, 7)
    with pytest.raises(Refusal, match="wrong_count"):
        proposed(CARDS, 60, count=4)


def test_a_shuffle_depends_on_its_seed_alone():
    assert proposed(CARDS, 20, seed=1) == proposed(CARDS, 20, seed=1) != proposed(CARDS, 20, seed=2)


@pytest.mark.parametrize("seed", range(10))
def test_people_kept_apart_sit_at_different_tables(seed):
    apart = [*combinations(range(3), 2), *((3, report) for report in range(4, 16))]
    plan = proposed(CHEFS, 60, apart, seed)
    assert all(plan[one].table != plan[other].table for one, other in apart)


def test_at_a_single_table_they_are_in_different_groups():
    plan = proposed(CARDS, 12, list(combinations(range(4), 2)))
    assert len({plan[person] for person in range(4)}) == 4


def test_nobody_plays_alone_unless_the_numbers_force_it():
    alone = [heads for heads in range(2, 81) if min(map(min, sizes(proposed(CARDS, heads)))) == 1]
    assert alone == [2, 3]


def test_what_cannot_be_kept_apart_is_reported():
    apart = list(combinations(range(3), 2))
    assert len(seating.clashes(proposed(CHEFS, 40, apart), apart)) == 1


def test_a_latecomer_joins_the_smallest_group_unless_kept_apart():
    plan = proposed(CARDS, 13)
    assert seating.room_for(CARDS, plan, [*plan.values()], 99, []) == Spot(1, 0)
    rival = seating.groups_at(plan, 1)[0][0]
    assert seating.room_for(CARDS, plan, [*plan.values()], 99, [(rival, 99)]) == Spot(0, 1)
    full = proposed(CARDS, 12)
    assert seating.room_for(CARDS, full, [*full.values()], 99, []) is None


def test_a_new_consultant_gives_their_seat_to_the_last_one():
    plan = proposed(CHEFS, 12)
    consultant, player = list(plan)[:2]
    moved = seating.move(plan, player, Spot(0, None))
    assert (moved[player], moved[consultant]) == (Spot(0, None), Spot(0, 0))


def test_a_move_that_breaks_a_limit_is_named():
    plan = seating.move(proposed(CARDS, 12), 99, Spot(0, 0))
    assert seating.fault_at(CARDS, plan, 0).key == "seating.fault_group_size"
    assert seating.fault_at(CARDS, {1: Spot(0, 0)}, 0).key == "seating.fault_groups"
    assert seating.fault_at(CHEFS, {1: Spot(0, 0)}, 0).key == "seating.fault_players"
