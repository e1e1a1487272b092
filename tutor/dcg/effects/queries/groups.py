"""The cards and pieces that a target means (CR 15-10)."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.situation import (
    referred,
    shows,
)
from tutor.dcg.rules import kin
from tutor.dcg.state import Piece, Thing
from tutor.dcg.trees import once_per_node
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.kinship import kinship_of
from tutor.dcg.trees.targets import Like


def includes(group: of.Pieces, piece: Piece, context: Context) -> bool:
    if group.highest or group.lowest:
        return piece in members(group, context)
    return _described(group, piece, context)


def members(target: of.Target, context: Context) -> list[Thing]:
    """All that the target means, or that could be chosen for it."""
    if isinstance(target, of.Choose):
        target = target.among
    if isinstance(target, of.Pieces):
        return _pieces(target, context)
    if isinstance(target, of.Ref):
        return referred(target, context)
    return _cards(target, context) if isinstance(target, of.Cards) else _gathered(target, context)


def _cards(group: of.Cards, context: Context) -> list[Thing]:
    state, like = context.state, group.like
    found: list[Thing] = []
    for seat in context.seats(group.side):
        for pile in group.piles:
            cards = state.areas[seat].pile(pile)
            if state.declared:
                cards = [card for card in cards if card not in state.declared]
            if like.is_anything:
                found += cards
                continue
            if pile == "security" and not like.face_down:
                cards = [card for card in cards if shows(card, pile, context)]
            found += queries.fitting(cards, like, context)
    return found


def _gathered(
    target: of.Under | of.FromEnd | of.TopCard | of.Either | of.OneEach, context: Context
) -> list[Thing]:
    match target:
        case of.Under(host, like, links):
            hosts = [piece for piece in members(host, context) if isinstance(piece, Piece)]
            return [card for piece in hosts for card in cards_under(piece, like, context, links)]
        case of.FromEnd(group, end, count):
            size = max(queries.amount(count, context), 0)
            return [
                card
                for pile in _each_pile(group, context)
                for card in (pile[:size] if end == "top" else pile[max(len(pile) - size, 0) :])
            ]
        case of.TopCard(host, most):
            stacks = [piece for piece in members(host, context) if isinstance(piece, Piece)]
            return [card for piece in stacks for card in piece.cards[:-1][:most]]
        case of.Either(groups) | of.OneEach(groups):
            return list(dict.fromkeys(one for group in groups for one in members(group, context)))


def cards_under(piece: Piece, like: Like, context: Context, links: bool = False) -> list[Thing]:
    cards = piece.links if links else piece.cards[1:]
    if like.is_anything:
        return list(cards)
    if like.face_down:
        return [card for card in cards if card in piece.face_down]
    # A face-down card has no information (4-7-9).
    if not piece.face_down and like.goes_by_print:
        return queries.fitting(cards, like, context)
    hidden_too = any(one.face_down for one in like.either)
    shown = _shown(like) if hidden_too else like
    return [
        c
        for c in cards
        if (hidden_too if c in piece.face_down else queries.fits(c, shown, context))
    ]


@once_per_node
def _shown(like: Like) -> Like:
    return replace(like, either=tuple(one for one in like.either if not one.face_down))


def _each_pile(group: of.Cards | of.Under, context: Context) -> list[list[Thing]]:
    if isinstance(group, of.Cards):
        cards = _cards(group, context)
        if group.side != "any":
            return [cards]
        return [[card for card in cards if card.owner == seat] for seat in (0, 1)]
    hosts = [piece for piece in members(group.host, context) if isinstance(piece, Piece)]
    return [cards_under(piece, group.like, context, group.links) for piece in hosts]


def _pieces(group: of.Pieces, context: Context) -> list[Thing]:
    state = context.state
    if group.areas == ("battle",) and group.side != "any":
        near = state.areas[context.player if group.side == "you" else 1 - context.player].battle
    else:
        seats = context.seats(group.side)
        near = [one for one in state.pieces() if one.owner in seats and one.area in group.areas]
    if group.other and context.piece in near:
        near = [piece for piece in near if piece is not context.piece]
    found = queries.fitting(near, group.like, context)
    if what := group.highest or group.lowest:
        sizes = {piece: queries.measure(piece, what, context) for piece in found}
        known = [size for size in sizes.values() if size is not None]
        best = (max if group.highest else min)(known, default=-1)
        return [piece for piece in found if sizes[piece] == best]
    return found


def _described(group: of.Pieces, piece: Piece, context: Context) -> bool:
    return (
        piece.area in group.areas
        and (group.side == "any" or (piece.owner == context.player) == (group.side == "you"))
        and not (group.other and piece is context.piece)
        and queries.fits(piece, group.like, context)
    )


def size_together(things: Sequence[Thing], group: of.Target, context: Context) -> int:
    """How many of them count, where the group says "with different names" or the like."""
    if (kinship := kinship_of(group)) is None:
        return len(things)
    return kin.largest(kinship, [queries.information_of(thing, context) for thing in things])


def size_of(group: of.Group, colors: bool, context: Context) -> int:
    things = members(group, context)
    if isinstance(group, of.Cards) and "deck" in group.piles and group.like.is_anything:
        # Revealing cards doesn't make the deck smaller (15-15-3-1).
        things += members(of.Cards(("revealed",), side=group.side), context)
    if isinstance(group, of.Cards) and context.state.declared:
        things += _declared_among(group, context)
    if not colors:
        return size_together(things, group, context)
    hidden = {card for piece in context.state.pieces() for card in piece.face_down}
    shown = (queries.information_of(thing, context) for thing in things if thing not in hidden)
    return len({color for card in shown for color in card.colors})


def _declared_among(group: of.Cards, context: Context) -> list[Thing]:
    """A card that would be played can't be chosen, but it counts where it still lies (Q7036)."""
    state = context.state
    piles = [
        state.areas[seat].pile(pile) for seat in context.seats(group.side) for pile in group.piles
    ]
    return [
        card
        for card in dict.fromkeys(state.declared)
        if any(card in pile for pile in piles) and queries.fits(card, group.like, context)
    ]
