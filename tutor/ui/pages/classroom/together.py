"""A screen that the whole room looks at. The teacher's steps move every board."""

from collections.abc import Mapping
from contextlib import suppress

from tutor.classroom.answers import Answers
from tutor.classroom.asking import answer_to, screen_of
from tutor.classroom.database import Database, NotSavedError
from tutor.classroom.stages import Stage
from tutor.learn.course import course
from tutor.learn.progress import Progress
from tutor.rulebook.articles import article
from tutor.ui.board import Options, board_for
from tutor.ui.board.player import number_in
from tutor.ui.panel import Event, Panel
from tutor.ui.parts.lessons.graph import question_picture


class Together(Panel):
    """Until the reveal, the board's game ends before the question's moves."""

    template = "together.html"
    styles = ("../../parts/lessons/lesson.css", "../../parts/lessons/graph.css", "together.css")
    note: "Note"

    def __init__(self, parent: Panel, db: Database, stage: Stage) -> None:
        super().__init__(parent)
        self.db, self.stage = db, stage
        self.screen = screen = screen_of(stage, self.kinds)
        first = screen.first_step if self.kind == "watch" else len(screen.start.steps)
        options = Options(seats=(), locked=True, first_step=first, end_screen=False)
        options.stops_at = screen.question.rests_at if screen.question else None
        self.board = board_for(screen.table(self.lang), self, options)
        self._set_game()
        self._set_step()

    @property
    def kind(self) -> str:
        screen = self.screen
        if screen.question:
            return "question"
        if self.stage.kind == "position":
            return "position"
        return "task" if screen.task else "find" if screen.find else "watch"

    def context(self) -> Mapping[str, object]:
        """A question on a graph shows that in the board's place."""
        picture = question_picture(self.screen, self.lang, revealed=self.stage.revealed)
        rule = self.board.rule if picture else ""
        return {"picture": picture, "article": article(rule, self.lang) if rule else None}

    def on_close_rule(self, event: Event) -> None:
        self.board.on_close_rule(event)

    def follow(self, stage: Stage) -> None:
        was, self.stage = self.stage, stage
        if stage.scenario != was.scenario:
            self.screen = screen_of(stage, self.kinds)
        if (stage.scenario, stage.revealed) != (was.scenario, was.revealed):
            self._set_game()
        if stage != was:
            self._set_step()
            self.refresh()

    def dispose(self) -> None:
        self.board.dispose()
        self.note.dispose()
        super().dispose()

    def _set_game(self) -> None:
        screen, board, revealed = self.screen, self.board, self.stage.revealed
        board.table.match = (
            screen.end if revealed or self.kind == "watch" else screen.start
        ).fork()
        found = (screen.find,) if screen.find else ()
        board.options.highlight = found if revealed else screen.highlight
        board.playback.keep_within_game()

    def _set_step(self) -> None:
        playback = self.board.playback
        if self.stage.shown not in (None, playback.shown):
            playback.shown = min(self.stage.shown or 0, playback.total)
            playback.seen = max(playback.seen, playback.shown)
            self.board.playing = False
        self.board.leave_moment()


class Note(Panel):
    """Beside the board: the prose, the question, and after the reveal its answer."""

    def __init__(self, host: Together) -> None:
        super().__init__(host)
        self.host = host
        host.note = host.board.options.note = self

    def context(self) -> Mapping[str, object]:
        host, stage = self.host, self.host.stage
        lesson = course().lesson(stage.lesson) if stage.lesson else None
        is_through = host.kind == "watch" and not host.board.playback.has_more
        return {
            "stage": stage,
            "screen": host.screen,
            "question": host.screen.question,
            "kind": host.kind,
            "lesson": lesson,
            "is_over": stage.revealed or is_through,
        }

    def on_rule(self, event: Event) -> None:
        self.host.board.on_rule(event)
        self.host.refresh()


class Ballot(Note):
    """A learner's. It shows a choice only once the database has it."""

    template = "ballot.html"

    def __init__(self, host: Together, learner: int) -> None:
        super().__init__(host)
        self._learner, self._answers = learner, Answers(host.db)
        # Progress is in the browser, which would learn the outcome before the reveal.
        self._is_counted = host.stage.revealed
        self.has_failed = False
        """The last tap didn't reach the database."""

    def context(self) -> Mapping[str, object]:
        stage = self.host.stage
        own = next(iter(self._answers.of_learner(self._learner, stage.id)), None)
        if own and stage.revealed and not self._is_counted:
            self._is_counted = True
            Progress(self.storage).record([own.rule], right=own.is_right)
        return {**super().context(), "chosen": own.choice if own else None}

    def on_vote(self, event: Event) -> None:
        screen, stage, choice = self.host.screen, self.host.stage, number_in(event.value)
        if screen.question and choice is not None and choice < len(screen.question.options):
            answer = answer_to(screen, choice, self._learner, stage.id, stage.lesson, stage.screen)
            self.has_failed = True
            with suppress(NotSavedError):
                if not self._answers.vote(answer):
                    self.notify(self.t("class-vote.late"))
                self.has_failed = False
