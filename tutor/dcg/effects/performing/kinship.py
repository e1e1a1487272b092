"""Comparing cards with each other (CR 4-25)."""

from itertools import pairwise

from tutor.dcg.definitions import Definition
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.rules import kin
from tutor.dcg.state import Piece, Thing
from tutor.dcg.trees.kinship import (
    KeptLevel,
    Kinship,
    LevelPairs,
    NamedAfter,
    OnePerLevel,
    Shares,
    TwinLevels,
)
from tutor.dcg.trees.targets import Group, Like


@queries.satisfies.register
def _(predicate: Kinship, thing: Thing, context: Context) -> bool:
    return True


@queries.satisfies.register
def _(predicate: Shares, thing: Thing, context: Context) -> bool:
    own = set(kin.values_of(queries.information_of(thing, context), predicate.what))
    others = _readable(predicate.group, context)
    return any(not own.isdisjoint(kin.values_of(card, predicate.what)) for card in others)


@queries.satisfies.register
def _(predicate: OnePerLevel, thing: Thing, context: Context) -> bool:
    return queries.satisfies(Shares("level", predicate.of), thing, context)


@queries.satisfies.register
def _(predicate: NamedAfter, thing: Thing, context: Context) -> bool:
    names = tuple(card.name for card in _readable(predicate.thing, context))
    longer = Like(in_name=names, unless=Like(names=names))
    return bool(names) and queries.fits(thing, longer, context)


@queries.satisfies.register
def _(predicate: TwinLevels, thing: Thing, context: Context) -> bool:
    return _pairs(thing, context) > 0


@queries.worked_out.register
def _(count: LevelPairs, context: Context) -> int:
    return sum(_pairs(thing, context) for thing in queries.members(count.thing, context))


@queries.passes.register
def _(check: KeptLevel, context: Context) -> bool:
    happening = context.happening
    return happening is not None and any(
        card in happening.cards and card.definition.level == base.definition.level
        for piece in happening.pieces
        for card, base in pairwise(piece.cards)
    )


def _readable(group: Group, context: Context) -> list[Definition]:
    hidden = {card for piece in context.state.pieces() for card in piece.face_down}
    things = queries.members(group, context)
    return [queries.information_of(one, context) for one in things if one not in hidden]


def _pairs(thing: Thing, context: Context) -> int:
    if not isinstance(thing, Piece):
        return 0
    beneath = [card.definition for card in thing.cards[1:] if card not in thing.face_down]
    return kin.level_pairs([queries.information_of(thing, context), *beneath])
