"""Pieces leaving the field (CR 4-7-8, 4-15)."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import get_args

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import doubts, queries
from tutor.dcg.effects.context import Cause, Happening
from tutor.dcg.effects.interrupts import interrupt
from tutor.dcg.effects.running import ask_about
from tutor.dcg.effects.triggers import announce, set_off_by, witnessed
from tutor.dcg.events.effects import Forbidden
from tutor.dcg.events.pieces import Deleted, LeftField, LinksTrashed, StackTrashed
from tutor.dcg.rules import moving, zones
from tutor.dcg.rules.lookup import INFORMATION_CHANGES, OVERFLOW
from tutor.dcg.rules.memory import overflow
from tutor.dcg.state import Card, Piece, State, Thing
from tutor.dcg.terms import Destination
from tutor.dcg.trees.abilities import Event
from tutor.dcg.trees.grants import Banned
from tutor.dcg.trees.targets import THIS

_BANS_ON_DELETING = [f"Ban {what}" for what in get_args(Banned) if what.startswith("be-deleted")]


def delete(
    state: State,
    pieces: Sequence[Piece],
    cause: Cause,
    rule: str,
    because: Callable[[Piece], Step | None] = lambda piece: None,
) -> Procedure[list[Piece]]:
    """Returns those that really were deleted. `because` gives a piece a cause of its own."""
    banned: Banned = "be-deleted-in-battle" if cause.kind == "battle" else "be-deleted-by-opponent"
    pieces = yield from _unspared(state, pieces)
    if not state.vocabulary.permissions.isdisjoint(_BANS_ON_DELETING):
        pieces = yield from _unprotected(state, pieces, cause, "be-deleted")
        if cause.kind == "effect":
            pieces = yield from _unprotected(state, pieces, cause, "be-deleted-by-effects")
        pieces = yield from _unprotected(state, pieces, cause, banned)
    happening = Happening("would-be-deleted", pieces, cause=cause)
    yield from interrupt(state, happening)
    deleted = [piece for piece in happening.pieces if piece.area]
    steps = {p: Step(rule, Deleted(p.owner, p.face, cause.kind), because(p)) for p in deleted}
    if deleted and "deleted" in state.vocabulary.keys:
        fighters = state.battle if state.battle and cause.kind == "battle" else ()
        foe = next((p for p in fighters if isinstance(p, Piece) and p not in deleted), None)
        # They trigger on the field, and then wait with the top card in the trash (4-15-2).
        happening = Happening("deleted", deleted, cause=cause, other=foe, on=steps)
        for context in witnessed(state, happening, set_off_by(state, happening)):
            if context.piece in deleted and context.timing and context.timing.subject == THIS:
                context.anchor = context.piece.top if context.piece else None
            state.triggered.append(context)
    if cause.kind == "battle" and state.battle:
        for one, other in (state.battle, state.battle[::-1]):
            if isinstance(one, Piece) and isinstance(other, Piece) and other in deleted:
                announce(state, "fells-in-battle", [one], other=other, cause=cause, on=steps[other])
    yield from _remove(state, steps, "trash")
    return deleted


def send_away(
    state: State, pieces: Sequence[Piece], to: Destination, cause: Cause, rule: str, face_up: bool
) -> Procedure[list[Piece]]:
    """Return or trash whole pieces, which is no deletion (4-16-3)."""
    returned = to == "hand" or to.startswith("deck")
    if returned:
        pieces = yield from _unprotected(state, pieces, cause, "be-returned")
        pieces = yield from _unprotected(state, pieces, cause, "be-returned-by-opponent")
    if to == "trash" and cause.kind == "effect":
        pieces = yield from _unprotected(state, pieces, cause, "be-trashed")
    if cause.kind == "effect":
        pieces = yield from _unanchored(state, pieces, cause)
    going = yield from about_to_leave(state, pieces, cause, returned)
    steps = {one: Step(rule, LeftField(one.owner, one.face, to)) for one in going}
    if going and returned:
        announce(state, "returned", going, cause=cause, to=to, on=steps)
    options = [one for one in going if "option" in one.definition.kinds]
    if options and to == "trash" and cause.kind == "effect":
        announce(state, "option-trashed", options, cause=cause, on=steps)
    yield from _remove(state, steps, to, face_up)
    for one in options if to == "trash" and cause.kind == "effect" else ():
        details = {"cards": (one.top,), "player": one.owner, "out_of": "top"}
        announce(state, "card-trashed", (), cause=cause, on=steps[one], **details)
    real = [p for p in going if not p.definition.token and "egg" not in p.definition.kinds]
    for owner in (0, 1):
        own = {piece: steps[piece] for piece in real if piece.owner == owner}
        moving.arrived(state, [piece.top for piece in own], to, cause, own)
    return going


def about_to_leave(
    state: State, pieces: Sequence[Piece], cause: Cause, returned: bool = False
) -> Procedure[list[Piece]]:
    event: Event = "would-be-returned" if returned else "would-leave"
    happening = Happening(event, (yield from _unspared(state, pieces)), cause=cause)
    yield from interrupt(state, happening)
    return [piece for piece in happening.pieces if piece.area]


def gather(state: State, things: Sequence[Thing], cause: Cause) -> Procedure[list[Card]]:
    """Pick up cards, and the top cards of pieces, to go under or beside another card (4-7-7).

    They lie aside until the caller takes them from there.
    """
    free = yield from _unanchored(state, [p for p in things if isinstance(p, Piece)], cause)
    going = yield from about_to_leave(state, free, cause)
    announce(state, "leaves", going, on=None)
    _remember(state, going)
    cards, leftovers = [], []
    for thing in things:
        if isinstance(thing, Card):
            moving.left(state, [thing], zones.take(state, thing).zone, cause)
            cards.append(thing)
        elif thing in going:
            zones.lift(state, thing)
            zones.put(state, thing.cards[1:] + thing.links, "trash")
            cards.append(thing.top)
            leftovers.append(thing)
    state.aside += cards
    for piece in leftovers:
        yield from _what_was_under(piece)
    yield from overflow(
        state, {c: None for p in leftovers for c in p.cards[1:] if c not in p.face_down}
    )
    return cards


def anchor_of(state: State, piece: Piece, cause: Cause) -> Card | None:
    """The card that lets it leave the battle area only by being deleted."""
    card = queries.ban(state, piece, "leave")
    if card or cause.is_effect_of(piece.owner):
        return card
    return queries.ban(state, piece, "leave-by-others")


def _unanchored(state: State, pieces: Sequence[Piece], cause: Cause) -> Procedure[list[Piece]]:
    free = []
    for piece in pieces:
        if card := anchor_of(state, piece, cause):
            yield Step("CR 15-1-3", Forbidden(piece.face, "leave", card))
        else:
            free.append(piece)
    return free


def _remove(
    state: State, pieces: Mapping[Piece, Step], to: Destination, face_up: bool = False
) -> Iterator[Step]:
    """Each piece comes with the step that tells of it."""
    announce(state, "leaves", list(pieces), on=pieces)
    _remember(state, pieces)
    for piece, gone in pieces.items():
        piece.departure = gone
        zones.lift(state, piece)
        zones.put(state, piece.cards[1:] + piece.links, "trash")
    diverted = zones.put(state, [piece.top for piece in pieces], to, face_up)
    for piece, gone in pieces.items():
        yield gone
        yield from _what_was_under(piece)
    if diverted:
        yield from moving.diversions(diverted, to)
    if OVERFLOW in state.vocabulary.keys:
        face_up_cards = {c: p.departure for p in pieces for c in p.cards if c not in p.face_down}
        yield from overflow(state, face_up_cards)


def _remember(state: State, pieces: Iterable[Piece]) -> None:
    """Effects on them end as they leave, but later ones ask how they were (15-8-3-9-4)."""
    if INFORMATION_CHANGES in state.vocabulary.keys:
        for piece in pieces:
            piece.last_seen = queries.information(state, piece)


def _what_was_under(piece: Piece) -> Iterator[Step]:
    if len(piece.cards) > 1:
        yield Step("CR 4-7-8", StackTrashed(piece.face, piece.cards[1:]), piece.departure)
    if piece.links:
        yield Step("CR 4-9-6", LinksTrashed(piece.face, piece.links), piece.departure)


def _unspared(state: State, pieces: Sequence[Piece]) -> Procedure[list[Piece]]:
    if not (pieces and doubts.exist(state)):
        return list(pieces)
    spared = yield from ask_about(state, ["leaving"], pieces)
    return [piece for piece in pieces if piece not in spared and piece.area]


def _unprotected(
    state: State, pieces: Sequence[Piece], cause: Cause, what: Banned
) -> Procedure[list[Piece]]:
    left = []
    for piece in pieces:
        covered = cause.kind == "battle" or cause.is_effect_of(1 - piece.owner)
        if (
            covered or what in ("be-returned", "be-deleted", "be-deleted-by-effects", "be-trashed")
        ) and (card := queries.ban(state, piece, what)):
            yield Step("CR 15-1-3", Forbidden(piece.face, what, card))
        else:
            left.append(piece)
    return left
