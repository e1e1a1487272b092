"""Events in the life of an effect, from its trigger to its end (CR chapters 15 and 18)."""

from tutor.core.steps import Card, Cards, Event, PlayerEvent, Secret
from tutor.dcg.effects.context import EffectAtHand
from tutor.dcg.terms import Duration
from tutor.dcg.trees import abilities
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.actions import Action, Later
from tutor.dcg.trees.conditions import Condition
from tutor.dcg.trees.grants import Banned, Grant
from tutor.dcg.trees.targets import Pieces, Player


class EffectEvent(PlayerEvent):
    """Something that becomes of one effect of `player`."""

    effect: EffectAtHand


class Triggered(EffectEvent):
    timing: When | None


class Overtakes(Event):
    count: int


class GoesNext(EffectEvent):
    left: int


class Declared(EffectEvent):
    pass


class Interrupts(EffectEvent):
    would: abilities.Event


class Activated(EffectEvent):
    pass


class ActivatesOther(EffectEvent):
    pass


class ConditionUnmet(EffectEvent):
    condition: Condition


class NotTaken(EffectEvent):
    card: Card
    is_a_part: bool
    could: Secret[bool]


class Lapsed(EffectEvent):
    """A waiting effect can no longer activate."""


class LapsedCardLeft(Lapsed):
    pass


class LapsedUsedUp(Lapsed):
    pass


class LapsedMoved(Lapsed):
    pass


class LapsedForbidden(Lapsed):
    pass


class LapsedEffectLost(Lapsed):
    pass


class LapsedTriggerUnmet(Lapsed):
    pass


class UseCounted(Event):
    card: Card
    used: int
    limit: int


class Quoting(Event):
    """Names a part of an effect. Its "you" is the seat `holder`, whoever reads it."""

    card: Card
    action: Action
    holder: int


class KeywordUsed(Quoting):
    pass


class NothingToDo(Quoting):
    pass


class CostFailed(Event):
    card: Card


class Instead(Event):
    card: Card


class OptionPicked(PlayerEvent):
    actions: tuple[Action, ...]


class PutOff(PlayerEvent):
    card: Card
    action: Later


class Given(PlayerEvent):
    card: Card
    piece: Card
    holder: int
    grants: tuple[Grant, ...]
    until: Duration


class GivenToAll(PlayerEvent):
    card: Card
    group: Pieces | Player
    grants: tuple[Grant, ...]
    until: Duration


class Expired(Event):
    cards: Cards
    span: str


class Diverted(Event):
    piece: Card


class Prevented(Event):
    piece: Card
    would: abilities.Event


class Unaffected(Event):
    piece: Card
    card: Card
    by: Card


class Forbidden(Event):
    piece: Card
    what: Banned
    card: Card


class ForbiddenToPlayer(PlayerEvent):
    what: Banned
    card: Card
