"""UB 3: evolving and support. Moving is in `moving.py`."""

from collections.abc import Sequence
from itertools import product

from tutor.core.causes import following
from tutor.core.decisions import Procedure
from tutor.core.steps import Refusal, Secret, Step, refusal
from tutor.ultimate.cards import (
    Cost,
    DigimonCard,
    GainOnEvolving,
    Level,
    NoWaiver,
    OptionCard,
    Support,
    Waive,
)
from tutor.ultimate.events.evolution import (
    UbEvolved,
    UbMass,
    UbMassCost,
    UbPaidGrowing,
    UbPaidNamed,
    UbPaymentDiscarded,
    UbPlansDiscarded,
    UbPlanShown,
    UbSecondStep,
    UbSupported,
)
from tutor.ultimate.moves import Pay, Plan
from tutor.ultimate.rules.checks import check_occupied, check_unique, choice
from tutor.ultimate.rules.life import gain_lp
from tutor.ultimate.rules.preparation import check_level
from tutor.ultimate.rules.requirements import (
    Payment,
    evolution_costs,
    missing_names,
    payments,
    shared_cost,
)
from tutor.ultimate.state import MOST_STEPS, Growing, Side, State


def check_evolve(state: State, box: int | None = None) -> Refusal | None:
    """Without a box, the move is the mass evolution."""
    side = state.side
    if box is None:
        return _check_mass(side) or _check_payable(side, costs_of(side, None), "UB 7-11")
    refused = _check_step(side, box, "UB 7-12") or _check_line(side, box, "UB 7-8")
    return refused or _check_payable(side, costs_of(side, box), "UB 7-8")


def check_waived(side: Side, box: int) -> Refusal | None:
    if refused := _check_step(side, box, "UB 7-13"):
        return refused
    card = side.plans[box - 1][0]
    return refusal("UB 7-13", "ub-no-waiver", card=card) if card.face.having(NoWaiver) else None


def costs_of(side: Side, box: int | None) -> list[Cost]:
    """What a box's next planned step may cost, or without a box, the mass evolution."""
    if box is None:
        lines = product(*(costs_of(side, each) for each in side.occupied()))
        return [shared_cost(costs) for costs in lines]
    return evolution_costs(side.stack(box).top.face, side.plans[box - 1][0].face)


def planned_onto(side: Side, move: Plan) -> DigimonCard:
    """The last card that is planned for that box, or else its Digimon."""
    return (side.stack(move.box).top, *side.plans[move.box - 1])[-1]


def planned_costs(side: Side, move: Plan) -> list[Cost]:
    """What the step of a legal plan would cost. None fits where the names don't."""
    card = side.in_hand(move.card)
    assert isinstance(card, DigimonCard)
    return evolution_costs(planned_onto(side, move).face, card.face)


def is_in_vain(side: Side, move: Plan) -> bool:
    """Whether a legal plan has no line, and no Option at hand that waives one (UB 7-13)."""
    held = (*side.hand, *(slot.card for slot in side.slots if not slot.used))
    effects = (card.face.effect for card in held if isinstance(card, OptionCard))
    return not planned_costs(side, move) and not any(isinstance(one, Waive) for one in effects)


def _check_step(side: Side, box: int, level_rule: str) -> Refusal | None:
    """What not even a waiver lifts."""
    if refused := check_occupied(side, box, "UB 3-1"):
        return refused
    stack, planned = side.stack(box), side.plans[box - 1]
    if stack.steps >= MOST_STEPS:
        return refusal("UB 3-4", "ub-two-steps", card=stack.top)
    if not planned:
        return refusal("UB 3-1", "ub-no-plan", card=stack.top)
    return check_level(stack.top, planned[0], level_rule) or check_unique(side, planned[0])


def _check_line(side: Side, box: int, rule: str) -> Refusal | None:
    if costs_of(side, box):
        return None
    return refusal(rule, "ub-no-line", card=side.plans[box - 1][0], below=side.stack(box).top)


def _check_payable(side: Side, costs: Sequence[Cost], rule: str) -> Refusal | None:
    if payments(costs, side.hand, len(side.net_ocean)):
        return None
    cost = min(costs, key=lambda cost: (len(missing_names(cost, side.hand)), cost.growing))
    if names := missing_names(cost, side.hand):
        return refusal(rule, "ub-named-missing", names=names)
    return refusal(rule, "ub-ocean-short", needed=cost.growing, count=len(side.net_ocean))


