"""CR 6-5: the actions of the main phase. One check serves legality and "why not?"."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.core.decisions import Decision, Move, Procedure
from tutor.core.steps import Refusal, refusal
from tutor.dcg.effects import activation, doubts
from tutor.dcg.events.costs import Passed
from tutor.dcg.moves import (
    PASS,
    Activate,
    Attack,
    Burst,
    Digivolve,
    Dna,
    Fuse,
    Link,
    Play,
    Use,
    things_of,
)
from tutor.dcg.rules import attack, by_hand, digivolution, linking, memory, options, playing
from tutor.dcg.rules import special_digivolution as special
from tutor.dcg.rules.legal_moves import card_and_attack_moves
from tutor.dcg.rules.refusals import out_of_place
from tutor.dcg.state import Card, Piece, State, Thing
from tutor.dcg.terms import PLAYER

PASSING_GIVES = 3
_PASSED = [Passed(seat, memory=-PASSING_GIVES) for seat in (0, 1)]

_HAND_RULES = {
    "play": "CR 6-5-1-1-1",
    "digivolve": "CR 6-5-1-2-1",
    "dna": "CR 6-5-1-2-2",
    "burst": "CR 6-5-1-2-3",
    "fuse": "CR 6-5-1-2-4",
    "use": "CR 6-5-1-3-1",
    "link": "CR 6-5-1-4-1",
}


def menu(state: State) -> Decision:
    check = partial(problem, state)
    moves = card_and_attack_moves(state, check)
    if "main" in state.vocabulary.keys:
        moves += activation.moves(state, state.active, "main")
    moves.append(PASS)
    decision = Decision(state.active, "main", "CR 6-5-1", moves, check)
    decision.checkpoint = True
    return decision


def problem(state: State, move: Move) -> Refusal | None:
    match move:
        case Attack():
            attacker = state.find(move.attacker)
            wrong = _attack_problem(state, attacker, move.target)
            return wrong and doubts.qualified(state, wrong, [attacker])
        case Activate():
            found = activation.find(state, state.active, move)
            return found if isinstance(found, Refusal) else None
    if move.verb in _HAND_RULES:
        things = [state.find(one) for one in things_of(move)]
        own = [thing for thing in things if thing and thing.owner == state.active]
        if len(own) < len(things):
            return refusal(_HAND_RULES[move.verb], "not-yours")
        wrong = _card_problem(state, move, own)
        return wrong and doubts.qualified(state, wrong, own)
    if move.verb in by_hand.VERBS:
        planned = by_hand.plan(state, state.active, move)
        return planned if isinstance(planned, Refusal) else None
    return None if move == PASS else out_of_place(state, move)


def carry_out(state: State, move: Move) -> Procedure[object]:
    """A move in which `problem` finds nothing, so each id is of the kind that it should be."""
    if move == PASS:
        return _pass(state)
    find: Callable[[int], Any] = state.find
    match move:
        case Play():
            return playing.play_from_hand(state, find(move.card), list(map(find, move.materials)))
        case Attack():
            return attack.declare(state, find(move.attacker), find(move.target))
        case Digivolve():
            piece, card = find(move.piece), find(move.card)
            cost = digivolution.costs(state, piece, card)[0] if move.cost is None else move.cost
            happening = digivolution.would_digivolve(state, [piece], card, cost)
            return digivolution.digivolve(state, happening)
        case Use():
            return options.use(state, options.would_use(state, find(move.card)))
        case Dna():
            return special.dna(state, (find(move.piece), find(move.partner)), find(move.card))
        case Burst():
            return special.burst(state, find(move.piece), find(move.card), find(move.tamer))
        case Fuse():
            return special.fuse(state, find(move.piece), find(move.card), find(move.link))
        case Link():
            thing = find(move.thing)
            return linking.link(state, thing, linking.would_link(state, thing, find(move.host)))
        case Activate():
            effect = activation.find(state, state.active, move)
            assert not isinstance(effect, Refusal)
            return activation.declare(effect, "CR 15-8-4-2")
    by_hand_move = by_hand.plan(state, state.active, move)
    assert not isinstance(by_hand_move, Refusal)
    return by_hand_move


def _attack_problem(state: State, attacker: Thing | None, target_id: int) -> Refusal | None:
    if not isinstance(attacker, Piece):
        return refusal("CR 11-2-1", "not-your-piece")
    target = state.find(target_id)
    foe = target if isinstance(target, Piece) else None
    if foe is None and target_id != PLAYER:
        return refusal("CR 11-2-7-1", "no-such-target")
    return attack.attacker_problem(state, attacker) or attack.target_problem(state, attacker, foe)


def _card_problem(state: State, move: Move, things: list[Thing]) -> Refusal | None:
    hand = state.areas[state.active].hand
    match move, *things:
        case Play(), Card() as card, *_ if card in hand:
            return playing.problem(state, card, things[1:])
        case Digivolve(cost=cost), Piece() as piece, Card() as card if card in hand:
            return digivolution.problem(state, piece, card, cost)
        case Use(), Card() as card if card in hand:
            return options.problem(state, options.would_use(state, card))
        case Dna(), Piece() as one, Piece() as two, Card() as card if card in hand:
            return special.dna_problem(state, (one, two), card)
        case Burst(), Piece() as piece, Card() as card, Piece() as tamer if card in hand:
            return special.burst_problem(state, piece, card, tamer)
        case Fuse(), Piece() as piece, Card() as card, Card() as link if card in hand:
            return special.fusion_problem(state, piece, card, link)
        case Link(), _, Piece() as host if things[0] in hand or isinstance(things[0], Piece):
            for thing in things:
                if isinstance(thing, Piece) and thing.area != "battle":
                    return refusal("CR 6-5-1-4-1", "not-in-battle-area", piece=thing.face)
            return linking.problem(state, linking.would_link(state, things[0], host))
    return refusal(_HAND_RULES[move.verb], "not-in-hand")


def _pass(state: State) -> Procedure[None]:
    player = state.active
    memory.shift(state, player, -PASSING_GIVES - state.memory_of(player))
    yield memory.moved(state, "CR 6-5-1-7-1", _PASSED[player])
