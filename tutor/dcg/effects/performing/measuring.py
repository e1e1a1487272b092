"""Amounts that are read off the table."""

from functools import partial

from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.rules.printed import within
from tutor.dcg.state import Piece, Thing
from tutor.dcg.terms import Side
from tutor.dcg.trees.measuring import (
    FewestSources,
    Highest,
    HoldsSoMany,
    PerFaceDown,
    PerMemory,
    TotalLevels,
)
from tutor.dcg.trees.targets import Pieces


@queries.worked_out.register
def _(count: PerMemory, context: Context) -> int:
    points = max(context.state.memory_of(1 - context.player), 0)
    return count.plus + count.each * points


@queries.satisfies.register
def _(predicate: HoldsSoMany, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, Piece):
        return False
    cards = queries.cards_under(thing, predicate.like, context, predicate.links)
    return within(len(cards), predicate.count, partial(queries.amount, context=context))


@queries.satisfies.register
def _(predicate: FewestSources, thing: Thing, context: Context) -> bool:
    state = context.state
    return isinstance(thing, Piece) and not any(
        len(other.cards) < len(thing.cards) and queries.is_digimon(state, other)
        for other in state.areas[thing.owner].battle
    )


@queries.satisfies.register
def _(predicate: Highest, thing: Thing, context: Context) -> bool:
    side: Side = "you" if thing.owner == context.player else "opponent"
    return thing in queries.members(Pieces(side, highest=predicate.measure), context)


def total_levels(context: Context) -> int:
    pieces = queries.members(Pieces("any"), context)
    return sum(queries.measure(piece, "level", context) or 0 for piece in pieces)


@queries.passes.register
def _(check: TotalLevels, context: Context) -> bool:
    return within(total_levels(context), check.bound, partial(queries.amount, context=context))


@queries.worked_out.register
def _(count: PerFaceDown, context: Context) -> int:
    base = context.happening.other if context.happening else None
    return count.each * len(base.face_down.intersection(base.cards)) if base else 0