def _check_mass(side: Side) -> Refusal | None:
    boxes = side.occupied()
    for box in boxes:
        if side.stack(box).level is not Level.CHILD:
            return refusal("UB 3-2", "ub-mass-not-children", card=side.stack(box).top)
    if len(boxes) < 2:
        return refusal("UB 7-11", "ub-mass-too-few")
    numbers = set()
    for box in boxes:
        if not side.plans[box - 1]:
            return refusal("UB 7-11", "ub-mass-unplanned", card=side.stack(box).top)
        if refused := _check_step(side, box, "UB 7-11") or _check_line(side, box, "UB 7-11"):
            return refused
        card = side.plans[box - 1][0]
        if card.number in numbers:
            return refusal("UB 7-5", "ub-mass-duplicate", card=card, number=card.number)
        numbers.add(card.number)
    return None


def evolve(state: State, box: int | None = None) -> Procedure[None]:
    seat, side = state.active, state.side
    boxes = side.occupied() if box is None else [box]
    payment = yield from _choose_payment(state, costs_of(side, box))
    cards = tuple(side.plans[each - 1][0] for each in boxes)
    if box is None:
        shown = Step("UB 3-2", UbMass(seat, cards))
        yield shown
        yield Step("UB 7-11", UbMassCost(seat, payment.cost), shown)
    else:
        stack = side.stack(box)
        rule, kind = ("UB 3-4", UbSecondStep) if stack.steps else ("UB 3-1", UbPlanShown)
        shown = Step(rule, kind(seat, box, cards[0], below=stack.top, cost=payment.cost))
        yield shown
    yield from following(shown, _pay(state, payment, cards[0].face.level))
    for each in boxes:
        yield from following(shown, take_step(state, each))
    if paid := [entry.card for entry in side.growing]:
        side.growing = ()
        side.dark_area += paid
        yield Step("UB 3-5", UbPaymentDiscarded(seat, count=len(paid)), shown)


def _choose_payment(state: State, costs: Sequence[Cost]) -> Procedure[Payment]:
    side = state.side
    ways = {
        Pay(way.cost.growing, tuple(sorted(card.id for card in way.cards))): way
        for way in payments(costs, side.hand, len(side.net_ocean))
    }
    # Having only one way tells the opponent which named cards the hand lacks.
    discreet = len(costs) > 1 and any(cost.named for cost in costs)
    move = yield choice(state.active, "ub-payment", "UB 7-10", ways, {}, discreet=discreet)
    return ways[move]


def _pay(state: State, payment: Payment, level: Level) -> Procedure[None]:
    seat, side, cost = state.active, state.side, payment.cost
    if marks := ["circle"] * cost.circles + ["cross"] * cost.crosses:
        side.growing = tuple(Growing(side.net_ocean.pop(), mark, level) for mark in marks)
        cards = Secret(tuple(entry.card for entry in side.growing), None)
        symbols = Cost(cost.circles, cost.crosses)
        yield Step("UB 7-9", UbPaidGrowing(seat, cards, cost=symbols))
    if payment.cards:
        side.hand = [card for card in side.hand if card not in payment.cards]
        side.growing += tuple(Growing(card, "named", level) for card in payment.cards)
        yield Step("UB 7-10", UbPaidNamed(seat, payment.cards))


def take_step(state: State, box: int) -> Procedure[None]:
    """The next planned card goes on top of the stack."""
    seat, side = state.active, state.side
    stack, card = side.stack(box), side.plans[box - 1][0]
    side.plans[box - 1] = side.plans[box - 1][1:]
    side.boxes[box - 1] = stack._replace(cards=(card, *stack.cards), steps=stack.steps + 1)
    evolved = Step("UB 7-8", UbEvolved(seat, box, card, below=stack.top))
    yield evolved
    for ability in card.face.having(GainOnEvolving):
        yield from following(evolved, gain_lp(state, seat, card, ability.amount, "UB 7-16"))


def check_support(state: State, card_id: int, box: int) -> Refusal | None:
    side = state.side
    card = side.in_hand(card_id)
    if card is None:
        return refusal("UB 7-17", "ub-not-in-hand")
    if not isinstance(card, DigimonCard) or not card.face.having(Support):
        return refusal("UB 7-17", "ub-no-support", card=card)
    if side.support:
        return refusal("UB 7-17", "ub-support-taken", card=side.support)
    return check_occupied(side, box, "UB 7-17")


def support(state: State, card_id: int, box: int) -> Procedure[None]:
    side = state.side
    card = side.support = side.take(card_id, DigimonCard)
    stack = side.boxes[box - 1] = side.stack(box)._replace(supported=True)
    amount = sum(ability.amount for ability in card.face.having(Support))
    yield state.note(
        card, Step("UB 7-17", UbSupported(state.active, card, box, target=stack.top, amount=amount))
    )


def discard_leftover_plans(state: State) -> Procedure[None]:
    seat, side = state.active, state.side
    if cards := tuple(card for planned in side.plans for card in planned):
        side.plans = [(), (), ()]
        side.dark_area += cards
        yield Step("UB 7-13", UbPlansDiscarded(seat, Secret(cards, seat)))
