"""Building a position by tapping: choose a place, then the cards that go there."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from markupsafe import Markup

from tutor.cards.search import MAX_QUERY_LENGTH, Entry
from tutor.core.errors import InputError
from tutor.sandbox.bench import Bench
from tutor.sandbox.dcg import IN_FORCE
from tutor.sandbox.differences import value_name
from tutor.sandbox.draft import Draft, Spot
from tutor.ui.games import COLLECTIONS
from tutor.ui.panel import Event, Panel
from tutor.ultimate.state import MOST_STEPS

RESULTS_AT_ONCE = 16
MOST_RESULTS = 96


class Editor(Panel):
    template = "editor.html"
    styles = ("editor.css",)
    script = "editor.js"

    def __init__(self, parent: Panel, bench: Bench, edited: Callable[[], None]) -> None:
        super().__init__(parent)
        self.bench, self._edited = bench, edited
        self.likely: Sequence[Sequence[str]] = ((), ())
        """By seat, the cards that the search offers first."""
        self.begin_again()

    def begin_again(self) -> None:
        self.spot = Spot(0, self.bench.kit.first_area)
        """Where the next card goes, and what the buttons act on."""
        self.moving: Spot | None = None
        self.lists_cards = False
        self.query, self._results = "", RESULTS_AT_ONCE

    def context(self) -> Mapping[str, object]:
        draft, kit = self.bench.draft, self.bench.kit
        found = self._search(_parts(self.query)[-1])
        cards = []
        for entry in found[: self._results]:
            with suppress(InputError):  # A token that only a card without automation plays.
                cards.append(kit.card(entry.number))
        return {
            "draft": draft,
            "Spot": Spot,
            "card": kit.card,
            "face": self._face,
            "area_name": partial(self.bench.kit.area_name, lang=self.lang),
            "value_name": partial(value_name, draft.game, lang=self.lang),
            "settings": {setting.key: setting.values for setting in kit.settings(draft)},
            "found": cards,
            "has_more": len(found) > self._results < MOST_RESULTS,
            "in_force": sum(len(draft.settings.get(kind, ())) for kind in IN_FORCE),
            "longest": MAX_QUERY_LENGTH,
        }

    def on_spot(self, event: Event) -> None:
        spot, source = self.bench.draft.find(event.value), self.moving
        if spot is None:
            return
        if source:
            with self._editing() as draft:
                spot = draft.move(source, spot)
        zone = self.bench.draft.zone(spot)
        is_the_only_stack = zone.area.stacks and zone.area.most == 1 and zone.things
        self._choose(spot._replace(thing=0) if is_the_only_stack else spot)

    def on_search(self, event: Event) -> None:
        self.query, self._results = event.value[:MAX_QUERY_LENGTH].strip(), RESULTS_AT_ONCE

    def on_more(self, event: Event) -> None:
        self._results = min(self._results + RESULTS_AT_ONCE, MOST_RESULTS)

    def on_put(self, event: Event) -> None:
        self._put(_parts(self.query)[:-1], event.value[:MAX_QUERY_LENGTH])

    def on_put_typed(self, event: Event) -> None:
        self.query = event.fields.get("q", "")[:MAX_QUERY_LENGTH].strip()
        if self.query:
            self._put(_parts(self.query))

    def on_mark(self, event: Event) -> None:
        if spot := self._thing_in(event):
            with self._editing() as draft:
                draft.toggle(spot, event.fields.get("mark", ""))

    def on_steps(self, event: Event) -> None:
        if (spot := self._thing_in(event)) and spot.area.startswith("boxes"):
            with self._editing() as draft:
                details = draft.zone(spot).things[0].details
                details["steps"] = (details.get("steps", 0) + 1) % (MOST_STEPS + 1)

    def on_lift(self, event: Event) -> None:
        if spot := self._thing_in(event):
            with self._editing() as draft:
                draft.lift(spot)

    def on_remove(self, event: Event) -> None:
        if spot := self._thing_in(event):
            things = len(self.bench.draft.zone(spot).things)
            with self._editing() as draft:
                draft.take(spot)
            if len(draft.zone(spot).things) < things:
                self.spot = spot.whole_area
                self.lists_cards &= draft.zone(spot).area.is_pile and things > 1

    def on_move(self, event: Event) -> None:
        self.moving, self.lists_cards = self._thing_in(event), False

    def on_list(self, event: Event) -> None:
        self.lists_cards = True

    def on_close_list(self, event: Event) -> None:
        self.lists_cards = False

    def on_count(self, event: Event) -> None:
        """Unnamed cards come and go at the bottom. Named ones stay."""
        zone, count = self.bench.draft.zone(self.spot), _whole_number(event.value)
        if zone.area.has_unnamed and count is not None:
            with self._editing() as draft:
                draft.zone(self.spot).unnamed = max(
                    0, min(count, zone.area.most) - len(zone.things)
                )

    def on_setting(self, event: Event) -> None:
        kit, key = self.bench.kit, event.fields.get("setting", "")
        values = next((one.values for one in kit.settings(self.bench.draft) if one.key == key), ())
        value: Any = event.value
        if isinstance(values, range):
            if not event.value:
                return
            value = _whole_number(event.value)
            if value is None or value not in values:
                raise InputError("sandbox-number", lowest=values[0], highest=values[-1])
        if value in values:
            with self._editing() as draft:
                kit.change(draft, key, value)

    def on_life(self, event: Event) -> None:
        if self.bench.draft.life and event.value:
            life, most = _whole_number(event.value), self.bench.draft.settings["starting_lp"]
            if life is None or not 1 <= life <= most:
                raise InputError("sandbox-number", lowest=1, highest=most)
            with self._editing() as draft:
                draft.life[event.fields.get("seat") == "1"] = life

    def on_end_effects(self, event: Event) -> None:
        with self._editing() as draft:
            for kind in IN_FORCE:
                draft.settings.pop(kind, None)

    def on_undo(self, event: Event) -> None:
        game, spot = self.bench.draft.game, self.spot
        self.bench.undo()
        self.begin_again()
        if game == self.bench.draft.game:
            self.spot = self.bench.draft.find(str(spot)) or spot.whole_area
        self._edited()
        if self.parent:
            self.parent.refresh()

    @contextmanager
    def _editing(self) -> Iterator[Draft]:
        before = self.bench.work
        with self.bench.editing() as draft:
            yield draft
        if self.bench.work is not before:
            self.moving = None
            self._edited()
            if any(before.branches):
                self.notify(self.t("sandbox-branches-cleared"))

    def _put(self, queries: list[str], *numbers: str) -> None:
        """The best find for each query, and then those cards."""
        kit, spot = self.bench.kit, self.spot
        try:
            with self._editing() as draft:
                for number in (*map(self._best, queries), *numbers):
                    spot = kit.put(draft, spot, number)
        except InputError:
            self.tell("retype", text=self.query)
            raise
        self.query = ""
        self._choose(spot)

    def _search(self, query: str) -> list[Entry]:
        likely = self.likely[self.spot.seat]
        return self.bench.kit.search(self.bench.draft, self.spot, query, likely)

    def _best(self, query: str) -> str:
        found = self._search(query)
        if not found:
            raise InputError("sandbox-not-found", query=query)
        return found[0].number

    def _choose(self, spot: Spot) -> None:
        self.spot, self.moving, self.lists_cards = spot._replace(card=None), None, False
        self._results = RESULTS_AT_ONCE

    def _thing_in(self, event: Event) -> Spot | None:
        spot = self.bench.draft.find(event.value)
        return spot if spot and spot.thing is not None else None

    def _face(self, number: str) -> Markup:
        card = self.bench.kit.card(number)
        return COLLECTIONS[self.bench.kit.game].details(card, self.catalogue, self.lang).picture


def _parts(query: str) -> list[str]:
    """Several cards may be typed at once, with commas or slashes between them."""
    return [part.strip() for part in re.split("[,/]", query) if part.strip()] or [""]


def _whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text.strip()) else None
