"""Seating a room from its head count. People who gave no name stand in a plan as negative ids."""

import random
from dataclasses import replace

from workshop.room import seating, seats
from workshop.room.seating import Spot
from workshop.room.seats import Seating
from workshop.store.models import Workshop


def heads(workshop: Workshop) -> int:
    """How many people will play."""
    named = len(seats.players(workshop))
    expected = (workshop.head_count or 0) - (len(workshop.participants) - named)
    # On phones, a group with nobody in it would hold its table up. Once two people in three have
    # joined, pairs can take in all the others, so nobody more is waited for.
    if workshop.medium == "phones" and 3 * named >= 2 * expected:
        return named
    return max(named, expected)


def foreseen(current: Seating) -> Seating:
    """With a seat for everyone who is expected. The same people always get the same seats."""
    workshop, shape = current.workshop, current.shape
    count, waiting = heads(workshop), [person.id for person in current.waiting]
    unnamed = list(range(-1, len(current.plan) + len(waiting) - count - 1, -1))
    if current.plan or current.tables:
        hosts = [Spot(table, None) for table in _tables_to_host(current, count)]
        plan = current.plan | {unnamed.pop(): spot for spot in hosts if unnamed}
        people = unnamed if current.tables else waiting + unnamed
        return replace(current, plan=seats.with_room_for(replace(current, plan=plan), people))
    if not seating.table_counts(shape, count):
        return current
    tables, apart = seating.best_count(shape, count), seats.pairs_apart(workshop)
    chance = random.Random(f"{workshop.id} {current.game} {len(workshop.tables)}")
    return replace(current, plan=seating.propose(shape, waiting + unnamed, tables, apart, chance))


def _tables_to_host(current: Seating, count: int) -> list[int]:
    tables = range(len(current.tables) or len(seating.tables_in(current.plan)))
    if not current.shape.hosted or count <= current.shape.players[0] * len(tables):
        return []
    return [table for table in tables if Spot(table, None) not in current.plan.values()]
