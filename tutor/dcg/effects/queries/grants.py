"""What lasting and persistent effects give a piece or a seat (CR 15-8-2, 15-11)."""

from typing import NamedTuple

from tutor.dcg.effects import queries
from tutor.dcg.effects.context import NO_EFFECT, Context
from tutor.dcg.effects.situation import is_during, off_field, works_in
from tutor.dcg.rules.lookup import IMMUNE_TO_OWN, grant_keys
from tutor.dcg.state import Card, Lasting, Piece, Source, State
from tutor.dcg.trees.abilities import Persistent
from tutor.dcg.trees.grants import Grant
from tutor.dcg.trees.targets import Pieces, Player, Ref


class Granted(NamedTuple):
    grant: Grant
    amount: int
    card: Card


def may_be_granted(state: State, on: Piece | None, key: str) -> bool:
    """False where `granted` surely finds nothing. For None, only overheard keys are sure."""
    if key in state.earshot.keys or (on is not None and key in on.abilities):
        return True
    for lasting in state.lasting:
        if key in lasting.keys and not (on and type(lasting.on) is int and lasting.on != on.id):
            return True
    return False


def granted(state: State, on: Piece | int, key: str) -> list[Granted]:
    """What a piece or a seat has under a key: for a while first, then from persistent effects."""
    if isinstance(on, Piece):
        holder, printed = on.id, key in on.abilities or key in state.earshot.keys
    else:
        holder, printed = -1 - on, key in state.earshot.keys
    lastings = []  # Before Python 3.12, a comprehension costs a call on this hot path.
    for lasting in state.lasting:
        if key in lasting.keys and (type(lasting.on) is not int or lasting.on == holder):
            lastings.append(lasting)
    if not printed and not lastings:
        return []
    # An effect that asks for the very value which it changes sees that value without itself.
    mark = (holder, key)
    if mark in state.deriving:
        return []
    state.deriving.add(mark)
    found = []
    for lasting in lastings:
        if _is_felt(state, lasting, on):
            found.append(Granted(lasting.grant, lasting.amount, lasting.source.card))
    for context, effect in in_force(state, key, on) if printed else ():
        if not _reaches(effect.target, on, context):
            continue
        if effect.condition and not _is_met(effect, context):
            continue
        foreign = isinstance(on, Piece) and (
            on.owner != context.player or IMMUNE_TO_OWN in state.vocabulary.keys
        )
        if foreign and _shielded(state, on, queries.source_of(context)):
            continue
        context.that = (on,) if isinstance(on, Piece) else ()
        for grant in effect.grants:
            if key in grant_keys(grant):
                size = queries.amount(getattr(grant, "amount", 1), context)
                found.append(Granted(grant, size, context.card))
    state.deriving.remove(mark)
    return found


def _is_felt(state: State, lasting: Lasting, on: Piece | int) -> bool:
    source, target = lasting.source, lasting.on
    if not isinstance(on, Piece):
        return isinstance(target, Player) and (
            target.side == "any" or (on == source.player) == (target.side == "you")
        )
    if isinstance(target, Pieces):
        piece = next((one for one in state.pieces() if one.id == source.piece_id), None)
        is_reached = queries.includes(target, on, Context(state, source.player, source.card, piece))
    else:
        # One that moved back took the effect along, which rests there (4-17-4, 3-4-7-3).
        # What was given by hand comes from no kind of card, and may be meant for that area.
        is_reached = target == on.id and (on.area != "breeding" or not source.kinds)
    return is_reached and not queries.shield(state, on, source)


def note_dp_bonuses(state: State) -> None:
    """In a game with `DP_FOR_DP`, before the table changes: two may then hold each other up."""
    state.upheld = frozenset(
        (piece.id, context.card)
        for piece in state.pieces()
        if "Dp" in piece.abilities
        for context, effect in in_force(state, "Dp", piece)
        if effect.is_dp_for_dp and context.piece is piece and _is_met(effect, context)
    )


def _is_met(effect: Persistent, context: Context) -> bool:
    assert effect.condition
    if not (effect.is_dp_for_dp and context.piece):
        return queries.holds(effect.condition, context)
    # Where its condition comes back to it, it counts as it did just now, and all else afresh.
    state, mark = context.state, (context.piece.id, context.card)
    if mark in state.deriving:
        return mark in state.upheld
    outer = state.deriving
    state.deriving = {mark, *(one for one in outer if one[1] != "Dp")}
    is_met = queries.holds(effect.condition, context)
    state.deriving = outer
    return is_met


def in_force(state: State, key: str, on: Piece | int) -> list[tuple[Context, Persistent]]:
    found = []
    from_anywhere = key in state.earshot.keys
    for piece in state.pieces() if from_anywhere or not isinstance(on, Piece) else [on]:
        if key not in piece.abilities:
            continue
        for effect, card, origin, _ in piece.abilities[key]:
            assert isinstance(effect, Persistent)
            if (
                (piece is on or not isinstance(effect.target, Ref))
                and is_during(effect.during, state, piece.owner)
                and works_in(effect.place, piece)
                and (origin == "own" or queries.is_digimon(state, piece))
            ):
                found.append((Context(state, piece.owner, card, piece, NO_EFFECT, origin), effect))
    for effect, card, _, _ in off_field(state, key) if key in state.vocabulary.off_field else ():
        assert isinstance(effect, Persistent)
        if is_during(effect.during, state, card.owner):
            found.append((Context(state, card.owner, card), effect))
    if key == "TreatAs":
        # The latest wins (15-8-2-5). One that is bound to a turn began anew with that turn.
        found.sort(key=lambda one: (one[1].during != "any", one[0].piece.id if one[0].piece else 0))
    return found


def _reaches(target: Ref | Pieces | Player, on: Piece | int, context: Context) -> bool:
    if not isinstance(on, Piece):
        return isinstance(target, Player) and on in context.seats(target.side)
    if isinstance(target, Ref):
        return on is context.piece
    return isinstance(target, Pieces) and queries.includes(target, on, context)


def _shielded(state: State, on: Piece | int, source: Source) -> bool:
    return isinstance(on, Piece) and queries.shield(state, on, source) is not None
