"""How the Digimon Card Game is taught."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.core.decisions import Decision
from tutor.core.dialect import SEATS
from tutor.core.steps import Card, Step
from tutor.dcg.state import State
from tutor.dcg.view import View
from tutor.language.reasons import Reason
from tutor.learn.games.dcg_mistakes import deciding_fact, forgone, obstacle
from tutor.learn.games.parts import Fact, Teaching
from tutor.learn.questions import dcg, on_graphs

MOST_CARDS = 120
"""In a position. Two decks have 110. Each move keeps a copy of them all."""
_PILES = ("deck", "eggs", "security", "trash")
_QUESTIONS = {
    "memory": dcg.memory,
    "cost": dcg.cost,
    "deleted": dcg.deleted,
    "dp": dcg.dp,
    "suspended": dcg.suspended,
    "checks": dcg.checks,
    "first": dcg.first,
    "cheapest": on_graphs.cheapest,
    "activates": dcg.activates,
    "where": dcg.where,
    "deck": dcg.deck,
}


class DcgTeaching(Teaching[State]):
    questions = _QUESTIONS
    phases = ("unsuspend", "draw", "breeding", "main")
    winning_rule = "CR 1-2-3"
    turn_rule = "CR 6-1-4-1"
    life = "security"
    findable = ("memory", *(f"{seat}.{pile}" for seat in SEATS for pile in _PILES))
    hidden_places = (
        *("opponent.security", "opponent.hand", "you.security", "you.deck", "you.eggs"),
        *("opponent.deck", "opponent.eggs"),
    )
    waiting_moves = ("hatch", "move", "skip")
    ends_puzzles_early = True

    def marks(self, state: State, areas: Sequence[str]) -> list[str]:
        return ["memory", *(piece.label for piece in state.pieces() if piece.label), *areas]

    def last_turn(self, start: State, turns: int) -> int:
        return start.turn + start.active + (turns - 1) * 2

    def must_idle(self, decision: Decision, turns_left: int, turns: int) -> bool:
        return decision.kind == "redraw" or (turns > 1 and turns_left > 0)

    def is_puzzle_over(self, start: State, now: State, *, to_survive: bool) -> bool:
        last_seat = 1 if to_survive else 0
        return now.turn > start.turn + (start.active != last_seat)

    def cards(self, state: State) -> Iterable[Card]:
        return state.cards.values()

    def shown_cards(self, view: View) -> Iterator[tuple[int, str, str]]:
        for seat, side in zip(SEATS, view.sides, strict=True):
            for area, pieces in (("battle", side.battle), ("breeding", (side.breeding,))):
                for piece in filter(None, pieces):
                    yield piece.id, piece.definition.name, f"{seat}.{area}"
            for area, cards in (
                ("hand", side.hand),
                ("trash", side.trash),
                ("security", side.security),
            ):
                yield from ((card.id, card.name, f"{seat}.{area}") for card in cards if card)

    def deciding_fact(
        self, steps: Sequence[Step], right: Sequence[Step], *, about_life: bool
    ) -> Fact | None:
        return deciding_fact(steps, right, about_life)

    def obstacle(self, steps: Sequence[Step], right: Sequence[Step], lack: str) -> Reason | None:
        return obstacle(steps, right, lack)

    def forgone(self, steps: Sequence[Step], right: Sequence[Step], lack: str) -> Reason | None:
        return forgone(steps, right) if lack == "count" else None

    def exceeded_limit(self, state: State) -> int | None:
        return MOST_CARDS if len(state.cards) > MOST_CARDS else None

    def card_by_hand(self, state: State) -> str | None:
        return next(
            (one.number for one in state.cards.values() if not one.definition.automated), None
        )


TEACHING = DcgTeaching()
