"""What the cards in the hand could do next, judged by their printed values."""

from collections.abc import Iterable, Sequence
from itertools import permutations

from tutor.dcg.bot import worth
from tutor.dcg.definitions import Definition
from tutor.dcg.rules.digivolution import requirements_met
from tutor.dcg.rules.printed import card_fits
from tutor.dcg.view import PieceView, SideView

_READY = 3.5
"""A DNA digivolution or an App Fusion lacks nothing any more."""
_HALF_READY = 1.5
"""One material is on the field, and the other in the hand."""
_ROOKIE = 3


def hand_of(side: SideView) -> list[Definition]:
    return [card.definition for card in side.hand if card]


def for_joining(side: SideView, card: Definition, instead_of: PieceView | None = None) -> float:
    """How much nearer that card on the field brings a DNA digivolution, or how much further off."""
    hand = hand_of(side)
    if not any(one.dna for one in hand):
        return 0
    rest = list(hand)
    rest.remove(card)
    pieces = [piece for piece in (*side.battle, side.breeding) if piece]
    after = [card, *(piece.definition for piece in pieces if piece is not instead_of)]
    return _progress(rest, after) - _progress(hand, [piece.definition for piece in pieces])


def completes_a_pair(side: SideView, card: Definition) -> bool:
    hand, tops = hand_of(side), [piece.definition for piece in side.battle]
    return _can_join(hand, [card, *tops]) and not _can_join(hand, tops)


def _progress(hand: Sequence[Definition], tops: Sequence[Definition]) -> float:
    if _can_join(hand, tops):
        return _READY
    return _HALF_READY * any(_can_join(hand, (top, card)) for top in tops for card in hand)


def for_fusing(side: SideView, host: PieceView, link: Definition) -> float:
    names = {host.definition.name, link.name}
    fusions = (card.fusion for card in hand_of(side) if card.fusion)
    return _READY * (len(names) == 2 and any(names <= set(one.names) for one in fusions))


def usefulness(side: SideView, card: Definition) -> float:
    """Of a card to add to the hand or to keep there. A big one that fits nothing can wait."""
    hand = hand_of(side)
    tops = [piece.definition for piece in (*side.battle, side.breeding) if piece]
    if not card.is_digimon:
        use = 2.0 if "tamer" in card.kinds and card not in tops else 1.0
    elif _can_join([card], tops) or any(_can_join(hand, (card, top)) for top in tops):
        use = 3.5
    elif any(requirements_met(card, base) for base in tops):
        use = 3.0
    elif card.xros or card.assembly:
        use = 2.5
    elif card.level == _ROOKIE or any(requirements_met(card, base) for base in hand):
        use = 2.0
    else:
        use = 1.0
    alike = sum(one.level == card.level and one.kinds == card.kinds for one in hand)
    return (use + worth.card_worth(card) / 10) / (1 + alike / 3)


def _can_join(hand: Iterable[Definition], tops: Sequence[Definition]) -> bool:
    return any(
        card_fits(one, way.pair[0]) and card_fits(two, way.pair[1])
        for card in hand
        for way in card.dna
        for one, two in permutations(tops, 2)
    )
