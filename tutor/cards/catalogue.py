"""Every card and deck that a tutor knows: the shipped ones, and behind them an imported list."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from tutor.cards.decks.starters import Starter, find_starter
from tutor.cards.lists.rows import Row
from tutor.cards.shipped.earlier_releases.whole_cards import imported_as_it_was, shipped_as_it_was
from tutor.cards.shipped.record import Record
from tutor.cards.shipped.summaries import Summary, summary_of
from tutor.dcg.catalogue import EARLIER_LISTS
from tutor.dcg.definitions import Definition
from tutor.dcg.trees import walk


class ImportedList(NamedTuple):
    rows: Callable[[], Mapping[str, Row]]
    """Asked at each lookup, so that a running tutor sees a new import. May raise InputError."""
    compiled: Callable[[Row], Definition]
    compiled_earlier: Callable[[str], Definition | None]
    """By its number, for a save of version 2."""


@dataclass(frozen=True, eq=False)
class Catalogue:
    """It opens no file itself."""

    shipped: Record
    practice: Mapping[str, Definition]
    starters: tuple[Starter, ...]
    imported: ImportedList | None = None
    own: Mapping[str, Definition] = field(default_factory=dict)
    """Invented cards and tokens, which stand before all others."""
    earlier_list: str | None = None

    def card(self, number: str) -> Definition | None:
        """A shipped card doesn't open the imported list."""
        if card := self.own.get(number):
            return card
        if card := self.shipped.get(number):
            return shipped_as_it_was(card, self.earlier_list) if self.earlier_list else card
        if not (self.imported and (row := self.rows().get(number))):
            return None
        card = self.imported.compiled(row)
        if self.earlier_list in EARLIER_LISTS[2]:
            return self.imported.compiled_earlier(number) or card
        return imported_as_it_was(card, row) if self.earlier_list in EARLIER_LISTS[1] else card

    def token(self, number: str) -> Definition | None:
        wanted = number.lower().replace(" ", "-")
        for one in self.token_numbers:
            if one.lower() == wanted:
                return self.own.get(one) or self.shipped.token(one)
        return next((one for one in self._listed_tokens() if one.number.lower() == wanted), None)

    @cached_property
    def summaries(self) -> dict[str, Summary]:
        """Of every card but the imported ones."""
        own = {number: summary_of(card) for number, card in self.own.items() if not card.token}
        return self.shipped.summaries | own

    @cached_property
    def starters_first(self) -> list[Summary]:
        """The starter decks' cards are the ones that most learners mean."""
        return sorted(self.summaries.values(), key=lambda one: not one.number.startswith("ST"))

    @cached_property
    def token_numbers(self) -> list[str]:
        """Of every token but those that only imported cards play."""
        played = {token for one in self.shipped.summaries.values() for token in one.tokens}
        return sorted(played | {number for number, card in self.own.items() if card.token})

    def practice_card(self, number: str) -> Definition | None:
        return self.practice.get(number)

    def suggestions(self) -> dict[str, str]:
        names = {one.number: one.name for one in self.starters_first}
        return names | dict.fromkeys(self.token_numbers, "")

    def numbers(self) -> set[str]:
        return {*self.summaries, *self.rows()}

    def rows(self) -> Mapping[str, Row]:
        """The same object comes back until the imported list changes."""
        return self.imported.rows() if self.imported else _NO_ROWS

    def newer_rows(self) -> list[Row]:
        """The imported ones that aren't shipped."""
        rows = self.rows()
        return [rows[number] for number in rows if number not in self.summaries]

    def printed_row(self, card: Definition) -> Row | None:
        """The text to go by for an imported card that isn't automated."""
        is_known = card.automated or card.number in self.shipped
        return None if is_known else self.rows().get(card.number)

    def as_it_was(self, card_list: str) -> "Catalogue":
        return replace(self, earlier_list=card_list)

    def playable_starters(self) -> list[Starter]:
        return [deck for deck in self.starters if all(map(self._knows, deck.cards))]

    def deck_names(self) -> tuple[str, ...]:
        return tuple(deck.card_set for deck in self.playable_starters())

    def deck(self, name: str) -> Mapping[str, int] | None:
        starter = find_starter(name, self.starters)
        return starter.cards if starter else None

    def including(self, *cards: Definition) -> "Catalogue":
        """Another catalogue that has these cards and tokens too, in place of any of that number."""
        return replace(self, own={**self.own, **{card.number: card for card in cards}})

    @cached_property
    def without_list(self) -> "Catalogue":
        return replace(self, imported=None) if self.imported else self

    def _knows(self, number: str) -> bool:
        """Without loading or compiling the card."""
        return number in self.own or number in self.shipped or number in self.rows()

    def _listed_tokens(self) -> Iterator[Definition]:
        for row in self.newer_rows():
            if self.imported and any("] Token" in text for text in row.texts.values()):
                card = self.imported.compiled(row)
                yield from (node for node in walk(card) if isinstance(node, Definition))
                if not card.automated:
                    # The grammar takes long to load, and few games come here.
                    from tutor.cards.compiler.tokens import described_tokens

                    yield from described_tokens(card)


_NO_ROWS: Mapping[str, Row] = {}
