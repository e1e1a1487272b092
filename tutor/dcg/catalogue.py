"""What the game asks of the cards that exist. Whoever starts the tutor hands that in."""

from collections.abc import Hashable, Mapping
from typing import Protocol

from tutor.dcg.definitions import Definition

EARLIER_LISTS = {1: ("aegis", "takaotaku"), 2: ("shipped-2",)}
"""By a save's version. What the first release left to the players depended on the imported list."""


class Catalogue(Hashable, Protocol):
    """One number always gives the same definition, since those compare by identity."""

    def card(self, number: str) -> Definition | None:
        """One that a deck can hold, by its number as `card_number` spells it."""

    def token(self, number: str) -> Definition | None:
        """By a number such as TOKEN-Pipe-Fox, in capitals or not."""

    def practice_card(self, number: str) -> Definition | None:
        """An invented one, which only a position can name."""

    def suggestions(self) -> Mapping[str, str]:
        """What a mistyped card may have meant: names by number, and none for a token."""

    def deck_names(self) -> tuple[str, ...]:
        """Of the decks whose cards are all known."""

    def deck(self, name: str) -> Mapping[str, int] | None:
        """Copies by number, whether or not the cards are known."""

    def as_it_was(self, card_list: str) -> "Catalogue":
        """With the cards as the moves of an earlier save expect them to behave."""
