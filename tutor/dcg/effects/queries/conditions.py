"""Whether an effect's "if" or "while" is met (CR 15-6)."""

from functools import singledispatch

from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.situation import is_so
from tutor.dcg.state import Piece
from tutor.dcg.trees import conditions as is_
from tutor.dcg.trees.targets import Bound


def holds(condition: is_.Condition, context: Context) -> bool:
    state = context.state
    match condition:
        case is_.Has():
            size = queries.size_of(condition.group, condition.colors, context)
            return _is_within(size, condition.count, context)
        case is_.Is(thing, like):
            return any(queries.fits(one, like, context) for one in queries.members(thing, context))
        case is_.Owned(thing, side):
            return any(one.owner in context.seats(side) for one in queries.members(thing, context))
        case is_.Memory(side, bound):
            return _is_within(state.memory_of(context.seats(side)[0]), bound, context)
        case is_.Battling(like):
            both = state.battle or ()
            foes = [one for one in both if one is not context.piece and isinstance(one, Piece)]
            return context.piece in both and any(queries.fits(foe, like, context) for foe in foes)
        case is_.DigiXrosing(cards):
            played = context.happening is not None and context.happening.event == "played"
            return played and context.piece is not None and context.piece.xrosed >= cards
        case is_.Fact():
            return is_so(condition, context)
        case is_.Did(name):
            return context.done.get(name, False)
        case is_.Check():
            return passes(condition, context)
        case is_.Not(inner):
            return not holds(inner, context)
        case is_.AllOf(conditions):
            return all(holds(one, context) for one in conditions)
        case is_.AnyOf(conditions):
            return any(holds(one, context) for one in conditions)


def _is_within(value: int, bound: Bound, context: Context) -> bool:
    low, high = bound.low, bound.high
    if low is not None and value < queries.amount(low, context):
        return False
    return high is None or value <= queries.amount(high, context)


@singledispatch
def passes(check: is_.Check, context: Context) -> bool:
    raise TypeError(check)
