"""Working off triggered effects, with a rule check before each (CR 15-4, 17-1, 18-1)."""

from tutor.core.causes import following
from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.loops import watch_for_loop
from tutor.dcg.effects.ordering import lapse, take_next
from tutor.dcg.effects.running import activate
from tutor.dcg.events.effects import Expired, Overtakes, Triggered
from tutor.dcg.rules.keywords import KEYWORD_RULES
from tutor.dcg.rules.lookup import DP_FOR_DP
from tutor.dcg.rules.rule_checks import rule_check, rule_check_is_due
from tutor.dcg.state import State
from tutor.dcg.trees import once_per_node
from tutor.dcg.trees.abilities import TIMING_RULES, Effect, When


def anything_to_resolve(state: State) -> bool:
    if not state.unchecked:
        return bool(state.triggered)
    if DP_FOR_DP in state.vocabulary.keys:  # Such a game is always unchecked.
        queries.note_dp_bonuses(state)
    return True if state.triggered else rule_check_is_due(state)


def resolve_waiting(state: State) -> Procedure[None]:
    waiting, latest = state.waiting, None
    while True:
        while state.unchecked and rule_check_is_due(state):
            yield from watch_for_loop(state, None)
            yield from following(latest, rule_check(state))
        if state.triggered:
            yield from put_in_line(state)
        while waiting and not waiting[-1]:
            waiting.pop()
        if not waiting:
            return
        context = yield from take_next(state, waiting[-1])
        if lapsed := lapse(context):
            yield from () if context.is_hidden else (lapsed,)
        else:
            yield from watch_for_loop(state, context)
            yield from activate(context)
            latest = context.because if context.begun else None


def put_in_line(state: State) -> list[Step]:
    """What has just triggered goes before all that was waiting (15-4-5-2)."""
    overtakes = any(state.waiting)
    steps = [_triggered(context) for context in state.triggered if not context.is_hidden]
    state.waiting.append(state.triggered)
    state.triggered = []
    if overtakes and steps:
        steps.append(Step("CR 15-4-5-2", Overtakes(len(steps)), steps[0]))
    return steps


def fall_due(state: State, due: int | str) -> None:
    """Pending processing triggers at its time, like an effect (18-1-1)."""
    for later, _, source, it, step in (one for one in state.scheduled if one.due == due):
        context = Context(
            state, source.player, source.card, None, Effect((), later.then), "pending"
        )
        # A Digimon that was stripped down to a Tamer is no longer the Digimon that is meant.
        for piece in state.pieces():
            is_digimon = queries.is_digimon(state, piece)
            if piece.id == source.piece_id and (is_digimon or piece.top is source.card):
                context.piece = piece
            is_reached = piece.id in it and piece.area != "breeding"  # 3-4-7-3
            if is_reached and (is_digimon or piece.top is piece.placed_by_effect):
                context.that = [*context.that, piece]
        context.because = step
        context.bound = dict.fromkeys(later.remembered, context.that)
        state.triggered.append(context)
    state.scheduled = [one for one in state.scheduled if one.due != due]


def expire(state: State, until: int | str) -> list[Step]:
    """End the effects that last until this turn's, attack's or battle's end."""
    ended = {one.source.card: one.step for one in state.lasting if one.until == until}
    if not ended:
        return []
    state.lasting = [one for one in state.lasting if one.until != until]
    span = until if isinstance(until, str) else "turn"
    return [Step("CR 1-3-1", Expired(tuple(ended), span), next(iter(ended.values())))]


def _triggered(context: Context) -> Step:
    if context.timing is None:
        rule = "CR 18-1-1"
    elif context.keyword:
        rule = KEYWORD_RULES[context.keyword.name]
    else:
        rule = _rule_of(context.timing)
    event = Triggered(context.player, context.at_hand, context.timing)
    context.because = Step(rule, event, context.because)
    return context.because


@once_per_node
def _rule_of(timing: When) -> str:
    return TIMING_RULES.get(timing, "CR 15-8-3-1")
