"""A task, and one try at it. The learner is seat 0."""

from collections import deque
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from tutor.core.decisions import Decision
from tutor.core.dialect import tidied
from tutor.core.errors import InputError
from tutor.core.files.documents import Node
from tutor.core.steps import Refusal
from tutor.learn.games import TEACHING
from tutor.learn.goals import Goal, Result
from tutor.learn.lessons.prose import Prose
from tutor.learn.questions.posing import refusal_error
from tutor.scenarios.script import Refused, Written
from tutor.scenarios.table import Table, Told

SEARCHED_POSITIONS = 150
_MOST_ANSWERS = 20
_RESTING = ("breeding", "redraw", "ub-starter")
_IDLE_VERBS = ("skip", "pass", "keep", "done")
_ANSWER_VERBS = ("choose", "first", "declare", "block")

Verdict = Literal["open", "solved", "failed"]


@dataclass(frozen=True)
class Task:
    goal: Goal
    written_goal: Node
    solution: tuple[Written, ...]
    """The learner's moves. The last may be a forbidden one that the goal wants tried."""
    opponent: tuple[Written, ...] = ()
    hints: tuple[Prose, ...] = ()
    limit: int | None = None
    turns: int = 1


class Search(NamedTuple):
    route: list[str] | None
    is_complete: bool
    """Every line was followed to its end, so no route means that there is none."""


