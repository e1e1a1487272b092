"""CR chapter 11: attacking."""

from collections.abc import Callable

from tutor.core.causes import caused_by
from tutor.core.decisions import DECLINE, Decision, Move, Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.effects import activation, doubts, queries
from tutor.dcg.effects.context import BY_RULE, Cause
from tutor.dcg.effects.running import ask_about
from tutor.dcg.effects.triggers import announce
from tutor.dcg.effects.waiting import anything_to_resolve, expire, fall_due, resolve_waiting
from tutor.dcg.events.attacks import (
    Attacked,
    AttackerGone,
    CheckCount,
    ChecksStop,
    NothingToPierce,
    NoWinWithoutChecks,
    Rush,
    StageBegan,
    TargetGone,
    WonByAttack,
)
from tutor.dcg.moves import Counter
from tutor.dcg.rules.battle import battle
from tutor.dcg.rules.blocking import block_timing
from tutor.dcg.rules.flow import ATTACK_FLOW
from tutor.dcg.rules.refusals import out_of_place
from tutor.dcg.rules.security import check_security, checks_of, is_fighting_fit
from tutor.dcg.state import AttackInProgress, Piece, State
from tutor.dcg.terms import AttackStage
from tutor.dcg.trees.actions import Attack
from tutor.dcg.trees.grants import Banned

ORDINARY = Attack()
"""An attack with no exception to the rules."""
BENT_BY = frozenset({
    "Ban attack", "Ban suspend", "Ban attack-player", "Ban attack-digimon", "Ban be-attacked",
    "Allow attack-unsuspended",
})  # fmt: skip
"""What the two checks below ask about, for such an attack."""
_TRANSITIONS = {stages: (rule, StageBegan(*stages)) for stages, rule in ATTACK_FLOW.items()}


def attacker_problem(state: State, piece: Piece, terms: Attack = ORDINARY) -> Refusal | None:
    face = piece.face
    if piece.owner != state.active:
        return refusal("CR 11-1-2", "not-the-turn-player")
    if state.attack:
        return refusal("CR 11-2-4", "attack-under-way")
    if piece.area != "battle":
        return refusal("CR 11-2-1", "not-in-battle-area", piece=face)
    if not queries.is_digimon(state, piece):
        return refusal("CR 11-2-1", "only-digimon-attack", piece=face)
    if piece.suspended and not terms.without_suspending:
        return refusal("CR 11-2-5", "attacker-is-suspended", piece=face)
    if piece.arrived == state.turn and not (terms.even_if_new or queries.has(state, piece, "Rush")):
        return refusal("CR 7-1-2-1", "played-this-turn", piece=face)
    if card := queries.ban(state, piece, "attack"):
        return refusal("CR 1-3-1", "forbidden", piece=face, what="attack", card=card)
    if not terms.without_suspending and (card := queries.ban(state, piece, "suspend")):
        return refusal("CR 11-2-5", "forbidden", piece=face, what="suspend", card=card)
    return None


def target_problem(
    state: State, attacker: Piece, target: Piece | None, terms: Attack = ORDINARY
) -> Refusal | None:
    """The target None is the opponent."""
    what: Banned = "attack-player" if target is None else "attack-digimon"
    if card := queries.ban(state, attacker, what, target):
        return refusal("CR 1-3-1", "forbidden", piece=attacker.face, what=what, card=card)
    if terms.at == ("digimon" if target is None else "player"):
        return refusal("CR 1-3-1", "effect-names-the-target", at=terms.at)
    if target is None:
        return None
    if target.owner == attacker.owner or not queries.is_digimon(state, target):
        return refusal("CR 11-2-7-1", "no-target", piece=target.face)
    if target.area != "battle":
        return refusal("CR 11-2-7-1", "target-is-breeding", piece=target.face)
    if card := queries.ban(state, target, "be-attacked", attacker):
        return refusal("CR 15-1-3", "forbidden", piece=target.face, what="be-attacked", card=card)
    if target.suspended or terms.unsuspended_too:
        return None
    if queries.allowance(state, attacker, "attack-unsuspended", target):
        return None
    if terms.blitz and queries.allowance(state, attacker, "blitz-unsuspended", target):
        return None
    return refusal("CR 11-2-7-1", "target-is-unsuspended", piece=target.face)


def declare(
    state: State,
    attacker: Piece,
    target: Piece | None,
    terms: Attack = ORDINARY,
    cause: Cause = BY_RULE,
) -> Procedure[None]:
    """11-2-8. The rest of the attack follows once no effect is left to resolve (11-1-4)."""
    if doubts.exist(state):
        involved = [attacker, target] if target else [attacker]
        if (yield from ask_about(state, ["attack"], involved)) or attacker.area != "battle":
            return
    if attacker.arrived == state.turn and not terms.even_if_new:
        yield Step("CR 16-15-1", Rush(attacker.face))
    state.attack = AttackInProgress(attacker, target)
    state.attacks += 1
    state.reactions = ()
    suspends = not terms.without_suspending
    attacker.suspended |= suspends
    state.attack.declared = Step(
        "CR 11-2-8-1",
        Attacked(
            attacker.owner, attacker.face, target=target.face if target else None, suspends=suspends
        ),
    )
    yield state.attack.declared
    if suspends:
        announce(state, "suspended", (attacker,), on=state.attack.declared)
    announce(state, "attacks", (attacker,), other=target, cause=cause, on=state.attack.declared)


