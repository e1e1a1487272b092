"""UB 5: the LP Phase, and its close."""

from tutor.core.causes import following
from tutor.core.decisions import DECLINE, Decision, Move, Procedure
from tutor.core.steps import Refusal, Step
from tutor.ultimate.cards import GainOnWinning, Level
from tutor.ultimate.events.lanes import (
    UbChildLeft,
    UbChildStays,
    UbDefeated,
    UbLoss,
    UbLostDirect,
    UbLostFight,
    UbLostTie,
    UbSettling,
)
from tutor.ultimate.events.rounds import (
    UbCleanedUp,
    UbFirstNext,
    UbFirstStays,
    UbRefillDeclined,
    UbRefilled,
    UbSupportEnded,
)
from tutor.ultimate.moves import REFILL
from tutor.ultimate.rules.checks import not_now
from tutor.ultimate.rules.life import gain_lp
from tutor.ultimate.rules.options import open_window, window
from tutor.ultimate.state import LANES, Loss, Result, Stack, State


def lp_phase(state: State) -> Procedure[str]:
    for lane in LANES[state.lane - 1 :]:
        if not state.results[lane - 1].losses:
            continue
        state.lane = lane
        decided = state.causes.get(lane)
        if state.stage == "start":
            open_window(state, first=state.first)
            yield Step("UB 5-1", UbSettling(lane), decided)
        yield from window(state)
        result = state.results[lane - 1]
        for loss in result.losses:
            side = state.sides[loss.player]
            side.lp = max(0, side.lp - loss.due)
        for loss in result.losses:
            state.last_loss = Step(*_loss(state, result, loss), decided)
            yield state.last_loss
        if not all(side.lp for side in state.sides):
            return "no-lp"
        if result.winner is not None:
            yield from following(decided, _defeat(state, 1 - result.winner))
            card = result.attacks[result.winner].card
            for ability in card.face.having(GainOnWinning):
                yield from following(
                    decided, gain_lp(state, result.winner, card, ability.amount, "UB 5-5")
                )
        state.stage = "start"
    return "lanes-settled"


def _loss(state: State, result: Result, loss: Loss) -> tuple[str, UbLoss]:
    lp = state.sides[loss.player].lp
    lost = loss.player, state.lane, loss.points, loss.due, bool(loss.reductions), lp
    if result.kind == "direct":
        return "UB 4-5", UbLostDirect(*lost, loss.card)
    if result.winner is None:
        return "UB 5-6", UbLostTie(*lost)
    return "UB 5-3", UbLostFight(*lost, loss.card, loss.entry)


def _defeat(state: State, seat: int) -> Procedure[None]:
    side, box = state.sides[seat], state.box_in(state.lane, seat)
    stack = side.stack(box)
    if stack.level is Level.CHILD:
        yield Step("UB 5-4", UbChildStays(seat, stack.top, box))
        return
    # A position may have a stack with no Child at its bottom, and then nothing stays.
    child = stack.cards[-1:] if stack.cards[-1].face.level is Level.CHILD else ()
    gone = stack.cards[: len(stack.cards) - len(child)]
    side.boxes[box - 1] = Stack(child) if child else None
    side.dark_area += gone
    yield Step("UB 5-4", UbDefeated(seat, gone, box))
    if child:
        yield Step("UB 7-26", UbChildLeft(seat, child[0], box))


def close_of_round(state: State) -> Procedure[str]:
    if state.stage == "start":
        state.stage = "actions"
        for seat in state.order:
            yield from _clean_up(state, seat)
    for seat in state.order[state.order.index(state.active) :]:
        state.active = seat
        if not state.side.net_ocean:
            yield from _offer_refill(state)
    state.first_because = _next_first(state)
    yield state.first_because
    state.round += 1
    return "next-round"


def _clean_up(state: State, seat: int) -> Procedure[None]:
    side = state.sides[seat]
    side.boxes = [stack and Stack(stack.cards) for stack in side.boxes]
    if used := tuple(slot.card for slot in side.slots if slot.used):
        side.slots = [slot for slot in side.slots if not slot.used]
        side.dark_area += used
        yield Step("UB 7-19", UbCleanedUp(seat, used))
    if card := side.support:
        side.support = None
        side.dark_area.append(card)
        yield Step("UB 7-17", UbSupportEnded(seat, card))


def _offer_refill(state: State) -> Procedure[None]:
    seat, side = state.active, state.side
    moves = (REFILL, DECLINE)

    def check(move: Move) -> Refusal | None:
        return None if move in moves else not_now(move)

    facts = {"dark_area": len(side.dark_area), "hand": len(side.hand)}
    move = yield Decision(seat, "ub-refill", "UB 5-7", moves, check, facts, default=DECLINE)
    if move == DECLINE:
        yield Step("UB 7-27", UbRefillDeclined(seat))
        return
    dark_area, hand = side.dark_area, side.hand
    side.net_ocean, side.dark_area, side.hand = dark_area + hand, [], []
    state.chance.shuffle(side.net_ocean)
    yield Step("UB 5-7", UbRefilled(seat, len(side.net_ocean), len(dark_area), len(hand)))


def _next_first(state: State) -> Step:
    wins = [sum(result.winner == seat for result in state.results) for seat in (0, 1)]
    state.results, state.causes, state.last_loss = (), {}, None
    if wins[0] == wins[1]:
        return Step("UB 7-4", UbFirstStays(state.first, wins=wins[0]))
    state.first = wins.index(max(wins))
    return Step("UB 5-8", UbFirstNext(state.first, wins=max(wins), other=min(wins)))
