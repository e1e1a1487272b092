"""The things that a card prints: effects with their timings, and keywords (CR 15-8, 15-16)."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeAlias
from zlib import crc32

from tutor.dcg.terms import KeywordName, Side, Zone
from tutor.dcg.trees import walk
from tutor.dcg.trees.conditions import Condition
from tutor.dcg.trees.grants import Banned, Dp, Grant
from tutor.dcg.trees.targets import (
    THAT,
    THIS,
    THIS_CARD,
    Like,
    Per,
    Pieces,
    Player,
    Ref,
    ValueOf,
)

if TYPE_CHECKING:
    from tutor.dcg.trees.actions import Action

Event = Literal[
    # A player activates these.
    "main", "counter", "use", "security",
    # Trigger-type.
    "turn-starts", "main-phase-starts", "turn-ends", "hatched", "moved", "played", "digivolved",
    "linked", "option-used", "suspended", "unsuspended", "attacks", "target-changed", "blocks",
    "blocked", "checks", "deletes-in-battle", "attack-ends", "deleted", "returned", "card-trashed",
    "placed-under", "added-to-hand", "security-removed", "security-added", "digi-burst",
    "wins-battle", "fells-in-battle", "leaves",
    "added-to-deck", "placed-in-battle-area", "option-trashed",
    # Immediate-type.
    "would-play", "would-digivolve", "would-use", "would-link", "would-be-deleted", "would-leave",
    "would-be-returned", "would-digisorb", "would-lose-sources",
]  # fmt: skip
"""A Digimon "deletes-in-battle" only if it survives. It "fells-in-battle" in a tie too."""
CausedBy = Literal[
    "effect",
    "your-effect",
    "opponent-effect",
    "battle",
    "zero-dp",
    "not-your-effect",
    "not-battle",
    "not-digixros",
    "not-your-effect-or-battle",
]
Place = Literal["battle", "breeding", "field", "hand", "trash", "security"]
"""Where a card must be for its effect to work (15-14-2 to 15-14-5)."""
PLACE_RULES = {
    "hand": "CR 15-14-2-1",
    "trash": "CR 15-14-3-1",
    "breeding": "CR 15-14-4-1",
    "security": "CR 15-14-5-1",
}


@dataclass(frozen=True)
class When:
    """A trigger condition (15-5-1)."""

    event: Event
    subject: Ref | Pieces | None = None
    """The piece that it happens to, or THIS_CARD."""
    whose: Side = "any"
    """Whose turn, security stack, hand or card it is."""
    cause: CausedBy | None = None
    card: Like | None = None
    """The card that is played, digivolved into, used or trashed."""
    other: Like | None = None
    """The other piece: the foe, or the one from under which this card was trashed."""
    out_of: Zone | None = None
    given: Condition | None = None
    in_words: bool = False
    """The card spells out what an icon would say, so it has no effect with that icon."""


ON_PLAY = When("played", THIS)
WHEN_DIGIVOLVING = When("digivolved", THIS)
ON_DELETION = When("deleted", THIS)
WHEN_ATTACKING = When("attacks", THIS)
WHEN_LINKING = When("linked", THIS_CARD)
WHEN_MOVING = When("moved", THIS)
END_OF_ATTACK = When("attack-ends", THIS)
MAIN = When("main")
ON_USE = When("use")
"""An Option's first [Main] effect (9-1-9-3)."""
COUNTER = When("counter")
SECURITY = When("security")
START_OF_YOUR_TURN = When("turn-starts", whose="you")
START_OF_OPPONENTS_TURN = When("turn-starts", whose="opponent")
START_OF_YOUR_MAIN_PHASE = When("main-phase-starts", whose="you")
START_OF_OPPONENTS_MAIN_PHASE = When("main-phase-starts", whose="opponent")
END_OF_YOUR_TURN = When("turn-ends", whose="you")
END_OF_OPPONENTS_TURN = When("turn-ends", whose="opponent")
END_OF_ALL_TURNS = When("turn-ends")

TIMING_RULES = {
    ON_PLAY: "CR 15-16-2-1",
    WHEN_DIGIVOLVING: "CR 15-16-3-1",
    ON_DELETION: "CR 15-16-4-1",
    WHEN_ATTACKING: "CR 15-16-5-1",
    WHEN_LINKING: "CR 15-16-6-1",
    MAIN: "CR 15-8-4-2",
    ON_USE: "CR 9-1-9-3",
    SECURITY: "CR 15-16-10-2",
    START_OF_YOUR_TURN: "CR 15-16-11-1",
    START_OF_OPPONENTS_TURN: "CR 15-16-11-2",
    END_OF_YOUR_TURN: "CR 15-16-12-1",
    END_OF_OPPONENTS_TURN: "CR 15-16-12-2",
    END_OF_ALL_TURNS: "CR 15-16-12-3",
    START_OF_YOUR_MAIN_PHASE: "CR 15-16-13-1",
    START_OF_OPPONENTS_MAIN_PHASE: "CR 15-16-13-2",
    COUNTER: "CR 15-16-14-1",
    END_OF_ATTACK: "CR 15-16-15-1",
    WHEN_MOVING: "CR 15-16-16-1",
}
"""The timings that cards print as an icon."""
MUTED_BY: dict[When, Banned] = {
    ON_PLAY: "activate-on-play",
    WHEN_DIGIVOLVING: "activate-when-digivolving",
    WHEN_ATTACKING: "activate-when-attacking",
}


@dataclass(frozen=True)
class Effect:
    """A trigger-type, activation-type or immediate-type effect, as its timings say."""

    timings: tuple[When, ...]
    actions: tuple[Action, ...]
    during: Side = "any"
    """[Your Turn], [Opponent's Turn] or [All Turns]."""
    per_turn: int | None = None
    place: Place = "battle"
    nth: int = field(default=0, compare=False, kw_only=True)
    """Its place among the abilities of its card, which `Definition` fills in."""

    @cached_property
    def id(self) -> int:
        """Tells it from the card's other effects, from its twin among the inherited ones too."""
        return crc32(repr(self).encode())

    @cached_property
    def node_types(self) -> frozenset[type]:
        return frozenset(map(type, walk(self.actions)))

    @cached_property
    def fixed_at_trigger(self) -> tuple[ValueOf, ...]:
        """The values of what set it off, which count as they were then (15-8-3-8)."""
        return tuple(n for n in walk(self.actions) if isinstance(n, ValueOf) and n.thing == THAT)

    @cached_property
    def fixed_at_activation(self) -> tuple[Per | ValueOf, ...]:
        """A "for each" that several of its actions share is counted once (4-27-3)."""
        return tuple(n for n in walk(self.actions) if isinstance(n, Per | ValueOf) and n.shared)


@dataclass(frozen=True)
class Persistent:
    target: Ref | Pieces | Player
    grants: tuple[Grant, ...]
    during: Side = "any"
    condition: Condition | None = None
    place: Place = "battle"

    @cached_property
    def is_dp_for_dp(self) -> bool:
        """It changes DP while some DP is so high or low, so two can hold each other up."""
        asks = any(isinstance(node, Like) and node.dp for node in walk(self.condition))
        return asks and any(isinstance(grant, Dp) for grant in self.grants)


@dataclass(frozen=True)
class Keyword:
    """A keyword that stands alone. Those that execute processing are actions."""

    name: KeywordName
    amount: int = 0
    specified: tuple[Like, ...] = ()
    """What stands in its parentheses (16-3)."""


Ability: TypeAlias = Effect | Persistent | Keyword
