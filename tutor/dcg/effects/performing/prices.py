"""Costs that a card's text sets (CR 4-2-3)."""

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.running import perform
from tutor.dcg.events.costs import CostSet
from tutor.dcg.trees.prices import OpenWay, SetCost


@perform.register
def _(action: SetCost, context: Context) -> Procedure[bool]:
    happening = context.happening
    if happening is None or happening.cost is None:
        return False
    cost = queries.amount(action.amount, context)
    happening.cost += cost - action.printed
    yield Step("CR 1-3-1", CostSet(context.card, cost, action.printed))
    return True


@perform.register
def _(action: OpenWay, context: Context) -> Procedure[bool]:
    yield from ()
    if context.happening:
        context.happening.way_is_closed = False
    return context.happening is not None
