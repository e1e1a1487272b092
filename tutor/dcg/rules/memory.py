"""The memory gauge, and paying with it (CR 4-1, 4-2, 4-19)."""

from collections.abc import Iterator, Mapping

from tutor.core.decisions import Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.events.costs import GainedMemory, GaugeEnds, LostMemory, MarkerMoved, Overflow, Paid
from tutor.dcg.state import Card, State
from tutor.dcg.terms import MEMORY_LIMIT


def shift(state: State, player: int, change: int) -> int:
    """Move the marker toward a player, as far as the gauge goes. Returns that player's memory."""
    memory = (-state.memory if player else state.memory) + change
    if not -MEMORY_LIMIT <= memory <= MEMORY_LIMIT:
        memory = MEMORY_LIMIT if memory > 0 else -MEMORY_LIMIT
    state.memory = -memory if player else memory
    return memory


def moved(state: State, rule: str, event: MarkerMoved, cause: Step | None = None) -> Step:
    """The step for a shift. The one that takes the marker across is why the turn ends."""
    step = Step(rule, event, cause)
    has_crossed = state.memory > 0 if state.active else state.memory < 0
    state.crossing = (state.crossing or step) if has_crossed else None
    return step


def can_pay(state: State, player: int, cost: int) -> bool:
    return cost <= MEMORY_LIMIT + (-state.memory if player else state.memory)


def too_costly(state: State, card: Card, cost: int) -> Refusal:
    most = state.memory_of(card.owner) + MEMORY_LIMIT
    return refusal("CR 1-3-11-1", "too-costly", card=card, cost=cost, most=most)


def pay(state: State, player: int, card: Card, cost: int, rule: str) -> Step:
    memory = shift(state, player, -cost)
    return moved(state, rule, Paid(player, memory, card, cost))


def gain(state: State, player: int, change: int) -> Procedure[None]:
    wanted = state.memory_of(player) + change
    memory = shift(state, player, change)
    kind = GainedMemory if change >= 0 else LostMemory
    step = moved(state, "CR 4-1-4", kind(player, memory, amount=abs(change)))
    yield step
    if memory != wanted:
        yield Step("CR 1-4-2-2", GaugeEnds(abs(wanted - memory)), step)


def overflow(state: State, cards: Mapping[Card, Step | None]) -> Iterator[Step]:
    """For face-up cards that have just left the field or a stack, the turn player's first.

    Each comes with the step in which it did.
    """
    aces = [card for card in cards if card.definition.overflow]
    for card in aces and sorted(aces, key=lambda card: card.owner != state.active):
        loss = card.definition.overflow
        memory = shift(state, card.owner, -loss)
        yield moved(state, "CR 4-19-1", Overflow(card.owner, memory, card, loss), cards[card])