def carry_out(state: State, attack: AttackInProgress) -> Procedure[None]:
    """11-1-3. Every timing comes, even if the attacker has gone (11-1-5)."""
    yield from caused_by(lambda: attack.steered or attack.declared, _go_through(state, attack))
    end = _enter(attack, "end")
    yield end
    announce(state, "attack-ends", (attack.attacker,), on=end)
    if state.scheduled:
        fall_due(state, "attack")
    if anything_to_resolve(state):
        yield from resolve_waiting(state)
    state.attack = None
    if state.scheduled:
        # What waited for a battle that never came is not carried into the next attack.
        state.scheduled = [one for one in state.scheduled if isinstance(one.due, int)]
    if state.lasting:
        yield from expire(state, "attack")
        yield from expire(state, "battle")


def _go_through(state: State, attack: AttackInProgress) -> Procedure[None]:
    for stage, timing in _TIMINGS:
        if attack.ended:
            break
        yield _enter(attack, stage)
        yield from timing(state, attack)
        if anything_to_resolve(state):
            yield from resolve_waiting(state)


def _enter(attack: AttackInProgress, stage: AttackStage) -> Step:
    rule, began = _TRANSITIONS[attack.stage, stage]
    attack.stage = stage
    return Step(rule, began, attack.declared)


def _counter_timing(state: State, attack: AttackInProgress) -> Procedure[None]:
    """11-3."""
    player = 1 - state.active

    def check(move: Move) -> Refusal | None:
        if isinstance(move, Counter):
            found = activation.find(state, player, move)
            return found if isinstance(found, Refusal) else None
        return None if move == DECLINE else out_of_place(state, move)

    moves = (*activation.moves(state, player, "counter"), DECLINE)
    # The window opens whenever a hidden card could answer it, or its absence would tell.
    discreet = "counter" in state.vocabulary.off_field and bool(state.areas[player].hand)
    facts = {"attacker": attack.attacker.face}
    move = yield Decision(
        player, "counter", "CR 11-3-1", moves, check, facts, DECLINE, discreet=discreet
    )
    if move != DECLINE:
        context = activation.find(state, player, move)
        assert not isinstance(context, Refusal)
        state.reactions += ("counter",)
        yield from activation.declare(context, "CR 15-16-14-1")


def _confirm(state: State, attack: AttackInProgress) -> Procedure[None]:
    """11-5."""
    attacker, target = attack.attacker, attack.target
    if doubts.exist(state) and not target and is_fighting_fit(state, attacker):
        yield from ask_about(state, ["checks"], [attacker])
    if not is_fighting_fit(state, attacker):
        yield Step("CR 11-2-7-4", AttackerGone(attacker.face), attacker.departure)
    elif target and not is_fighting_fit(state, target):
        yield Step("CR 11-2-6", TargetGone(target.face), target.departure)
        if attack.pierced:  # In a battle that an effect started (16-7-4).
            yield from _pierce(state, attack)
    elif target:
        yield _enter(attack, "battle")
        yield from battle(state, attacker, target)
        if attack.pierced and not attack.ended:
            yield from _pierce(state, attack)
    elif state.areas[1 - attacker.owner].security:
        yield _enter(attack, "security")
        yield from check_security(state, attack)
    elif checks_of(state, attacker):
        state.winner = attacker.owner
        yield Step("CR 11-5-1-2-1", WonByAttack(attacker.owner, attacker.face))
    else:
        yield Step("CR 16-4-4", CheckCount(attacker.face, checks=0, done=0))
        yield Step("CR 11-5-1-2-1", NoWinWithoutChecks(attacker.face))


def _pierce(state: State, attack: AttackInProgress) -> Procedure[None]:
    if doubts.exist(state):
        yield from ask_about(state, ["checks"], [attack.attacker])
    if not is_fighting_fit(state, attack.attacker):
        yield Step("CR 16-7-6", ChecksStop(attack.attacker.face), attack.attacker.departure)
    elif state.areas[1 - attack.attacker.owner].security:
        yield _enter(attack, "security")
        yield from check_security(state, attack)
    else:
        yield Step("CR 16-7-1", NothingToPierce(attack.attacker.face))


_Timing = Callable[[State, AttackInProgress], Procedure[None]]
_TIMINGS: tuple[tuple[AttackStage, _Timing], ...] = (
    ("counter", _counter_timing),
    ("block", block_timing),
    ("confirm", _confirm),
)
