"""Which of several effects goes next, and whether it still can (CR 15-4-3, 15-4-4)."""

from tutor.core.decisions import Decision, Move, Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.effects import queries, situation
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.triggers import is_used_up
from tutor.dcg.events.effects import (
    GoesNext,
    Lapsed,
    LapsedCardLeft,
    LapsedEffectLost,
    LapsedForbidden,
    LapsedMoved,
    LapsedTriggerUnmet,
    LapsedUsedUp,
)
from tutor.dcg.moves import First
from tutor.dcg.rules.refusals import out_of_place
from tutor.dcg.state import Piece, State
from tutor.dcg.trees import once_per_node
from tutor.dcg.trees.abilities import MUTED_BY, When
from tutor.dcg.trees.grants import Banned

_ONLY_ONE: tuple[Move, ...] = (First(0),)


def take_next(state: State, group: list[Context]) -> Procedure[Context]:
    """Remove one effect from those that triggered together: the turn player's come first."""
    options, moves = group[:], _ONLY_ONE
    if len(group) > 1:
        options = [context for context in group if context.player == state.active] or options
        distinct: dict[object, Move] = {}
        for index, one in enumerate(options):
            distinct.setdefault((one.card.number, one.piece, one.effect.id), First(index))
        moves = tuple(distinct.values())
    rule = "CR 15-4-3-5-1" if options[0].player == state.active else "CR 15-4-3-5-2"

    def check(move: Move) -> Refusal | None:
        if not isinstance(move, First):
            return out_of_place(state, move)
        legal = 0 <= move.effect < len(options)
        return None if legal else refusal(rule, "not-waiting")

    facts = {"effects": tuple([context.at_hand for context in options])}
    move = yield Decision(options[0].player, "order", rule, moves, check, facts, moves[0])
    chosen: Context = options[move.effect]
    group.remove(chosen)
    if group and not chosen.is_hidden:
        yield Step(rule, GoesNext(chosen.player, chosen.at_hand, left=len(group)), chosen.because)
    return chosen


def lapse(context: Context) -> Step | None:
    """The step that says why a waiting effect can no longer activate."""
    if (found := _lapsed_by(context)) is None:
        return None
    rule, kind = found
    return Step(rule, kind(context.player, context.at_hand), context.because)


def _lapsed_by(context: Context) -> tuple[str, type[Lapsed]] | None:
    piece, timing = context.piece, context.timing
    if context.lost:
        return "CR 15-4-4-3", LapsedCardLeft
    if is_used_up(context):
        return "CR 15-14-1-2", LapsedUsedUp
    if context.anchor or piece is None or timing is None:
        return None
    if piece.area is None:
        return "CR 15-4-4-3", LapsedCardLeft
    if not situation.works_in(context.effect.place, piece):
        return "CR 4-17-5", LapsedMoved
    if (muting := _muted_by(timing)) and queries.ban(context.state, piece, muting):
        return "CR 15-1-3", LapsedForbidden
    if not _is_still_held(context, piece, timing):
        return "CR 15-4-4-4", LapsedEffectLost
    if timing.given and not queries.holds(timing.given, context):
        return "CR 15-4-4-5", LapsedTriggerUnmet
    return None


def _is_still_held(context: Context, piece: Piece, timing: When) -> bool:
    meant = context.card, context.origin, context.effect
    for ability, card, origin, _ in queries.held(context.state, piece, timing.event):
        if (card, origin, ability) == meant:
            return True
    return False


@once_per_node
def _muted_by(timing: When) -> Banned | None:
    return MUTED_BY.get(timing)
