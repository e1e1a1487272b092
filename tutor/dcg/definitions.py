"""What is printed on a card (CR chapter 2). Definitions are immutable and shared by all games."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import count
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from tutor.dcg.terms import Color, Kind
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Ability, Effect
from tutor.dcg.trees.conditions import Condition
from tutor.dcg.trees.targets import DIGIMON, Amount, Like, exactly
from tutor.dcg.trees.unknown import UnknownLine


@dataclass(frozen=True)
class Requirement:
    """One way to digivolve into a card (2-3-5)."""

    base: Like
    cost: Amount
    condition: Condition | None = None
    is_effect: bool = False
    """It stands among the card's effects, so it doesn't reach the breeding area (3-4-7-5)."""
    as_level: int | None = None
    """The Tamer digivolves as if it were a Digimon of this level, for other effects too."""

    @property
    def is_plain(self) -> bool:
        """Whether nothing but the two cards decides it."""
        asks_the_game = self.condition or self.as_level or not isinstance(self.cost, int)
        return self.base.goes_by_information and not asks_the_game


def from_level(color: Color, level: int, cost: int) -> Requirement:
    return Requirement(Like(DIGIMON, (color,), exactly(level)), cost)


@dataclass(frozen=True)
class Dna:
    pair: tuple[Like, Like]
    cost: int


@dataclass(frozen=True)
class Burst:
    base: Like
    tamer: Like
    cost: int


@dataclass(frozen=True)
class Fusion:
    names: tuple[str, ...]
    cost: int


ANY_NUMBER = 50
"""Of a slot's copies: as many as a deck has."""


class Slot(NamedTuple):
    like: Like
    copies: int = 1


@dataclass(frozen=True)
class Recipe:
    """DigiXros or Assembly requirements."""

    discount: int
    slots: tuple[Slot, ...]
    different: Literal["level", "name", "number"] | None = None


@dataclass(frozen=True)
class LinkSide:
    host: Like
    cost: int
    dp: int
    abilities: tuple[Ability, ...] = ()


@dataclass(frozen=True, eq=False)
class Definition:
    number: str
    name: str
    kinds: tuple[Kind, ...]
    colors: tuple[Color, ...]
    level: int | None = None
    cost: int | None = None
    """The play cost, or an Option's use cost."""
    dp: int | None = None
    traits: tuple[str, ...] = ()
    requirements: tuple[Requirement, ...] = ()
    abilities: tuple[Ability, ...] = ()
    inherited: tuple[Ability, ...] = ()
    dna: tuple[Dna, ...] = ()
    burst: Burst | None = None
    fusion: Fusion | None = None
    xros: Recipe | None = None
    assembly: Recipe | None = None
    link: LinkSide | None = None
    overflow: int = 0
    option_side: Definition | None = None
    """The lower half of a DUAL card (4-6-6)."""
    other_names: tuple[str, ...] = ()
    name_parts: tuple[str, ...] = ()
    """Counted as standing in its name, without being its name (2-3-4-4-1)."""
    not_in_name: tuple[str, ...] = ()
    """Its English name holds these only by chance (2-3-1-3)."""
    other_numbers: tuple[str, ...] = ()
    most_copies: int = 4
    token: bool = False
    automated: bool = True
    """False where the card prints text that the engine does not carry out."""
    printed_terms: tuple[str, ...] = ()
    """The names, traits and keywords in such text."""
    unknown: tuple[UnknownLine, ...] = ()
    """Those lines, and stand-ins for what a damaged row lacks."""
    gift_order: tuple[int, ...] = ()
    effect_order: tuple[int, ...] = ()
    """The places of its parts as saved positions count them, where that isn't the tree's order."""

    if TYPE_CHECKING:
        is_digimon: ClassVar[bool]
        """On the field, where a Digi-Egg is a Digimon too (4-3-1)."""
        is_playable: ClassVar[bool]
        as_option: ClassVar[Definition | None]
        has_special_ways: ClassVar[bool]
        """It can link, or digivolve otherwise than by a requirement."""

    def __post_init__(self) -> None:
        """The rules ask for these all the time, and a plain attribute is the fastest to read."""
        derive = partial(object.__setattr__, self)
        derive("is_digimon", "digimon" in self.kinds or "egg" in self.kinds)
        derive("is_playable", self.cost is not None and "option" not in self.kinds)
        derive("as_option", self if "option" in self.kinds else self.option_side)
        derive("has_special_ways", bool(self.link or self.burst or self.fusion or self.dna))
        places = count(1)
        derive("abilities", _numbered(self.abilities, places))
        derive("inherited", _numbered(self.inherited, places))
        if self.link:
            derive("link", replace(self.link, abilities=_numbered(self.link.abilities, places)))

    @cached_property
    def text(self) -> frozenset[str]:
        """The names, traits and keywords that it prints (4-23-1)."""
        words = (getattr(node, "keyword", node) for node in walk(self))
        return frozenset(word for word in words if isinstance(word, str))

    def __repr__(self) -> str:
        return f"<{self.number} {self.name}>"


def _numbered(abilities: tuple[Ability, ...], places: Iterator[int]) -> tuple[Ability, ...]:
    return tuple(
        replace(one, nth=nth) if isinstance(one, Effect) and one.nth != nth else one
        for one, nth in zip(abilities, places, strict=False)
    )
