"""The coach's eye for Ultimate Battle. It has no memory: LP and cards are at stake."""

from tutor.analysis.coach.coach import Coach
from tutor.analysis.coach.risks import Risk, risk
from tutor.analysis.opponent import Bot
from tutor.core.chance import Chance
from tutor.core.decisions import DECLINE, Move
from tutor.core.match import Match
from tutor.language.reasons import Reason
from tutor.ultimate.bot.lanes import LEVEL, after_move
from tutor.ultimate.moves import DONE, PlaceChild, Plan, boxes_of, cards_of
from tutor.ultimate.rules.evolution import is_in_vain, planned_onto
from tutor.ultimate.rules.redeal import redeal
from tutor.ultimate.state import State
from tutor.ultimate.view import View, view_of


def risk_of(match: Match[State], move: Move) -> Risk | None:
    decision = match.decision
    assert decision
    seat = decision.player
    now = view_of(match.state, seat)
    own = now.sides[seat]
    if move.verb == "hold" and _beaten(now) == 1 - seat:
        return risk("UB 4-5", "ub-misses-win", decisive=True)
    if move in (DONE, DECLINE) and decision.kind != "ub-refill":
        better = Bot("real").choose(match).move
        if better != move and _beaten(now) == seat:
            return risk("UB 6-1", "ub-can-be-beaten", decisive=True, lp=own.lp)
        if better.verb == "evolve":
            return risk("UB 7-13", "ub-plan-is-lost")
    elif decision.kind == "ub-evolution" and _beaten(now) != seat:
        after = after_move(redeal(match.state, seat, Chance(0)), move)
        if _beaten(view_of(after, seat)) == seat:
            return risk("UB 6-1", "ub-can-be-beaten", decisive=True, lp=own.lp)
    elif isinstance(move, PlaceChild) and len(stack := own.boxes[move.box - 1].cards) > 1:
        return risk("UB 2-2", "ub-replaces-evolved", card=stack[0])
    elif isinstance(move, Plan) and is_in_vain(side := match.state.sides[seat], move):
        below = planned_onto(side, move)
        return risk("UB 7-8", "ub-plan-unfit", card=side.in_hand(move.card), below=below)
    return None


def _beaten(now: View) -> int | None:
    """The seat whose LP run out in this round, if the lanes end as they stand (UB 7-25)."""
    lp = [side.lp for side in now.sides]
    settled = now.lane - 1 if now.phase == "lp" and now.lane else 0
    for lane in now.lanes[settled:]:
        for loss in lane.result.losses if lane.result else ():
            lp[loss.player] -= loss.due
        if min(lp) <= 0:
            return lp.index(min(lp)) if max(lp) > 0 else None
    return None


def in_words(match: Match[State], move: Move) -> Reason:
    assert match.decision
    own = view_of(match.state, match.decision.player).sides[match.decision.player]
    held = (*own.hand, *own.starters, *(slot.card for slot in own.slots))
    known = {card.id: card.name for card in held if card}
    verb, cards, boxes = move.verb, cards_of(move), boxes_of(move)
    if verb == "pay":
        return Reason("coach-do-marked", {})
    if verb in ("use", "evolve"):
        verb += f"-{len(boxes)}"
    facts = dict(zip(("box", "to"), boxes, strict=False))
    return Reason(f"coach-do-ub-{verb}", {"card": tuple(known[one] for one in cards), **facts})


def standing(state: State, seat: int) -> float:
    own, theirs = (
        side.lp + LEVEL * sum(stack.level for stack in side.boxes if stack)
        for side in (state.sides[seat], state.sides[1 - seat])
    )
    return own - theirs


COACH = Coach[State](in_words, risk_of, standing)
