"""A game in progress: it runs the rules, and keeps the history for undo and branches."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass
from typing import Generic, Protocol, Self

from typing_extensions import TypeVar

from tutor.core.chance import Chance
from tutor.core.decisions import Concede, Decision, Move, Procedure
from tutor.core.steps import Refusal, Step

DRAW = 2
"""The `winner` of a drawn game. The seats are 0 and 1."""


class GameState(Protocol):
    winner: int | None
    chance: Chance

    def copy(self) -> Self: ...


S = TypeVar("S", bound=GameState, default=GameState)
S_co = TypeVar("S_co", bound=GameState, default=GameState, covariant=True)
"""For what keeps a state together with its own rules, and so can pass for one of any game."""


@dataclass(frozen=True)
class Rules(Generic[S]):
    """All that a match needs to know about a game."""

    game: str
    """As files and links name it."""
    run: Callable[[S], Procedure[None]]
    """Plays on from a start or a checkpoint. It is not resumed after the step that has a winner."""
    concede: Callable[[S, int], Step]
    game_over: Refusal
    keep: Callable[[S], Callable[[], S]] = lambda state: state.copy().copy
    """Sets a checkpoint aside. What it returns makes a copy of it, as often as is asked."""


@dataclass(slots=True)
class Answer:
    move: Move
    player: int
    forced: bool
    steps_before: int


@dataclass(eq=False, slots=True)
class Checkpoint(Generic[S]):
    restore: Callable[[], S]
    answers_before: int
    steps_before: int
    _state: S | None = None

    @property
    def state(self) -> S:
        """To look at. To play on from it, `restore` a copy."""
        if self._state is None:
            self._state = self.restore()
        return self._state


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def never(decision: Decision) -> bool:
    return False


def always(decision: Decision) -> bool:
    return True


def between_people(decision: Decision) -> bool:
    return decision.discreet


class Match(Generic[S_co]):
    """Runs `rules` on a copy of `start`, from one decision to the next.

    A decision with one legal move answers itself, unless `asks_anyway` wants it.
    """

    def __init__(
        self,
        rules: Rules[S_co],
        start: S_co,
        *,
        asks_anyway: Callable[[Decision], bool] = never,
    ) -> None:
        self.rules = rules
        self.asks_anyway = asks_anyway
        self.steps: list[Step] = []
        self.answers: list[Answer] = []
        self.checkpoints = [Checkpoint(rules.keep(start), 0, 0)]
        self.decision: Decision | None = None
        self._is_forced = False
        self.rewind(0)
        self.run_on()

    def why_not(self, move: Move) -> Refusal | None:
        if self.decision is None:
            return self.rules.game_over
        return None if isinstance(move, Concede) else self.decision.check(move)

    def play(self, move: Move) -> list[Step]:
        """Make a move and return its steps. A refused move raises, and changes nothing."""
        decision, steps = self.decision, self.steps
        if not (decision and move in decision.moves) and (refusal := self.why_not(move)):
            raise RefusedError(refusal)
        first = len(steps)
        self._advance(move, runs_on=True)
        return steps[first:]

    def run_on(self) -> None:
        """Pass the decisions that leave no choice."""
        if self._is_forced and (decision := self.decision) and not self.asks_anyway(decision):
            self._advance(decision.moves[0], runs_on=True)

    def undo(self) -> bool:
        """Go back to before the last move that somebody chose. False if there is none."""
        for index in reversed(range(len(self.answers))):
            if not self.answers[index].forced:
                self.rewind(index)
                return True
        return False

    def rewind(self, answers: int) -> None:
        """Go back to the decision that came after that many answers."""
        while self.checkpoints[-1].answers_before > answers:
            self.checkpoints.pop()
        checkpoint = self.checkpoints[-1]
        moves = [answer.move for answer in self.answers[checkpoint.answers_before : answers]]
        del self.answers[checkpoint.answers_before :]
        del self.steps[checkpoint.steps_before :]
        self.state: S_co = checkpoint.restore()
        self._procedure = self.rules.run(self.state)
        for move in (None, *moves):
            self._advance(move, runs_on=False)

    def fork(self, answers: int | None = None) -> Self:
        """An independent match at this decision, or at the one after that many answers."""
        twin = copy(self)
        twin.steps, twin.answers = self.steps[:], self.answers[:]
        twin.checkpoints = self.checkpoints[:]
        twin.rewind(len(self.answers) if answers is None else answers)
        return twin

    def replay(
        self, first_step: int = 0, prepare: Callable[[S_co], None] | None = None
    ) -> Iterator[tuple[Step | Decision, S_co]]:
        """Each step from that index on and each decision between, with the state at that moment.

        The state is one object that changes, so look at it before you ask for the next.
        `prepare` gets it before it first changes.
        """
        checkpoint = next(c for c in reversed(self.checkpoints) if c.steps_before <= first_step)
        state, index = checkpoint.restore(), checkpoint.steps_before
        if prepare:
            prepare(state)
        answers = iter(self.answers[checkpoint.answers_before :])
        procedure, move = self.rules.run(state), None
        while state.winner is None:
            item = procedure.send(move)
            move = None
            if index >= first_step:
                yield item, state
            if isinstance(item, Step):
                index += 1
            elif (answer := next(answers, None)) is None:
                return
            elif isinstance(move := answer.move, Concede):
                yield self.rules.concede(state, move.seat), state

    def _advance(self, move: Move | None, runs_on: bool) -> None:
        """Answer the decision, or start with None, and go to the next, or the next real one."""
        state, steps, answers, procedure = self.state, self.steps, self.answers, self._procedure
        while True:
            if move is not None:
                assert self.decision is not None
                player = self.decision.player
                if type(move) is Concede:
                    answers.append(Answer(move, player, False, len(steps)))
                    steps.append(self.rules.concede(state, move.seat))
                    self.decision = None
                    return
                answers.append(Answer(move, player, self._is_forced, len(steps)))
            item = procedure.send(move)
            while type(item) is Step:
                steps.append(item)
                if state.winner is not None:
                    self.decision = None
                    return
                item = next(procedure)
            assert isinstance(item, Decision)
            self.decision = item
            if item.checkpoint:
                self._is_forced, last = False, self.checkpoints[-1]
                if last.answers_before != len(answers) or last.steps_before != len(steps):
                    kept = Checkpoint(self.rules.keep(state), len(answers), len(steps))
                    self.checkpoints.append(kept)
                return
            self._is_forced = is_forced = len(item.moves) == 1 and item.forced
            if not (is_forced and runs_on) or self.asks_anyway(item):
                return
            move = item.moves[0]
