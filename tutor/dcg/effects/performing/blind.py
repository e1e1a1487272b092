"""The opponent's hidden cards: picked without being seen, or laid open for a choice."""

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.running import perform, perform_all
from tutor.dcg.effects.selecting import select
from tutor.dcg.events.effects import NothingToDo
from tutor.dcg.rules import moving, zones
from tutor.dcg.rules.choosing import SECURITY_PLACE, declare
from tutor.dcg.state import Card
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.blind import PickBlind, TrashOnSight
from tutor.dcg.trees.showing import Show
from tutor.dcg.trees.targets import Cards, Choose


@perform.register
def _(action: PickBlind, context: Context) -> Procedure[bool]:
    cards = queries.members(action.target, context)
    if not cards:
        yield Step("CR 1-3-2", NothingToDo(context.card, action, holder=context.player))
        return False
    if cards[0] in context.state.areas[1 - context.player].security:
        # The stack keeps its order and may have face-up cards, so the place matters.
        places = range(1, len(cards) + 1)
        place = yield from declare(
            context.state,
            context.player,
            places,
            "CR 15-11-1-3-1",
            SECURITY_PLACE,
            card=context.card,
        )
        context.acted_on([cards[place - 1]])
        return True
    context.state.chance.shuffle(cards)
    context.acted_on(cards[: queries.amount(getattr(action.target, "count", 1), context)])
    return True


@perform.register
def _(action: TrashOnSight, context: Context) -> Procedure[bool]:
    state, seat = context.state, 1 - context.player
    cards = Cards((action.pile,), side="opponent")
    trashing = do.Send(Choose(cards), "trash")
    if action.pile == "hand":
        state.open_hand = seat
        done = yield from perform_all((do.Look(cards), trashing), context)
        state.open_hand = None
        return done
    yield from perform(Show(cards), context)
    areas, were_face_up = state.areas[seat], set(state.face_up)
    state.face_up.update(areas.security)
    chosen = yield from select(trashing.target, trashing, context)
    state.face_up = were_face_up
    for card in chosen:
        assert isinstance(card, Card)
        # A revealed card leaves the stack, but doesn't count as trashed from it (Q2010).
        moving.left(state, [card], zones.take(state, card).zone, context.cause)
        areas.revealed.append(card)
        yield from moving.send(state, [card], "trash", context.cause, "CR 4-16-1")
    return bool(chosen)
