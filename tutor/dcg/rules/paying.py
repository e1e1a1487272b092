"""What playing, digivolving, using and linking share: declaring a card, and its cost (1-3-11)."""

from tutor.core.decisions import Procedure
from tutor.core.steps import Refusal, Step
from tutor.dcg.effects import doubts, queries
from tutor.dcg.effects.context import Happening
from tutor.dcg.effects.interrupts import discount_ban, interrupt, lowest_cost, unknown_interrupters
from tutor.dcg.effects.running import ask_about
from tutor.dcg.events.costs import CalledOff, CostRaised, CostReduced, CostStopsAtZero, NoDiscount
from tutor.dcg.rules import memory, zones
from tutor.dcg.rules.lookup import RAISED_COSTS
from tutor.dcg.state import Card, State


def is_surely_payable(state: State, card: Card, cost: int) -> bool:
    """Without a look at the effects that could change the cost."""
    if RAISED_COSTS in state.vocabulary.keys and (
        card.definition in state.vocabulary.raising_costs
        or queries.may_be_granted(state, None, RAISED_COSTS)
    ):
        return False
    return memory.can_pay(state, card.owner, cost)


def cost_problem(state: State, happening: Happening) -> Refusal | None:
    card = happening.cards[0]
    if happening.cost is None or is_surely_payable(state, card, happening.cost):
        return None
    is_fixed = happening.event not in state.vocabulary.keys and not happening.later_discount
    cost = happening.cost if is_fixed else lowest_cost(state, happening)
    if memory.can_pay(state, card.owner, cost):
        return None
    unknown = unknown_interrupters(state, happening) if doubts.exist(state) else []
    return doubts.may_allow(unknown[0]) if unknown else memory.too_costly(state, card, cost)


def with_discount(state: State, happening: Happening, discount: int) -> Happening:
    """For an effect that plays or digivolves for less."""
    if happening.cost is not None and not discount_ban(state, happening):
        happening.cost -= discount
    return happening


def lower_cost(state: State, happening: Happening, discount: int, rule: str) -> Procedure[bool]:
    if happening.cost is None:
        return False
    card = happening.cards[0]
    if discount > 0 and (banning := discount_ban(state, happening)):
        yield Step("CR 15-1-3", NoDiscount(card, by=banning))
        return False
    happening.cost -= discount
    kind = CostReduced if discount >= 0 else CostRaised
    yield Step(rule, kind(card, amount=abs(discount), cost=max(happening.cost, 0)))
    return True


def declare(state: State, happening: Happening, rule: str) -> Procedure[bool]:
    """Let effects interrupt. False, with a step that cites `rule`, if it can't go on after them."""
    if happening.event not in state.vocabulary.keys and not doubts.exist(state):
        return True
    card, pieces = happening.cards[0], list(happening.pieces)
    spot = zones.where(state, card)
    spared = doubts.exist(state) and (yield from ask_about(state, ["declaring"], [card, *pieces]))
    if not spared:
        yield from interrupt(state, happening)
    stayed = zones.where(state, card) == spot and all(piece.area for piece in pieces)
    if stayed and not spared and not happening.way_is_closed:
        return True
    yield Step(rule, CalledOff(card.owner, card))
    return False


def pay(state: State, happening: Happening, rule: str, called_off: str) -> Procedure[bool]:
    card, cost = happening.cards[0], happening.cost
    if cost is None:
        return True
    if not memory.can_pay(state, card.owner, cost):
        yield Step(called_off, CalledOff(card.owner, card))
        return False
    if cost < 0:
        yield Step("CR 1-3-9", CostStopsAtZero(card))
    yield memory.pay(state, card.owner, card, max(cost, 0), rule)
    return True
