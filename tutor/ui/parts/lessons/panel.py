"""A lesson on the board: the note with its prose and options, and the ending."""

from collections.abc import Callable, Mapping

from tutor.analysis.games import COACHES
from tutor.core.dialect import SEATS
from tutor.core.steps import Refusal
from tutor.learn.course import course
from tutor.learn.lessons.lesson import Lesson
from tutor.learn.lessons.running import Run
from tutor.learn.lessons.verdicts import explanation
from tutor.learn.progress import Progress
from tutor.rulebook.articles import article
from tutor.scenarios.table import Told
from tutor.ui.board import Board, Options, board_for
from tutor.ui.board.hosting import Host, HostNote
from tutor.ui.board.player import number_in
from tutor.ui.panel import Event, Panel
from tutor.ui.parts.lessons.graph import GraphBeside, ScreenGraph
from tutor.ui.parts.lessons.unread import UnreadNotice

MISSES_BEFORE_POINTING = 2


class ScreenPanel(Host):
    """The current screen of a run. `go_on` is called when the learner is through with it."""

    template = "screen.html"
    styles = ("lesson.css", "graph.css")

    def __init__(self, parent: Panel, run: Run, go_on: Callable[[], None]) -> None:
        super().__init__(parent)
        self.run, self.go_on = run, go_on
        self.note = Note(self)
        self.beside = GraphBeside(self)
        self.menu: Panel | None = None
        self.answered: Callable[[], None] = lambda: None
        self.place: tuple[int, int] | None = None
        """Which question of how many, in the placement quiz."""
        self.board = self._new_board(run.screen.first_step)

    @property
    def is_on_graph(self) -> bool:
        """Then the graph takes the board's place."""
        return bool(self.graph and self.graph.question)

    def dispose(self) -> None:
        self.beside.dispose()
        super().dispose()

    def rebuild(self, first_step: int | None) -> None:
        self.replace_board(self._new_board(first_step))

    def _new_board(self, first_step: int | None) -> Board:
        run, screen = self.run, self.run.screen
        attempt = run.attempt
        self.graph = ScreenGraph(run, screen.graph) if screen.graph else None
        options = Options(
            seats=(0,) if attempt else (),
            opponent=(lambda _: attempt.opponent_move()) if attempt else None,
            first_step=first_step,
            settled_answers=attempt.first_answer if attempt else 0,
            reading_pace=screen.question is None,
            stops_at=screen.question.rests_at if screen.question else None,
            end_screen=False,
            locked=attempt is None,
            concede=any(move.lower().startswith("concede") for move in screen.route),
            highlight=screen.highlight,
            note=self.note,
            refused=self._refused,
            tapped=self._tapped if screen.find and run.status == "open" else None,
            moved=self._moved,
            menu=self.menu,
            shown=self._judge,
            rewound=self._judge,
            plays_on=attempt is not None,
            follows_steps=bool(screen.graph),
        )
        return board_for(run.table, self, options)

    def _judge(self) -> None:
        self.run.judge()
        self._settle()

    def _moved(self, text: str, seat: int) -> None:
        if seat == 0:
            options = self.board.options
            options.highlight = self.run.still_framed(options.highlight, text)
            self.run.foresee()
            self._settle()

    def _refused(self, _text: str, why: Told) -> None:
        self.run.refused(why)
        self._settle()

    def _tapped(self, key: str) -> None:
        seat, _, area = key.partition(".")
        self.run.find(f"{SEATS[int(seat)]}.{area}" if seat in ("0", "1") and area else key)
        if self.run.screen.find and len(self.run.wrong_taps) >= MISSES_BEFORE_POINTING:
            self.board.options.highlight = (self.run.screen.find,)
        self._settle()

    def _settle(self) -> None:
        if self.run.status != "open":
            self.board.options.locked, self.board.options.highlight = True, ()
            self.board.options.tapped = None


