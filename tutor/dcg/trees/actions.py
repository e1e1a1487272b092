"""What an effect does. `tutor.dcg.effects.performing` carries each of these out."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Literal

from tutor.dcg.terms import Area, Destination, Duration, KeywordName, Moment, Side
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.conditions import Condition
from tutor.dcg.trees.grants import Grant, TreatAs
from tutor.dcg.trees.targets import (
    THAT,
    THIS,
    Amount,
    Cards,
    Chosen,
    Either,
    End,
    Group,
    Like,
    Pieces,
    Player,
    Ref,
    Result,
    Target,
    Under,
)

if TYPE_CHECKING:
    from tutor.dcg.definitions import Definition
from tutor.dcg.trees.unknown import UnknownLine


@dataclass(frozen=True)
class Action:
    binds: str | None = field(default=None, kw_only=True)
    """The name by which `Result`, `Chosen` and `Did` speak of it. Alternatives may share one."""
    keyword: ClassVar[KeywordName | None] = None
    """Set for the keywords that execute processing."""


class Gate(Action):
    """Decides whether other actions happen. Passing one is not yet activating (15-1-6)."""

    @cached_property
    def looks_at_a_hand(self) -> bool:
        return any(isinstance(node, Cards) and "hand" in node.piles for node in walk(self))


@dataclass(frozen=True)
class Targeted(Action):
    target: Target

    @cached_property
    def describes_its_target(self) -> bool:
        return any(isinstance(node, Like) and not node.is_anything for node in walk(self.target))


@dataclass(frozen=True)
class If(Gate):
    condition: Condition
    then: tuple[Action, ...]
    otherwise: tuple[Action, ...] = ()


@dataclass(frozen=True)
class May(Gate):
    then: tuple[Action, ...]
    who: Side = "you"


@dataclass(frozen=True)
class By(Gate):
    """Optional processing conditions (15-7)."""

    costs: tuple[Action, ...]
    then: tuple[Action, ...]


@dataclass(frozen=True)
class Instead(Gate):
    """Overwrite processing (18-2): where the condition holds, `then` replaces `usually`."""

    usually: tuple[Action, ...]
    condition: Condition
    then: tuple[Action, ...]
    optional: bool = False


@dataclass(frozen=True)
class OneOf(Action):
    """The player picks `count` of these, one at a time (15-15-7-2)."""

    options: tuple[tuple[Action, ...], ...]
    count: int = 1
    possible_first: bool = False
    """For "do this or that", where one that can be done must be (15-1-5)."""


@dataclass(frozen=True)
class Repeat(Action):
    """Activates the same processing several times, with a new choice each time."""

    times: Amount
    then: tuple[Action, ...]


@dataclass(frozen=True)
class Spend(Action):
    """The player names an amount and gives it up. `then` happens once for each unit of it."""

    what: Literal["memory", "security"]
    limit: int
    """The most memory that may be paid, or the security cards that must be left."""
    then: tuple[Action, ...]


@dataclass(frozen=True)
class Pick(Targeted):
    """Only chooses, so that what follows can speak of it."""


@dataclass(frozen=True)
class Look(Targeted):
    """Shows hidden cards to the effect's player, and leaves them where they are (15-15-3-9)."""


@dataclass(frozen=True)
class Later(Action):
    """Pending processing (18-1), at the end of a turn, an attack or a battle."""

    end_of: Moment
    then: tuple[Action, ...]

    @cached_property
    def remembered(self) -> tuple[Ref, ...]:
        """What it speaks of that was settled when it was put off. They all mean the same."""
        nodes = list(walk(self.then))
        own = {node.binds for node in nodes if isinstance(node, Action)}
        named = [node for node in nodes if isinstance(node, Result | Chosen) and node.of not in own]
        return (*named, THAT) if THAT in nodes else tuple(named)


@dataclass(frozen=True)
class ActivateOther(Action):
    """Activates an effect with that timing on a card, as an effect of this one (15-15-7)."""

    timing: When
    card: Target


@dataclass(frozen=True)
class GainMemory(Action):
    amount: Amount
    """Negative to lose memory."""


@dataclass(frozen=True)
class SetMemory(Action):
    amount: int


@dataclass(frozen=True)
class PayMemory(Action):
    amount: int


@dataclass(frozen=True)
class ReduceCost(Action):
    """Of the card that would be played, digivolved into, used or linked. Negative adds to it."""

    amount: Amount
    itself: bool = False
    """The card has that cost while it is in the hand, for other effects too."""


@dataclass(frozen=True)
class Prevent(Targeted):
    """Keeps pieces that would be deleted or would leave."""

    target: Target = THAT


@dataclass(frozen=True)
class Win(Action):
    pass


@dataclass(frozen=True)
class Delete(Targeted):
    pass


@dataclass(frozen=True)
class Suspend(Targeted):
    pass


@dataclass(frozen=True)
class Unsuspend(Targeted):
    pass


@dataclass(frozen=True)
class Give(Action):
    target: Target | Player
    grants: tuple[Grant, ...]
    until: Duration = "turn"


@dataclass(frozen=True)
class Send(Targeted):
    """Returns, adds, places or trashes cards or whole pieces."""

    to: Destination
    face_up: bool = False


@dataclass(frozen=True)
class PlaceUnder(Targeted):
    host: Target = THIS
    end: End = "bottom"
    face_down: bool = False


