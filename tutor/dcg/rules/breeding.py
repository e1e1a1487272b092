"""The breeding phase: hatching and moving (CR 4-17, 4-18, 6-4)."""

from functools import cache, partial

from tutor.core.decisions import Decision, Move, Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.effects import queries
from tutor.dcg.effects.triggers import announce
from tutor.dcg.events.pieces import Hatched, Moved, MovedBack
from tutor.dcg.events.turns import BreedingSkipped
from tutor.dcg.moves import HATCH, MOVE, SKIP
from tutor.dcg.rules.refusals import out_of_place
from tutor.dcg.state import Piece, State

_skipped = cache(BreedingSkipped)


def breeding_phase(state: State) -> Procedure[None]:
    player = state.active
    areas = state.areas[player]
    action = MOVE if areas.breeding else HATCH
    moves = (SKIP,) if _problem(state, action) else (action, SKIP)
    move = yield Decision(player, "breeding", "CR 6-4-1", moves, partial(_problem, state))
    if move == HATCH:
        yield hatch(state, player)
    elif move == MOVE:
        yield move_out(state, areas.breeding[0])
    else:
        yield Step("CR 6-4-1-3", _skipped(player, len(moves) > 1))


def _problem(state: State, move: Move) -> Refusal | None:
    areas = state.areas[state.active]
    if move == MOVE:
        if not areas.breeding:
            return refusal("CR 6-4-1-2", "nothing-to-move")
        return move_problem(state, areas.breeding[0])
    if move == HATCH:
        if areas.breeding:
            return refusal("CR 4-18-3", "breeding-area-taken", piece=areas.breeding[0].face)
        return None if areas.eggs else refusal("CR 4-18-2", "no-eggs")
    return None if move == SKIP else out_of_place(state, move)


def hatch(state: State, player: int) -> Step:
    piece = state.new_piece((state.areas[player].eggs.pop(0),), "breeding")
    step = Step("CR 4-18-1", Hatched(player, piece.face))
    announce(state, "hatched", (piece,), player=player, on=step)
    return step


def move_problem(state: State, piece: Piece) -> Refusal | None:
    if queries.information(state, piece).dp is None:
        return refusal("CR 4-17-2", "no-dp-to-move", piece=piece.face)
    if banning := queries.ban(state, piece.owner, "move", piece):
        return refusal("CR 15-1-3", "forbidden-to-player", what="move", card=banning)
    return None


def move_out(state: State, piece: Piece) -> Step:
    areas = state.areas[piece.owner]
    areas.breeding.remove(piece)
    areas.battle.append(piece)
    piece.area, state.earshot.stirred = "battle", True
    if "egg" in piece.cards[-1].definition.kinds:
        piece.arrived = 0  # Hatching is no playing, so it may attack in the same turn (Q959).
    step = Step("CR 4-17-1", Moved(piece.owner, piece.face))
    announce(state, "moved", (piece,), player=piece.owner, on=step)
    return step


def move_back(state: State, piece: Piece) -> Step:
    announce(state, "leaves", (piece,), on=None)
    areas = state.areas[piece.owner]
    areas.battle.remove(piece)
    areas.breeding.append(piece)
    piece.area, state.earshot.stirred = "breeding", True
    step = Step("CR 4-17-1", MovedBack(piece.owner, piece.face))
    announce(state, "moved", (piece,), player=piece.owner, on=step)
    return step
