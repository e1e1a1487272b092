"""Optional processing: asking whether a player wants it (CR 15-7, 15-9-2)."""

from tutor.core.decisions import Decision, Move, Procedure
from tutor.core.steps import Refusal, refusal
from tutor.dcg.moves import NO, YES
from tutor.dcg.rules.refusals import out_of_place
from tutor.dcg.state import Card, State


def offer(
    state: State,
    player: int,
    card: Card,
    rule: str,
    purpose: str,
    *,
    not_yes: Refusal | None = None,
    not_no: Refusal | None = None,
    discreet: bool = False,
    **facts: object,
) -> Procedure[bool]:
    """`not_yes` and `not_no` are the reasons, where one of the answers is not legal."""
    loop = state.loop
    if not not_no and loop.offers_end_at is not None and loop.count >= loop.offers_end_at:
        not_yes = refusal("CR 18-3-3-3", "loop-is-over")
    moves = (NO,) if not_yes else (YES,) if not_no else (YES, NO)

    def check(move: Move) -> Refusal | None:
        if move in moves:
            return None
        return not_yes if move == YES else not_no if move == NO else out_of_place(state, move)

    facts = {"purpose": purpose, "card": card, "effect": None, "action": None, **facts}
    move = yield Decision(player, "offer", rule, moves, check, facts, moves[-1], discreet=discreet)
    if move == YES and len(moves) > 1:
        loop.offers_taken[player] = loop.count
    return bool(move == YES)
