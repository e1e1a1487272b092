"""Whether a card or piece fits a description."""

from functools import partial, singledispatch

from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.situation import (
    as_revealed,
)
from tutor.dcg.rules.printed import EFFECT_ICONS, card_fits, information_fits, is_printed, within
from tutor.dcg.state import Card, Piece, Thing
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.abilities import Effect
from tutor.dcg.trees.predicates import Besides, HasEffect
from tutor.dcg.trees.targets import Like


def fits(thing: Thing, like: Like, context: Context) -> bool:
    if like.is_any_digimon and isinstance(thing, Piece):
        return queries.is_digimon(context.state, thing)
    return _fits_in_detail(thing, like, context)


def _fits_in_detail(thing: Thing, like: Like, context: Context) -> bool:
    number = partial(queries.amount, context=context)
    if isinstance(thing, Card):
        if (
            like.face_down is not None
            and thing in context.state.areas[thing.owner].security
            and like.face_down == (thing in context.state.face_up)
        ):
            return False
        card = queries.information_of(thing, context)
        test = partial(_is_satisfied, thing, context)
        if card_fits(card, like, number, test):
            return True
        guise = thing in context.state.areas[thing.owner].revealed and as_revealed(card)
        return card_fits(guise, like, number, test) if guise else False
    state = context.state
    card = queries.information(state, thing)
    is_wanted_digimon = card.is_digimon and "digimon" in like.kinds
    if like.kinds and not is_wanted_digimon and set(card.kinds).isdisjoint(like.kinds):
        return False
    return (
        (like.sources is None or within(len(thing.cards) - 1, like.sources, number))
        and (like.suspended is None or like.suspended == thing.suspended)
        and information_fits(card, like, number)
        and (like.dp is None or within(queries.dp(state, thing), like.dp, number))
        and (not like.keywords or any(queries.has(state, thing, name) for name in like.keywords))
        and (like.holding is None or bool(queries.cards_under(thing, like.holding, context)))
        and (not like.also or all(satisfies(one, thing, context) for one in like.also))
        and (not like.either or any(fits(thing, one, context) for one in like.either))
        and not (like.unless and fits(thing, like.unless, context))
    )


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
