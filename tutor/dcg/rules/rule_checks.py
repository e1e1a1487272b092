"""CR chapter 17: what may not stay on the field."""

from math import inf

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import BY_RULE, Cause, seen_from
from tutor.dcg.rules import leaving, moving
from tutor.dcg.rules.linking import link_limit, trash_surplus_links
from tutor.dcg.rules.lookup import CHECKS_AT_ANY_TIME, INFORMATION_CHANGES, STANDING_DP_LOSS
from tutor.dcg.state import Card, Piece, State
from tutor.dcg.trees.targets import OPTION, Pieces


def rule_check_is_due(state: State) -> bool:
    """Worth asking only while `state.unchecked`."""
    earshot = state.earshot
    may_differ = INFORMATION_CHANGES in earshot.keys
    most_lost = inf if STANDING_DP_LOSS in earshot.keys else 0
    for lasting in state.lasting:
        may_differ |= INFORMATION_CHANGES in lasting.keys
        if lasting.amount < 0:
            most_lost -= lasting.amount
    if earshot.stirred or may_differ or most_lost:
        earshot.stirred = may_differ
        for piece in state.pieces():
            if may_differ and _counts_as_other(state, piece):
                is_due = _is_amiss(state, piece)
            elif piece.area not in piece.at_home and not _was_placed(piece):
                is_due, earshot.stirred = _is_amiss(state, piece), True
            elif most_lost and 0 < (piece.definition.dp or 0) <= most_lost:
                is_due = _has_no_dp_left(state, piece)
            else:
                continue
            if is_due:
                earshot.stirred = True  # The pieces after this one are yet to be seen.
                return True
    state.unchecked = CHECKS_AT_ANY_TIME in state.vocabulary.keys
    return False


def _was_placed(piece: Piece) -> bool:
    """A lone Option that an effect has placed on the field."""
    is_alone = len(piece.cards) == 1 and not piece.links and not piece.face_down
    is_option = piece.definition.kinds == OPTION and INFORMATION_CHANGES not in piece.abilities
    return is_alone and is_option and piece.placed_by_effect is piece.top


def _counts_as_other(state: State, piece: Piece) -> bool:
    return queries.information(state, piece) is not piece.definition


def rule_check(state: State) -> Procedure[None]:
    """All is judged first and then carried out, with no new check between (17-1-2-1, 17-1-3)."""
    pieces = state.pieces()
    misplaced = {piece: rule for piece in pieces if (rule := _misplaced_by(state, piece))}
    spent = [piece for piece in pieces if piece not in misplaced and _has_no_dp_left(state, piece)]
    unlinked = [(card, rule) for piece in pieces for card, rule in _wrong_links(state, piece)]
    for card, rule in unlinked:
        yield from moving.send(state, [card], "trash", BY_RULE, rule)
    for piece in pieces:
        surplus = len(piece.links) - link_limit(state, piece) if piece.links else 0
        if surplus > 0 and piece not in spent and piece not in misplaced:
            yield from trash_surplus_links(state, piece, surplus, "CR 17-1-3-2-5")
    if spent:
        losses = {piece: _latest_dp_loss(state, piece) for piece in spent}
        yield from leaving.delete(state, spent, Cause("zero-dp"), "CR 17-1-3-1-1", losses.get)
    for piece, rule in misplaced.items():
        if piece.area:
            yield from leaving.send_away(state, [piece], "trash", BY_RULE, rule, face_up=False)


def _is_amiss(state: State, piece: Piece) -> bool:
    if _misplaced_by(state, piece) or _has_no_dp_left(state, piece):
        return True
    has_too_many = len(piece.links) > 1 and len(piece.links) > link_limit(state, piece)
    return has_too_many or bool(piece.links and _wrong_links(state, piece))


def _has_no_dp_left(state: State, piece: Piece) -> bool:
    can_fall = CHECKS_AT_ANY_TIME in state.vocabulary.keys
    is_spent = can_fall and piece.area == "battle" and queries.dp(state, piece) == 0
    return is_spent and not queries.ban(state, piece, "be-deleted")


def _latest_dp_loss(state: State, piece: Piece) -> Step | None:
    """None where only persistent effects lower its DP, since they leave no step."""
    lowering = {part.card for part in queries.dp_parts(state, piece) if part.amount < 0}
    for one in reversed(state.lasting):
        is_on_it = one.on == piece.id or isinstance(one.on, Pieces)
        if is_on_it and one.amount < 0 and "Dp" in one.keys and one.source.card in lowering:
            return one.step
    return None


def _misplaced_by(state: State, piece: Piece) -> str | None:
    card = queries.information(state, piece)
    placed = piece.placed_by_effect is piece.top
    if piece.top in piece.face_down:
        return "CR 17-1-3-2-4"
    if piece.area == "breeding":
        return None if card.is_digimon or placed else "CR 17-1-3-2-3"
    if card.is_digimon:
        return "CR 17-1-3-2-1" if card.dp is None else None
    return "CR 17-1-3-2-2" if "option" in card.kinds and not placed else None


def _wrong_links(state: State, piece: Piece) -> list[tuple[Card, str]]:
    if piece.links and not queries.is_digimon(state, piece):
        return [(card, "CR 17-1-3-2-7") for card in piece.links]
    return [
        (card, "CR 17-1-3-2-6")
        for card in piece.links
        if card.definition.link or not any("link" in one.matters for one in card.definition.unknown)
        if not (link := card.definition.link)
        or not queries.fits(piece, link.host, seen_from(state, card))
    ]
