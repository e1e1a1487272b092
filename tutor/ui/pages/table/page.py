"""At the table: a companion for a game with real cards. The phone lies between the players."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tutor.dcg.terms import MEMORY_LIMIT
from tutor.rulebook.articles import article
from tutor.scenarios import links
from tutor.ui.pages.table.reader import CardReader
from tutor.ui.panel import Event, Panel
from tutor.ui.routes import Page, Query
from tutor.ui.stores.tally import KEY, PHASES, STAGES, Tally

MOST_UNDONE = 200
SETUP = tuple(f"CR 5-2-1-{step}" for step in range(1, 8))
_MARKS = {f"{seat} {n}": (seat, n) for seat in (0, 1) for n in range(MEMORY_LIMIT + 1)}


class TablePage(Page):
    styles = ("page.css",)
    script = "page.js"

    def __init__(self, parent: Panel | None = None, *, lang: str | None = None) -> None:
        super().__init__(parent, lang=lang)
        self.tally = Tally()
        self.earlier: list[Tally] = []
        self.is_explaining = False
        self.reader = CardReader(self, lambda: self.tally, self._read)

    def open(self, query: Query) -> None:
        self.is_explaining = False
        self.catch_up()

    def catch_up(self) -> None:
        with suppress(KeyError, ValueError):  # What can't be read stays until the next tap.
            self.tally = Tally.read(self.storage[KEY])

    def context(self) -> Mapping[str, object]:
        return {
            "tally": self.tally,
            "numbers": range(1, MEMORY_LIMIT + 1),
            "setup": SETUP,
            "walks": {"turn": PHASES, "attack": STAGES},
            "article": partial(article, lang=self.lang),
            "sandbox": {"s": links.encode(self.tally.scenario()), "from": KEY},
            "name_of": self.reader.name_of,
        }

    def on_mark(self, event: Event) -> None:
        if event.value in _MARKS:
            self._keep(self.tally.marking(*_MARKS[event.value]))

    def on_go(self, event: Event) -> None:
        self._keep(self.tally.going(event.value))

    def on_begin(self, event: Event) -> None:
        if not self.tally.has_begun:
            self._keep(replace(self.tally, active=int(event.value == "1")))

    def on_new(self, event: Event) -> None:
        self._keep(Tally(decks=self.tally.decks))

    def on_undo(self, event: Event) -> None:
        if self.earlier:
            now = self.tally
            self._store(replace(self.earlier.pop(), decks=now.decks, looked_up=now.looked_up))

    def on_take(self, event: Event) -> None:
        kept = (one for place, one in enumerate(self.tally.laid) if str(place) != event.value)
        self._keep(replace(self.tally, laid=tuple(kept)))

    def on_rule(self, event: Event) -> None:
        self.is_explaining = True

    def on_close_rule(self, event: Event) -> None:
        self.is_explaining = False

    def on_ask(self, event: Event) -> None:
        self.go(page="rules", q=event.fields.get("q", "")[:1000])

    def _read(self, tally: Tally) -> None:
        """Choosing a deck and reading a card are nothing to take back."""
        if tally.laid == self.tally.laid:
            self._store(tally)
        else:
            self._keep(tally)
        self.refresh()

    def _keep(self, tally: Tally) -> None:
        if tally != self.tally:
            self.earlier = [*self.earlier[1 - MOST_UNDONE :], self.tally]
            self._store(tally)

    def _store(self, tally: Tally) -> None:
        self.tally = tally
        self.storage[KEY] = tally.written()
