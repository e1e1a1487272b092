"""Costs that a card's text sets, and a price on what is usually free."""

from dataclasses import dataclass

from tutor.dcg.trees.actions import Action
from tutor.dcg.trees.grants import Status
from tutor.dcg.trees.targets import Amount, Like


@dataclass(frozen=True)
class SetCost(Action):
    """Of the card that would be played, used or digivolved into. Reductions count on top."""

    amount: Amount
    printed: int


@dataclass(frozen=True)
class UnsuspendToll(Status):
    """It unsuspends only if its player trashes a card from the hand, for each of these."""


@dataclass(frozen=True)
class OpenWay(Action):
    """The card's requirement for this base counts only in a digivolution in which this is done.

    Its effect comes before the card on the field is chosen (Q1680), so any may follow (Q1685).
    """

    base: Like
