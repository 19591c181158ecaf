"""The seeded generator (mulberry32) that every deal comes from."""

from collections.abc import Iterator
from itertools import count
from typing import TypeVar

T = TypeVar("T")


def _mulberry32(seed: int) -> Iterator[int]:
    for state in count(seed + 0x6D2B79F5, 0x6D2B79F5):
        state &= 0xFFFFFFFF
        t = (state ^ state >> 15) * (state | 1) & 0xFFFFFFFF
        t ^= t + (t ^ t >> 7) * (t | 61) & 0xFFFFFFFF
        yield t ^ t >> 14


class Chance:
    def __init__(self, seed: int) -> None:
        self._numbers = _mulberry32(seed)

    def next(self) -> int:
        return next(self._numbers)

    def below(self, limit: int) -> int:
        return next(self._numbers) % limit

    def shuffle(self, items: list[T]) -> list[T]:
        """Shuffle `items` in place and return them."""
        for i, number in zip(range(len(items) - 1, 0, -1), self._numbers, strict=False):
            j = number % (i + 1)
            items[i], items[j] = items[j], items[i]
        return items
