"""Why a happening didn't trigger an effect that waits for its kind of event."""

from typing import NamedTuple

from tutor.analysis.why.remarks import Remark, Said, remark
from tutor.analysis.why_not import misfits, shortfalls
from tutor.analysis.why_not.abilities import Owned, misplaced
from tutor.dcg.effects import triggers
from tutor.dcg.effects.context import Context, Happening
from tutor.dcg.trees.abilities import ON_PLAY, When
from tutor.dcg.trees.targets import THIS, THIS_CARD, Pieces

_RULE = "CR 15-5-1"
UNEXPLAINED = remark("CR 15-1-1", "unexplained")
"""The engine passed an ability over, and none of the reasons here applies: a fault of ours."""


class Miss(NamedTuple):
    reasons: list[Said]
    is_near: bool
    """A player could well have expected it to trigger."""


def held_back(context: Context) -> Remark | None:
    """Whatever happens, it won't trigger or activate now."""
    if not triggers.in_its_turn(context):
        return wrong_turn(context)
    if triggers.is_used_up(context):
        return remark("CR 15-14-1-2", "used-up", count=context.effect.per_turn)
    return None


def wrong_turn(context: Context) -> Remark:
    return remark("CR 15-16-8-1", "wrong-turn", player=context.state.active)


def miss_of(
    ability: Owned, heard: Context | None, context: Context, timing: When, viewer: int | None
) -> Miss | None:
    """None where the happening has nothing to do with it. `heard` is the engine's own context."""
    happening, state = context.happening, context.state
    assert happening
    if timing.subject == THIS and context.piece not in happening.pieces:
        return None
    if timing.subject == THIS_CARD and context.card not in happening.cards:
        return None
    mismatch = triggers.mismatch(timing, happening, context)
    if heard is None:
        reason = misplaced(state, ability) or UNEXPLAINED
        return None if mismatch else Miss([reason], context.piece is not None)
    if obstacle := held_back(context):
        return None if mismatch else Miss([obstacle], True)
    if mismatch:
        return _mismatched(mismatch, timing, happening, context, viewer)
    if happening.event.startswith("would-") and state.overwriting:
        return Miss([remark("CR 18-2-4", "overwriting")], True)
    if context.use_key in state.interrupting:
        return Miss([remark("CR 15-8-5-4", "had-its-go")], True)
    return Miss([remark("CR 1-3-1", "silenced") if timing == ON_PLAY else UNEXPLAINED], True)


def _mismatched(
    mismatch: triggers.Mismatch,
    timing: When,
    happening: Happening,
    context: Context,
    viewer: int | None,
) -> Miss:
    wanted = remark(_RULE, "asks-for", timing=timing, **misfits.scope(context))
    subject = timing.subject
    seats = context.seats(subject.side if isinstance(subject, Pieces) else "any")
    is_near = not happening.pieces or any(piece.owner in seats for piece in happening.pieces)
    details: list[Remark] = []
    match mismatch:
        case "player":
            return Miss([wanted, remark(_RULE, "other-player")], False)
        case "condition" if timing.given:
            return Miss([*shortfalls.unmet(_RULE, timing.given, context, viewer)], True)
        case "cause":
            kind, seat = happening.cause.kind, happening.cause.player
            details = [remark(_RULE, "other-cause", cause=kind, player=seat)]
        case "zone":
            details = [remark(_RULE, "other-zone")]
        case "other" if timing.other:
            others = [happening.other] if happening.other else []
            details = misfits.among(_RULE, others, timing.other, context, viewer)
        case "card" if timing.card:
            cards = [card for card in happening.cards if card not in happening.face_down]
            details = misfits.among(_RULE, cards, timing.card, context, viewer)
        case "subject" if isinstance(subject, Pieces):
            reasons = (misfits.left_out(_RULE, p, subject, context) for p in happening.pieces)
            details = [reason for reason in reasons if reason]
    if mismatch == "breeding" or (details and details[0].reason == "out-of-reach"):
        return Miss([remark("CR 3-4-7-6", "unnoticed")], is_near)
    return Miss([wanted, *details], is_near)
