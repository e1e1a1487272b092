"""Turning security cards over (CR 3-7-2, 3-7-4)."""

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.running import perform, works_on
from tutor.dcg.effects.selecting import select_usable
from tutor.dcg.events.cards import Flipped
from tutor.dcg.state import Card, Thing
from tutor.dcg.trees.flipping import Flip, WasFaceUp


@perform.register
def _(action: Flip, context: Context) -> Procedure[bool]:
    cards = yield from select_usable(action.target, action, context)
    for card in cards:
        assert isinstance(card, Card)
        context.state.face_up ^= {card}
        rule = "CR 3-7-4" if action.face_up else "CR 3-7-2"
        yield Step(rule, Flipped(card.owner, card, face_up=action.face_up))
    return bool(cards)


@works_on.register
def _(action: Flip, thing: Thing, context: Context) -> bool:
    state = context.state
    return thing in state.areas[thing.owner].security and (thing in state.face_up) != action.face_up


@queries.passes.register
def _(check: WasFaceUp, context: Context) -> bool:
    attack = context.state.attack
    return attack is not None and attack.checked is not None and attack.checked_face_up
