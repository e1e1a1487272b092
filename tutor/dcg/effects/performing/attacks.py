"""Effects that start an attack, turn it aside or end it (CR 11-2, 15-15-1)."""

from dataclasses import replace

from tutor.core.decisions import Choose, Decision, Move, Pick, Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.running import hindrance, is_possible, objection, perform, works_on
from tutor.dcg.effects.selecting import select, select_usable
from tutor.dcg.effects.triggers import announce
from tutor.dcg.events.attacks import AttackCutShort, NoSecondAttack, Redirected
from tutor.dcg.events.effects import NothingToDo
from tutor.dcg.rules import attack
from tutor.dcg.rules.refusals import out_of_place
from tutor.dcg.rules.security import is_fighting_fit
from tutor.dcg.state import Piece, State, Thing
from tutor.dcg.terms import PLAYER
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.targets import THIS, Player


@perform.register
def _(action: do.Attack, context: Context) -> Procedure[bool]:
    state = context.state
    if state.attack:
        yield Step("CR 11-2-4", NoSecondAttack(context.card))
        return False
    for attacker in (yield from select_usable(action.target, action, context))[:1]:
        assert isinstance(attacker, Piece)
        terms = _widened(action, attacker, context)
        target = yield from choose_target(terms, attacker, context)
        yield from attack.declare(state, attacker, target, terms, context.cause)
        return True
    return False


@works_on.register
def _(action: do.Attack, thing: Thing, context: Context) -> bool:
    state = context.state
    if not isinstance(thing, Piece) or attack.attacker_problem(state, thing, action):
        return False
    return bool(_targets(state, thing, _widened(action, thing, context)))


def _widened(action: do.Attack, attacker: Piece, context: Context) -> do.Attack:
    is_vortex = context.cause.keyword == "Vortex"
    if is_vortex and queries.allowance(context.state, attacker, "vortex-player"):
        return replace(action, at="any")
    return action


@hindrance.register
def _(action: do.Attack, context: Context) -> Refusal | None:
    piece = context.piece if action.target == THIS else None
    return attack.attacker_problem(context.state, piece, action) if piece else None


@objection.register
def _(action: do.Attack, thing: Thing, context: Context) -> Refusal | None:
    if not isinstance(thing, Piece):
        return None
    return attack.attacker_problem(context.state, thing, action)


def _targets(state: State, attacker: Piece, terms: do.Attack) -> dict[int, Piece | None]:
    everyone = {
        PLAYER: None,
        **{piece.id: piece for piece in state.areas[1 - attacker.owner].battle},
    }
    return {
        target_id: target
        for target_id, target in everyone.items()
        if not attack.target_problem(state, attacker, target, terms)
    }


def choose_target(action: do.Attack, attacker: Piece, context: Context) -> Procedure[Piece | None]:
    state = context.state
    targets = _targets(state, attacker, action)

    def check(move: Move) -> Refusal | None:
        if not isinstance(move, Choose):
            return out_of_place(state, move)
        if len(move.things) != 1:
            return refusal("CR 11-2-7-1", "wrong-count", fewest=1, most=1)
        target = state.find(move.things[0])
        if isinstance(target, Piece):
            return attack.target_problem(state, attacker, target, action)
        if move.things[0] == PLAYER:
            return attack.target_problem(state, attacker, None, action)
        return refusal("CR 11-2-7-1", "no-such-target")

    moves = [Choose((target_id,)) for target_id in targets]
    facts = {"purpose": "attack-target", "fewest": 1, "most": 1, "card": attacker.face}
    pick = Pick(tuple(targets), 1, 1, ordered=False)
    move = yield Decision(attacker.owner, "choose", "CR 11-2-7-1", moves, check, facts, pick=pick)
    return targets[move.things[0]]


@perform.register
def _(action: do.Redirect, context: Context) -> Procedure[bool]:
    state, current = context.state, context.state.attack
    if current is None or not is_possible(action, context, False):
        yield Step("CR 1-3-2", NothingToDo(context.card, action, holder=context.player))
        return False
    target = None
    if not isinstance(action.target, Player):
        only = _new_targets(action, context).__contains__
        chosen = (yield from select(action.target, action, context, only=only))[0]
        assert isinstance(chosen, Piece)
        target = chosen
    # It works on Digimon that effects don't affect, too (11-2-7-5).
    current.target = target
    redirected = Step(
        "CR 11-2-7-2",
        Redirected(
            current.attacker.owner, current.attacker.face, target=target.face if target else None
        ),
    )
    yield redirected
    current.steered = redirected
    announce(
        state,
        "target-changed",
        [current.attacker],
        other=target,
        cause=context.cause,
        on=redirected,
    )
    return True


@is_possible.register
def _(action: do.Redirect, context: Context, whole: bool) -> bool:
    """11-2-7-3, 11-2-7-4."""
    state, current = context.state, context.state.attack
    if current is None or not is_fighting_fit(state, current.attacker):
        return False
    if queries.ban(state, current.attacker, "be-redirected"):
        return False
    if isinstance(action.target, Player):
        return current.target is not None
    return bool(_new_targets(action, context))


def _new_targets(action: do.Redirect, context: Context) -> list[Thing]:
    current = context.state.attack
    assert current and not isinstance(action.target, Player)
    return [
        piece
        for piece in queries.members(action.target, context)
        if isinstance(piece, Piece) and is_fighting_fit(context.state, piece)
        if piece is not current.target and piece.owner != current.attacker.owner
    ]


@perform.register
def _(action: do.EndAttack, context: Context) -> Procedure[bool]:
    current = context.state.attack
    if current is None:
        yield Step("CR 1-3-2", NothingToDo(context.card, action, holder=context.player))
        return False
    current.ended = True
    yield Step("CR 15-15-1-1", AttackCutShort(context.card))
    return True
