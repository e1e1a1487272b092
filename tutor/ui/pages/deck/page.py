"""The deck page: pick or bring a deck, see it checked and studied, and play it."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutor.cards.decks.exports import as_tabletop_array, as_text
from tutor.cards.decks.legality import PLAYABLE_SIZES
from tutor.cards.decks.notes import notes_on
from tutor.cards.decks.reading import DeckList, read_list
from tutor.cards.decks.restriction_words import restrictions_verdict, tell_restriction
from tutor.cards.decks.restrictions import broken_restrictions
from tutor.cards.search import MAX_QUERY_LENGTH, Entry, find_cards
from tutor.cards.shipped import STARTER_DECKS
from tutor.core.card_numbers import card_number
from tutor.core.errors import InputError
from tutor.language.narration import tell_error, tell_refusal
from tutor.learn.course import course
from tutor.learn.progress import Progress
from tutor.pictures.evolution import graph_svg, ways_in_words
from tutor.rulebook.articles import article
from tutor.scenarios.table import Table
from tutor.ui.games import COLLECTIONS
from tutor.ui.pages.deck.report import (
    MOST_CARDS_STUDIED,
    DcgReport,
    Report,
    UltimateReport,
)
from tutor.ui.panel import Event, Panel
from tutor.ui.parts.cards.card_list import CardListOffer
from tutor.ui.routes import Page, Query
from tutor.ui.stores.decks import (
    LONGEST_NAME,
    OWN,
    ULTIMATE_KEY,
    Deck,
    Decks,
    KeptDeck,
    own_collection,
)
from tutor.ultimate.notation.collection import Collection
from tutor.ultimate.teaching_set import DECKS
from tutor.ultimate.words import level_name

NEW = "new"
MOST_FOUND = 8
SHEETS = {"de": ("de",), "en": ("en",), "both": ("de", "en")}
MOST_CARDS_IN_A_LABEL = 3
BOTS = ("easy", "real")
EXPORTS = {
    "text": (as_text, "deck.txt", "text/plain"),
    "tts": (as_tabletop_array, "deck.json", "application/json"),
}


class DeckPage(Page):
    styles = ("../../parts/cards/parts.css", "page.css", "sheet.css")
    script = "page.js"

    def __init__(self, parent: Panel | None = None) -> None:
        super().__init__(parent)
        self.offer = CardListOffer(self, self._list_loaded)
        self.choice = ""
        self.decks = Decks(self)
        self._cards = COLLECTIONS["dcg"]()
        self.deck: Deck | None = None
        self.sheet = self.query = ""
        self.building = False
        self.rows: dict[str, str] = {}
        """Names by number. A card stays at 0, or the next tap on − would hit its neighbour."""
        self.collection = Collection()
        self.report: Report | None = None
        self.picked: str | None = None
        self.editing = False
        self.draft: str | None = None
        self.input_error: InputError | None = None
        self.store_error: InputError | None = None
        self._brought = DeckList({}, [])
        """The list that the deck was just read from. Only its cards are stored."""
        self._stored: tuple[str | None, str | None] = None, None

    @property
    def older_decks(self) -> dict[str, str]:
        """Ultimate Battle's names by choice. The prefix keeps a deck called ST1 apart."""
        own = {f"UB:{name.upper()}": name for name in self.collection.own_decks}
        return {name: name for name in DECKS} | own

    @property
    def can_change(self) -> bool:
        """A starter deck whose counts are known is changed as a copy."""
        if deck := self.deck:
            return not deck.card_set or deck.counts_are_likely or deck.is_corrected
        return self.choice not in self.older_decks

    def open(self, query: Query) -> None:
        self._read_collection()
        own_ids, starters = self.decks.own_ids(), self.decks.starters()
        first = next(iter([*self.decks.own(), *own_ids]), NEW)
        wanted = query.get("deck", first)
        self.choice = wanted if wanted in (NEW, *own_ids) else wanted.upper()
        if self.choice not in (NEW, *own_ids, *self.older_decks, *starters):
            if wanted.startswith(f"{OWN}-"):
                self.notify(self.t("study-elsewhere"), "error")
            elif wanted != OWN:
                known = ", ".join([*starters, *self.older_decks])
                self.notify(self.t("error-unknown-deck", deck=wanted[:40], known=known), "error")
            self.choice = first
        self.sheet = query["sheet"] if query.get("sheet") in SHEETS else ""
        self.draft, self.query, self.rows = None, "", {}
        self._brought = DeckList({}, [])
        self._study()
        self.editing = self.can_change and self.deck is None
        self.building = self.can_change and (self.choice == NEW or "change" in query)

    def catch_up(self) -> None:
        if self._stored == self._stored_now():
            return
        # An open field may hold typing that the kernel hasn't seen, so its text stays.
        if self.editing and self.draft is None:
            self.draft = self._own_text()
        self._read_collection()
        if self.choice not in (*self.older_decks, *self.decks.starters(), *self.decks.own_ids()):
            self.choice, self.editing = NEW, True
        self._study()

    def on_earlier(self, event: Event) -> None:
        if deck_id := self.decks.bring_back(event.value):
            self._show(deck_id)

    def on_build(self, event: Event) -> None:
        self.building = self.can_change and not self.building

    def on_find(self, event: Event) -> None:
        self.query = event.value[:MAX_QUERY_LENGTH]

    def on_more(self, event: Event) -> None:
        if (number := card_number(event.value)) and self.catalogue.card(number):
            self._change(self._as_kept().changed({number: 1}))

    def on_fewer(self, event: Event) -> None:
        if self.deck and event.value in self.deck.cards:
            self._change(self._as_kept().changed({event.value: -1}))

    def on_confirm(self, event: Event) -> None:
        self._change(self._as_kept())

    def on_rename(self, event: Event) -> None:
        if self.deck and not self.deck.card_set:
            name = self.decks.free_name(event.fields.get("name", ""), self.choice)
            self._change(replace(self._as_kept(), name=name))

    def on_copy(self, event: Event) -> None:
        if self.deck:
            self.building = True
            self._show(self.decks.add(KeptDeck(dict(self.deck.cards), self.deck.name)))

    def on_delete(self, event: Event) -> None:
        if self.decks.stored(self.choice) is not None:
            self.decks.delete(self.choice)
            self.notify(self.t("study-delete.done"))
            query = {"deck": self.choice} if self.choice in self.decks.starters() else {}
            self.open(query)
            self.set_address(page="deck", **query)

    def on_edit(self, event: Event) -> None:
        self.editing = not self.editing
        if not self.input_error:
            self.draft = None

    def on_paste(self, event: Event) -> None:
        self.draft = event.fields.get("list", "")
        self._take(self.draft)

    def on_upload(self, event: Event) -> None:
        self._take(event.content)

    def on_pick(self, event: Event) -> None:
        if self.report and self.report.is_studied and event.value in self.report.graph.graph:
            self.picked = None if event.value == self.picked else event.value

    def on_export(self, event: Event) -> None:
        if self.report and self.report.listed and event.value in EXPORTS:
            write, name, media_type = EXPORTS[event.value]
            self.download(name, write(self.report.listed, self.catalogue), media_type)

    def on_play(self, event: Event) -> None:
        from tutor.ui.stores.starting import dealt, start_game  # The board loads only now.

        if self.report is None or not self.report.is_playable:
            return
        table: Table
        if isinstance(self.report, UltimateReport):
            table = self.report.new_table(secrets.randbelow(10**9), self.lang)
        else:
            decks = self.decks.playable()
            other = decks.get(event.fields.get("against", ""), decks["ST1"])
            table = dealt(self, self.report.listed, other.cards)
        bot = event.fields.get("bot", "")
        start_game(self, table, opponent=bot if bot in BOTS else BOTS[0])

    def context(self) -> Mapping[str, object]:
        lang, report = self.lang, self.report
        listed = report.listed if report else {}
        earlier = self.decks.earlier()
        return {
            "report": report,
            "own": self.decks.own(),
            "starters": self.decks.starters(),
            "colours": {key: next(iter(one.cards)).colors[0] for key, one in STARTER_DECKS.items()},
            "found": self._found(),
            "most_found": MOST_FOUND,
            "longest": {"name": LONGEST_NAME, "query": MAX_QUERY_LENGTH},
            "sheets": SHEETS,
            "older_decks": {
                key: "Ultimate Battle" if key in DECKS else f"Ultimate Battle: {name}"
                for key, name in self.older_decks.items()
            },
            "opponents": self.decks.playable(),
            "bots": BOTS,
            "most_studied": MOST_CARDS_STUDIED,
            "playable_sizes": PLAYABLE_SIZES,
            "earlier": {name: self._label(stored) for name, stored in earlier.items()},
            "draft": self._own_text() if self.draft is None else self.draft,
            "as_text": as_text(listed, self.catalogue),
            "list_notes": self._list_notes(listed),
            "restrictions": restrictions_verdict(listed, lang),
            "broken": [
                tell_restriction(one, listed, self.catalogue, lang)
                for one in broken_restrictions(listed)
            ],
            "course": course(),
            "done": Progress(self.storage).done("lesson"),
            "tell_error": partial(tell_error, lang=lang),
            "tell_refusal": partial(tell_refusal, lang=lang),
            "level_name": partial(level_name, lang=lang),
            "article": partial(article, lang=lang),
            "details": report
            and partial(COLLECTIONS[report.game].details, catalogue=self.catalogue, lang=lang),
            "graph_svg": partial(graph_svg, lang=lang, picked=self.picked, action="pick"),
            "ways_in_words": partial(ways_in_words, lang=lang),
            "percent": self._percent,
        }

    def _take(self, content: bytes | str) -> None:
        """A list that can't be read changes nothing, and stays in its field."""
        try:
            brought = read_list(content)
        except InputError as error:
            self.input_error = error
            return
        if self.choice == NEW or not self.can_change:
            self._show(self.decks.add(KeptDeck(brought.cards)))
        else:
            self.decks.replace(self.choice, replace(self._as_kept(), cards=brought.cards))
            self._show(self.choice)
        self._brought = brought

    def _list_notes(self, listed: Mapping[str, int]) -> list[str]:
        """A note goes once the count of its card has been changed."""
        cards, lines = self._brought
        kept = [one for one in lines if listed.get(one.number, 0) == cards.get(one.number)]
        return notes_on(kept, self.catalogue, self.lang)

    def _as_kept(self) -> KeptDeck:
        if self.deck is None:
            return KeptDeck({})
        if self.deck.card_set:
            return KeptDeck(dict(self.deck.cards), self.deck.name)
        return self.decks.kept(self.choice) or KeptDeck({})

    def _change(self, deck: KeptDeck) -> None:
        if self.choice == NEW:
            self._show(self.decks.add(deck))
        elif self.can_change:
            # What can't be read is set aside, for a newer release.
            is_unread = self.deck is None or self.deck.counts_are_likely
            (self.decks.replace if is_unread else self.decks.update)(self.choice, deck)
            self._study()

    def _show(self, deck_id: str) -> None:
        self.choice, self.editing, self.draft, self.rows = deck_id, False, None, {}
        self._brought = DeckList({}, [])
        self.set_address(page="deck", deck=deck_id)
        self._study()

    def _found(self) -> list[Entry]:
        if not (self.building and self.query.strip()):
            return []
        entries = self._cards.entries(self.catalogue)
        return find_cards(entries, self.query, {})

    def _stored_now(self) -> tuple[str | None, str | None]:
        return self.decks.stored(self.choice), self.storage.get(ULTIMATE_KEY)

    def _read_collection(self) -> None:
        try:
            self.collection = own_collection(self.storage)
        except InputError:
            self.collection = Collection()  # The play page, where the file came in, says why.

    def _own_text(self) -> str:
        is_shown = self.editing and not self.store_error
        return as_text(self.deck.cards, self.catalogue) if self.deck and is_shown else ""

    def _label(self, stored: str) -> str:
        """Of an earlier deck, by its name and the cards that tell it from the current one."""
        try:
            kept, shown = KeptDeck.read(stored), self.deck.cards if self.deck else {}
        except InputError:
            return self.t("app-earlier-unreadable")
        cards = kept.cards
        numbers = sorted(cards, key=lambda number: cards[number] == shown.get(number))
        named = ", ".join(f"{cards[one]}× {one}" for one in numbers[:MOST_CARDS_IN_A_LABEL])
        label = self.t("study-earlier.label", count=sum(cards.values()), cards=named or "–")
        return f"{kept.name}: {label}" if kept.name else label

    def _study(self) -> None:
        self.report = self.picked = self.store_error = self.input_error = None
        self._stored, self.deck = self._stored_now(), self.decks.all().get(self.choice)
        try:
            self.decks.kept(self.choice)
        except InputError as error:
            self.input_error = error
        try:
            if name := self.older_decks.get(self.choice):
                self.report = UltimateReport(self.collection, name)
            elif self.deck and self.deck.cards:
                self.report = DcgReport(self.deck.cards, self.catalogue)
                self.rows |= {card.number: card.name for card in self.report.cards}
                self.rows |= dict.fromkeys(self.report.unknown, "")
        except InputError as error:
            self.store_error = error

    def _list_loaded(self) -> None:
        self._study()
        self.refresh()

    def _percent(self, chance: Fraction) -> str:
        """To one decimal. What is not certain is never rounded up to 100."""
        tenths = min(round(chance * 1000), 1000 if chance == 1 else 999)
        return self.t("study-percent", whole=tenths // 10, tenth=tenths % 10)
