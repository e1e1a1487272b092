"""What a card or piece counts as, where effects add to its information or change it (CR 15-12)."""

from tutor.dcg.definitions import Definition
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context, seen_from
from tutor.dcg.effects.situation import (
    costing,
    treated,
)
from tutor.dcg.rules.lookup import (
    GUISES,
    INFORMATION_CHANGES,
    OWN_COST,
    own_discounts,
)
from tutor.dcg.state import Card, Piece, State, Thing
from tutor.dcg.trees.grants import Grant, TreatAs
from tutor.dcg.trees.guises import ColorsOfSources, LowerPlayCost, NamesOfSources


def information(state: State, piece: Piece) -> Definition:
    """Its top card as effects have added to it or changed it (15-12)."""
    card = piece.definition
    if INFORMATION_CHANGES in state.vocabulary.keys:
        grants = [one.grant for one in queries.granted(state, piece, "TreatAs")]
        for grant in grants:
            card = treated(card, grant)
        # A change of what is printed leaves the names and colours that effects have added.
        for grant in grants[:-1]:
            if isinstance(grant, TreatAs) and not grant.changes:
                card = treated(card, TreatAs(name=grant.name, colors=grant.colors))
        if len(grants) > 1:
            card = _with_changed_dp(state, grants, card)
        card = _in_its_guise(state, piece, card)
    return card


def _with_changed_dp(state: State, grants: list[Grant], card: Definition) -> Definition:
    """The DP that a persistent effect lends is original DP, which another may change (Q4865)."""
    timed = [one.grant for one in state.lasting if one.grant in grants]
    match timed[-1:], grants[-1]:
        case [TreatAs(changes=True, dp=int(dp))], TreatAs(changes=False):
            return treated(card, TreatAs(dp=dp, changes=True))
    return card


def _in_its_guise(state: State, piece: Piece, card: Definition) -> Definition:
    for key in GUISES & state.vocabulary.keys:
        for grant, _, _ in queries.granted(state, piece, key):
            if isinstance(grant, LowerPlayCost) and card.cost:
                card = costing(card, max(card.cost - grant.by, 0))
            elif isinstance(grant, ColorsOfSources):
                for source in piece.cards[1:]:
                    if source not in piece.face_down:
                        card = treated(card, TreatAs(colors=source.definition.colors))
            elif isinstance(grant, NamesOfSources):
                for one in queries.cards_under(piece, grant.like, seen_from(state, piece)):
                    for name in (one.definition.name, *one.definition.other_names):
                        card = treated(card, TreatAs(name=name))
    return card


def is_digimon(state: State, piece: Piece) -> bool:
    return piece.definition.is_digimon or information(state, piece).is_digimon


def information_of(thing: Thing, context: Context) -> Definition:
    if isinstance(thing, Piece):
        return information(context.state, thing)
    return _with_own_cost(context.state, thing)


def _with_own_cost(state: State, card: Card) -> Definition:
    """A few cards are cheaper for as long as they are in the hand, and not just to pay for."""
    printed = card.definition
    if OWN_COST not in state.vocabulary.keys or card not in state.areas[card.owner].hand:
        return printed
    changes = (queries.amount(one.amount, seen_from(state, card)) for one in own_discounts(printed))
    discount = sum(changes)
    return costing(printed, max((printed.cost or 0) - discount, 0)) if discount else printed