class Attempt:
    """It plays on `table`, which a board may share, undo and all."""

    def __init__(self, task: Task, table: Table) -> None:
        self.task, self.table = task, table
        self.first_step, self.first_answer = len(table.match.steps), len(table.match.answers)
        self.refusals: list[str] = []
        self._teaching = TEACHING[table.kind.game]
        self._last_turn = self._teaching.last_turn(table.match.state, task.turns)
        self._scripted: dict[int, int] = {}
        """Which of the opponent's written moves gave each answer."""

    def play(self, text: str) -> Told | None:
        """The learner's move and the opponent's answers, or why the move is refused."""
        why = self.table.why_not(text)
        if why:
            self.refusals.append(why.rule)
            return why
        self._make(text)
        self.let_opponent_answer()
        return None

    def let_opponent_answer(self) -> None:
        while (text := self.opponent_move()) is not None:
            self._make(text)

    def opponent_move(self) -> str | None:
        """The first unused written move that is legal; else it declines, or idles while it must."""
        match, game_kind = self.table.match, self.table.kind
        decision, now = match.decision, len(match.answers)
        if decision is None or decision.player == 0:
            return None
        self._scripted = {at: index for at, index in self._scripted.items() if at < now}
        for index, written in enumerate(self.task.opponent):
            if index not in self._scripted.values() and self._is_legal(written):
                self._scripted[now] = index
                return written.text
        move = decision.default or decision.moves[0]
        if is_resting(decision):
            if not self._must_idle(decision):
                return None
            move = next((one for one in decision.moves if one.verb in _IDLE_VERBS), move)
        return game_kind.text_for(move, match.state, decision)

    @property
    def own_moves(self) -> list[int]:
        """The indices of the learner's answers, without those that left no choice."""
        answers = enumerate(self.table.match.answers[self.first_answer :], self.first_answer)
        return [index for index, answer in answers if answer.player == 0 and not answer.forced]

    @property
    def result(self) -> Result:
        table = self.table
        return Result(table.kind, table.match, self.first_step, self.first_answer, self.refusals)

    @property
    def verdict(self) -> Verdict:
        """Ask when the opponent has no move to add."""
        table, task = self.table, self.task
        decision, moves = table.match.decision, self.own_moves
        if not moves and not self.refusals and decision and decision.player == 0:
            return "open"
        busy = decision is not None and not is_resting(decision)
        result = self.result
        if (self.refusals or not busy) and task.goal(result):
            return "solved" if not busy or self._needs_refusal(result) else "open"
        if busy:
            return "open"
        if decision is None or decision.player or self._clock > self._last_turn:
            return "failed"
        return "failed" if task.limit and len(moves) >= task.limit else "open"

    def search(self, most: int = SEARCHED_POSITIONS) -> Search:
        """The shortest way on to the goal, among that many positions."""
        waiting: deque[tuple[Attempt, list[str]]] = deque([(self, [])])
        while waiting:
            here, route = waiting.popleft()
            if here._is_solved_by_refusal():
                return Search([*route, self.task.solution[-1].text], True)
            for text in dict.fromkeys(here.table.legal_moves):
                if (most := most - 1) < 0:
                    return Search(None, False)
                there = here.fork()
                there.play(text)
                if (verdict := there.verdict) == "solved":
                    return Search([*route, text], True)
                if verdict == "open":
                    waiting.append((there, [*route, text]))
        return Search(None, True)

    def along(self, route: Sequence[str]) -> list[str] | None:
        """What is left of a known route, if its legal moves still lead to the goal from here."""
        for skipped in range(min(len(route), len(self.own_moves) + 1)):
            there = self.fork()
            made = there.play_legal(route[skipped:])
            if there.verdict == "solved":
                return made
        return None

    def play_legal(self, route: Sequence[str]) -> list[str]:
        """Makes those of the moves that can still be made, and returns them."""
        made = []
        for text in route:
            is_legal = self._is_legal(Written(text))
            if self.verdict == "open" and (is_legal or self._is_solved_by_refusal()):
                self.play(text)
                made.append(text)
        return made

    def fork(self, answers: int | None = None) -> Self:
        twin = copy(self)
        twin.table = replace(self.table, match=self.table.match.fork(answers))
        twin.refusals, twin._scripted = self.refusals[:], dict(self._scripted)
        return twin

    def played_out(self, *, idling: bool = False) -> Self:
        """A copy in which what is half done is finished. `idling` also lets the time run out."""
        twin = self.fork()
        twin.let_opponent_answer()
        match = twin.table.match
        for _ in range(_MOST_ANSWERS):
            decision = match.decision
            if decision is None or (
                is_resting(decision) and not (idling and twin.verdict == "open")
            ):
                break
            idle = (move for move in decision.moves if move.verb in _IDLE_VERBS)
            match.play(next(idle, decision.default or decision.moves[0]))
            twin.let_opponent_answer()
        return twin

    def follow_solution(self) -> list[str]:
        """Plays it, and returns each move with the answers that the author could leave out."""
        self.let_opponent_answer()
        route: list[str] = []
        for written in self.task.solution:
            if self.verdict != "open":
                raise InputError(
                    f"lesson-{self.verdict}-early", line=written.line, move=written.text
                )
            route += self._pass_offers(written)
            move = self._read(written, strict=True)
            is_last = written is self.task.solution[-1]
            if not isinstance(move, Refusal) or (is_last and self._is_solved_by_refusal()):
                self.play(written.text)
                route.append(written.text)
            elif not self._was_forced(written):
                raise refusal_error(Refused(written, move, is_last))
        route += self._pass_offers(None)
        if self.verdict != "solved":
            raise InputError("lesson-goal-missed", line=self.task.written_goal.line)
        return route

    @property
    def _clock(self) -> int:
        return self.table.kind.clock(self.table.match.state)

    def _must_idle(self, decision: Decision) -> bool:
        return self._teaching.must_idle(decision, self._last_turn - self._clock, self.task.turns)

    def _needs_refusal(self, result: Result) -> bool:
        return not self.task.goal(replace(result, refusals=()))

    def _is_solved_by_refusal(self) -> bool:
        tried = self._read(self.task.solution[-1])
        if not isinstance(tried, Refusal):
            return False
        twin = copy(self)
        twin.refusals = [*self.refusals, tried.rule]
        return twin.verdict == "solved"

    def _was_forced(self, written: Written) -> bool:
        match = self.table.match
        since = match.answers[max(self.own_moves, default=self.first_answer) :]
        verb = tidied(written.text).partition(" ")[0].lower()
        return verb in _ANSWER_VERBS and any(one.forced and one.move.verb == verb for one in since)

    def _pass_offers(self, upcoming: Written | None) -> list[str]:
        match, game_kind = self.table.match, self.table.kind
        text, passed = tidied(upcoming.text) if upcoming else "", []
        while (decision := match.decision) and decision.default and not decision.checkpoint:
            if self.verdict != "open" or (text and game_kind.answers(text, match.state, decision)):
                break
            move = game_kind.implied(text, match.state, decision) if text else decision.default
            passed.append(game_kind.text_for(move, match.state, decision))
            self.play(passed[-1])
        return passed

    def _is_legal(self, written: Written) -> bool:
        return not isinstance(self._read(written), Refusal | None)

    def _read(self, written: Written, *, strict: bool = False) -> Any:
        """A move or a refusal. Text that could be several moves is None, unless `strict`."""
        match = self.table.match
        try:
            return self.table.kind.move_for(written.text, match.state, match.decision)
        except InputError as error:
            if strict:
                error.line = written.line
                raise
            return None

    def _make(self, text: str) -> None:
        """As `Table.do`, but it words nothing."""
        self.table.match.play(self._read(Written(text), strict=True))


def is_resting(decision: Decision) -> bool:
    """Nothing is half done, so a goal can be judged."""
    return decision.checkpoint or decision.kind in _RESTING
