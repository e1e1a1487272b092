"""UB 4: the Battle Phase."""

from tutor.core.causes import following
from tutor.core.decisions import Decision, Move, Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.ultimate.events.lanes import (
    UbAttack,
    UbBonus,
    UbDirectAttack,
    UbFight,
    UbFightWon,
    UbGuarded,
    UbHeld,
    UbLaneEmpty,
    UbPower,
    UbTied,
)
from tutor.ultimate.moves import Attack, Hold, Use
from tutor.ultimate.rules.checks import not_now
from tutor.ultimate.rules.options import open_window, window
from tutor.ultimate.rules.power import lane_result
from tutor.ultimate.state import LANES, Result, State, facing_box


def battle_phase(state: State) -> Procedure[str]:
    for lane in LANES[state.lane - 1 :]:
        state.lane = lane
        outlook = lane_result(state, lane)
        if outlook.kind == "fight":
            yield from _fight(state, outlook)
        elif outlook.kind == "direct":
            yield from _direct_attack(state, outlook)
        else:
            state.results += (outlook,)
            yield Step("UB 7-24", UbLaneEmpty(lane))
        state.stage = "start"
    return "lanes-decided"


def _fight(state: State, outlook: Result) -> Procedure[None]:
    lane = state.lane
    if state.stage == "start":
        open_window(state, first=1 - state.first)
        yield from _meet(state, outlook)
    yield from window(state)
    result = lane_result(state, lane)
    met, counted = state.causes.get(lane), {}
    for seat in state.order:
        counted[seat] = yield from following(met, _count_power(state, result, seat))
    state.results += (result,)
    if result.winner is None:
        yield state.note(
            lane,
            Step("UB 4-3", UbTied(lane, result.attacks[0].power), counted[0] or counted[1] or met),
        )
        return
    won, lost = result.attacks[result.winner], result.attacks[1 - result.winner]
    # A Guard decides a fight whatever else was added.
    decisive = counted[1 - result.winner] if lost.guarded else counted[result.winner]
    yield state.note(
        lane,
        Step(
            "UB 4-3",
            UbFightWon(
                result.winner, lane, won.card, won.power, other=lost.card, other_power=lost.power
            ),
            decisive or met,
        ),
    )


def _meet(state: State, outlook: Result) -> Procedure[None]:
    first, second = (outlook.attacks[seat].card for seat in state.order)
    lane = state.lane
    met = Step("UB 4-1", UbFight(state.first, lane, first, other=second, box=facing_box(lane)))
    yield state.note(lane, met)
    for seat in state.order:
        attack, other = outlook.attacks[seat], outlook.attacks[1 - seat].card
        yield Step(
            "UB 7-20", UbAttack(seat, attack.card, other, attack.letter, power=attack.printed), met
        )


def _count_power(state: State, result: Result, seat: int) -> Procedure[Step | None]:
    """Returns the step that settles the power, where it isn't the printed one."""
    attack, lane = result.attacks[seat], state.lane
    card, last = attack.card, None
    for source, amount in attack.bonuses:
        own = source is card
        bonus = UbBonus(seat, lane, card, source, own, amount)
        last = Step("UB 7-16" if own else "UB 4-4", bonus, state.causes.get(source))
        yield last
    if attack.bonuses or attack.changed_by:
        changed = state.causes.get(attack.changed_by) if attack.changed_by else None
        power = UbPower(seat, lane, card, attack.letter, attack.printed, attack.unguarded)
        last = Step("UB 7-22", power, last or changed)
        yield last
    if attack.guarded:
        guard = result.attacks[1 - seat]
        changed = state.causes.get(guard.changed_by) if guard.changed_by else None
        last = Step("UB 7-21", UbGuarded(seat, lane, card, guard.card, attack.unguarded), changed)
        yield last
    return last


def _direct_attack(state: State, outlook: Result) -> Procedure[None]:
    (loss,) = outlook.losses
    seat = state.active = 1 - loss.player
    box = state.box_in(state.lane, seat)
    attack, hold = moves = Attack(box), Hold(box)

    def check(move: Move) -> Refusal | None:
        if isinstance(move, Use):
            return refusal("UB 7-24", "ub-no-options-in-direct-attack")
        return None if move in moves else not_now(move)

    facts = {"lane": state.lane, "box": box, "card": loss.card, "points": loss.points}
    move = yield Decision(seat, "ub-direct-attack", "UB 7-24", moves, check, facts, default=attack)
    if move == hold:
        state.results += (Result("held"),)
        yield Step("UB 7-24", UbHeld(seat, state.lane, box, loss.card, loss.points))
    else:
        state.results += (outlook,)
        yield state.note(
            state.lane,
            Step("UB 4-5", UbDirectAttack(seat, state.lane, box, loss.card, loss.points)),
        )
