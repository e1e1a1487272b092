"""What a game supplies to be taught."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from tutor.core.decisions import Decision
from tutor.core.match import S
from tutor.core.steps import Card, Step
from tutor.language.reasons import Reason

if TYPE_CHECKING:
    from tutor.learn.drills.deciding import Course
    from tutor.learn.drills.drill import Drill
    from tutor.learn.questions.posing import Found, Played


class Fact(NamedTuple):
    """What decided a wrong move."""

    step: Step
    words: Reason | None = None
    """Without them, the step's own sentence says it."""
    only_names_move: bool = False


class Teaching(ABC, Generic[S]):
    questions: Mapping[str, Callable[[Played], Found]]
    """The kinds of question that only this game has."""
    phases: tuple[str, ...]
    winning_rule: str
    turn_rule: str
    life: str
    """The area whose count says how near a seat is to losing."""
    findable: tuple[str, ...]
    """The places that a lesson may have tapped."""
    hidden_places: tuple[str, ...]
    """Where a puzzle may leave open which card lies."""
    waiting_moves: tuple[str, ...] = ()
    """Where a screen begins with one, its phase waits even with no choice."""
    fights_by_itself: bool = False
    """Whether a move shows its worth only in the fights that end the round."""
    ends_puzzles_early: bool = False
    """Whether a puzzle's goal may count as met before the turn is over."""

    @abstractmethod
    def marks(self, state: S, areas: Sequence[str]) -> list[str]:
        """All but cards that a screen may highlight, given the areas of the report."""

    @abstractmethod
    def last_turn(self, start: S, turns: int) -> int:
        """The game's clock in the last of so many turns of the learner."""

    @abstractmethod
    def must_idle(self, decision: Decision, turns_left: int, turns: int) -> bool:
        """Whether a task's opponent, with no written move, must play on to reach the learner."""

    @abstractmethod
    def is_puzzle_over(self, start: S, now: S, *, to_survive: bool) -> bool: ...

    @abstractmethod
    def cards(self, state: S) -> Iterable[Card]: ...

    @abstractmethod
    def shown_cards(self, view: Any) -> Iterable[tuple[int, str, str]]:
        """The id, name and place (`you.hand`) of each card or piece that can be tapped."""

    @abstractmethod
    def deciding_fact(
        self, steps: Sequence[Step], right: Sequence[Step], *, about_life: bool
    ) -> Fact | None:
        """Among the steps of a wrong move, given those of a way to the goal.

        `about_life` is whether the goal was missed for who wins or how near that is.
        """

    @abstractmethod
    def obstacle(self, steps: Sequence[Step], right: Sequence[Step], lack: str) -> Reason | None:
        """What stands in the way among the steps after a wrong move, if one thing does.

        `lack` is the kind of shortfall at their end, such as `win` or `survive`.
        """

    @abstractmethod
    def forgone(self, steps: Sequence[Step], right: Sequence[Step], lack: str) -> Reason | None:
        """With no obstacle: what the way to the goal brings about, and a whole try doesn't."""

    def places_at(self, key: str, view: Any) -> list[str]:
        """The places that a label on the table stands for, besides itself."""
        return []

    def exceeded_limit(self, state: S) -> int | None:
        """The most cards that a lesson's position may have, if this one has more."""
        return None

    def card_by_hand(self, state: S) -> str | None:
        """The number of a card here whose text the engine doesn't run."""
        return None


class CardNote(NamedTuple):
    name: str
    text: str


class MoveWords(NamedTuple):
    verb: str
    """Worded by the message `drill-<verb>`."""
    names: list[str]
    values: dict[str, object]


class Drilling(NamedTuple):
    move_words: Callable[[str, Sequence[str]], MoveWords]
    """From a move and the card numbers in it."""
    card_notes: Callable[[Drill, str], Iterable[CardNote]]
    finders: Mapping[str, Callable[[Course], list[Step]]]
    """By kind of question, the steps that moved what is asked."""
    usual_side: Mapping[str, object]
    """What each seat has once the game is set up, unless the case says otherwise."""