class Note(HostNote[ScreenPanel]):
    template = "note.html"

    def context(self) -> Mapping[str, object]:
        run = self.host.run
        question = run.screen.question
        run.table.lang, rule = self.lang, self.host.board.rule
        return {
            "run": run,
            "screen": run.screen,
            "question": question,
            "place": self.host.place,
            "pointer": self._pointer(),
            "left_open": run.left_open,
            "stepping": run.status == "open" and self.host.board.playback.has_more,
            "explanation": explanation(run.screen, self.lang, missed=run.status == "wrong"),
            "key": self.key,
            "graph": self.host.graph,
            "on_graph": self.host.is_on_graph,
            "article": article(rule, self.lang) if rule and self.host.is_on_graph else None,
        }

    @property
    def key(self) -> str:
        run = self.host.run
        return f"{run.lesson.id}/{run.number}/{run.status}"

    def refresh(self) -> None:
        """The board redraws its note at each step, and knows nothing of the graph beside it."""
        super().refresh()
        self.host.beside.refresh()

    def _pointer(self) -> str:
        """What the board points at, in words."""
        board, table = self.host.board, self.host.run.table
        if self.host.run.screen.find:
            return self.t("lesson-pointing") if board.options.highlight else ""
        if board.options.hint is None or not board.asking:
            return ""
        move = table.kind.move_for(board.options.hint, table.match.state, board.asking)
        if isinstance(move, Refusal):
            return self.t("lesson-pointing.forbidden")
        return COACHES[table.kind.game].in_words(table.match, move).text(self.lang)

    def on_answer(self, event: Event) -> None:
        host, option = self.host, number_in(event.value)
        if option is not None:
            host.run.answer(option)
        if host.run.status != "open":
            host.answered()
            host.board.options.highlight = ()
            host.board.playing = True
            host.board.sync()

    def on_hint(self, event: Event) -> None:
        run, board = self.host.run, self.host.board
        if run.screen.find:
            board.options.highlight = (run.screen.find,)
        elif run.attempt and board.asking:
            board.options.hint = run.ask_for_hint()
            if board.options.hint:
                board.options.highlight = ()
            elif run.hints_asked > len(run.attempt.task.hints):
                self.notify(self.t("lesson-no-way-known"))
        board.refresh()

    def on_graph(self, event: Event) -> None:
        if self.host.graph:
            self.host.graph.is_open = True

    def on_close_graph(self, event: Event) -> None:
        if self.host.graph:
            self.host.graph.is_open = False

    def on_climb(self, event: Event) -> None:
        if self.host.graph:
            self.host.graph.climb(event.value)

    def on_close_rule(self, event: Event) -> None:
        self.host.board.on_close_rule(event)

    def on_retry(self, event: Event) -> None:
        self.host.run.retry()
        self.host.rebuild(self.host.run.screen.first_step)

    def on_take_back(self, event: Event) -> None:
        self.host.run.take_back()
        self.host.rebuild(None)

    def on_go_on(self, event: Event) -> None:
        self.host.go_on()


class LessonMenu(Panel):
    """In the board's menu."""

    template = "menu.html"

    def __init__(self, lesson: "LessonPanel") -> None:
        super().__init__(lesson)
        self.lesson = lesson

    def on_previous(self, event: Event) -> None:
        self.lesson.go_to(self.lesson.run.number - 1)


class LessonPanel(Panel):
    """A whole lesson, in the app or as a notebook cell's result."""

    template = "lesson.html"
    styles = ("lesson.css",)

    def __init__(
        self, lesson: Lesson, parent: Panel | None = None, *, lang: str | None = None
    ) -> None:
        super().__init__(parent, lang=lang)
        self.run = Run(lesson)
        self.unread = UnreadNotice(self)
        self.screen = ScreenPanel(self, self.run, self._go_on)
        self.menu = self.screen.menu = self.screen.board.options.menu = LessonMenu(self)

    def context(self) -> Mapping[str, object]:
        run = self.run
        # Only now is it known whose storage this is: a notebook cell becomes the parent late.
        run.progress = Progress(self.storage)
        if not run.is_finished:
            return {"run": run}
        lesson, (rights, count) = run.lesson, run.score
        return {
            "run": run,
            "rights": rights,
            "count": count,
            "next": course().next_lesson(lesson.game, run.progress.done("lesson"), lesson.id),
        }

    def go_to(self, number: int) -> None:
        self.run.go_to(number)
        self._turn_page()

    def resume(self) -> None:
        self.run.progress = Progress(self.storage)
        self.run.resume()
        if self.run.number:
            self._turn_page()

    def dispose(self) -> None:
        self.screen.dispose()
        self.menu.dispose()
        self.unread.dispose()
        super().dispose()

    def on_again(self, event: Event) -> None:
        self.run.start_over()
        self._turn_page()

    def on_catch_up(self, event: Event) -> None:
        self.run.catch_up()
        self._turn_page()

    def _go_on(self) -> None:
        self.run.advance()
        self._turn_page()

    def _turn_page(self) -> None:
        run = self.run
        self.set_address(lesson=run.lesson.id, screen=str(run.number + 1))
        if not run.is_at_end:
            self.screen.rebuild(run.screen.first_step)
        self.refresh()
