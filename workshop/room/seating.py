"""Who sits where: tables and groups that fit a game's limits. People are their ids."""

import math
import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from workshop.games.contract import Phrase, Refusal, phrase
from workshop.store.limits import TABLES


@dataclass(frozen=True)
class Shape:
    """How a game seats people. A table of single players is one large group."""

    groups: range
    group_size: range
    best: range  # the ideal numbers of players at a table
    hosted: bool  # someone runs the table instead of playing

    @property
    def players(self) -> range:
        return range(self.groups[0] * self.group_size[0], self.groups[-1] * self.group_size[-1] + 1)

    @property
    def grouped(self) -> bool:
        return self.groups[-1] > 1


@dataclass(frozen=True)
class Spot:
    table: int
    group: int | None  # None for whoever runs the table


Plan: TypeAlias = dict[int, Spot]  # in seat order
Pairs: TypeAlias = Collection[tuple[int, int]]


def table_counts(shape: Shape, headcount: int) -> list[int]:
    """Every number of tables at which that many people can play."""
    return [
        count
        for count in range(1, TABLES + 1)
        if headcount // count >= shape.players[0]
        and math.ceil(headcount / count) - shape.hosted <= shape.players[-1]
    ]


def best_count(shape: Shape, headcount: int) -> int:
    """The fewest tables that come closest to the game's best size."""

    def distance(count: int) -> float:
        players = headcount / count - shape.hosted
        return max(shape.best[0] - players, players - shape.best[-1], 0)

    counts = table_counts(shape, headcount)
    if not counts:
        raise Refusal("seating.too_few", least=shape.players[0])
    return min(counts, key=distance)


def propose(
    shape: Shape, people: Sequence[int], count: int, apart: Pairs, chance: random.Random
) -> Plan:
    if count not in table_counts(shape, len(people)):
        best = best_count(shape, len(people))
        raise Refusal("seating.wrong_count", count=count, people=len(people), best=best)
    spots = [
        spot
        for table in range(count)
        for spot in _spots(shape, table, len(range(table, len(people), count)))
    ]
    plan = dict(zip(chance.sample(people, len(people)), spots, strict=True))
    return separate(plan, apart, chance)


def _spots(shape: Shape, table: int, headcount: int) -> Iterator[Spot]:
    # With nobody to spare, the coach runs the table.
    if shape.hosted and headcount > shape.players[0]:
        headcount -= 1
        yield Spot(table, None)
    # Pairs talk their choices over, and more groups make a richer round. Nobody is left alone.
    groups = min(max(headcount // 2, shape.groups[0]), shape.groups[-1])
    for seat in range(headcount):
        yield Spot(table, seat * groups // headcount)


def clashes(plan: Plan, apart: Pairs) -> list[tuple[int, int]]:
    """The pairs that share a table or, if the room has only one table, a group."""
    one_table = len({spot.table for spot in plan.values()}) == 1
    return [
        (one, other)
        for one, other in apart
        if one in plan and other in plan
        if (plan[one] == plan[other] if one_table else plan[one].table == plan[other].table)
    ]


def separate(plan: Plan, apart: Pairs, chance: random.Random, fixed: Collection[int] = ()) -> Plan:
    """Swaps people until every pair is apart, or returns the best plan of a short search."""
    clashing = clashes(plan, apart)
    best, fewest = plan, len(clashing)
    people = list(plan)
    for _ in range(1000):
        if not clashing:
            break
        one, other = chance.choice(chance.choice(clashing)), chance.choice(people)
        if one in fixed or other in fixed:
            continue
        tried = swap(plan, one, other)
        after = clashes(tried, apart)
        # Accepting a swap that is no better gets the search out of a dead end.
        if len(after) <= len(clashing):
            plan, clashing = tried, after
        if len(clashing) < fewest:
            best, fewest = plan, len(clashing)
    return best


def swap(plan: Plan, one: int, other: int) -> Plan:
    """Each takes the other's seat. Someone with no seat can replace someone who has one."""
    swapped = {one: other, other: one}
    return {swapped.get(person, person): spot for person, spot in plan.items()}


def move(plan: Plan, person: int, spot: Spot) -> Plan:
    """A table has one host, so a replaced host takes the seat that the new host leaves."""
    host = next((other for other in plan if plan[other] == spot and spot.group is None), None)
    if host is not None:
        return swap(plan, person, host)
    return {other: plan[other] for other in plan if other != person} | {person: spot}


def room_for(
    shape: Shape, plan: Plan, offered: Sequence[Spot], person: int, apart: Pairs
) -> Spot | None:
    """Where a latecomer fits without moving anyone: the smallest group that has a seat left."""
    groups = Counter(plan.values())
    tables = Counter(spot.table for spot in plan.values())
    return min(
        (spot for spot in offered if groups[spot] < shape.group_size[-1]),
        key=lambda spot: (
            len(clashes(plan | {person: spot}, apart)),
            groups[spot],
            tables[spot.table],
        ),
        default=None,
    )


def groups_at(plan: Plan, table: int) -> dict[int, list[int]]:
    groups: dict[int, list[int]] = {}
    for person, spot in plan.items():
        if spot.table == table and spot.group is not None:
            groups.setdefault(spot.group, []).append(person)
    return dict(sorted(groups.items()))


def tables_in(plan: Plan) -> list[int]:
    return sorted({spot.table for spot in plan.values()})


def fault_at(shape: Shape, plan: Plan, table: int) -> Phrase | None:
    """Why the game can't be played at a table as it is seated."""
    sizes = [len(group) for group in groups_at(plan, table).values()]
    if not shape.grouped:
        if sum(sizes) in shape.players:
            return None
        return phrase("seating.fault_players", least=shape.players[0], most=shape.players[-1])
    if len(sizes) not in shape.groups:
        return phrase("seating.fault_groups", least=shape.groups[0], most=shape.groups[-1])
    if max(sizes) > shape.group_size[-1]:
        return phrase("seating.fault_group_size", most=shape.group_size[-1])
    return None
