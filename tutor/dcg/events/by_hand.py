"""Events of card text that the players carry out themselves."""

from tutor.core.steps import Card, Event, PlayerEvent
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.trees.grants import Grant


class DoneByHand(PlayerEvent):
    pass


class PassedOver(PlayerEvent):
    card: Card


class DpByHand(Event):
    piece: Card
    dp: int | None


class KeywordByHand(Event):
    piece: Card
    keyword: Keyword


class SparedByHand(Event):
    piece: Card


class TuckedByHand(Event):
    piece: Card
    cards: int


class TuckedOnTopByHand(Event):
    piece: Card
    cards: int


class ExtendedByHand(Event):
    piece: Card
    change: Keyword | str
    """The keyword, or DP with their sign."""
    ending: str


class BanExtendedByHand(Event):
    holder: int
    grants: tuple[Grant, ...]
    ending: str
