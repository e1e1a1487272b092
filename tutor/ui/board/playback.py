"""Which of a game's steps is on the board. The game itself is usually further on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tutor.core.decisions import Concede, Decision
from tutor.core.match import Match
from tutor.core.steps import Step
from tutor.scenarios.table import Table
from tutor.ui.board.options import Options


class Playback:
    def __init__(self, table: Table, options: Options) -> None:
        self.table, self.options = table, options
        first = self.total if options.first_step is None else options.first_step
        self._shown = min(first, self.total)
        self.cue = 0
        """Counts the times that Python has set `shown`. At each, the browser goes there too."""
        self.seen = self.shown
        """The most that have been shown. The timeline ends here, so that it gives nothing away."""
        self.other_line: Match | None = None
        """The game as it was before the latest branch."""
        self._opponent_rests_at = -1

    @property
    def shown(self) -> int:
        """The browser may be elsewhere by now, and tells when it matters."""
        return self._shown

    @shown.setter
    def shown(self, shown: int) -> None:
        self._shown = shown
        self.cue += 1

    def follow(self, shown: int) -> None:
        """To where the browser is."""
        self._shown, self.seen = shown, max(self.seen, shown)

    @property
    def total(self) -> int:
        return len(self.table.match.steps)

    @property
    def step(self) -> Step | None:
        return self.table.match.steps[self.shown - 1] if self.shown else None

    @property
    def opponent_is_due(self) -> bool:
        match = self.table.match
        if self.shown < self.total or match.decision is None or self.options.opponent is None:
            return False
        is_theirs = not self.is_asked_here(match.decision)
        return is_theirs and self._opponent_rests_at != len(match.answers)

    @property
    def has_more(self) -> bool:
        return self.shown < self.total or self.opponent_is_due

    def is_asked_here(self, decision: Decision) -> bool:
        instead = self.options.answers_for_opponent
        return decision.player in self.options.seats or bool(instead and instead(self.table))

    def view(self, viewer: int | None = None) -> Any:
        """As the table's viewer sees the step, or as another does."""
        table = self.table if viewer is None else replace(self.table, viewer=viewer)
        return next(self.views(table, self.shown))

    def views(self, table: Table, shown: int) -> Iterator[Any]:
        """One for each number of shown steps, from that one on."""
        viewer = None if table.open_cards else table.viewer
        if shown == 0 < self.total:
            yield table.kind.view(table.match.checkpoints[0].restore(), viewer)
        first = max(shown, 1)
        states = (state for item, state in table.match.replay(first - 1) if type(item) is Step)
        for _ in range(first, self.total):
            yield table.kind.view(next(states), viewer)
        yield table.view()

    def forward(self) -> bool:
        if self.shown == self.total:
            return False
        self.shown += 1
        self.seen = max(self.seen, self.shown)
        return True

    def seek(self, shown: int) -> None:
        self.shown = max(0, min(shown, self.seen))

    def let_opponent_rest(self) -> None:
        self._opponent_rests_at = len(self.table.match.answers)

    def keep_within_game(self) -> None:
        self.seen = min(self.seen, self.total)
        if self.shown > self.total:
            self.shown = self.total

    def own_answer(self, before_step: int) -> int | None:
        """The index of this screen's last free choice that came before that step."""
        answers = self.table.match.answers
        for index in reversed(range(self.options.settled_answers, len(answers))):
            answer = answers[index]
            seat = answer.move.seat if isinstance(answer.move, Concede) else answer.player
            is_own = seat in self.options.seats and not answer.forced
            if is_own and answer.steps_before <= before_step:
                return index
        return None

    def rewind(self, answers: int) -> None:
        self.table.match.rewind(answers)
        self._go_to_end()

    def branch(self, answers: int) -> None:
        self.other_line = self.table.match.fork()
        self.rewind(answers)

    def swap_lines(self) -> None:
        if self.other_line:
            self.table.match, self.other_line = self.other_line, self.table.match
            self._go_to_end()

    def _go_to_end(self) -> None:
        self.shown = self.seen = self.total
        self._opponent_rests_at = -1
