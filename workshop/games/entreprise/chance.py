"""Shuffles that depend only on the seed: not on Python's version, nor on what was undone."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: int, shuffle: int | str) -> tuple[T, ...]:
    """The items, shuffled: each one's sort key is 64 bits of a hash of `seed` and `shuffle`."""
    noise = hashlib.shake_256(f"{seed}/{shuffle}".encode()).digest(8 * len(items))
    order = sorted(range(len(items)), key=lambda index: noise[8 * index : 8 * index + 8])
    return tuple([items[index] for index in order])
