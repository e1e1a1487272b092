"""A learner's way through some screens, with no widgets."""

from collections.abc import Collection, Sequence
from typing import Literal

from tutor.language.reasons import Reason
from tutor.learn.lessons.lesson import Lesson
from tutor.learn.lessons.places import tap_on
from tutor.learn.lessons.prose import Prose
from tutor.learn.lessons.screens import Screen
from tutor.learn.lessons.setbacks import Setback, setback_at
from tutor.learn.lessons.tasks import Attempt
from tutor.learn.progress import Outcome, Progress
from tutor.scenarios.table import Table, Told

Status = Literal["open", "right", "wrong"]


class Run:
    """Moves go through `play`, or onto `table` from a board that then calls `judge`.

    A screen counts for progress once, by its first outcome.
    """

    def __init__(self, lesson: Lesson, progress: Progress | None = None, number: int = 0) -> None:
        self.lesson, self.progress = lesson, progress
        self.firsts: dict[int, bool] = {}
        """Whether each question and task went right at the first try."""
        self._outcomes: dict[int, Outcome] = {}
        self._is_catching_up = False
        self.go_to(number)

    @property
    def screens(self) -> Sequence[Screen]:
        return self.lesson.screens

    @property
    def screen(self) -> Screen:
        return self.screens[self.number]

    @property
    def outcomes(self) -> dict[int, Outcome]:
        """By screen, with those from before a reload and from other tabs."""
        kept = self.progress.outcomes(self.lesson.id, len(self.screens)) if self.progress else {}
        firsts = {
            number: _first_outcome(screen, self.firsts[number])
            for number, screen in enumerate(self.screens)
            if number in self.firsts
        }
        return firsts | self._outcomes | kept

    @property
    def left_open(self) -> list[int]:
        """The screens that are not yet answered, solved or watched."""
        outcomes = self.outcomes
        return [n for n in range(len(self.screens)) if outcomes.get(n, "missed") == "missed"]

    @property
    def score(self) -> tuple[int, int]:
        """How many of how many questions and tasks went right at the first try."""
        outcomes = self.outcomes
        asked = [n for n, screen in enumerate(self.screens) if screen.question or screen.task]
        return sum(outcomes.get(n) == "right" for n in asked), len(asked)

    @property
    def stars(self) -> int:
        rights, count = self.score
        return 1 + 2 * rights // count if count else 3

    def go_to(self, number: int) -> None:
        self.number = max(0, min(number, len(self.screens) - 1))
        self.is_at_end = self.is_finished = False
        self.hints_asked = 0
        self.retry()

    def retry(self) -> None:
        screen = self.screen
        self.status: Status = "open"
        self.chosen: int | None = None
        self.setback: Setback | None = None
        self.wrong_taps: list[Reason] = []
        """What was tapped instead of the place to find."""
        self.table: Table = screen.table("en")
        self.attempt = Attempt(screen.task, self.table) if screen.task else None
        if not (screen.task or screen.question):
            self.table.match = screen.end.fork()

    def advance(self) -> None:
        """To the next screen, or to the end. There the lesson is done, if nothing is left open."""
        ahead = self.left_open if self._is_catching_up else range(len(self.screens))
        if later := [number for number in ahead if number > self.number]:
            self.go_to(later[0])
            return
        self.is_at_end, self.is_finished = True, not self.left_open
        if self.is_finished and self.progress:
            self.progress.finish("lesson", self.lesson.id, self.stars)
            self._outcomes = self.outcomes
            self.progress.forget_outcomes(self.lesson.id, len(self.screens))

    def resume(self) -> None:
        """Where an unfinished lesson was left."""
        if outcomes := self.outcomes:
            last = max(outcomes)
            later = [n for n in self.left_open if n >= last]
            self.go_to(min(later or self.left_open or [last]))

    def catch_up(self) -> None:
        """Goes through what is left open, and past the rest."""
        self._is_catching_up = True
        self.go_to(min(self.left_open, default=self.number))

    def start_over(self) -> None:
        self.firsts, self._outcomes, self._is_catching_up = {}, {}, False
        self.go_to(0)

    def answer(self, option: int) -> None:
        question = self.screen.question
        if question and self.status == "open" and 0 <= option < len(question.options):
            self.chosen, self.table.match = option, question.after.fork()
            self._conclude(option == question.right, question.rule)

    def find(self, key: str) -> None:
        """A tap on a place, such as `you.deck`, or on a card, by its id."""
        if self.screen.find and self.status == "open":
            if wrong := tap_on(key, self.screen.find, self.table):
                self.wrong_taps.append(wrong)
            else:
                self._settle(right=True)

    def play(self, text: str) -> Told | None:
        """A task's move, with the opponent's answers. Returns why it is refused."""
        assert self.attempt is not None
        self.attempt.let_opponent_answer()
        why = self.attempt.play(text)
        self.judge()
        return why

    def refused(self, why: Told) -> None:
        """A forbidden move was tried on the board, which a goal may have asked for."""
        if self.attempt and self.status == "open":
            self.attempt.refusals.append(why.rule)
            if self.attempt.verdict == "solved":
                self.judge()

    def foresee(self) -> None:
        """After a move, before its steps are seen: a miss is told at once, a success after them."""
        if self.attempt and self.status == "open":
            ahead = self.attempt.fork()
            ahead.let_opponent_answer()
            if ahead.verdict == "failed" or (ahead.verdict == "open" and self._is_lost(ahead)):
                self.judge()

    def judge(self) -> None:
        """Call it once all steps are seen."""
        attempt, screen = self.attempt, self.screen
        if attempt is None:
            if not (screen.question or screen.find):
                self._settle(right=True)
            return
        attempt = attempt.fork()
        attempt.let_opponent_answer()
        verdict = attempt.verdict
        if verdict == "open" and not self._is_lost(attempt):
            self.status, self.setback = "open", None
            return
        self.setback = None if verdict == "solved" else self._setback(attempt)
        if verdict != "solved" and attempt.task.hints:
            self.hints_asked = self.hints_asked or 1  # The next try begins with a hint.
        self._conclude(verdict == "solved", screen.rule or next(iter(self.lesson.rules), None))

    def take_back(self) -> None:
        """To just before the move that went wrong."""
        if self.setback:
            self.table.match.rewind(self.setback.answer)
            self.status, self.setback = "open", None

    def ask_for_hint(self) -> str | None:
        """First the author's hints, which `hint` shows. After those, the next move."""
        self.hints_asked += 1
        if self.attempt is None or self.hints_asked <= len(self.attempt.task.hints):
            return None
        return next(iter(self.way_on(self.attempt) or ()), None)

    @property
    def hint(self) -> Prose | None:
        hints = self.screen.task.hints[: self.hints_asked] if self.screen.task else ()
        return hints[-1] if hints else None

    def _settle(self, right: bool) -> None:
        self.status = "right" if right else "wrong"
        outcome = self.outcomes.get(self.number) or _first_outcome(self.screen, right)
        self._outcomes[self.number] = "passed" if right and outcome == "missed" else outcome
        if self.progress:
            self.progress.keep_outcome(self.lesson.id, self.number, self._outcomes[self.number])

    def _conclude(self, right: bool, rule: str | None) -> None:
        self._settle(right)
        if self.number not in self.firsts:
            self.firsts[self.number] = right
            if self.progress and rule:
                self.progress.record([rule], right=right)

    def still_framed(self, frames: Collection[str], move: str) -> list[str]:
        """Without those that were only there for this move of the solution."""
        route = self.screen.route
        if move not in route:
            return list(frames)
        rest = " ".join(route[route.index(move) + 1 :]).split()
        used = {"you.eggs"} if move == "hatch" else set(move.split()) - set(rest)
        return [frame for frame in frames if frame not in used]

    def way_on(self, attempt: Attempt) -> list[str] | None:
        return attempt.along(self.screen.route) or attempt.search().route

    def _is_lost(self, attempt: Attempt) -> bool:
        if not attempt.own_moves or attempt.along(self.screen.route):
            return False
        return attempt.search() == (None, True)

    def _setback(self, attempt: Attempt) -> Setback | None:
        """The move after the last position from which a way to the goal is known."""
        moves = attempt.own_moves
        if not moves:
            return None
        for answer in reversed(moves[1:]):
            if way := self.way_on(attempt.fork(answer)):
                return setback_at(answer, attempt, self.screen, way)
        return setback_at(moves[0], attempt, self.screen, self.screen.route)


def _first_outcome(screen: Screen, right: bool) -> Outcome:
    """A wrong answer is shown the right one. A task has to be solved."""
    return "right" if right else "passed" if screen.question else "missed"
