"""Whether cards differ from each other, or are of one level (CR 4-25)."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import repeat

from tutor.dcg.definitions import Definition
from tutor.dcg.rules.matching import assignment
from tutor.dcg.trees.kinship import Different, Kinship, LevelsAddUp, OnePerLevel


@cache
def values_of(card: Definition, what: str) -> tuple[object, ...]:
    if what == "name":
        return card.name, *card.other_names
    if what == "level":
        return () if card.level is None else (card.level,)
    return card.colors if what == "color" else (card.number,)


def are_kin(kinship: Kinship, cards: Sequence[Definition]) -> bool:
    if not isinstance(kinship, Different):
        levels = {card.level for card in cards}
        return len(levels) < 2 and None not in levels
    return differ(kinship.what, *cards)


@lru_cache(maxsize=2048)
def differ(what: str, *cards: Definition) -> bool:
    """A card with several names or colours may count as any one of them (4-25-2)."""
    each = list(map(values_of, cards, repeat(what)))
    if set(map(len, each)) <= {1}:
        return len(set(each)) == len(each)
    places = [partial(_has, value) for value in {value for own in each for value in own}]
    return assignment(each, places) is not None


def _has(value: object, values: tuple[object, ...]) -> bool:
    return value in values


def largest(kinship: Kinship, cards: Sequence[Definition]) -> int:
    if isinstance(kinship, LevelsAddUp):
        return max(map(len, level_sums(kinship.total, cards)), default=0)
    if isinstance(kinship, OnePerLevel):
        return len(cards)  # Only the choice knows the levels, and how often each occurs.
    if not isinstance(kinship, Different):
        return 2 * level_pairs(cards)
    taken: list[Definition] = []
    for card in cards:
        if differ(kinship.what, *taken, card):
            taken.append(card)
    return len(taken)


def level_pairs(cards: Sequence[Definition]) -> int:
    levels = Counter(card.level for card in cards if card.level is not None)
    return sum(copies // 2 for copies in levels.values())


def level_sums(total: int, cards: Sequence[Definition]) -> set[tuple[int, ...]]:
    """Each way to reach the total with these cards' levels."""
    parts: set[tuple[int, ...]] = {()}
    for level in sorted(card.level for card in cards if card.level):
        parts |= {(*part, level) for part in parts if sum(part) + level <= total}
    return {part for part in parts if sum(part) == total}
