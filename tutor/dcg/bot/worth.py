"""What cards, pieces and positions are worth, on one scale. All of it is read from a view."""

from collections.abc import Sequence
from functools import cache

from tutor.dcg.definitions import Definition
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.view import PieceView, SideView, View

MEMORY = 0.7
_CARD_IN_HAND = 0.6
WIN = 1000.0
_DIGIMON = 2.4
_THOUSAND_DP = 0.6
_CARD_BENEATH = 0.3
_TAMER = 1.5
_TAMERS_COST = 0.35
"""A Tamer works turn after turn, and a dearer one does more."""
_LINK_EFFECT = 0.7
_FULL_HAND = 6
_BEYOND_A_FULL_HAND = 0.25
_ABILITY = 0.3
_KEYWORDS = {"Blocker": 1.0, "Security A.": 1.5}
_SECURITY = (0.0, 4.5, 8.5, 12.0, 15.2, 18.2)
"""Of a whole stack, by its size: the last cards count most."""
_FURTHER_SECURITY = 2.8
_DANGER = (20.0, 5.0, 1.5)
"""By the number of attacks that the other side lacks to win in its next turn."""


@cache
def card_worth(card: Definition) -> float:
    """As the top card of a piece in the battle area."""
    if not card.is_digimon:
        return _TAMER + _TAMERS_COST * (card.cost or 0) if "tamer" in card.kinds else 1.0
    extras = sum(
        _KEYWORDS.get(one.name, _ABILITY) if isinstance(one, Keyword) else _ABILITY
        for one in card.abilities
    )
    return _DIGIMON + _THOUSAND_DP * (card.dp or 0) / 1000 + extras


def piece_worth(piece: PieceView) -> float:
    links = sum((link_worth(card.definition) for card in piece.links), 0.0)
    return card_worth(piece.definition) + _CARD_BENEATH * (len(piece.cards) - 1) + links


def link_worth(card: Definition) -> float:
    dp, abilities = (card.link.dp, card.link.abilities) if card.link else (0, ())
    return _CARD_BENEATH + _THOUSAND_DP * dp / 1000 + _LINK_EFFECT * len(abilities)


def growth(piece: PieceView, into: Definition) -> float:
    """What digivolving adds."""
    inherited = _ABILITY * len(piece.definition.inherited)
    return card_worth(into) - card_worth(piece.definition) + _CARD_BENEATH + inherited


def security_worth(cards: int) -> float:
    most = len(_SECURITY) - 1
    return _SECURITY[min(cards, most)] + _FURTHER_SECURITY * max(cards - most, 0)


def hand_worth(cards: int) -> float:
    """There is never memory enough for all of a large hand."""
    return _CARD_IN_HAND * min(cards, _FULL_HAND) + _BEYOND_A_FULL_HAND * max(cards - _FULL_HAND, 0)


def last_card_worth(side: SideView) -> float:
    return hand_worth(len(side.hand)) - hand_worth(len(side.hand) - 1)


def pieces_of(view: View) -> list[PieceView]:
    return [piece for side in view.sides for piece in (*side.battle, side.breeding) if piece]


def has(piece: PieceView, keyword: str) -> bool:
    return any(one.keyword.name == keyword for one in piece.keywords)


def is_blocker(card: Definition) -> bool:
    return Keyword("Blocker") in card.abilities


def can_block(piece: PieceView) -> bool:
    return not piece.suspended and has(piece, "Blocker") and not piece.is_banned("block")


def attackers_now(side: SideView) -> list[PieceView]:
    return [
        piece
        for piece in side.battle
        if _can_hit(piece) and not piece.suspended and (not piece.new or has(piece, "Rush"))
    ]


def attackers_next_turn(side: SideView) -> list[PieceView]:
    return [piece for piece in (*side.battle, side.breeding) if piece and _can_hit(piece)]


def _can_hit(piece: PieceView) -> bool:
    if piece.dp is None or not piece.checks:
        return False
    return not (piece.is_banned("attack") or piece.is_banned("attack-player"))


def attacks_lacking(attackers: Sequence[PieceView], blockers: int, security: int) -> int:
    """How many more attackers it takes to win, if no security card stops one. 0 is enough."""
    checks = sorted((piece.checks for piece in attackers), reverse=True)
    unblocked = checks[blockers:]
    if not unblocked:
        return blockers - len(checks) + security + 1
    return max(security - sum(unblocked[:-1]), 0)


def lacking_against(view: View, seat: int, *, blockers_less: int = 0) -> int:
    """`attacks_lacking` for the next turn of that seat's opponent."""
    own = view.sides[seat]
    blockers = sum(map(can_block, own.battle)) - blockers_less
    return attacks_lacking(attackers_next_turn(view.sides[1 - seat]), blockers, len(own.security))


def can_win_now(view: View, seat: int) -> bool:
    theirs = view.sides[1 - seat]
    blockers = sum(map(can_block, theirs.battle))
    return not attacks_lacking(attackers_now(view.sides[seat]), blockers, len(theirs.security))


def danger(lacking: int) -> float:
    return _DANGER[lacking] if lacking < len(_DANGER) else 0.0


def memory_of(view: View, seat: int) -> int:
    return -view.memory if seat else view.memory


def standing(view: View, seat: int) -> float:
    """How far that seat is ahead in cards, security and memory."""
    if view.winner is not None:
        return WIN * ((view.winner == seat) - (view.winner == 1 - seat))
    own, theirs = view.sides[seat], view.sides[1 - seat]
    return _side_worth(own) - _side_worth(theirs) + MEMORY * memory_of(view, seat)


def outlook(view: View, seat: int) -> float:
    """Its standing, less the danger of the opponent's next turn."""
    return standing(view, seat) - danger(lacking_against(view, seat))


def _side_worth(side: SideView) -> float:
    pieces = sum(piece_worth(piece) for piece in (*side.battle, side.breeding) if piece)
    return pieces + security_worth(len(side.security)) + hand_worth(len(side.hand))
