"""Why a card or piece doesn't fit a description, and by how much."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from typing import Any, cast, get_args

from tutor.analysis.why.remarks import Remark, remark
from tutor.analysis.why_not.abilities import is_seen
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.state import Piece, Thing, face_of
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.differences import CostsMore
from tutor.dcg.trees.measuring import FewestSources, Highest, HoldsSoMany

MOST_MISFITS = 4


def scope(context: Context) -> dict[str, object]:
    """The facts that say what "this" and "you" mean in a quoted part of the ability."""
    return {"effect": context.at_hand, "holder": context.player}


def gap(value: int, bound: of.Bound, context: Context) -> dict[str, object]:
    """The facts of a number outside its bound."""
    if bound.low is not None and value < (low := queries.amount(bound.low, context)):
        return {"count": value, "way": "few", "gap": low - value}
    assert bound.high is not None
    return {"count": value, "way": "many", "gap": value - queries.amount(bound.high, context)}


def immunity(piece: Piece, context: Context) -> Remark | None:
    shield = queries.shield(context.state, piece, queries.source_of(context))
    return remark(shield[0], "immune", piece=piece.face, by=shield[1]) if shield else None


def passed_over(rule: str, group: of.Pieces, context: Context) -> list[Remark]:
    """The pieces of the right side and kind that the group still leaves out."""
    wider = of.Pieces(group.side, of.Like(group.like.kinds), areas=("battle", "breeding"))
    pieces = [one for one in queries.members(wider, context) if isinstance(one, Piece)]
    reasons = filter(None, (left_out(rule, piece, group, context) for piece in pieces))
    return list(reasons)[:MOST_MISFITS]


def left_out(rule: str, piece: Piece, group: of.Pieces, context: Context) -> Remark | None:
    if queries.includes(group, piece, context):
        return None
    if piece.owner not in context.seats(group.side):
        return remark(rule, "other-side", piece=piece.face)
    if piece.area == "breeding" and "breeding" not in group.areas:
        return remark("CR 3-4-7-3", "out-of-reach", piece=piece.face)
    if group.other and piece is context.piece:
        return remark(rule, "itself", piece=piece.face)
    what = group.highest or group.lowest
    if what and queries.fits(piece, group.like, context):
        return _outdone(rule, piece, queries.members(group, context), what, context)
    return _misfit(rule, piece, group.like, context)


def among(
    rule: str, things: Sequence[Thing], like: of.Like, context: Context, viewer: int | None
) -> list[Remark]:
    seen = [t for t in things if isinstance(t, Piece) or is_seen(context.state, t, viewer)]
    return list(filter(None, (_misfit(rule, one, like, context) for one in seen)))[:MOST_MISFITS]


def _misfit(rule: str, thing: Thing, like: of.Like, context: Context) -> Remark | None:
    """The first part of the description that it doesn't fit."""
    for name, part in _unmet_parts(thing, like, context):
        quoted = remark(rule, "misfit", piece=face_of(thing), like=part, **scope(context))
        return _margin(rule, thing, name, part, context) or quoted
    return None


def _unmet_parts(thing: Thing, like: of.Like, context: Context) -> Iterator[tuple[str, of.Like]]:
    for name in (field.name for field in fields(like)):
        whole = getattr(like, name)
        values: list[Any] = [(one,) for one in whole] if name == "also" else [whole]
        for value in values:
            part = replace(of.Like(like.kinds), **{name: value})
            if not queries.fits(thing, part, context):
                yield name, part


def _margin(rule: str, thing: Thing, name: str, part: of.Like, context: Context) -> Remark | None:
    """None where that part of the description is no matter of numbers."""
    if name == "also":
        return _of_predicate(rule, thing, part.also[0], context)
    if name == "either":
        # Of several ways to fit, the one that a number alone spoils.
        ways = (list(_unmet_parts(thing, way, context)) for way in part.either)
        margins = (_margin(rule, thing, *unmet[0], context) for unmet in ways if len(unmet) == 1)
        return next(filter(None, margins), None)
    return _beyond(rule, thing, name, getattr(part, name), context)


def _of_predicate(
    rule: str, thing: Thing, predicate: of.Predicate, context: Context
) -> Remark | None:
    own = of.Pieces("you" if thing.owner == context.player else "opponent")
    match predicate:
        case HoldsSoMany(like, bound, links) if isinstance(thing, Piece):
            count = len(queries.cards_under(thing, like, context, links))
            facts = gap(count, bound, context) | {"what": "links" if links else "fitting"}
            return remark(rule, "measure-is", piece=thing.face, **facts)
        case FewestSources():
            rivals = queries.members(own, context)
            rivals = sorted(rivals, key=lambda one: _value(one, "sources", context) or 0)
            return _outdone(rule, thing, rivals, "sources", context)
        case Highest(what):
            rivals = queries.members(replace(own, highest=what), context)
            return _outdone(rule, thing, rivals, what, context)
        case CostsMore(than, by):
            for other in queries.members(than, context):
                if (cost := queries.measure(other, "cost", context)) is not None:
                    return _beyond(rule, thing, "cost", of.exactly(cost + by), context)
    return None


def _beyond(rule: str, thing: Thing, what: str, bound: of.Bound, context: Context) -> Remark | None:
    value = _value(thing, what, context)
    if value is None:
        return None
    return remark(rule, "measure-is", piece=face_of(thing), what=what, **gap(value, bound, context))


def _outdone(
    rule: str, thing: Thing, best: Sequence[Thing], what: str, context: Context
) -> Remark | None:
    """It isn't the highest or lowest, since the first of `best` is."""
    value = _value(thing, what, context)
    limit = _value(best[0], what, context) if best else None
    if value is None or limit is None or value == limit:
        return None
    facts = gap(value, of.exactly(limit), context)
    return remark(rule, "outdone", piece=face_of(thing), by=face_of(best[0]), what=what, **facts)


def _value(thing: Thing, what: str, context: Context) -> int | None:
    if what == "sources":
        return len(thing.cards) - 1 if isinstance(thing, Piece) else None
    if what == "color_count":
        return len(queries.information_of(thing, context).colors)
    if what in get_args(of.Measure):
        return queries.measure(thing, cast(of.Measure, what), context)
    return None
