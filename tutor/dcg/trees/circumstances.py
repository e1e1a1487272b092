"""How the happening came about that set an effect off."""

from dataclasses import dataclass
from typing import Literal

from tutor.dcg.terms import KeywordName, Pile
from tutor.dcg.trees.conditions import Check


@dataclass(frozen=True)
class CameFrom(Check):
    """The card that was played or digivolved into, or placed under a piece."""

    pile: Pile | Literal["top", "under"]
    way: Literal["played", "digivolved"] | None = None
    """An effect with both timings may ask about only one of them."""


@dataclass(frozen=True)
class ByKeyword(Check):
    name: KeywordName


@dataclass(frozen=True)
class PlayedByEffect(Check):
    """Not so where the effect was set off by another of its timings."""


@dataclass(frozen=True)
class InBattle(Check):
    pass


@dataclass(frozen=True)
class DeletedOutsideBattle(Check):
    """Not so where an [On Deletion] effect is activated and nothing was deleted."""


@dataclass(frozen=True)
class LayFaceDown(Check):
    """One of the cards that it happened to."""


@dataclass(frozen=True)
class DuringAttack(Check):
    """Either player's."""
