"""Giving each of several things a place of its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")


def assignment(things: Sequence[T], places: Sequence[Callable[[T], bool]]) -> list[int] | None:
    """A place of its own for each thing, as early as can be. None if they don't all fit."""
    found = _seated(tuple(masks_of(things, places)))
    return None if found is None else list(found)


def masks_of(things: Iterable[T], places: Sequence[Callable[[T], bool]]) -> list[int]:
    """For each thing, a bit for every place that it fits. Equal tests are made once."""
    bits: dict[Callable[[T], bool], int] = {}
    for place, fits in enumerate(places):
        bits[fits] = bits.get(fits, 0) | 1 << place
    return [sum([bit for fits, bit in bits.items() if fits(thing)]) for thing in things]


def all_fit(masks: Iterable[int]) -> bool:
    """Whether things with these masks find a place each."""
    return _seated(tuple(masks)) is not None


def most_that_fit(masks: Mapping[T, int]) -> list[T]:
    """As many of the things as can have a place each."""
    things: list[T] = []
    taken: tuple[int, ...] = ()
    for thing, mask in masks.items():
        if mask and _seated((*taken, mask)) is not None:
            things.append(thing)
            taken += (mask,)
    return things


@lru_cache(maxsize=256)
def can_fill(places: int, masks: tuple[int, ...]) -> bool:
    """Whether each of those places finds a thing of its own."""
    bits = [1 << place for place in range(places.bit_length()) if places >> place & 1]
    return all_fit(sum(1 << i for i, mask in enumerate(masks) if mask & bit) for bit in bits)


@lru_cache(maxsize=2048)
def _seated(masks: tuple[int, ...]) -> tuple[int, ...] | None:
    taken: dict[int, int] = {}
    if all(_seat(thing, masks, taken, set()) for thing in range(len(masks))):
        return tuple(sorted(taken, key=taken.__getitem__))
    return None


def _seat(thing: int, masks: Sequence[int], taken: dict[int, int], tried: set[int]) -> bool:
    """In a free place if it can, and else by moving another thing on."""
    fitting = [place for place in range(masks[thing].bit_length()) if masks[thing] >> place & 1]
    for place in fitting:
        if place not in taken:
            taken[place] = thing
            return True
    untried = [place for place in fitting if place not in tried]
    tried.update(untried)
    for place in untried:
        if _seat(taken[place], masks, taken, tried):
            taken[place] = thing
            return True
    return False
