"""What a card or piece counts as, where effects add to its information or change it (CR 15-12)."""

from tutor.dcg.definitions import Definition
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context, seen_from
from tutor.dcg.effects.situation import costing, treated
from tutor.dcg.rules.lookup import GUISES, INFORMATION_CHANGES, own_discounts
from tutor.dcg.state import Card, Piece, State, Thing
from tutor.dcg.trees.grants import Grant, TreatAs
from tutor.dcg.trees.guises import ColorsOfSources, LowerPlayCost, NamesOfSources


def information(state: State, piece: Piece) -> Definition:
    """Its top card as effects have added to it or changed it (15-12)."""
    if INFORMATION_CHANGES not in state.vocabulary.keys:
        return piece.definition
    if piece.last_seen:
        return piece.last_seen
    is_near = INFORMATION_CHANGES in piece.abilities or INFORMATION_CHANGES in state.earshot.keys
    if not (
        is_near or (state.lasting and queries.may_be_granted(state, piece, INFORMATION_CHANGES))
    ):
        return piece.definition
    card = _as_treated(state, piece)
    for key in GUISES:
        for grant, _, _ in queries.granted(state, piece, key):
            card = _in_guise(grant, card, piece, state)
    return card


def _as_treated(state: State, piece: Piece) -> Definition:
    card = piece.definition
    grants = [one.grant for one in queries.granted(state, piece, "TreatAs")]
    for grant in grants:
        card = treated(card, grant)
    # A change of what is printed leaves the names and colours that effects have added.
    for grant in grants[:-1]:
        if isinstance(grant, TreatAs) and not grant.changes:
            card = treated(card, TreatAs(name=grant.name, colors=grant.colors))
    return _with_changed_dp(state, grants, card) if len(grants) > 1 else card


def _with_changed_dp(state: State, grants: list[Grant], card: Definition) -> Definition:
    """The DP that a persistent effect lends is original DP, which another may change (Q4865)."""
    timed = [one.grant for one in state.lasting if one.grant in grants]
    match timed[-1:], grants[-1]:
        case [TreatAs(changes=True, dp=int(dp))], TreatAs(changes=False):
            return treated(card, TreatAs(dp=dp, changes=True))
    return card


def _in_guise(grant: Grant, card: Definition, piece: Piece, state: State) -> Definition:
    """For the grants whose values come from the card itself, or from its stack."""
    match grant:
        case LowerPlayCost(by) if card.cost:
            return costing(card, max(card.cost - by, 0))
        case ColorsOfSources():
            shown = [one.definition for one in piece.cards[1:] if one not in piece.face_down]
            return treated(card, TreatAs(colors=tuple(c for one in shown for c in one.colors)))
        case NamesOfSources(like):
            for one in queries.cards_under(piece, like, seen_from(state, piece)):
                for name in (one.definition.name, *one.definition.other_names):
                    card = treated(card, TreatAs(name=name))
    return card


def is_digimon(state: State, piece: Piece) -> bool:
    if piece.definition.is_digimon:
        return True
    return INFORMATION_CHANGES in state.vocabulary.keys and information(state, piece).is_digimon


def information_of(thing: Thing, context: Context) -> Definition:
    if isinstance(thing, Piece):
        return information(context.state, thing)
    return _with_own_cost(context.state, thing)


def _with_own_cost(state: State, card: Card) -> Definition:
    """A few cards are cheaper for as long as they are in the hand, and not just to pay for."""
    printed = card.definition
    if not own_discounts(printed) or card not in state.areas[card.owner].hand:
        return printed
    changes = (queries.amount(one.amount, seen_from(state, card)) for one in own_discounts(printed))
    discount = sum(changes)
    return costing(printed, max((printed.cost or 0) - discount, 0)) if discount else printed