@dataclass(frozen=True)
class PlaceInBattleArea(Targeted):
    pass


@dataclass(frozen=True)
class Reveal(Action):
    """Reveals the top of a deck. `then` finds those cards in the pile "revealed"."""

    count: Amount
    then: tuple[Action, ...]
    rest: Literal["deck-bottom", "deck-top", "deck-top-or-bottom", "trash"] = "deck-bottom"
    side: Literal["you", "opponent"] = "you"


@dataclass(frozen=True)
class Search(Action):
    """Looks through your security stack for `then`, and shuffles it afterwards (15-15-3-9)."""

    then: tuple[Action, ...]


@dataclass(frozen=True)
class Play(Targeted):
    discount: Amount | None = None
    """None plays it without paying."""
    area: Area = "battle"
    suspended: bool = False
    silent: bool = False
    """Its [On Play] effects don't activate."""
    or_use: bool = False
    cost: int | None = None
    """What is paid in place of the play cost."""
    xros_from_trash: bool = False


@dataclass(frozen=True)
class Use(Targeted):
    discount: Amount | None = None
    any_color: bool = False
    to_security: bool = False
    """Where it would be trashed after its use."""


@dataclass(frozen=True)
class PlayToken(Action):
    token: Definition
    count: Amount = 1
    side: Side = "you"
    """Whose Digimon it is. It is played by the effect's player all the same."""
    suspended: bool = False
    along: Definition | None = None
    """Another token that is played at the same time."""
    third: Definition | None = None
    only_new_names: bool = False
    """One that has the name of one of your Digimon is left out."""

    @property
    def others(self) -> list[Definition]:
        return [token for token in (self.along, self.third) if token]


@dataclass(frozen=True)
class Digivolve(Targeted):
    into: Cards | Under | Either | Ref
    discount: Amount | None = None
    """None digivolves without paying, unless there is a `cost`."""
    cost: int | None = None
    ignore_requirements: bool = False
    ignore_level: bool = False
    as_if: TreatAs | None = None
    """The Tamer digivolves as such a Digimon, for other effects too."""
    costing_at_most: int | None = None
    """Only by a requirement that asks no more than this."""


@dataclass(frozen=True)
class DnaDigivolve(Action):
    pair: tuple[Group, Group]
    into: Cards | Ref
    free: bool = False


@dataclass(frozen=True)
class Link(Targeted):
    host: Target
    discount: Amount | None = None


@dataclass(frozen=True)
class Hatch(Action):
    pass


@dataclass(frozen=True)
class MoveOut(Targeted):
    """From the breeding area to the battle area."""


@dataclass(frozen=True)
class MoveBack(Targeted):
    """From the battle area to the empty breeding area."""


@dataclass(frozen=True)
class MoreMaterials(Targeted):
    """These too may be placed for the DigiXros of the card that would be played (1-3-11-4)."""


@dataclass(frozen=True)
class Attack(Targeted):
    target: Target = THIS
    """The attacker."""
    at: Literal["any", "player", "digimon"] = "any"
    unsuspended_too: bool = False
    even_if_new: bool = False
    without_suspending: bool = False
    blitz: bool = False


@dataclass(frozen=True)
class Redirect(Action):
    target: Target | Player


@dataclass(frozen=True)
class EndAttack(Action):
    pass


@dataclass(frozen=True)
class Draw(Action):
    keyword = "Draw"
    count: Amount
    side: Side = "you"


@dataclass(frozen=True)
class Recovery(Action):
    keyword = "Recovery"
    count: Amount


@dataclass(frozen=True)
class DeDigivolve(Targeted):
    keyword = "De-Digivolve"
    count: int


@dataclass(frozen=True)
class BlastDnaDigivolve(Action):
    keyword = "Blast DNA Digivolve"
    pair: tuple[Like, Like]


class Shorthand(Gate):
    """A keyword that `tutor.dcg.rules.keywords.processing` spells out in other actions."""


@dataclass(frozen=True)
class DigiBurst(Shorthand):
    keyword = "Digi-Burst"
    count: int
    then: tuple[Action, ...]
    up_to: bool = False


@dataclass(frozen=True)
class Delay(Shorthand):
    keyword = "Delay"
    then: tuple[Action, ...]


@dataclass(frozen=True)
class Blitz(Shorthand):
    keyword = "Blitz"


@dataclass(frozen=True)
class Save(Shorthand):
    keyword = "Save"


@dataclass(frozen=True)
class BlastDigivolve(Shorthand):
    keyword = "Blast Digivolve"


@dataclass(frozen=True)
class MindLink(Shorthand):
    keyword = "Mind Link"
    hosts: Pieces


@dataclass(frozen=True)
class Digisorb(Action):
    """The cost of <Digisorption>: suspend one of your Digimon, unless an effect replaces that."""


@dataclass(frozen=True)
class DigisorbInstead(Targeted):
    """Suspends this in place of your own Digimon."""


@dataclass(frozen=True)
class SaveMaterials(Action):
    """What <Material Save> does."""

    count: int


@dataclass(frozen=True)
class ByHand(Gate):
    """Stands in for a line that the engine doesn't know: the player carries it out, or not."""

    line: UnknownLine


@dataclass(frozen=True)
class EndBurst(Action):
    """Trashes the top card of a Digimon that burst digivolved (8-3-2-1)."""
