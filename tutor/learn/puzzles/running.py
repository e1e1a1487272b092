"""A learner at one puzzle, through all their tries, with no widgets."""

from typing import Literal

from tutor.learn.lessons.setbacks import Setback
from tutor.learn.progress import Progress
from tutor.learn.puzzles.attempt import Advice, Attempt
from tutor.learn.puzzles.proof import prove
from tutor.learn.puzzles.puzzle import Puzzle

Status = Literal["open", "right", "wrong"]
Help = Literal["", "nudge", "move"]


class Run:
    """Only the first outcome counts for the puzzle's rule, and not as right if a move was shown."""

    def __init__(self, puzzle: Puzzle, progress: Progress) -> None:
        self.puzzle, self.progress = puzzle, progress
        self.actions = prove(puzzle).actions
        self.has_slipped = self.was_shown_a_move = self._is_recorded = False
        self.retry()

    def retry(self) -> None:
        self.attempt = Attempt(self.puzzle)
        self.plays_on = False
        """The learner wants to see for themselves that the goal is out of reach."""
        self.reopen()

    def take_back(self) -> None:
        self.attempt.take_back()
        self.reopen()

    def reopen(self) -> None:
        """Call it after each move or undo: a hint belongs to one position, and a miss shows."""
        self.help: Help = ""
        self.advice: Advice | None = None
        self.mistake: Setback | None = self.attempt.mistake()
        self.status: Status = "wrong" if self.mistake else "open"
        if self.mistake:
            self.has_slipped = True
            self._record(right=False)
        else:
            self.plays_on = False

    def judge(self) -> None:
        """Call it once all steps are seen, and the opponent has no move to add."""
        if self.attempt.verdict:
            self.status = "right"
            self.progress.finish("puzzle", self.puzzle.id, self.stars)
            self._record(right=True)

    @property
    def can_play_on(self) -> bool:
        return self.status == "wrong" and not self.attempt.is_ending

    @property
    def takes_moves(self) -> bool:
        return self.status == "open" or (self.plays_on and self.can_play_on)

    def ask_for_hint(self) -> None:
        """First a nudge, then the move."""
        self.advice = self.attempt.advice()
        if self.advice:
            self.help = "move" if self.help else "nudge"
            self.was_shown_a_move |= self.help == "move"

    @property
    def stars(self) -> int:
        return 3 - self.has_slipped - self.was_shown_a_move

    def _record(self, *, right: bool) -> None:
        if self.puzzle.rule and not self._is_recorded and not (right and self.was_shown_a_move):
            self.progress.record([self.puzzle.rule], right=right)
        self._is_recorded = True
