"""A piece's DP, and its keywords (CR 2-5, 16-4)."""

from typing import NamedTuple

from tutor.dcg.effects import queries
from tutor.dcg.state import Card, Piece, State
from tutor.dcg.terms import KeywordName
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.trees.restraints import DpFloor


class DpPart(NamedTuple):
    amount: int
    card: Card
    rule: str


def dp(state: State, piece: Piece) -> int | None:
    if not (piece.links or piece.face_down or queries.may_be_granted(state, piece, "Dp")):
        return queries.information(state, piece).dp
    parts = dp_parts(state, piece)
    return max(sum([part.amount for part in parts]), 0) if parts else None


def dp_parts(state: State, piece: Piece) -> list[DpPart]:
    """The printed value first. A card without DP can't get any (2-5-3)."""
    printed = queries.information(state, piece).dp
    if printed is None or piece.top in piece.face_down:
        return []
    parts = [DpPart(printed, piece.top, "CR 2-5-1")]
    for card in piece.links:
        if card.definition.link:
            parts.append(DpPart(card.definition.link.dp, card, "CR 4-3-4"))
    for _, change, card in queries.granted(state, piece, "Dp"):
        if change > 0 or (change < 0 and not _keeps_its_dp(state, piece, card)):
            parts.append(DpPart(change, card, "CR 1-3-8"))
    for floor, _, card in queries.granted(state, piece, "DpFloor") if len(parts) > 1 else ():
        assert isinstance(floor, DpFloor)
        if (missing := floor.dp - sum([part.amount for part in parts])) > 0:
            parts.append(DpPart(missing, card, "CR 15-1-3"))
    return parts


def _keeps_its_dp(state: State, piece: Piece, against: Card) -> bool:
    is_theirs = against.owner != piece.owner
    return bool(
        queries.ban(state, piece, "lose-dp")
        or (is_theirs and queries.ban(state, piece, "lose-dp-by-opponent"))
    )


def security_dp(state: State, card: Card) -> int:
    """Only effects that name Security Digimon reach one (15-1-8)."""
    changes = queries.granted(state, card.owner, "SecurityDp")
    return max((card.definition.dp or 0) + sum([one.amount for one in changes]), 0)


def has(state: State, piece: Piece, name: KeywordName) -> bool:
    is_known = name in state.vocabulary.keys or name == "Blocker"
    return is_known and bool(queries.keyword_sources(state, piece, name))


def keyword_amounts(state: State, piece: Piece, name: KeywordName) -> list[int]:
    """The number of each instance. They add up (16-4-3, 16-40-3)."""
    sources = queries.keyword_sources(state, piece, name)
    return [one.ability.amount for one in sources if isinstance(one.ability, Keyword)]
