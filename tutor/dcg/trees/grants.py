"""What a piece or a player can get, from a persistent effect or for a while."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeAlias

from tutor.dcg.terms import Color, Kind
from tutor.dcg.trees.targets import ANYTHING, Amount, Like

if TYPE_CHECKING:
    from tutor.dcg.trees.abilities import Effect, Keyword

Banned = Literal[
    "attack",
    "attack-player",
    "attack-digimon",
    "block",
    "suspend",
    "unsuspend",
    "unsuspend-in-phase",
    "digivolve",
    "be-attacked",
    "be-blocked",
    "be-redirected",
    "be-deleted",
    "be-trashed",
    "be-deleted-by-effects",
    "be-deleted-in-battle",
    "be-deleted-by-opponent",
    "be-returned",
    "be-returned-by-opponent",
    "be-de-digivolved",
    "be-de-digivolved-by-opponent",
    "leave",
    "leave-by-others",
    "lose-dp",
    "lose-dp-by-opponent",
    "lose-source",
    "activate-checked-cards",
    "activate-when-digivolving",
    "activate-when-attacking",
    "activate-on-play",
    "have-stack-trashed",
    "have-stack-returned",
    # The rest are about a player.
    "reduce-play-cost",
    "reduce-digivolution-cost",
    "gain-memory-but-by-tamers",
    "play",
    "move",
    "play-by-effect",
    "use-options",
    "add-security",
    "ignore-requirements",
]
Allowed = Literal[
    "attack-unsuspended", "blitz-unsuspended", "ignore-color", "replace-material", "vortex-player"
]


class Status:
    """A grant that a module of its own defines. Rules ask for it by its class's name."""


@dataclass(frozen=True)
class Dp:
    amount: Amount


@dataclass(frozen=True)
class SecurityDp:
    """For a player's Security Digimon (15-1-8)."""

    amount: Amount


@dataclass(frozen=True)
class DeletionLimit:
    """Raises the DP up to which a piece's or a player's effects delete (15-15-4)."""

    amount: Amount


@dataclass(frozen=True)
class Gains:
    ability: Keyword | Effect
    """A player can gain an effect too: "the next time" is one that works once in the turn."""
    amount: Amount = 1
    """How many instances."""


@dataclass(frozen=True)
class Ban:
    what: Banned
    like: Like = ANYTHING
    """Narrows the other party: the blocker, the attacker, the card to play."""


@dataclass(frozen=True)
class Allow:
    what: Allowed
    like: Like = ANYTHING


@dataclass(frozen=True)
class Shortcut:
    """May digivolve into such a card in the hand, whatever its requirements (8-1-2-2)."""

    into: Like
    cost: int


@dataclass(frozen=True)
class Immune:
    """Isn't affected by the opponent's effects, or by those of some kinds of card (15-15-5)."""

    kinds: tuple[Kind, ...] = ()
    in_their_turn: bool = field(default=False, kw_only=True)
    own: bool = False
    """Nor by those of its own player's other cards."""


@dataclass(frozen=True)
class TreatAs:
    """Adds card information (15-12-1), or with `changes` replaces what is there (15-12-2)."""

    digimon: bool = False
    name: str | None = None
    colors: tuple[Color, ...] = ()
    traits: tuple[str, ...] = ()
    level: int | None = None
    dp: int | None = None
    changes: bool = False


Counted: TypeAlias = Dp | SecurityDp | DeletionLimit | Gains
Grant: TypeAlias = Counted | Ban | Allow | Shortcut | Immune | TreatAs | Status
