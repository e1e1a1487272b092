"""Steps that players take for the event that an effect waits for, though they are another."""

from collections.abc import Sequence

from tutor.analysis.why.remarks import Said, remark
from tutor.analysis.why_not import misfits
from tutor.analysis.why_not.abilities import Owned
from tutor.analysis.why_not.inquiry import Inquiry
from tutor.core.steps import Step
from tutor.dcg.events import pieces
from tutor.dcg.events.attacks import Blocked
from tutor.dcg.events.cards import Sent
from tutor.dcg.events.effects import Activated
from tutor.dcg.state import Card
from tutor.dcg.trees.abilities import ON_USE, TIMING_RULES, When
from tutor.dcg.trees.targets import THIS, Pieces

_ARRIVALS: dict[type, str] = {
    pieces.Played: "played",
    pieces.Digivolved: "digivolved",
    pieces.DnaDigivolved: "digivolved",
    pieces.Moved: "moved",
    pieces.Hatched: "hatched",
    pieces.PlacedInBattleArea: "placed-in-battle-area",
}


def other_event(inquiry: Inquiry, ability: Owned, is_waiting: bool) -> list[Said]:
    """Something like its event happened in the latest action, to its card or to one it watches."""
    timings = ability.effect.timings if ability.effect else ()
    context = ability.context(inquiry.state)
    for timing in timings:
        for step in reversed(inquiry.steps):
            if ability.origin == "own" and timing in TIMING_RULES:
                is_taken = ability.card in _taken_for(timing.event, step, inquiry)
            else:
                is_taken = is_waiting and _is_watched(timing, step, ability, inquiry)
            if is_taken:
                rule = TIMING_RULES.get(timing, "CR 15-5-1")
                facts = {"step": step, "timing": timings, **misfits.scope(context)}
                said: list[Said] = [remark(rule, "other-event", **facts)]
                if timing.event == "option-used":
                    said.append(remark("CR 9-1-1", "not-used"))
                return said
    return []


def _is_watched(timing: When, step: Step, ability: Owned, inquiry: Inquiry) -> bool:
    context, event = ability.context(inquiry.state), step.event
    if timing.event == "option-used":
        if not isinstance(event, Activated) or event.effect.origin != "own":
            return False
        card, timings = event.effect.card, event.effect.effect.timings
        is_option = isinstance(card, Card) and card.definition.kinds == ("option",)
        return is_option and ON_USE not in timings and event.player in context.seats(timing.whose)
    awaited = {one.event for one in context.effect.timings}
    if _ARRIVALS.get(type(event)) in awaited or not isinstance(event, pieces.PieceEvent | Blocked):
        return False
    tops = [top for top in _taken_for(timing.event, step, inquiry) if isinstance(top, Card)]
    if timing.subject == THIS:
        return context.piece is not None and context.piece.top in tops
    subject = timing.subject
    return isinstance(subject, Pieces) and any(
        top.owner in context.seats(subject.side) for top in tops
    )


def _taken_for(awaited: str, step: Step, inquiry: Inquiry) -> Sequence[object]:
    """The cards whose players might take this step for the awaited event."""
    match awaited, step.event:
        case ("deleted", Sent(to="trash") | pieces.MaterialsPlaced()) | (
            "security",
            Sent(out_of="security"),
        ):
            return step.event.named("cards")
        case "played" | "digivolved", pieces.PieceEvent(piece=face) if (
            type(step.event) in _ARRIVALS
        ):
            pass
        case ("deleted", pieces.LeftField(piece=face)) | ("attacks", Blocked(piece=face)):
            pass
        case _:
            return ()
    return [inquiry.tops.get((face.id, face.number))]
