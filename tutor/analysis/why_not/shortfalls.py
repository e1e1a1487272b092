"""By how much a condition is missed: the engine's checks, asked part by part."""

from collections.abc import Iterator

from tutor.analysis.why.remarks import Remark, remark
from tutor.analysis.why_not.misfits import among, gap, passed_over, scope
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.performing.measuring import total_levels
from tutor.dcg.state import Piece, face_of
from tutor.dcg.trees import conditions as is_
from tutor.dcg.trees import targets as of
from tutor.dcg.trees import walk
from tutor.dcg.trees.measuring import TotalLevels


def reads_hidden_cards(tree: object, context: Context, viewer: int | None) -> bool:
    """Whether its outcome may depend on which cards there are where the viewer can't look."""
    return viewer is not None and any(
        pile in ("hand", "deck", "eggs", "security") and (pile, seat) != ("hand", viewer)
        for node in walk(tree)
        if isinstance(node, of.Cards) and not node.like.is_anything
        for pile in node.piles
        for seat in context.seats(node.side)
    )


def unmet(
    rule: str, condition: is_.Condition, context: Context, viewer: int | None
) -> list[Remark]:
    if reads_hidden_cards(condition, context, viewer):
        return [remark(rule, "unmet", condition=condition, **scope(context))]
    if isinstance(condition, is_.AllOf):
        failing = [one for one in condition.conditions if not queries.holds(one, context)]
        if failing:
            return [said for one in failing for said in unmet(rule, one, context, viewer)]
    said = remark(rule, "unmet", condition=condition, **scope(context))
    return [said, *gaps(rule, condition, context, viewer)]


def gaps(
    rule: str, condition: is_.Condition, context: Context, viewer: int | None
) -> Iterator[Remark]:
    if reads_hidden_cards(condition, context, viewer) or queries.holds(condition, context):
        return
    match condition:
        case is_.AllOf(parts) | is_.AnyOf(parts):
            for part in parts:
                yield from gaps(rule, part, context, viewer)
        case is_.Has(group, count, colors):
            facts = gap(queries.amount(of.Per(group, colors=colors), context), count, context)
            yield remark(rule, "count-is", **facts)
            if facts["way"] == "few" and isinstance(group, of.Pieces):
                yield from passed_over(rule, group, context)
        case is_.Not(is_.Has(of.Pieces() as group)):
            pieces = tuple(map(face_of, queries.members(group, context)))
            yield remark(rule, "there-is", cards=pieces)
        case is_.Memory(side, bound):
            memory = context.state.memory_of(context.seats(side)[0])
            yield remark(rule, "memory-is", **gap(memory, bound, context))
        case is_.Is(thing, like):
            yield from among(rule, queries.members(thing, context), like, context, viewer)
        case is_.Battling(like) if context.piece in (both := context.state.battle or ()):
            foes = [one for one in both if one is not context.piece and isinstance(one, Piece)]
            yield from among(rule, foes, like, context, viewer)
        case is_.DigiXrosing(cards) if context.piece and context.piece.xrosed < cards:
            facts = gap(context.piece.xrosed, of.at_least(cards), context)
            yield remark(rule, "count-is", **facts)
        case TotalLevels(bound):
            yield remark(rule, "count-is", **gap(total_levels(context), bound, context))
