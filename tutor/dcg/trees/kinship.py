"""Cards compared with each other: different names, the same level, a shared colour (CR 4-25)."""

from dataclasses import dataclass
from typing import Literal

from tutor.dcg.trees.conditions import Check
from tutor.dcg.trees.targets import Choose, Count, Either, Group, Predicate, Ref, Target


class Kinship(Predicate):
    """Holds of the cards that are chosen or counted together, and so of any one alone.

    It stands in the `also` of the group itself. A whole group then means as many as can be.
    """


@dataclass(frozen=True)
class Different(Kinship):
    what: Literal["name", "level", "color", "number"]


@dataclass(frozen=True)
class SameLevel(Kinship):
    """Counted, they are those that make pairs."""


@dataclass(frozen=True)
class LevelsAddUp(Kinship):
    """To exactly this. A whole group means any cards that do."""

    total: int


@dataclass(frozen=True)
class OnePerLevel(Kinship):
    """Each has the level of another of those cards."""

    of: Ref


@dataclass(frozen=True)
class Shares(Predicate):
    """With at least one of the group."""

    what: Literal["name", "level", "color"]
    group: Group


@dataclass(frozen=True)
class NamedAfter(Predicate):
    """Its name has that one's in it, and more."""

    thing: Ref


@dataclass(frozen=True)
class TwinLevels(Predicate):
    """Two cards of its stack, the top card included, have the same level."""


@dataclass(frozen=True)
class LevelPairs(Count):
    """How many such pairs a stack has."""

    thing: Ref


@dataclass(frozen=True)
class KeptLevel(Check):
    """The digivolution that set the effect off went to a card of the level that it had."""


def kinship_of(target: Target) -> Kinship | None:
    if isinstance(target, Choose):
        target = target.among
    if isinstance(target, Either):
        return kinship_of(target.groups[0])
    like = getattr(target, "like", None)
    for predicate in like.also if like else ():
        if isinstance(predicate, Kinship):
            return predicate
    return None
