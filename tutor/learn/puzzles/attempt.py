"""One try at a puzzle: the defence, hints from wherever it has got to, and where it went wrong."""

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

from tutor.analysis.solver import Situation, path_of
from tutor.core.decisions import Move
from tutor.core.match import Match
from tutor.core.steps import Refusal, Step
from tutor.dcg.events.attacks import HasBlocker, Rush, StageBegan
from tutor.dcg.events.costs import Paid
from tutor.dcg.events.turns import PhaseBegan
from tutor.learn.lessons.setbacks import Setback
from tutor.learn.puzzles.puzzle import Puzzle
from tutor.learn.puzzles.refutation import refutation
from tutor.scenarios.table import Table
from tutor.ultimate.events.evolution import UbUsesMobility
from tutor.ultimate.events.rounds import UbPhase, UbTurn

_PRELIMINARY = (
    Paid,
    PhaseBegan,
    StageBegan,
    Rush,
    HasBlocker,
    UbPhase,
    UbTurn,
    UbUsesMobility,
)
_TOLD_AHEAD = (
    *("attack", "block", "play", "use", "digivolve", "pass"),
    *("place", "plan", "set", "move", "evolve"),
)


class Advice(NamedTuple):
    move: Move
    text: str
    actions_left: int
    step: Step | None
    """The move in words, where its step can't give a hidden card away."""


class Attempt:
    """It plays on `table`, which a board may share, undo and all.

    The hidden cards aren't settled until they show. So before each of the learner's moves the
    table's match may be swapped for one that has looked the same so far.
    """

    def __init__(self, puzzle: Puzzle, lang: str = "en") -> None:
        self.puzzle, self.solver = puzzle, puzzle.solver
        self._situations: dict[Hashable, Situation] = {}
        self._outcomes: dict[Hashable, Situation] = {}
        """Where each move of the learner leads."""
        self._replies: dict[Hashable, Move] = {}
        planned = self._head_for(self.solver.opening())
        self.table: Table = Table(puzzle.game_kind, planned.fork(0), lang)
        self.table.match.run_on()

    def prepare(self, text: str) -> None:
        """Call it just before the learner's move is made on the table."""
        match = self.table.match
        move = self.table.kind.move_for(text, match.state, match.decision)
        if not isinstance(move, Refusal):
            after = self.solver.after(self._situations[path_of(match)], move)
            planned = self._head_for(after)
            answer = own_answers(planned)[-1]
            self._outcomes |= {path_of(one, answer + 1): after for one in after.matches}
            self.table.match = planned.fork(answer)

    def defence(self) -> str | None:
        """The opponent's next move. None if it is the learner's, or the puzzle is over."""
        match = self.table.match
        if match.decision is None or match.decision.player == 0 or self.verdict is not None:
            return None
        move = self._replies[path_of(match)]
        return self.table.kind.text_for(move, match.state, match.decision)

    def play(self, text: str) -> None:
        """The learner's move and the defence, with no board. A refused move raises."""
        self.let_defend()
        self.prepare(text)
        self.table.do(text)
        self.let_defend()

    def let_defend(self) -> None:
        while (text := self.defence()) is not None:
            self.table.do(text)

    @property
    def verdict(self) -> bool | None:
        return self.puzzle.verdict(self.table.match)

    @property
    def is_ending(self) -> bool:
        """After a move: with the defence, the try is over."""
        match = self.table.match
        return self._outcomes[path_of(match, own_answers(match)[-1] + 1)].verdict is not None

    def advice(self) -> Advice | None:
        """At the learner's decision, the next move. None where it can no longer work."""
        match = self.table.match
        situation = self._situations[path_of(match)]
        if (needed := self.solver.needed(situation)) == inf:
            return None
        move = self.solver.best_move(situation)
        text = self.table.kind.text_for(move, match.state, situation.decision)
        step = None
        if move.verb in _TOLD_AHEAD:
            steps = match.fork().play(move)
            step = steps[_telling(steps, 0)] if steps else None
        return Advice(move, text, int(needed), step)

    def mistake(self) -> Setback | None:
        """The learner's move after which the goal could no longer be forced.

        It is known as soon as the move is made, with the defence still to come.
        """
        match = self.table.match
        for answer in own_answers(match):
            before = self._situations[path_of(match, answer)]
            after = self._outcomes[path_of(match, answer + 1)]
            if self.solver.needed(after) == inf:
                return refutation(self.puzzle, before, after, answer)
        return None

    def take_back(self) -> None:
        """To just before the mistake."""
        if mistake := self.mistake():
            self.table.match.rewind(mistake.answer)

    def _head_for(self, situation: Situation) -> Match:
        self._situations |= {path_of(match): situation for match in situation.matches}
        planned = situation.matches[0]
        for index, answer in enumerate(planned.answers):
            self._replies[path_of(planned, index)] = answer.move
        return planned


def own_answers(match: Match) -> list[int]:
    """The indices of the learner's answers, without those that left no choice."""
    return [n for n, answer in enumerate(match.answers) if answer.player == 0 and not answer.forced]


def _telling(steps: list[Step], first: int) -> int:
    later = (n for n in range(first, len(steps)) if not isinstance(steps[n].event, _PRELIMINARY))
    return next(later, len(steps) - 1)
