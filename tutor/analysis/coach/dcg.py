"""The coach's eye for the Digimon Card Game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.analysis.coach.coach import Coach
from tutor.analysis.coach.risks import Risk, risk
from tutor.core.chance import Chance
from tutor.core.decisions import DECLINE, Choose, Move
from tutor.core.match import Match
from tutor.dcg.bot import worth
from tutor.dcg.bot.attacks import memory_for_attacking, winning_run
from tutor.dcg.bot.looking_ahead import played_out
from tutor.dcg.bot.targets import visible_cards
from tutor.dcg.effects import doubts
from tutor.dcg.moves import (
    Attack,
    Play,
    things_of,
)
from tutor.dcg.rules.redeal import redeal
from tutor.dcg.rules.refusals import BY_HAND_VERBS
from tutor.dcg.state import State
from tutor.dcg.terms import MEMORY_LIMIT, PLAYER
from tutor.dcg.view import View, view
from tutor.language.reasons import Reason

MUCH_MEMORY = 5
"""Passing hands over 3."""
_MOST_ALTERNATIVES = 40
_UNWORDED = ("first", "declare", *BY_HAND_VERBS)


class Outlook(NamedTuple):
    """How a move leaves its player."""

    memory: int
    can_be_beaten: bool
    """By the Digimon on the table, in the opponent's next turn."""
    deck: int


def risk_of(match: Match[State], move: Move) -> Risk | None:
    decision = match.decision
    assert decision
    seat = decision.player
    now = view(match.state, seat)
    if decision.kind == "block":
        return _not_blocking(now, seat) if move == DECLINE else None
    if decision.kind != "main":
        return None
    twin = redeal(match.state, seat, Chance(0))
    after = _outlook(now, twin, move)
    if after is None:
        return None
    is_sure = not doubts.about(twin, ("attack", "block", "checks", "leaving"), twin.pieces())
    if is_sure and after.memory < 0 and (run := winning_run(now, decision)) and move not in run:
        return risk("CR 11-5-1-2-1", "misses-win", decisive=True)
    if now.sides[seat].deck and not after.deck:
        return risk("CR 1-2-3-2", "empties-deck", decisive=True)
    if after.can_be_beaten and _could_be_safe(now, twin, move, after, decision.moves):
        return risk("CR 11-5-1-2-1", "can-be-beaten", decisive=True)
    if after.memory <= -MUCH_MEMORY:
        return risk("CR 6-1-4-1", "much-memory", memory=-after.memory)
    return None


def _not_blocking(now: View, seat: int) -> Risk | None:
    attack = now.attack
    if attack is None or attack.target is not None or now.sides[seat].security:
        return None
    attacker = next(p for p in now.sides[1 - seat].battle if p.id == attack.attacker)
    return risk("CR 12-1-1", "no-block", decisive=True) if attacker.checks else None


def _could_be_safe(
    now: View, twin: State, move: Move, after: Outlook, moves: Sequence[Move]
) -> bool:
    """Whether the move causes the danger, or ends the turn while another move would avert it."""
    if worth.lacking_against(now, now.active):
        return not (move.verb == "attack" and worth.can_win_now(now, now.active))
    if after.memory >= 0:
        return False
    others = (_outlook(now, twin, other) for other in moves[:_MOST_ALTERNATIVES])
    return any(other and not other.can_be_beaten for other in others)


def _outlook(now: View, twin: State, move: Move) -> Outlook | None:
    seat = now.active
    if isinstance(move, Attack) and move.target == PLAYER:
        # One deal of the security cards would be a guess, so the check itself is left out.
        own = now.sides[seat]
        attacker = next(piece for piece in own.battle if piece.id == move.attacker)
        leaves_post = worth.can_block(attacker) and not worth.has(attacker, "Reboot")
        lacking = worth.lacking_against(now, seat, blockers_less=leaves_post)
        memory = worth.memory_of(now, seat) - memory_for_attacking(attacker)
        return Outlook(max(memory, -MEMORY_LIMIT), not lacking, own.deck)
    outcome = played_out(twin, move)
    if outcome is None or (after := outcome.view).winner is not None:
        return None
    lacking = worth.lacking_against(after, seat)
    return Outlook(worth.memory_of(after, seat), not lacking, after.sides[seat].deck)


def in_words(match: Match[State], move: Move) -> Reason:
    assert match.decision
    decision, verb = match.decision, move.verb
    now = view(match.state, decision.player)
    known = {card.id: card.name for card in visible_cards(now)}
    known |= {piece.id: piece.definition.name for piece in worth.pieces_of(now)}
    things = (move.card,) if isinstance(move, Play) else things_of(move)
    names = tuple(known[thing] for thing in things if thing in known)
    if verb == "attack" and PLAYER in things:
        verb = "attack-player"
    elif verb == "decline":
        verb = f"no-{decision.kind}"
    elif verb in _UNWORDED or len(names) < len(things) or move == Choose(()):
        verb = "marked"
    return Reason(f"coach-do-{verb}", {"all": names, **dict(zip("abc", names, strict=False))})


def standing(state: State, seat: int) -> float:
    return worth.standing(replace(view(state, seat), winner=None), seat)


COACH = Coach[State](in_words, risk_of, standing)
