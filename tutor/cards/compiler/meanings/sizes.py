"""The meanings of sizes.lark."""

from tutor.cards.compiler.drafts import Actions
from tutor.dcg.terms import Side
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.conditions import Fact, Has
from tutor.dcg.trees.targets import Cards, Choose, FromEnd, Per, at_least, at_most


def own_hand_down_to(left: int) -> Actions:
    return _hand_down_to("you", left)


def their_hand_down_to(left: int) -> Actions:
    return _hand_down_to("opponent", left)


def both_hands_down_to(left: int) -> Actions:
    yours, theirs = own_hand_down_to(left), their_hand_down_to(left)
    # The turn player chooses first (1-3-5).
    return (do.If(Fact("your-turn"), yours + theirs, theirs + yours),)


def security_down_to(side: Side, left: int) -> Actions:
    sides: tuple[Side, ...] = ("you", "opponent") if side == "any" else (side,)
    stacks = (Cards(("security",), side=one) for one in sides)
    return tuple(do.Send(FromEnd(one, count=Per(one, plus=-left)), "trash") for one in stacks)


def draw_up_to(size: int) -> Actions:
    hand = Cards(("hand",))
    return (do.If(Has(hand, at_most(size - 1)), (do.Draw(Per(hand, -1, plus=size)),)),)


def recover_up_to(size: int) -> Actions:
    """One at a time, since effects hear of each."""
    stack = Cards(("security",))
    each = do.Repeat(Per(stack, -1, plus=size), (do.Recovery(1),))
    return (do.If(Has(stack, at_most(size - 1)), (each,)),)


def _hand_down_to(side: Side, left: int) -> Actions:
    hand = Cards(("hand",), side=side)
    surplus = Choose(hand, Per(hand, plus=-left), chooser=side)
    return (do.If(Has(hand, at_least(left + 1)), (do.Send(surplus, "trash"),)),)
