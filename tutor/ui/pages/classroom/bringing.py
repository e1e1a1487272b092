"""The decks of paired games: those on offer, and the one that a learner brings."""

from collections.abc import Mapping

from tutor.cards.decks.legality import PLAYABLE_SIZES, judge
from tutor.cards.decks.notes import notes_on
from tutor.cards.decks.reading import read_list
from tutor.classroom.games import Games, written_deck
from tutor.core.errors import InputError
from tutor.ui.panel import Event, Panel
from tutor.ui.stores.decks import Deck, Decks, KeptDeck


def for_class(deck: Deck) -> str:
    """A deck from a browser goes into the class's file whole."""
    return deck.card_set if deck.card_set and not deck.is_corrected else written_deck(deck.cards)


class Bringing(Panel):
    template = "bringing.html"

    def __init__(self, parent: Panel, games: Games, learner: int) -> None:
        super().__init__(parent)
        self._games, self._learner = games, learner
        self.is_open = False

    def context(self) -> Mapping[str, object]:
        return {
            "brought": self._games.brought_names().get(self._learner),
            "decks": Decks(self).playable() if self.is_open else {},
        }

    def on_decks(self, event: Event) -> None:
        self.is_open = not self.is_open

    def on_bring(self, event: Event) -> None:
        self._bring(event.fields.get("deck", ""))

    def on_paste(self, event: Event) -> None:
        cards, lines = read_list(event.fields.get("list", ""))
        verdict = judge(cards, self.catalogue)
        if verdict.unknown:
            raise InputError("card-not-loaded", line=None, card=next(iter(verdict.unknown)))
        if not verdict.is_playable:
            raise InputError("class-deck-size", fewest=PLAYABLE_SIZES[0], most=PLAYABLE_SIZES[-1])
        decks = Decks(self)
        same = (key for key, deck in decks.own().items() if deck.cards == cards)
        self._bring(next(same, None) or decks.add(KeptDeck(cards)))
        if notes := notes_on(lines, self.catalogue, self.lang):
            self.notify(" ".join(notes))

    def _bring(self, deck_id: str) -> None:
        deck = Decks(self).playable().get(deck_id)
        self._games.bring(self._learner, *((deck.label, for_class(deck)) if deck else ("", "")))
        self.is_open = False
