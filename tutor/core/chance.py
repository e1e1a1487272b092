"""Seeded chance. Saved games replay their shuffles, so it must not vary with Python's `random`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

_Item = TypeVar("_Item")
_MASK = 2**64 - 1


@dataclass(slots=True)
class Chance:
    """SplitMix64. `seed` is its whole state, so `Chance(other.seed)` is a copy."""

    seed: int

    def below(self, limit: int) -> int:
        return self._each_below([limit])[0]

    def shuffle(self, items: list[_Item]) -> None:
        last = len(items)
        for other in self._each_below(range(last, 1, -1)):
            last -= 1
            items[last], items[other] = items[other], items[last]

    def _each_below(self, limits: Iterable[int]) -> list[int]:
        seed, numbers = self.seed, []
        for limit in limits:
            seed = (seed + 0x9E3779B97F4A7C15) & _MASK
            mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
            mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
            numbers.append((mixed ^ mixed >> 31) * limit >> 64)
        self.seed = seed
        return numbers
