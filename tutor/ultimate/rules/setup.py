"""UB 1: setup."""

from collections.abc import Sequence
from itertools import count

from tutor.core.chance import Chance
from tutor.core.decisions import Choose, Pick, Procedure
from tutor.core.steps import Secret, Step
from tutor.ultimate.cards import Catalogue, DigimonCard, Face, card_of, is_child
from tutor.ultimate.events.rounds import (
    UbFirst,
    UbFirstAgreed,
    UbFirstByChance,
    UbMarker,
    UbOpeningHand,
    UbShuffled,
    UbStarter,
)
from tutor.ultimate.rules.checks import choice
from tutor.ultimate.rules.preparation import turn_up_children
from tutor.ultimate.state import STARTING_LP, Side, Stack, State, distinct

STARTER_BOX = 2


def new_state(
    decks: Sequence[Sequence[Face]],
    catalogue: Catalogue,
    seed: int,
    first: int | None = None,
    starting_lp: int = STARTING_LP,
) -> State:
    """The table before setup, with each deck where its Net Ocean will be."""
    ids = count()
    you, opponent = (
        Side(starting_lp, net_ocean=[card_of(face, next(ids)) for face in reversed(deck)])
        for deck in decks
    )
    state = State((you, opponent), catalogue, Chance(seed % 2**64), starting_lp)
    state.first, state.first_agreed = first or 0, first is not None
    return state


def setup(state: State) -> Procedure[str]:
    for seat, side in enumerate(state.sides):
        if not side.occupied():
            state.active = seat
            yield from _choose_starter(side, seat)
    for seat, side in enumerate(state.sides):
        state.chance.shuffle(side.net_ocean)
        yield Step("UB 1-3", UbShuffled(seat, count=len(side.net_ocean)))
        side.marker = side.net_ocean.pop()
        yield Step("UB 1-4", UbMarker(seat, side.lp))
        yield Step("UB 1-5", UbOpeningHand(seat, Secret(side.draw(), seat)))
    yield from turn_up_children(state, "UB 7-3")
    state.first_because = _decide_first(state)
    yield state.first_because
    return "ready"


def _choose_starter(side: Side, seat: int) -> Procedure[None]:
    children = {
        card.id: card
        for card in distinct(reversed(side.net_ocean))
        if isinstance(card, DigimonCard) and is_child(card.face)
    }
    moves = [Choose((card_id,)) for card_id in children]
    pick = Pick(tuple(children), 1, 1, ordered=False)
    move = yield choice(seat, "ub-starter", "UB 1-2", moves, {}, pick=pick)
    starter = children[move.things[0]]
    side.net_ocean.remove(starter)
    side.boxes[STARTER_BOX - 1] = Stack((starter,), face_down=True)
    yield Step("UB 1-2", UbStarter(seat, Secret(starter, seat), box=STARTER_BOX))


def _decide_first(state: State) -> Step:
    if state.first_agreed:
        return Step("UB 1-6", UbFirstAgreed(state.first))
    powers = [sorted(side.stack(STARTER_BOX).top.face.power)[::-1] for side in state.sides]
    for rank, pair in enumerate(zip(*powers, strict=True), 1):
        if pair[0] != pair[1]:
            state.first = pair.index(max(pair))
            rule = "UB 1-6" if rank == 1 else "UB 7-3"
            return Step(rule, UbFirst(state.first, rank, power=max(pair), other=min(pair)))
    state.first = state.chance.below(2)
    return Step("UB 7-3", UbFirstByChance(state.first))
