"""CR chapter 14: battles."""

from typing import Literal

from tutor.core.causes import following
from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import doubts, queries
from tutor.dcg.effects.context import IN_BATTLE
from tutor.dcg.effects.running import ask_about
from tutor.dcg.effects.triggers import announce
from tutor.dcg.effects.waiting import anything_to_resolve, expire, fall_due, resolve_waiting
from tutor.dcg.events.attacks import (
    AttackerGone,
    Battled,
    DpChange,
    Jamming,
    Outcome,
    Pierces,
    SecurityDigimonStays,
    TargetGone,
)
from tutor.dcg.rules import leaving
from tutor.dcg.state import Piece, State, Thing, face_of

_OUTCOME_RULES = {"won": "CR 14-2-1-1", "lost": "CR 14-2-1-2", "tied": "CR 14-2-1-3"}
_ICECLAD_RULES = {"won": "CR 16-35-4-1", "lost": "CR 16-35-4-2", "tied": "CR 16-35-4-3"}


def dp_in_battle(state: State, digimon: Thing) -> tuple[int, tuple[DpChange, ...]]:
    """With how it differs from what is printed."""
    changes: tuple[DpChange, ...] = ()
    if isinstance(digimon, Piece):
        parts = queries.dp_parts(state, digimon)
        total = parts[0].amount if parts else 0
        for amount, card, _ in parts[1:]:
            total += amount
            changes += (DpChange(digimon.face, amount, card),)
        return max(total, 0), changes
    for _, amount, card in queries.granted(state, digimon.owner, "SecurityDp"):
        changes += (DpChange(digimon, amount, card),) if amount else ()
    return queries.security_dp(state, digimon), changes


def battle(state: State, attacker: Piece, defender: Thing) -> Procedure[None]:
    """The battle of an attack, with all that it sets off (14-2-4, 14-2-5)."""
    yield from fight(state, attacker, defender)
    if anything_to_resolve(state):
        yield from resolve_waiting(state)
    if state.scheduled or state.lasting:
        fall_due(state, "battle")
        yield from expire(state, "battle")
        yield from resolve_waiting(state)


def fight(state: State, attacker: Piece, defender: Thing) -> Procedure[None]:
    """14-2. The defender is a Digimon, or the card of a Security Digimon."""
    if doubts.exist(state):
        yield from ask_about(state, ["dp", "battle"], [attacker, defender])
        if attacker.area is None:
            yield Step("CR 11-2-7-4", AttackerGone(attacker.face), attacker.departure)
            return
        if isinstance(defender, Piece) and defender.area is None:
            yield Step("CR 11-2-6", TargetGone(defender.face), defender.departure)
            return
    outer, state.battle = state.battle, (attacker, defender)
    rule, battled = _compare(state, attacker, defender)
    compared = Step(rule, battled)
    yield compared
    outcome = battled.outcome
    losers = [] if outcome == "won" else [attacker]
    if isinstance(defender, Piece):
        losers += [] if outcome == "lost" else [defender]
    else:
        if losers and queries.has(state, attacker, "Jamming"):
            losers = []
            yield Step("CR 16-9-1", Jamming(attacker.face), compared)
        if outcome != "lost":
            yield Step("CR 14-2-3", SecurityDigimonStays(defender), compared)
    if losers:
        deleted = yield from following(
            compared, leaving.delete(state, losers, IN_BATTLE, "CR 14-2-2")
        )
        if len(deleted) == 1 and isinstance(defender, Piece):
            yield from _after_victory(
                state, attacker if deleted[0] is defender else defender, deleted[0]
            )
    winner = {"won": attacker, "lost": defender}.get(outcome)
    if isinstance(winner, Piece) and winner.area:
        # Whether or not the loser was deleted.
        announce(state, "wins-battle", [winner], on=compared)
    state.battle = outer


def _compare(state: State, attacker: Piece, defender: Thing) -> tuple[str, Battled]:
    counted: Literal["dp", "cards"]
    changes: tuple[DpChange, ...]
    if isinstance(defender, Piece) and (
        queries.has(state, attacker, "Iceclad") or queries.has(state, defender, "Iceclad")
    ):
        rules, counted, changes = _ICECLAD_RULES, "cards", ()
        power, defence = len(attacker.cards) - 1, len(defender.cards) - 1
    else:
        power, own = dp_in_battle(state, attacker)
        defence, theirs = dp_in_battle(state, defender)
        rules, counted, changes = _OUTCOME_RULES, "dp", own + theirs
    outcome: Outcome = "won" if power > defence else "lost" if power < defence else "tied"
    event = Battled(
        attacker.owner, attacker.face, face_of(defender), power, defence, counted, changes, outcome
    )
    return rules[outcome], event


def _after_victory(state: State, winner: Piece, loser: Piece) -> Procedure[None]:
    attack = state.attack
    if winner.area:
        announce(
            state, "deletes-in-battle", [winner], other=loser, cause=IN_BATTLE, on=loser.departure
        )
        if attack and winner is attack.attacker and queries.has(state, winner, "Piercing"):
            attack.pierced = True
            attack.steered = Step("CR 16-7-2", Pierces(winner.face), loser.departure)
            yield attack.steered
