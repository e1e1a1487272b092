"""Finds a card by a few characters, explains it, and notes where it lies."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from tutor.cards.rules_touched import keywords_of, section_of
from tutor.cards.search import MAX_QUERY_LENGTH, Entry, find_cards
from tutor.dcg.definitions import Definition
from tutor.rulebook.articles import article
from tutor.ui.panel import Event, Panel
from tutor.ui.parts.cards.dcg import DcgCollection, DcgDetails
from tutor.ui.stores import decks as kept
from tutor.ui.stores.tally import Laid, Tally

MOST_SHOWN = 8


class CardReader(Panel):
    template = "reader.html"
    styles = ("../../parts/cards/parts.css",)

    def __init__(
        self, parent: Panel, tally: Callable[[], Tally], change: Callable[[Tally], None]
    ) -> None:
        super().__init__(parent)
        self.tally, self.change = tally, change
        self.collection = DcgCollection()
        self.query = self.number = ""

    def context(self) -> Mapping[str, object]:
        choices = kept.Decks(self).all()
        chosen = (choices[name] for name in self.tally().decks if name in choices)
        in_decks = {number for deck in chosen for number in deck.cards}
        found = self._find(in_decks)
        shown = self.collection.look_up(self.number, self.catalogue, self.lang)
        keywords = keywords_of(shown.card, self.catalogue) if isinstance(shown, DcgDetails) else []
        return {
            "choices": choices,
            "in_decks": in_decks,
            "found": found[:MOST_SHOWN],
            "more": len(found) - MOST_SHOWN,
            "shown": shown,
            "places": self._places(),
            "keywords": [article(section_of(one), self.lang) for one in keywords],
            "longest": MAX_QUERY_LENGTH,
        }

    def on_find(self, event: Event) -> None:
        self.query = event.value[:MAX_QUERY_LENGTH]

    def on_read(self, event: Event) -> None:
        if card := self._card(event.value[:MAX_QUERY_LENGTH]):
            self.number = card.number
            self.change(self.tally().looking_up(card.number))

    def on_lay(self, event: Event) -> None:
        if not (place := self._places().get(event.value)):
            return
        tally = self.tally()
        laid = list(tally.laid)
        cards = sorted((self.number, *place.cards), key=lambda number: -self._level(number))
        if place.cards:
            laid[int(event.value)] = replace(place, cards=tuple(cards))
        else:
            laid.append(replace(place, cards=tuple(cards)))
        self.notify(self.t("table-lay.done", card=self.name_of(self.number)))
        self.number = self.query = ""
        self.change(replace(tally, laid=tuple(laid)))

    def on_close_card(self, event: Event) -> None:
        self.number = ""

    def on_deck(self, event: Event) -> None:
        decks = list(self.tally().decks)
        name = event.value if event.value in kept.Decks(self).all() else ""
        decks[event.fields.get("seat") == "1"] = name
        self.change(replace(self.tally(), decks=tuple(decks)))

    def name_of(self, number: str) -> str:
        card = self._card(number)
        return card.name if card else number

    def _card(self, number: str) -> Definition | None:
        self.collection.entries(self.catalogue)  # It notices a damaged card list.
        found = self.collection.look_up(number, self.catalogue, self.lang)
        return found.card if isinstance(found, DcgDetails) else None

    def _level(self, number: str) -> int:
        card = self._card(number)
        return (card and card.level) or 0

    def _places(self) -> dict[str, Laid]:
        """Where the open card can go: into an area, or by its level into the stack at an index."""
        card, tally = self.number and self._card(self.number), self.tally()
        if not card:
            return {}
        areas = () if "egg" in card.kinds else ("battle", "hand")
        places = {f"{seat} {area}": Laid(seat, area, ()) for seat in (0, 1) for area in areas}
        for index, one in enumerate(tally.laid):
            has_digimon = card.level or self._level(one.cards[0])
            if one.area == "battle" and has_digimon and card.kinds != ("option",):
                places[str(index)] = one
        return {key: place for key, place in places.items() if tally.has_room(place.seat)}

    def _find(self, in_decks: set[str]) -> list[Entry]:
        if not (typed := self.query.strip().casefold()):
            return []
        entries = self.collection.entries(self.catalogue)
        # Half a number, such as "st1-0", is not yet the number that it could be read as.
        begun = [entry for entry in entries if entry.number.casefold().startswith(typed)]
        short = [one for one in entries if re.sub("-0+", "-", one.number.casefold()) == typed]
        found = {entry.number: entry for entry in (*short, *find_cards(entries, typed, {}), *begun)}
        return sorted(found.values(), key=lambda entry: entry.number not in in_decks)
