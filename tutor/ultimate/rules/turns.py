"""The turns of the Preparation and Evolution Phases: their menus, and who has one when (UB 7-7)."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from tutor.core.decisions import Decision, Move, Procedure
from tutor.core.steps import Refusal, Step, Term
from tutor.ultimate.cards import DigimonCard, Level
from tutor.ultimate.events.rounds import UbDone, UbTurn
from tutor.ultimate.moves import (
    DONE,
    DRAW,
    EVOLVE_ALL,
    Discard,
    Evolve,
    GiveSupport,
    MoveStack,
    PlaceChild,
    Plan,
    SetOption,
    Use,
)
from tutor.ultimate.rules import evolution, moving, options, preparation
from tutor.ultimate.rules.checks import legal, not_now
from tutor.ultimate.state import BOXES, State, distinct


class Menu(NamedTuple):
    kind: str
    opening_stage: str
    check: Callable[[State, Move], Refusal | None]
    candidates: Callable[[State], list[Move]]
    """Every move that might be legal. The checks have the last word."""


# The same moves are listed again and again, and finding one is faster than making it.
_discarding, _placing = cache(Discard), cache(PlaceChild)
_planning, _moving = cache(Plan), cache(MoveStack)


def _preparation_moves(state: State) -> list[Move]:
    side = state.side
    hand = distinct(side.hand)
    moves: list[Move] = []
    if state.stage == "renewal":
        # Discarding several at once is legal too, and does the same as one after another.
        in_slots = distinct(slot.card for slot in side.slots)
        moves += [_discarding((card.id,)) for card in (*hand, *in_slots)]
        moves.append(DRAW)
    occupied = side.occupied()
    for card in hand:
        if not isinstance(card, DigimonCard):
            moves.append(SetOption(card.id))
        elif card.face.level is Level.CHILD:
            moves += [_placing(card.id, box) for box in BOXES]
        else:
            moves += [_planning(card.id, box) for box in occupied]
    return moves + options.timely_uses(state)


def _evolution_moves(state: State) -> list[Move]:
    side = state.side
    occupied = side.occupied()
    moves: list[Move] = [Evolve(box) for box in occupied if side.plans[box - 1]]
    if moves:
        moves.append(EVOLVE_ALL)
    evolved = [box for box in occupied if side.stack(box).level is not Level.CHILD]
    moves += [_moving(box, to) for box in evolved for to in BOXES if to != box]
    able = (card for card in side.hand if isinstance(card, DigimonCard) and card.face.abilities)
    moves += [GiveSupport(card.id, box) for card in distinct(able) for box in occupied]
    return moves + options.timely_uses(state)


def _check_preparation(state: State, move: Move) -> Refusal | None:
    match move:
        case Plan():
            return preparation.check_plan(state, move.card, move.box)
        case PlaceChild():
            return preparation.check_place(state, move.card, move.box)
        case Discard():
            return preparation.check_discard(state, *move.cards)
        case SetOption():
            return preparation.check_set(state, move.card)
        case Use():
            return options.check_use(state, move)
    if move == DRAW:
        return preparation.check_draw(state)
    return None if move == DONE else not_now(move)


def _check_evolution(state: State, move: Move) -> Refusal | None:
    match move:
        case Evolve():
            return evolution.check_evolve(state, move.box)
        case MoveStack():
            return moving.check_move(state, move.box, move.to)
        case GiveSupport():
            return evolution.check_support(state, move.card, move.box)
        case Use():
            return options.check_use(state, move)
    return None if move == DONE else not_now(move)


def _carry_out(state: State, move: Move) -> Procedure[None]:
    match move:
        case Discard():
            return preparation.discard(state, *move.cards)
        case PlaceChild():
            return preparation.place(state, move.card, move.box)
        case SetOption():
            return preparation.set_option(state, move.card)
        case Plan():
            return preparation.plan(state, move.card, move.box)
        case Use():
            return options.use(state, move)
        case Evolve():
            return evolution.evolve(state, move.box)
        case MoveStack():
            return moving.move(state, move.box, move.to)
        case GiveSupport():
            return evolution.support(state, move.card, move.box)
    assert move == DRAW
    return preparation.draw(state)


_PREPARATION = Menu("ub-preparation", "renewal", _check_preparation, _preparation_moves)
_EVOLUTION = Menu("ub-evolution", "actions", _check_evolution, _evolution_moves)


def preparation_phase(state: State) -> Procedure[str]:
    for _ in state.order[state.order.index(state.active) :]:
        yield from _turn(state, _PREPARATION)
        state.active, state.stage = 1 - state.active, "start"
    yield from preparation.turn_up_children(state, "UB 7-6")
    return "both-done"


def evolution_phase(state: State) -> Procedure[str]:
    for _ in state.order[state.order.index(state.active) :]:
        yield from _turn(state, _EVOLUTION)
        yield from evolution.discard_leftover_plans(state)
        state.active, state.stage = 1 - state.active, "start"
    return "both-done"


def _turn(state: State, menu: Menu) -> Procedure[None]:
    seat, phase = state.active, Term(f"ub-phase-{state.phase}")
    if state.stage == "start":
        state.stage = menu.opening_stage
        yield Step("UB 7-7", UbTurn(seat, phase, is_first=seat == state.first), state.first_because)
    check = partial(menu.check, state)
    while True:
        moves = [*legal(menu.candidates(state), check), DONE]
        facts = {"stage": state.stage}
        move = yield Decision(seat, menu.kind, "UB 7-7", moves, check, facts, checkpoint=True)
        if move == DONE:
            yield Step("UB 7-7", UbDone(seat, phase))
            return
        yield from _carry_out(state, move)
