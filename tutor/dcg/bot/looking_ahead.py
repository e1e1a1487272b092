"""Effects can do anything, so the bot tries them out, on a table with the unseen cards redealt."""

from typing import NamedTuple

from tutor.core.chance import Chance
from tutor.core.decisions import Decision, Move, Procedure
from tutor.core.match import Match
from tutor.core.steps import Step
from tutor.dcg.bot import worth
from tutor.dcg.bot.answers import answer
from tutor.dcg.events.pieces import DnaDigivolved
from tutor.dcg.events.turns import TurnBegan, TurnEnding
from tutor.dcg.moves import Play
from tutor.dcg.rules.game import RULES
from tutor.dcg.rules.redeal import redeal_in_place
from tutor.dcg.state import State
from tutor.dcg.view import View, view
from tutor.language.reasons import Choice, because

_MOST_ITEMS = 400
_OPENS_THE_WAY = 15.0
_JOINING = 4.5
"""The worths of two Digimon add up, but in a battle their DP don't, nor do their levels."""


class Outcome(NamedTuple):
    view: View
    bonus: float
    """For what has happened on the way, and the view's worth leaves out."""


def played_out(start: State, move: Move) -> Outcome | None:
    """The mover's view once the move has resolved, before the next move or the next turn.

    None where the move isn't legal on this table, or doesn't come to an end.
    """
    state, seat = start.copy(), start.active
    procedure = RULES.run(state)
    item = next(procedure)
    if not isinstance(item, Decision) or item.check(move):
        return None
    return _resolved(procedure, state, move, seat)


def answered(match: Match[State], seat: int, move: Move, chance: Chance) -> Outcome | None:
    """The same for an answer in the middle of an action, which is replayed up to the question."""
    checkpoint = match.checkpoints[-1]
    state = checkpoint.restore()
    procedure = RULES.run(state)
    replies = [one.move for one in match.answers[checkpoint.answers_before :]]
    for reply in (None, *replies):
        item = procedure.send(reply)
        while isinstance(item, Step):
            item = next(procedure)
    redeal_in_place(state, seat, chance)
    return _resolved(procedure, state, move, seat)


def _resolved(procedure: Procedure[None], state: State, move: Move, seat: int) -> Outcome | None:
    reply: Move | None = move
    bonus = 0.0
    for _ in range(_MOST_ITEMS):
        item, reply = procedure.send(reply), None
        if isinstance(item, Step):
            if isinstance(item.event, DnaDigivolved) and item.event.player == seat:
                bonus += _JOINING
            if state.winner is not None or isinstance(item.event, TurnEnding | TurnBegan):
                return Outcome(view(state, seat), bonus)
        elif item.checkpoint:
            return Outcome(view(state, seat), bonus)
        elif item.forced:
            reply = item.moves[0]
        else:
            reply = answer(view(state, item.player), item).move
    return None


def judge_outcome(before: View, outcome: Outcome, move: Move) -> tuple[float, Choice]:
    """What the move gains, with its memory counted, and the main thing that it achieves."""
    seat, after = before.active, outcome.view
    net = outcome.bonus + worth.standing(after, seat) - worth.standing(before, seat)
    relief = worth.danger(worth.lacking_against(before, seat))
    relief -= worth.danger(worth.lacking_against(after, seat))
    net += relief
    keeps_turn = worth.memory_of(after, seat) >= 0
    if keeps_turn and worth.can_win_now(after, seat) and not worth.can_win_now(before, seat):
        return net + _OPENS_THE_WAY, because(move, "opens-the-way")
    left = {piece.id for piece in after.sides[1 - seat].battle}
    gone = [p.definition.name for p in before.sides[1 - seat].battle if p.id not in left]
    if gone:
        return net, because(move, "removes", targets=tuple(gone))
    if worth.memory_of(after, seat) > worth.memory_of(before, seat):
        return net, because(move, "gains-memory")
    return net, because(move, "defends" if relief > 0 else _purpose(move))


def _purpose(move: Move) -> str:
    if isinstance(move, Play):
        return "takes-materials"
    return {"dna": "joins", "link": "links", "fuse": "fuses"}.get(move.verb, "improves")
