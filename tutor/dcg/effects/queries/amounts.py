"""The numbers that a card's text asks for (CR 4-27)."""

from functools import singledispatch

from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.state import Piece, Thing
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.targets import Amount, Measure


def amount(value: Amount, context: Context) -> int:
    if isinstance(value, int):
        return value
    if context.fixed and value in context.fixed:
        return context.fixed[value]
    if isinstance(value, of.Per):
        return (
            value.plus
            + queries.size_of(value.group, value.colors, context) // value.every * value.each
        )
    if isinstance(value, of.Count):
        return worked_out(value, context)
    things = queries.members(value.thing, context)
    return max((measure(one, value.measure, context) or 0 for one in things), default=0)


@singledispatch
def worked_out(count: of.Count, context: Context) -> int:
    raise TypeError(count)


def measure(thing: Thing, what: Measure, context: Context) -> int | None:
    if isinstance(thing, Piece) and what == "dp":
        return queries.dp(context.state, thing)
    value: int | None = getattr(queries.information_of(thing, context), what)
    return value
