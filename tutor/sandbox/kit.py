"""What the editor and the comparison must know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from tutor.cards.search import Entry, find_cards
from tutor.core.kind import V
from tutor.sandbox.draft import Draft, Laid, Spot, Thing

Names = Callable[[str], str]
"""A card's name by its number."""


class Setting(NamedTuple):
    key: str
    values: Sequence[Any]
    """Words, or a range of numbers."""


class Kit(ABC, Generic[V]):
    game: str
    filler: str
    """What an unnamed card plays as."""
    first_area: str
    has_card_list: bool = False
    """Whether more cards can be loaded."""

    @staticmethod
    @abstractmethod
    def area_name(area: str, lang: str) -> str: ...

    @staticmethod
    @abstractmethod
    def phase_name(phase: str, lang: str) -> str: ...

    @staticmethod
    @abstractmethod
    def areas(
        report: dict[str, Any], view: V, seat: int, names: Names, lang: str
    ) -> dict[str, Any]:
        """What lies in each of a seat's areas, in words. `report` is that seat's."""

    @abstractmethod
    def read(self, position: dict[str, Any]) -> Draft:
        """From what the game's kind writes."""

    @abstractmethod
    def write(self, draft: Draft) -> dict[str, Any]: ...

    @abstractmethod
    def settings(self, draft: Draft) -> list[Setting]: ...

    @abstractmethod
    def entries(self) -> list[Entry]: ...

    @abstractmethod
    def card(self, number: str) -> Any:
        """The game's own description of it. Raises InputError for an unknown one."""

    @abstractmethod
    def level(self, number: str) -> int | None:
        """Of a card that digivolves. Any other has none."""

    @abstractmethod
    def suggested(self, draft: Draft, spot: Spot, likely: Sequence[str]) -> list[Entry]:
        """The cards that are usual there, the likeliest first."""

    def change(self, draft: Draft, key: str, value: Any) -> None:
        draft.settings[key] = value

    def search(
        self, draft: Draft, spot: Spot, query: str, likely: Sequence[str] = ()
    ) -> list[Entry]:
        """The `likely` cards come first."""
        if not query:
            return self.suggested(draft, spot, likely)
        found = find_cards(self.entries(), query, {})
        return sorted(found, key=lambda entry: entry.number not in likely)

    def put(self, draft: Draft, spot: Spot, number: str) -> Spot:
        """A Digimon joins the stack at that spot by its level. Returns where the next card goes."""
        zone, host = draft.zone(spot), draft.thing(spot)
        laid, level = Laid(self.card(number).number), self.level(number)
        if zone.area.stacks and zone.area.most == 1 and zone.things:
            spot, host = spot._replace(thing=0), zone.things[0]
        if host and zone.area.stacks:
            levels = [self.level(card.number) for card in host.stacked]
            if level is not None and levels[0] is not None:
                lower = (n for n, other in enumerate(levels) if other is None or other < level)
                host.cards.insert(next(lower, len(levels)), laid)
                return spot._replace(card=None)
        zone.unnamed = max(0, zone.unnamed - 1)
        zone.insert(len(zone.things), Thing([laid]))
        return Spot(spot.seat, spot.area, len(zone.things) - 1 if zone.area.stacks else None)
