"""Shipped cards that fit a tree's descriptions."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

from tutor.cards.shipped import BUILT_IN
from tutor.dcg.rules.printed import card_fits
from tutor.dcg.trees import walk
from tutor.dcg.trees.predicates import HasEffect, TraitPart
from tutor.dcg.trees.targets import DIGIMON, Bound, Like, Per, Predicate, ValueOf

POOL = 25
_SMALL = {"dp": 3000, "level": 3, "cost": 3}


class NoSuchCardError(Exception):
    pass


@cache
def everyone():
    cards = [BUILT_IN[number] for number in sorted(BUILT_IN)]
    tokens = sorted({token for one in BUILT_IN.summaries.values() for token in one.tokens})
    cards = [card for card in cards if card.automated] + list(map(BUILT_IN.token, tokens))
    random.Random(0).shuffle(cards)
    return cards


def guess(amount):
    """What an amount may well come to on a small table."""
    if isinstance(amount, ValueOf):
        return _SMALL[amount.measure]
    if isinstance(amount, Per):
        return amount.plus + amount.each
    return amount if isinstance(amount, int) else getattr(amount, "plus", 0) + 1


def flattened(likes, rng):
    """Descriptions that must all hold, with one alternative taken of each `either`."""
    for like in likes:
        yield replace(like, either=()) if like.either else like
        if like.either:
            yield from flattened([rng.choice(like.either)], rng)


def cast(likes, rng, *, area=None, such_that=None):
    """`likes` are flat. What only a piece can be, such as suspended, is left to the stage."""
    wanted = tuple(map(_as_printed, likes))
    if such_that:
        pool = list(islice(filter(such_that, _fitting(wanted, area)), rng.randint(1, 4)))[-1:]
    else:
        pool = _pool(wanted, area)
    if not pool:
        raise NoSuchCardError(likes)
    return rng.choice(pool)


@cache
def _pool(likes, area):
    return list(islice(_fitting(likes, area), POOL))


def _fitting(likes, area):
    wants_token = any(like.token for like in likes)
    is_no_digimon = any(like.kinds and "digimon" not in like.kinds for like in likes)
    is_named = any(like.names for like in likes)
    for card in everyone():
        is_usual = card.dp or "tamer" in card.kinds if area else "egg" not in card.kinds
        if card.token == wants_token and (
            is_usual or is_no_digimon or is_named or area == "breeding"
        ):
            seen = _hatched(card) if area and "egg" in card.kinds else card
            if all(card_fits(seen, like) for like in likes):
                yield card


@cache
def _hatched(egg):
    return replace(egg, kinds=DIGIMON)


@cache
def _as_printed(like):
    also = tuple(one for one in like.also if isinstance(one, HasEffect | TraitPart))
    unless = like.unless if like.unless and _is_all_printed(like.unless) else None
    bounds = {what: _settled(getattr(like, what), what) for what in _SMALL}
    cleared = dict.fromkeys(("suspended", "sources", "holding", "face_down"))
    return replace(like, also=also, unless=unless, **bounds, **cleared)


def _settled(bound, what):
    """A bound that depends on the game is likeliest to hold for a small card."""
    if bound is None or all(isinstance(end, int | None) for end in (bound.low, bound.high)):
        return bound
    if bound.high in (None, bound.low):
        return None
    return Bound(
        high=max(_SMALL[what], 0 if isinstance(bound.high, ValueOf) else guess(bound.high))
    )


def _is_all_printed(like):
    nodes = list(walk(like))
    return not any(
        (one.suspended, one.sources, one.holding) != (None,) * 3
        for one in nodes
        if isinstance(one, Like)
    ) and all(isinstance(n, HasEffect | TraitPart) for n in nodes if isinstance(n, Predicate))
