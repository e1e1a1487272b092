"""CR chapter 6: the turn."""

from collections.abc import Collection
from functools import cache, lru_cache

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import doubts, queries
from tutor.dcg.effects.context import BY_RULE
from tutor.dcg.effects.loops import watch_for_loop
from tutor.dcg.effects.running import ask_about
from tutor.dcg.effects.triggers import announce
from tutor.dcg.effects.waiting import anything_to_resolve, expire, fall_due, resolve_waiting
from tutor.dcg.events.effects import Forbidden
from tutor.dcg.events.turns import (
    DeckedOut,
    NoFirstDraw,
    PhaseBegan,
    Rebooted,
    TurnBegan,
    TurnEnding,
    TurnGoesOn,
    TurnProlonged,
    UnsuspendedAll,
)
from tutor.dcg.rules import attack, main_phase, moving, tolls
from tutor.dcg.rules.breeding import breeding_phase
from tutor.dcg.rules.flow import TURN_FLOW
from tutor.dcg.rules.setup import set_up
from tutor.dcg.state import Card, Piece, State
from tutor.dcg.terms import Phase
from tutor.dcg.trees.overrides import TurnEndsAt

# Steps can share an event, and finding one is faster than making it.
_phase_began, _turn_ending = cache(PhaseBegan), cache(TurnEnding)
_turn_began = lru_cache(TurnBegan)


def run(state: State) -> Procedure[None]:
    """Play on from the start of the state's phase. A main phase is already under way."""
    came_from = "end"
    if state.phase == "setup":
        yield from set_up(state)
        state.phase, came_from = "unsuspend", "setup"
    while True:
        if state.phase == "main" or (yield from _until_main_phase(state, came_from)):
            while True:
                while unfinished := _under_way(state):
                    yield from unfinished
                if state.memory_of(state.active) < 0 and (yield from _turn_ends(state)):
                    break
                if state.loop.count:
                    state.loop.reset()
                state.asked.clear()
                yield from main_phase.carry_out(state, (yield main_phase.menu(state)))
        yield from _hand_over(state)
        came_from = "end"


def _until_main_phase(state: State, came_from: str) -> Procedure[bool]:
    """False where the turn ends before that."""
    player = state.active
    if state.phase == "unsuspend":
        began = Step(TURN_FLOW[came_from, "unsuspend"], _turn_began(player, state.turn))
        yield began
        announce(state, "turn-starts", player=player, on=began)
        if _is_unsettled(state) and (yield from _turn_ends(state)):
            return False
        yield from _unsuspend(state)
        if _is_unsettled(state) and (yield from _turn_ends(state)):
            return False
        yield _enter(state, "draw")
    if state.phase == "draw":
        yield _draw(state)
        if _is_unsettled(state) and (yield from _turn_ends(state)):
            return False
        yield _enter(state, "breeding")
    if state.phase == "breeding":
        yield from breeding_phase(state)
        if _is_unsettled(state) and (yield from _turn_ends(state)):
            return False
        began = _enter(state, "main")
        yield began
        announce(state, "main-phase-starts", player=player, on=began)
    return True


def _enter(state: State, phase: Phase) -> Step:
    began = Step(TURN_FLOW[state.phase, phase], _phase_began(state.active, phase))
    state.phase = phase
    return began


def _unsuspend(state: State) -> Procedure[None]:
    """6-2-1, with the opponent's <Reboot> at the same time (16-11-5)."""
    own: list[Piece] = []
    rebooted: list[Piece] = []
    spared: Collection[Piece] = ()
    if doubts.exist(state) and (suspended := [one for one in state.pieces() if one.suspended]):
        spared = yield from ask_about(state, ["unsuspend"], suspended)
    for piece in state.pieces():
        if not piece.suspended or piece in spared:
            continue
        is_own = piece.owner == state.active
        if is_own or queries.has(state, piece, "Reboot"):
            if card := queries.ban(state, piece, "unsuspend") or _ban_in_phase(state, piece):
                yield Step("CR 15-1-3", Forbidden(piece.face, what="unsuspend", card=card))
            else:
                (own if is_own else rebooted).append(piece)
    if "UnsuspendToll" in state.vocabulary.keys:
        own = yield from tolls.paid_for(state, own)
    for piece in own + rebooted:
        piece.suspended = False
    faces = tuple([piece.face for piece in own]) if own else ()
    unsuspended = Step("CR 6-2-1", UnsuspendedAll(state.active, faces))
    yield unsuspended
    for piece in rebooted:
        yield Step("CR 16-11-1", Rebooted(piece.owner, piece.face))
    if own or rebooted:
        announce(state, "unsuspended", own + rebooted, on=unsuspended)


