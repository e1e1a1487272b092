"""Why a move has no place at the decision that is open."""

from tutor.core.decisions import Move
from tutor.core.steps import Refusal, refusal
from tutor.dcg.state import State

MAIN_VERBS = frozenset(
    {"play", "digivolve", "dna", "burst", "fuse", "use", "link", "attack", "activate", "pass"}
)
BY_HAND_VERBS = (
    "put", "delete", "turn", "memory", "dp", "gain", "stack", "tuck", "spare", "plug", "peel",
    "extend", "token", "take", "ban", "restrict",
)  # fmt: skip


def out_of_place(state: State, move: Move) -> Refusal:
    verb = move.verb
    if verb in ("keep", "mulligan"):
        return refusal("CR 5-2-1-4", "redraw-is-over")
    if state.phase == "setup":
        return refusal("CR 5-2-1-4", "keep-or-redraw-first")
    if verb in ("hatch", "move", "skip"):
        return refusal("CR 6-4-1", "not-the-breeding-phase")
    if verb == "attack" and state.attack:
        return refusal("CR 11-2-4", "attack-under-way")
    if verb in MAIN_VERBS and state.phase != "main":
        return refusal(
            "CR 6-4-1" if state.phase == "breeding" else "CR 6-5-1",
            "not-the-main-phase",
            phase=state.phase,
        )
    if verb in MAIN_VERBS:
        return refusal("CR 6-5-1", "answer-first")
    if verb == "block":
        again = refusal("CR 12-1-2", "one-block-only")
        return again if verb in state.reactions else refusal("CR 11-4-1", "not-block-timing")
    if verb == "counter":
        again = refusal("CR 11-3-2", "one-counter-only")
        return again if verb in state.reactions else refusal("CR 11-3-1", "not-counter-timing")
    if verb in BY_HAND_VERBS:
        return refusal("CR 15-1-1", "nothing-by-hand")
    if verb == "first":
        return refusal("CR 15-4-3-4", "nothing-to-order")
    if verb == "choose":
        return refusal("CR 15-10-2-1", "nothing-to-choose")
    if verb == "declare":
        return refusal("CR 16-12-1", "nothing-to-declare")
    return refusal("CR 15-9-2-2", "no-offer")
