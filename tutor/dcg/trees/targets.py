"""What an effect speaks of: cards, pieces, players and numbers (CR 15-10)."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeAlias

from tutor.dcg.terms import Area, Color, KeywordName, Kind, Pile, Side

if TYPE_CHECKING:
    from tutor.dcg.definitions import Definition

Measure = Literal["dp", "level", "cost"]
End = Literal["top", "bottom"]


@dataclass(frozen=True)
class Bound:
    low: Amount | None = None
    high: Amount | None = None


def at_most(amount: Amount) -> Bound:
    return Bound(high=amount)


def at_least(amount: Amount) -> Bound:
    return Bound(low=amount)


def exactly(amount: Amount) -> Bound:
    return Bound(amount, amount)


class Predicate:
    """One thing that is or isn't so of a card or piece. `queries.satisfies` decides it."""


class Count:
    """An amount that depends on the game. `queries.worked_out` gives its number."""


@dataclass(frozen=True)
class Like:
    """A description of a card or piece. Every field must hold; within a tuple, one is enough.

    The fields are what cards ask for all the time. Anything else is a `Predicate`, and
    descriptions compose by `also` (all), `either` (any) and `unless` (not).
    """

    kinds: tuple[Kind, ...] = ()
    colors: tuple[Color, ...] = ()
    level: Bound | None = None
    cost: Bound | None = None
    dp: Bound | None = None
    names: tuple[str, ...] = ()
    in_name: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    in_traits: tuple[str, ...] = ()
    in_text: tuple[str, ...] = ()
    keywords: tuple[KeywordName, ...] = ()
    color_count: Bound | None = None
    token: bool | None = None
    suspended: bool | None = None
    sources: Bound | None = None
    """The number of cards under it."""
    holding: Like | None = None
    """Such a card is under it."""
    either: tuple[Like, ...] = ()
    unless: Like | None = None
    face_down: bool | None = None
    """Of a card under a piece."""
    also: tuple[Predicate, ...] = ()

    @cached_property
    def is_any_digimon(self) -> bool:
        return self == Like(DIGIMON)

    @cached_property
    def is_anything(self) -> bool:
        return self == Like()

    @cached_property
    def has_fixed_bounds(self) -> bool:
        """None of its own bounds depends on the game."""
        bounds = self.level, self.cost, self.dp, self.color_count, self.sources
        ends = [end for bound in bounds if bound for end in (bound.low, bound.high)]
        return all(end is None or isinstance(end, int) for end in ends)

    @cached_property
    def goes_by_print(self) -> bool:
        """For a card off the field, what it prints decides."""
        parts = (*self.either, *filter(None, [self.unless]))
        is_plain = self.has_fixed_bounds and not self.also and self.face_down is None
        return is_plain and all(part.goes_by_print for part in parts)

    @cached_property
    def goes_by_information(self) -> bool:
        """For a piece, the information of its top card decides."""
        parts = (*self.either, *filter(None, [self.unless]))
        asks_more = self.dp or self.sources or self.keywords or self.holding
        is_plain = self.goes_by_print and not asks_more and self.suspended is None
        return is_plain and all(part.goes_by_information for part in parts)

    @cached_property
    def known_cards(self) -> dict[Definition, bool]:
        """The verdicts on cards that hold in any position, as far as they were asked for."""
        return {}

    @cached_property
    def known_pieces(self) -> dict[Definition, bool | None]:
        """The same for pieces, by their information. None where that fits, but doesn't decide."""
        return {}


ANYTHING = Like()
DIGIMON: tuple[Kind, ...] = ("digimon",)
TAMER: tuple[Kind, ...] = ("tamer",)
OPTION: tuple[Kind, ...] = ("option",)


@dataclass(frozen=True)
class Ref:
    """Something that the text points at, with no choice."""

    name: Literal["this", "this-card", "that", "foe", "attacker", "into", "result", "chosen"]


@dataclass(frozen=True)
class Result(Ref):
    """What the action that `binds` this name was done to: the cards trashed, the Digimon played."""

    of: str
    name: Literal["result"] = field(default="result", init=False, repr=False)


@dataclass(frozen=True)
class Chosen(Ref):
    """The piece that the action chose, as a host too, whatever it then did."""

    of: str
    name: Literal["chosen"] = field(default="chosen", init=False, repr=False)


THIS = Ref("this")
"""The piece that has the effect."""
THIS_CARD = Ref("this-card")
THAT = Ref("that")
"""What the trigger binds: the Digimon that was played, or that would be deleted."""
FOE = Ref("foe")
"""The other Digimon of the battle, block or attack that set the effect off."""
ATTACKER = Ref("attacker")
INTO = Ref("into")
"""The card of the digivolution that set the effect off."""


@dataclass(frozen=True)
class Pieces:
    """Digimon, Tamers and Options on the field. As a target, all of them (15-10-2-4-1)."""

    side: Side
    like: Like = Like(DIGIMON)
    other: bool = False
    """Not the piece that has the effect."""
    highest: Measure | None = None
    lowest: Measure | None = None
    areas: tuple[Area, ...] = ("battle",)


@dataclass(frozen=True)
class Cards:
    piles: tuple[Pile, ...]
    like: Like = ANYTHING
    side: Side = "you"


@dataclass(frozen=True)
class Under:
    """The digivolution cards of a piece, or its link cards."""

    host: Target
    like: Like = ANYTHING
    links: bool = False


@dataclass(frozen=True)
class FromEnd:
    """The top or bottom cards of a pile, or of those under a piece."""

    of: Cards | Under
    end: End = "top"
    count: Amount = 1


@dataclass(frozen=True)
class TopCard:
    """The top cards of a piece. Its last card stays."""

    host: Target
    count: int = 1


@dataclass(frozen=True)
class Either:
    """Several groups as one: "from your hand or this Digimon's digivolution cards"."""

    groups: tuple[Group, ...]


@dataclass(frozen=True)
class Choose:
    among: Group
    count: Amount = 1
    up_to: bool = False
    chooser: Side = "you"
    total: tuple[Measure, Amount] | None = None
    """Any number of them whose DP or play costs add up to no more than this."""


@dataclass(frozen=True)
class OneEach:
    """One from each group, as far as there are any."""

    groups: tuple[Group, ...]


@dataclass(frozen=True)
class Player:
    side: Side


@dataclass(frozen=True)
class Per:
    """`each` for every `every` of a group (4-27-1)."""

    group: Group
    each: int = 1
    every: int = 1
    colors: bool = False
    """Counts the different colours in the group, and not its members."""
    plus: int = 0
    """The amount that this adds to."""
    shared: bool = False
    """Several actions have this one "for each", so it is counted when the effect activates."""


@dataclass(frozen=True)
class ValueOf:
    thing: Ref
    measure: Measure
    shared: bool = False
    """It is read when the effect activates, since the piece will be gone."""


Group: TypeAlias = Ref | Pieces | Cards | Under | FromEnd | TopCard | Either
Target: TypeAlias = Group | Choose | OneEach
Amount: TypeAlias = int | Per | ValueOf | Count