def _ban_in_phase(state: State, piece: Piece) -> Card | None:
    """One that lasts for a while means its player's phase. A persistent one stops <Reboot> too."""
    card = queries.ban(state, piece, "unsuspend-in-phase")
    is_for_a_while = card and any(one.source.card is card for one in state.lasting)
    return None if is_for_a_while and piece.owner != state.active else card


def _draw(state: State) -> Step:
    """6-3-1."""
    player = state.active
    if state.turn == 1:
        return Step("CR 6-3-1-1", NoFirstDraw(player))
    if drawn := moving.draw(state, player, 1, "CR 6-3-1", BY_RULE):
        return drawn
    state.winner = 1 - player
    return Step("CR 1-2-3-2", DeckedOut(player))


def _under_way(state: State) -> Procedure[None] | None:
    """What must be resolved next: waiting effects, and then an attack that was declared."""
    if (state.triggered or state.unchecked) and anything_to_resolve(state):
        return resolve_waiting(state)
    return attack.carry_out(state, state.attack) if state.attack else None


def _is_unsettled(state: State) -> bool:
    if (state.memory > 0 if state.active else state.memory < 0) or state.attack:
        return True
    return anything_to_resolve(state) if state.triggered or state.unchecked else False


def _turn_ends(state: State) -> Procedure[bool]:
    """6-1-4-1 and 6-6. Only when nothing is left to resolve does the memory count."""
    while unfinished := _under_way(state):
        yield from unfinished
    player = state.active
    if doubts.exist(state) and state.memory_of(player) < 0:
        yield from ask_about(state, ["turn-end"], state.areas[player].battle)
        while unfinished := _under_way(state):
            yield from unfinished
    if (memory := state.memory_of(player)) >= 0:
        return False
    may_go_on = "TurnEndsAt" in state.vocabulary.keys
    if may_go_on and (longer := _prolonged(state)):
        yield longer
        return False
    state.ending = True
    ending = Step(TURN_FLOW[state.phase, "end"], _turn_ending(player, memory), state.crossing)
    yield ending
    announce(state, "turn-ends", player=player, on=ending)
    if state.scheduled:
        fall_due(state, state.turn)
    while unfinished := _under_way(state):
        yield from unfinished
    state.ending = False
    if may_go_on and (longer := _prolonged(state)):
        yield longer
        return False
    if (memory := state.memory_of(player)) < 0:
        return True
    yield Step(TURN_FLOW["end", "same phase"], TurnGoesOn(player, memory, state.phase))
    return False


def _prolonged(state: State) -> Step | None:
    """The marker has crossed, but not as far as an effect asks."""
    for grant, _, card in queries.granted(state, state.active, "TurnEndsAt"):
        if isinstance(grant, TurnEndsAt) and 0 < state.memory_of(1 - state.active) < grant.memory:
            return Step("CR 1-3-1", TurnProlonged(state.active, card, grant.memory), state.crossing)
    return None


def _hand_over(state: State) -> Procedure[None]:
    if state.lasting:
        yield from expire(state, state.turn)
    if state.scheduled:
        # What was put off after the end of the turn came too late for it (Q2731). If it names a
        # player's turn, it waits for their next (Q4275).
        state.scheduled = [
            one._replace(due=state.turn + 2) if one.due == state.turn else one
            for one in state.scheduled
            if one.due != state.turn or one.later.end_of != "turn"
        ]
    state.uses, state.crossing = {}, None
    state.asked.clear()
    state.attacks, state.reactions = 0, ()
    state.turn += 1
    state.active = 1 - state.active
    state.phase = "unsuspend"
    yield from watch_for_loop(state, None)
