"""How one game is written in scenario files."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple

from tutor.core.card_numbers import DASHES
from tutor.core.decisions import Decision, Move
from tutor.core.errors import InputError
from tutor.core.files.documents import Node
from tutor.core.match import DRAW, S
from tutor.core.steps import Refusal, Step

SEATS = ("you", "opponent")
WINNERS = {None: None, 0: "you", 1: "opponent", DRAW: "draw"}
EARLIER_CARDS = "earlier_cards"
"""A position's key for one of `earlier_lists`, whose cards count until the next checkpoint."""
MAX_MOVE_LENGTH = 300


class Respelling(NamedTuple):
    moves: tuple[str, ...]
    replaces: int = 1
    """How many written moves these stand for."""


class Dialect(ABC, Generic[S]):
    """A game's decks, positions and moves as text. Moves arrive here `tidied`."""

    position_keys: tuple[str, ...]
    save_version = 1
    lasting_keys: tuple[str, ...] = ()
    """Position keys that no move changes, and that a saved game therefore holds only once."""

    @abstractmethod
    def deck_names(self) -> tuple[str, ...]: ...

    @abstractmethod
    def new_game(self, decks: tuple[str, str], seed: int, first: int | None = None) -> S:
        """The state before setup. Without `first`, the rules decide who starts."""

    @abstractmethod
    def read_position(self, fields: dict[str, Node]) -> S: ...

    @abstractmethod
    def write_position(self, state: S) -> dict[str, Any]:
        """A start or a checkpoint, whole: read again, it plays on alike."""

    @abstractmethod
    def report(self, state: S, decision: Decision | None) -> dict[str, Any]:
        """The `state` that `run --json` prints and that `expect` is compared with."""

    @abstractmethod
    def read_card(self, node: Node, state: S) -> str:
        """The number of a card that exists, as positions spell it."""

    @abstractmethod
    def check_spelling(self, text: str) -> None:
        """Raise InputError unless the text could be a move in some position."""

    @abstractmethod
    def answers(self, text: str, state: S, decision: Decision) -> bool:
        """Whether the move is meant for this offer or forced choice, legal or not."""

    @abstractmethod
    def read_move(self, text: str, state: S, decision: Decision) -> Move | Refusal:
        """The legal move that the text names. Raises InputError where it could name several."""

    @abstractmethod
    def write_move(self, move: Move, state: S, decision: Decision) -> str: ...

    def details(self, state: S) -> dict[str, Any]:
        """Parts of the `report` with more in them, which only `expect` asks about."""
        return {}

    @abstractmethod
    def activation(self, step: Step) -> tuple[str, int | None] | None:
        """Where the step activates an effect: its card's number, and its place on that card."""

    def earlier_lists(self, state: S, version: int) -> list[str]:
        """The ways in which saves of that version knew these cards. None if just as today."""
        return []

    def read_as_it_was(self, fields: dict[str, Node], card_list: str) -> S:
        """The position with cards that behave as the moves of such a save expect."""
        return self.read_position(fields)

    def renewed(self, state: S) -> S:
        """A position that `read_as_it_was` led to, with today's cards."""
        return state

    def implied(self, next_text: str, state: S, decision: Decision) -> Move:
        """The answer to an offer or a forced choice that a scenario's next move passes over."""
        return decision.default or decision.moves[0]

    def respellings(
        self, texts: Sequence[str], state: S, decision: Decision
    ) -> Iterator[Respelling]:
        """What else a scenario's next one or two moves may mean here, should they be refused."""
        return iter(())


def tidied(text: str) -> str:
    """A move with plain arrows, dashes and spaces, and with no quotation marks or full stop."""
    if len(text) > MAX_MOVE_LENGTH:
        raise InputError("move-too-long", most=MAX_MOVE_LENGTH)
    text = text.translate(DASHES).strip(" .„“”‚‘’")
    text = re.sub(r"-+>|=>|[→⇒➔➜⟶]", " -> ", text)
    return " ".join(text.replace(",", ", ").replace("+", " + ").split()).replace(" ,", ",")
