"""Finding, taking and putting single cards (CR 3-1-3). Nothing here is a step yet."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from tutor.dcg.state import Card, Piece, State
from tutor.dcg.terms import Destination, Pile, Zone

PILES: tuple[Pile, ...] = ("hand", "trash", "revealed", "security", "deck", "eggs")


class Spot(NamedTuple):
    zone: Zone | None
    """None for a token that has left the game."""
    piece: Piece | None = None


_IN_HAND, _ASIDE = Spot("hand"), Spot("aside")
_IN_TRASH, _REVEALED = Spot("trash"), Spot("revealed")
_IN_SECURITY, _IN_DECK = Spot("security"), Spot("deck")


def where(state: State, card: Card) -> Spot:
    areas = state.areas[card.owner]
    if card in areas.hand:
        return _IN_HAND
    if card in state.aside:
        return _ASIDE
    if card in areas.revealed:
        return _REVEALED
    if card in areas.trash:
        return _IN_TRASH
    if card in areas.security:
        return _IN_SECURITY
    if areas.deck and card is areas.deck[0]:  # Most others are in a stack, and a deck is long.
        return _IN_DECK
    for piece in state.pieces():
        if card in piece.cards:
            return Spot("top" if card is piece.top else "under", piece)
        if card in piece.links:
            return Spot("link", piece)
    return _IN_DECK if card in areas.deck else Spot("eggs" if card in areas.eggs else None)


def is_public(state: State, card: Card) -> bool:
    return is_public_at(state, card, *where(state, card))


def is_public_at(state: State, card: Card, zone: Zone | None, piece: Piece | None) -> bool:
    if piece:
        return card not in piece.face_down
    return zone in ("trash", "revealed", "aside") or card in state.face_up


def take(state: State, card: Card) -> Spot:
    """Lift a card from where it is. A top card must have another beneath it."""
    zone, piece = spot = where(state, card)
    if piece:
        state.unchecked |= zone == "top"
        piece.links = tuple(link for link in piece.links if link is not card)
        piece.face_down -= {card}
        piece.restack(tuple(other for other in piece.cards if other is not card))
    elif zone == "aside":
        state.aside.remove(card)
    elif zone:
        getattr(state.areas[card.owner], zone).remove(card)
    become_new(state, card)
    return spot


def become_new(state: State, card: Card) -> None:
    """3-1-3-1-2: it keeps no state, no uses and no waiting effects."""
    state.face_up.discard(card)
    if state.uses:
        state.uses = {key: uses for key, uses in state.uses.items() if key[1] is not card}
    if state.triggered or state.waiting:
        for context in chain(state.triggered, *state.waiting):
            context.lost |= context.anchor is card


def lift(state: State, piece: Piece) -> None:
    """Take a whole piece off the field. Its cards are then the caller's to put somewhere."""
    assert piece.area
    getattr(state.areas[piece.owner], piece.area).remove(piece)
    piece.area = None
    if piece.overheard:
        state.narrow_earshot()
    if state.at_work and state.at_work.piece is piece:
        state.at_work.gave_up_its_piece = True
    if state.lasting:
        state.lasting = [one for one in state.lasting if one.on != piece.id]


def put(state: State, cards: Sequence[Card], to: Destination, face_up: bool = False) -> list[Card]:
    """Put cards, top first, into their owners' areas. Returns those that went elsewhere."""
    pile, _, end = to.partition("-")
    diverted = []
    for card in reversed(cards) if end == "top" else cards:
        areas = state.areas[card.owner]
        if card.definition.token:
            diverted.append(card)
        elif pile != "trash" and "egg" in card.definition.kinds:
            areas.eggs.insert(0 if to == "deck-top" else len(areas.eggs), card)
            diverted.append(card)
        else:
            target = getattr(areas, pile)
            target.insert(0 if end == "top" else len(target), card)
            if face_up:
                state.face_up.add(card)
    return diverted
