"""Every way from one card of a deck into another, found by asking the engine."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import singledispatch
from itertools import combinations_with_replacement, product
from typing import Literal, NamedTuple

from tutor.core.chance import Chance
from tutor.dcg.definitions import Definition
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import seen_from
from tutor.dcg.rules import digivolution, special_digivolution
from tutor.dcg.rules.printed import card_fits
from tutor.dcg.state import Areas, Card, Piece, State
from tutor.dcg.terms import MEMORY_LIMIT
from tutor.dcg.trees import walk
from tutor.dcg.trees.grants import Shortcut
from tutor.ultimate.cards import Cost, Digimon, Face, is_child
from tutor.ultimate.rules.requirements import evolution_costs

Method = Literal["plain", "conditional", "dna", "burst", "fusion"]


class Way(NamedTuple):
    source: str
    target: str
    method: Method
    cost: int
    """Memory, or in Ultimate Battle, cards."""
    partner: str | None = None
    """The number of the second card that a special digivolution needs."""
    printed: Cost | None = None
    """Ultimate Battle's cost."""


class Growth(NamedTuple):
    """A card's place in the graph of a deck."""

    grows: bool
    wants_a_base: bool
    opening_cost: int | None
    """Of hatching, playing or placing it. None where a line can't begin with it."""
    find_ways: Callable[..., Iterator[Way]]
    """Those of a whole deck of such cards."""
    rule: str
    """Of the ordinary way into it."""


@singledispatch
def growth_of(card: object) -> Growth:
    """Each game registers its type of card."""
    raise TypeError(card)


@growth_of.register
def _(card: Definition) -> Growth:
    opening = 0 if "egg" in card.kinds else card.cost if card.is_playable else None
    return Growth(card.is_digimon, "digimon" in card.kinds, opening, digivolution_ways, "CR 8-1")


@growth_of.register
def _(card: Face) -> Growth:
    opening = 0 if is_child(card) else None
    return Growth(isinstance(card, Digimon), not is_child(card), opening, evolution_ways, "UB 7-8")


def digivolution_ways(deck: Mapping[Definition, int]) -> Iterator[Way]:
    bases = [card for card in deck if card.is_digimon or "tamer" in card.kinds]
    for target in deck:
        if "digimon" in target.kinds:
            ways = (*_ordinary(bases, target), *_dna(bases, target), *_with_helper(bases, target))
            for way in ways:
                needed = [way.source, way.target, way.partner]
                if all(needed.count(card.number) <= copies for card, copies in deck.items()):
                    yield way


def evolution_ways(deck: Mapping[Face, int]) -> Iterator[Way]:
    """A line counts only if the deck holds the cards that it names."""
    names = {face.name for face in deck}
    for previous, target in product([one for one in deck if isinstance(one, Digimon)], repeat=2):
        for cost in evolution_costs(previous, target):
            if names.issuperset(cost.named):
                cards = cost.growing + len(cost.named)
                yield Way(previous.number, target.number, "plain", cards, printed=cost)


def _ordinary(bases: list[Definition], target: Definition) -> Iterator[Way]:
    """A way is conditional where more than the two cards decides it, even if it holds here."""
    for base in bases:
        state, (piece,), card = _table([base], target)
        context, open_now = seen_from(state, card), digivolution.costs(state, piece, card)
        for requirement in digivolution.requirements_met(target, base):
            cost = queries.amount(requirement.cost, context)
            alone = replace(requirement.base, holding=None, sources=None, suspended=None)
            if queries.fits(piece, alone, context):
                fixed = replace(requirement, base=alone, cost=cost, condition=None)
                always = requirement == fixed and cost in open_now
                yield Way(base.number, target.number, "plain" if always else "conditional", cost)
        for grant in walk(base.abilities):
            if isinstance(grant, Shortcut) and card_fits(target, grant.into):
                yield Way(base.number, target.number, "conditional", grant.cost)


def _dna(bases: list[Definition], target: Definition) -> Iterator[Way]:
    def is_half(base: Definition) -> bool:
        state, (piece,), card = _table([base], target)
        return bool(special_digivolution.dna_materials(state, card, [piece]))

    for one, other in combinations_with_replacement(
        filter(is_half, bases if target.dna else ()), 2
    ):
        state, (first, second), card = _table([one, other], target)
        if terms := special_digivolution.dna_terms(state, (first, second), card):
            for source, partner in dict.fromkeys([(one, other), (other, one)]):
                yield Way(source.number, target.number, "dna", terms[0], partner.number)


def _with_helper(bases: list[Definition], target: Definition) -> Iterator[Way]:
    """Burst digivolution returns a Tamer, and App Fusion takes a link card."""
    if target.burst:
        for base, tamer in product(bases, [one for one in bases if "tamer" in one.kinds]):
            state, (piece, helper), card = _table([base, tamer], target)
            if not special_digivolution.burst_problem(state, piece, card, helper):
                yield Way(base.number, target.number, "burst", target.burst.cost, tamer.number)
    if target.fusion:
        for base, link in product(bases, [one for one in bases if one.link]):
            state, (piece,), card = _table([base], target)
            piece.links = (state.new_card(link, 0),)
            if not special_digivolution.fusion_problem(state, piece, card, piece.links[0]):
                yield Way(base.number, target.number, "fusion", target.fusion.cost, link.number)


def _table(field: list[Definition], in_hand: Definition) -> tuple[State, list[Piece], Card]:
    """A main phase with these cards and no others."""
    state = State((Areas(), Areas()), {}, Chance(0), memory=MEMORY_LIMIT)
    pieces = [
        state.new_piece((state.new_card(one, 0),), "breeding" if "egg" in one.kinds else "battle")
        for one in field
    ]
    card = state.new_card(in_hand, 0)
    state.areas[0].hand.append(card)
    state.learn_vocabulary()
    return state, pieces, card
