"""An effect's question is answered by rule of thumb, unless another answer turns out better."""

from tutor.core.chance import Chance
from tutor.core.decisions import Decision, Move
from tutor.core.match import Match
from tutor.dcg.bot import worth
from tutor.dcg.bot.looking_ahead import answered
from tutor.dcg.bot.targets import ranked_targets, visible_cards
from tutor.dcg.moves import NO
from tutor.dcg.state import State
from tutor.dcg.view import View
from tutor.language.reasons import Choice, because

MOST_ANSWERS_TRIED = 5
_CLEARLY = 1.5
"""More than a card or two memory, since a position's worth leaves out what lasts only a turn."""


def reconsidered(
    match: Match[State], view: View, decision: Decision, first: Choice, chance: Chance
) -> Choice:
    others = [move for move in _worth_trying(view, decision) if move != first.move]
    if not others or match.state.searching is not None:
        return first
    seat, deal = decision.player, chance.below(2**63)

    def outcome(move: Move) -> float:
        after = answered(match, seat, move, Chance(deal))
        return worth.outlook(after.view, seat) + after.bonus if after else -worth.WIN

    outcomes = {move: outcome(move) for move in others[: MOST_ANSWERS_TRIED - 1]}
    best = max(outcomes, key=outcomes.__getitem__)
    if outcomes[best] <= outcome(first.move) + _CLEARLY:
        return first
    return because(best, "not-worth-it" if best == NO else "best-choice")


def _worth_trying(view: View, decision: Decision) -> list[Move]:
    if decision.kind == "choose" and decision.pick:
        seen = {thing.id for thing in visible_cards(view)} | {p.id for p in worth.pieces_of(view)}
        is_open = seen.issuperset(decision.pick.candidates)
        return [move for move, _ in ranked_targets(view, decision)] if is_open else []
    if decision.kind == "offer":
        return [] if decision.facts.get("in_vain") else list(decision.moves)
    is_loop = decision.facts.get("purpose") == "repeats"
    return list(decision.moves) if decision.kind in ("counter", "declare") and not is_loop else []
