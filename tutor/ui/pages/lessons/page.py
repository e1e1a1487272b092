"""The course map, the placement quiz and the lessons."""

from collections.abc import Mapping

from tutor.language.narration import tell_error
from tutor.learn.course import course, own_notebooks
from tutor.learn.lessons.notebooks.titles import titles
from tutor.learn.lessons.placement import Placement
from tutor.learn.progress import MAX_FILE_BYTES, Progress
from tutor.rulebook.explanations import exists, explain
from tutor.scenarios.games import DEFAULT_GAME, GAMES
from tutor.ui.board.player import number_in
from tutor.ui.panel import Event, Panel
from tutor.ui.parts.lessons.panel import LessonPanel, ScreenPanel
from tutor.ui.parts.lessons.unread import UnreadNotice, export_progress
from tutor.ui.routes import Page, Query, routes

MOST_DUE_SHOWN = 3


class LessonsPage(Page):
    styles = ("page.css", "../../parts/lessons/lesson.css", "../../parts/lessons/stars.css")
    game = DEFAULT_GAME
    inside: LessonPanel | ScreenPanel | None = None
    placement: Placement | None = None

    def __init__(self, parent: Panel | None = None, *, lang: str | None = None) -> None:
        super().__init__(parent, lang=lang)
        self.unread = UnreadNotice(self)

    @classmethod
    def prepare(cls) -> None:
        course()

    def open(self, query: Query) -> None:
        self.placement = None
        if "lesson" not in query:
            self.game = query["game"] if query.get("game") in GAMES else DEFAULT_GAME
            if "quiz" in query:
                self._begin_quiz()
            else:
                self._show(None)
            return
        panel = LessonPanel(course().lesson(query["lesson"]), self)
        if "screen" not in query:
            panel.resume()
        elif (number := number_in(query["screen"]) or 1) > 1:
            panel.go_to(number - 1)
        self.game = panel.run.lesson.game
        self._show(panel)

    def context(self) -> Mapping[str, object]:
        if self.inside:
            return {}
        # networkx takes a while to load, and a link straight to a lesson doesn't need it.
        from tutor.ui.pages.lessons.world import islands

        lessons, progress = course(), Progress(self.storage)
        done = progress.done("lesson")
        asked, due = _to_review(progress)
        return {
            "games": [game for game in GAMES if lessons.of_game(game)],
            "lessons": lessons.of_game(self.game),
            "islands": islands(lessons, self.game),
            "done": done,
            "stars": progress.stars("lesson"),
            "begun": progress.begun(),
            "quiz_is_begun": self._quiz_key in self.storage,
            "next": lessons.next_lesson(self.game, done, self.storage.get(self._start_key, "")),
            "asked": asked,
            "due": [
                (explain(one, self.lang), lessons.lesson_for(one)) for one in due[:MOST_DUE_SHOWN]
            ],
            "notebooks": titles(own_notebooks()),
            "problems": [(file.name, tell_error(why, self.lang)) for file, why in lessons.problems],
            "has_unread": bool(progress.unread()),
            "kilobytes": MAX_FILE_BYTES // 1000,
        }

    def on_quiz(self, event: Event) -> None:
        self._begin_quiz()

    def on_close_quiz(self, event: Event) -> None:
        self.placement = None

    def on_export(self, event: Event) -> None:
        export_progress(self)

    def on_import(self, event: Event) -> None:
        Progress(self.storage).take_in(event.content)
        self.notify(self.t("course-imported"))

    @property
    def _start_key(self) -> str:
        """Holds the id of the last lesson that the quiz let the learner pass over."""
        return f"course-start-1-{self.game}"

    @property
    def _quiz_key(self) -> str:
        """Holds a 1 or a 0 for each question of an unfinished quiz."""
        return f"course-quiz-1-{self.game}"

    def _begin_quiz(self) -> None:
        self.placement = Placement(course().of_game(self.game))
        for mark in self.storage.get(self._quiz_key, ""):
            if not self.placement.is_over:
                self.placement.results.append(mark == "1")
        self._ask(self.placement)

    def _ask(self, placement: Placement) -> None:
        if placement.is_over:
            ids = ["", *(lesson.id for lesson in course().of_game(self.game))]
            self.storage[self._start_key] = ids[ids.index(placement.suggestion.id) - 1]
            self.storage.pop(self._quiz_key, None)
            self.set_address(page="lessons", game=self.game)
            self._show(None)
            return
        run = placement.next_question()

        def keep() -> None:
            results = (*placement.results, run.status == "right")
            self.storage[self._quiz_key] = "".join(str(int(right)) for right in results)

        def go_on() -> None:
            keep()
            placement.results.append(run.status == "right")
            self._ask(placement)

        panel = ScreenPanel(self, run, go_on)
        panel.place, panel.answered = (len(placement.results) + 1, len(placement.asked)), keep
        self.set_address(page="lessons", game=self.game, quiz="1")
        self._show(panel)

    def _show(self, panel: LessonPanel | ScreenPanel | None) -> None:
        old, self.inside = self.inside, panel
        if old:
            self.refresh()  # First, or the page would be blank in between.
            old.dispose()


def _to_review(progress: Progress) -> tuple[int, list[str]]:
    """How many questions a review would ask, and the due rules that it has none for."""
    due = [rule for rule in progress.due() if exists(rule)]
    if not due or "drills" not in routes():
        return 0, due
    from tutor.learn.drills import rounds  # Its patterns take a while to load.

    drilled = rounds.reviewable(due, progress)
    return rounds.review_length(drilled), [rule for rule in due if rule not in drilled]
