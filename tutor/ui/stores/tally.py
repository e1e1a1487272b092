"""Where a game with real cards stands: the marker, the turn, its step and the cards named."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Annotated, Self

from tutor.core.card_numbers import card_number
from tutor.core.files.documents import write_document
from tutor.core.files.stored_json import between, read_stored
from tutor.dcg.rules.flow import ATTACK_FLOW, TURN_FLOW
from tutor.dcg.terms import MEMORY_LIMIT

KEY = "table"
VERSION = 2
MOST_CARDS = 40
"""Of one player, and of those looked up."""
PHASES = {"unsuspend": "CR 6-2-1", "draw": "CR 6-3-1", "breeding": "CR 6-4-1", "main": "CR 6-5-1"}
STAGES = {
    "declaration": "CR 11-2-1",
    "counter": "CR 11-3-1",
    "block": "CR 11-4-1",
    "confirm": "CR 11-5-1",
    "security": "CR 11-5-1-1-1",
    "battle": "CR 11-5-1-3-1",
    "end": "CR 11-6-1",
}
"""Of an attack. Each step has the rule that says what happens in it."""
_BY_AN_EFFECT = "CR 15-15-1-1"
_AFTER_PASSING = 3
_LAST_TURN = 999

_Number = Annotated[str, lambda text: card_number(text) == text]


@dataclass(frozen=True)
class Laid:
    """A card in a hand, or a stack in a battle area with its top card first."""

    seat: Annotated[int, between(0, 1)]
    area: Annotated[str, lambda area: area in ("battle", "hand")]
    cards: Annotated[tuple[_Number, ...], lambda cards: 0 < len(cards) <= MOST_CARDS]


@dataclass(frozen=True)
class Tally:
    turn: Annotated[int, between(1, _LAST_TURN)] = 1
    active: Annotated[int, between(0, 1)] = 0
    memory: Annotated[int, between(-MEMORY_LIMIT, MEMORY_LIMIT)] = 0
    """Seen from seat 0."""
    step: Annotated[str, lambda step: step in PHASES or step in STAGES] = "unsuspend"
    decks: tuple[str, ...] = ("", "")
    laid: Annotated[tuple[Laid, ...], lambda laid: len(laid) <= 2 * MOST_CARDS] = ()
    looked_up: Annotated[tuple[_Number, ...], lambda cards: len(cards) <= MOST_CARDS] = ()
    """The latest first."""

    @staticmethod
    def read(stored: str) -> "Tally":
        """Raises ValueError where it is damaged or newer."""
        tally = read_stored(stored, Tally, VERSION)
        return replace(tally, decks=(*tally.decks, "", "")[:2])

    def written(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)})

    def memory_of(self, seat: int) -> int:
        return -self.memory if seat else self.memory

    @property
    def phase(self) -> str:
        return self.step if self.step in PHASES else "main"

    @property
    def has_crossed(self) -> bool:
        return self.memory_of(self.active) < 0

    @property
    def has_begun(self) -> bool:
        return (self.turn, self.step, self.memory) != (1, "unsuspend", 0)

    @property
    def news(self) -> tuple[str, str]:
        """What to tell the players now, and by which rule."""
        if self.has_crossed:
            return "ends" if self.step in PHASES else "ends-after-attack", "CR 6-1-4-1"
        if (self.turn, self.step) == (1, "draw"):
            return "first-draw", "CR 6-3-1-1"
        if self.step == "main" and not self.memory:
            return "at-zero", "CR 6-1-4-1"
        return self.step, (PHASES | STAGES)[self.step]

    @property
    def ways(self) -> list[str]:
        """The steps that may come next, or "pass" or "hand-over"."""
        if self.step in STAGES:
            onward = (
                after
                for (before, after), rule in ATTACK_FLOW.items()
                if before == self.step and rule != _BY_AN_EFFECT
            )
            return [*onward] or ["main"]
        if self.has_crossed:
            return ["hand-over"]
        if self.step == "main":
            return ["declaration", "pass"]
        return [after for before, after in TURN_FLOW if before == self.step and after in PHASES]

    def going(self, way: str) -> Self:
        if way not in self.ways:
            return self
        if way == "pass":
            return self.marking(1 - self.active, _AFTER_PASSING)
        if way == "hand-over":
            turn = min(self.turn + 1, _LAST_TURN)
            return replace(self, turn=turn, active=1 - self.active, step="unsuspend")
        return replace(self, step=way)

    def marking(self, seat: int, memory: int) -> Self:
        return replace(self, memory=-memory if seat else memory)

    def looking_up(self, number: str) -> Self:
        return replace(self, looked_up=(*dict.fromkeys((number, *self.looked_up)),)[:MOST_CARDS])

    def has_room(self, seat: int) -> bool:
        return sum(len(one.cards) for one in self.laid if one.seat == seat) < MOST_CARDS

    def likely_cards(self, decks: Mapping[str, Mapping[str, int]]) -> list[list[str]]:
        """By seat: what was looked up, unless only the other deck has it, and then the deck."""
        lists = [decks.get(name, {}) for name in self.decks]
        return [
            [*(one for one in self.looked_up if one in own or one not in other), *own]
            for own, other in (lists, lists[::-1])
        ]

    def scenario(self) -> str:
        """Seat 0 is "you"."""
        seats = ("you", "opponent")
        sides: dict[str, dict[str, list[str]]] = {}
        for one in self.laid:
            areas = sides.setdefault(seats[one.seat], {})
            areas.setdefault(one.area, []).append("/".join(one.cards))
        turn = {"turn": self.turn, "active": seats[self.active], "phase": self.phase}
        return write_document({**turn, "memory": self.memory, **sides})
