"""Whether a card or piece fits a description."""

from collections.abc import Mapping, Sequence
from functools import partial, singledispatch
from typing import TypeVar

from tutor.dcg.definitions import Definition
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.situation import as_revealed
from tutor.dcg.rules.lookup import IN_GUISE, INFORMATION_CHANGES, own_discounts
from tutor.dcg.rules.printed import (
    EFFECT_ICONS,
    card_fits,
    information_fits,
    is_of_kind,
    is_printed,
    top_card_fits,
    within,
)
from tutor.dcg.state import Card, Piece, State, Thing
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.abilities import Effect
from tutor.dcg.trees.predicates import Besides, HasEffect
from tutor.dcg.trees.targets import Like

_MOST_KNOWN = 256
"""Verdicts for one description. In a long run of random decks, it would meet every card."""
_Verdict = TypeVar("_Verdict", bound=bool | None)


def fits(thing: Thing, like: Like, context: Context) -> bool:
    card = thing.definition
    if isinstance(thing, Piece):
        if INFORMATION_CHANGES in context.state.vocabulary.keys:
            card = queries.information(context.state, thing)
        known = like.known_pieces.get(card)
        return _piece_fits(thing, card, like, context) if known is None else known
    known = like.known_cards.get(card)
    return _card_fits(thing, like, context) if known is None else known


def fitting(things: Sequence[Thing], like: Like, context: Context) -> list[Thing]:
    """Those that fit, of things that are all cards or all pieces."""
    if not things:
        return []
    known: Mapping[Definition, bool | None] = like.known_cards
    if isinstance(things[0], Piece):
        known = like.known_pieces if _count_as_printed(context.state) else {}
    found = []
    for thing in things:
        verdict = known.get(thing.definition)
        if verdict or (verdict is None and fits(thing, like, context)):
            found.append(thing)
    return found


def _count_as_printed(state: State) -> bool:
    """Surely true of all pieces."""
    if INFORMATION_CHANGES not in state.vocabulary.keys:
        return True
    is_on_field = IN_GUISE in state.earshot.keys
    return not (is_on_field or queries.may_be_granted(state, None, INFORMATION_CHANGES))


def _card_fits(thing: Card, like: Like, context: Context) -> bool:
    state, card = context.state, queries.information_of(thing, context)
    guise = as_revealed(card)
    if like.goes_by_print and not guise and not own_discounts(card):
        return _noted(like.known_cards, card, card_fits(card, like))
    areas = state.areas[thing.owner]
    if like.face_down == (thing in state.face_up) and thing in areas.security:
        return False
    number, test = partial(queries.amount, context=context), partial(_is_satisfied, thing, context)
    if card_fits(card, like, number, test):
        return True
    return guise is not None and thing in areas.revealed and card_fits(guise, like, number, test)


def _piece_fits(piece: Piece, card: Definition, like: Like, context: Context) -> bool:
    if like.goes_by_information:
        return bool(_noted(like.known_pieces, card, top_card_fits(card, like)))
    state, number = context.state, partial(queries.amount, context=context)
    if card not in like.known_pieces:
        may_fit = is_of_kind(card, like) and information_fits(card, like, number)
        if like.has_fixed_bounds:
            _noted(like.known_pieces, card, None if may_fit else False)
        if not may_fit:
            return False
    return (
        (like.sources is None or within(len(piece.cards) - 1, like.sources, number))
        and (like.suspended is None or like.suspended == piece.suspended)
        and (like.dp is None or within(queries.dp(state, piece), like.dp, number))
        and (not like.keywords or any(queries.has(state, piece, name) for name in like.keywords))
        and (like.holding is None or bool(queries.cards_under(piece, like.holding, context)))
        and (not like.also or all(satisfies(one, piece, context) for one in like.also))
        and (not like.either or any(fits(piece, one, context) for one in like.either))
        and not (like.unless and fits(piece, like.unless, context))
    )


def _noted(known: dict[Definition, _Verdict], card: Definition, verdict: _Verdict) -> _Verdict:
    if len(known) >= _MOST_KNOWN:
        known.clear()
    known[card] = verdict
    return verdict


def _is_satisfied(thing: Thing, context: Context, predicate: of.Predicate) -> bool:
    return satisfies(predicate, thing, context)


@singledispatch
def satisfies(predicate: of.Predicate, thing: Thing, context: Context) -> bool:
    return is_printed(predicate, queries.information_of(thing, context))


@satisfies.register
def _(predicate: Besides, thing: Thing, context: Context) -> bool:
    those = queries.members(predicate.thing, context)
    return those != [thing] if predicate.thing == of.THAT else thing not in those


@satisfies.register
def _(predicate: HasEffect, thing: Thing, context: Context) -> bool:
    if predicate.kind not in EFFECT_ICONS or not isinstance(thing, Piece):
        return is_printed(predicate, thing.definition)
    icon = EFFECT_ICONS[predicate.kind]
    printed = [one.keyword or one.ability for one in queries.held(context.state, thing, icon.event)]
    return any(isinstance(one, Effect) and icon in one.timings for one in printed)
