"""Endless loops (CR 18-3). The engine never hangs."""

from operator import attrgetter

from tutor.core.decisions import Procedure
from tutor.core.match import DRAW
from tutor.core.steps import Step
from tutor.dcg.effects.context import Context
from tutor.dcg.events.turns import EndlessLoop, LoopDeclared
from tutor.dcg.rules.choosing import declare
from tutor.dcg.state import State

_WATCH_FROM = 12
_LONGEST_RUN = 150
"""A loop that keeps changing the table never repeats exactly, so it is known by its length."""
_MOST_REPEATS = 10
_number_of = attrgetter("number")


def watch_for_loop(state: State, context: Context | None) -> Procedure[None]:
    """Call it before each thing that a loop could consist of: an effect, a check, a turn."""
    loop = state.loop
    loop.count += 1
    if loop.count < _WATCH_FROM:
        return
    if loop.offers_end_at is not None:
        if loop.count > loop.offers_end_at + _LONGEST_RUN:
            yield from _draw(state)
        return
    since = loop.seen.setdefault(_fingerprint(state, context), loop.count)
    length = loop.count - since
    if not length and loop.count < _LONGEST_RUN:
        return
    recent = since if length else loop.count - _WATCH_FROM
    can_stop = [seat for seat, count in loop.offers_taken.items() if count >= recent]
    if not can_stop:
        yield from _draw(state)
    declared = []
    for seat in sorted(can_stop, key=lambda seat: seat != state.active):
        rule = "CR 18-3-3-1" if seat == state.active else "CR 18-3-3-2"
        times = yield from declare(state, seat, range(_MOST_REPEATS + 1), rule, "repeats")
        declared.append(times)
        yield Step(rule, LoopDeclared(seat, times))
    loop.offers_end_at = loop.count + min(declared) * max(length, 1)


def _draw(state: State) -> Procedure[None]:
    state.winner = DRAW
    yield Step("CR 18-3-2", EndlessLoop())


def _fingerprint(state: State, context: Context | None) -> object:
    piles = tuple(
        tuple(map(_number_of, pile))
        for areas in state.areas
        for pile in (areas.hand, areas.deck, areas.security, areas.trash)
    )
    pieces = tuple((piece.owner, repr(piece), piece.suspended) for piece in state.pieces())
    effect = context and (context.card, context.effect.id)
    # A long queue of like effects is no loop: it gets shorter.
    queue = sum(map(len, state.waiting))
    return state.active, state.memory, piles, pieces, effect, queue
