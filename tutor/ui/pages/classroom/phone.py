"""A learner's page. It shows whatever the teacher has set."""

from collections.abc import Callable, Mapping

from tutor.classroom.answers import Answers, Place
from tutor.classroom.asking import screen_of
from tutor.classroom.database import Database
from tutor.classroom.games import Games, Pairing
from tutor.classroom.roster import Roster
from tutor.classroom.shared_game import SharedGame
from tutor.classroom.stages import Stage
from tutor.classroom.watched_run import WatchedRun
from tutor.learn.course import course
from tutor.learn.progress import Progress
from tutor.scenarios.games import GAMES
from tutor.scenarios.links import scenario_in
from tutor.scenarios.table import Table
from tutor.ui.board import Board, Options, board_for
from tutor.ui.board.player import number_in
from tutor.ui.pages.classroom import ROUTE
from tutor.ui.pages.classroom.bringing import Bringing
from tutor.ui.pages.classroom.duel import Duel
from tutor.ui.pages.classroom.following import Following
from tutor.ui.pages.classroom.together import Ballot, Together
from tutor.ui.panel import Panel
from tutor.ui.parts.lessons.panel import LessonPanel, ScreenPanel
from tutor.ui.routes import START, Query


class Phone(Following):
    template = "phone.html"

    def __init__(
        self,
        parent: Panel | None,
        db: Database,
        learner: int,
        on_summons: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(parent, db)
        self.learner, self._on_summons = learner, on_summons
        self.stage, self.nickname = Stage(), ""
        self._answers, self._roster = Answers(db), Roster(db)
        self._occupation: object = None
        self._runs: list[WatchedRun] = []
        """The latest, and earlier ones with something left to save."""
        self.is_saved = True
        self.bringing = Bringing(self, Games(db), learner)

    def look(self) -> None:
        for run in self._runs:
            if not run.is_saved:
                run.save()
        if (is_saved := all(run.is_saved for run in self._runs)) != self.is_saved:
            self.is_saved = is_saved
            self.refresh()
        super().look()

    def open(self, query: Query) -> None:
        """Lessons and links hold answers, so none opens while the room is led."""
        if isinstance(self.inside, Board):
            self._occupation = self._seen = None
        elif isinstance(self.inside, (Duel, Together)):
            self.inside.board.dialog = ""  # Its link led away, and the learner is back.
        self.look()
        wanted = query.get("wanted", START)
        if wanted == "lessons" and self.stage.kind == "alone" and self.nickname:
            self.put_inside(self._lesson(query["lesson"]) if "lesson" in query else None)
        elif "s" in query and self.stage.kind in ("lobby", "alone") and self.nickname:
            self.put_inside(self._shared_position(query))
        elif wanted not in (START, ROUTE.name):
            self.notify(self.t("class-not-now"))
        super().set_address()

    def dispose(self) -> None:
        self.bringing.dispose()
        super().dispose()

    def set_address(self, /, **query: str) -> None:
        """The database knows the learner's place."""

    def context(self) -> Mapping[str, object]:
        if self.inside or self.stage.kind != "alone":
            return {}
        return {
            "shelves": {game: course().of_game(game) for game in GAMES},
            "places": self._answers.places_alone(self.learner),
        }

    def catch_up(self) -> None:
        self.stage = stage = self.stages.current()
        me = self._roster.learner(self.learner)
        self.nickname = me.nickname if me and not me.is_released else ""
        pairing = Games(self.db).of_learner(self.learner) if stage.kind == "games" else None
        occupation = self.nickname, stage.id, pairing and pairing.id
        if occupation != self._occupation:
            self._occupation = occupation
            if isinstance(self.inside, Duel) and stage.kind == "games" and not pairing:
                self.notify(self.t("class-games.ended"))
            inside = None
            with self.politely():
                inside = self._panel_for(stage, pairing) if self.nickname else None
            self.put_inside(inside)
            self._on_summons()
        elif isinstance(self.inside, Together):
            self.inside.follow(stage)
        elif isinstance(self.inside, Duel):
            self.inside.follow()

    def _panel_for(self, stage: Stage, pairing: Pairing | None) -> Panel | None:
        if pairing:
            names = {one.id: one.nickname for one in self._roster.learners()}
            second = names[pairing.second] if pairing.second else self.t("class-games.computer")
            game = SharedGame(self.db, pairing, self.learner, self.kinds)
            if pairing.winner is not None and game.table.match.decision:
                return None  # It was over, and a corrected rule doesn't open it again.
            return Duel(self, game, (names[pairing.first], second))
        if stage.kind == "alone":
            place = self._answers.places(stage.id).get(self.learner)
            lesson = place.lesson if place else stage.lesson
            has_ended = place and place.status == "finished"
            return self._lesson(lesson) if lesson and not has_ended else None
        if stage.kind == "lesson" and (
            (screen := screen_of(stage, self.kinds)).task or screen.find
        ):
            return self._task(stage)
        if stage.kind in ("lesson", "position"):
            return Ballot(Together(self, self.db, stage), self.learner).host
        return None

    def _shared_position(self, query: Query) -> Board:
        """To read and to step through. The sandbox is not made in a learner's kernel."""
        table = Table.load(scenario_in(query["s"]), self.lang, self.kinds)
        table.open_cards = True
        for notice in table.notice_texts():
            self.notify(notice)
        first = number_in(query.get("step", ""))
        return board_for(table, self, Options(seats=(), locked=True, first_step=first))

    def _task(self, stage: Stage) -> Panel:
        place = self._answers.places(stage.id).get(self.learner)
        run = self._run(stage.lesson, place, stage.screen)
        panel = ScreenPanel(self, run, go_on=lambda: None)
        _show_outcome(panel)
        return panel

    def _lesson(self, lesson: str) -> Panel:
        place = self._answers.places_alone(self.learner).get(lesson)
        run = self._run(lesson, place if place and place.status != "finished" else None, 0)
        panel = LessonPanel(run.lesson, self)
        panel.run = panel.screen.run = run
        panel.screen.rebuild(run.screen.first_step)
        _show_outcome(panel.screen)
        return panel

    def _run(self, lesson: str, place: Place | None, screen: int) -> WatchedRun:
        start = place or Place(self.learner, self.stage.id, lesson, screen, "open", 0)
        run = WatchedRun(course().lesson(lesson), self._answers, self.stage, start)
        run.progress = Progress(self.storage)
        self._runs = [*(one for one in self._runs if not one.is_saved), run]
        return run


def _show_outcome(panel: ScreenPanel) -> None:
    if panel.run.status != "open":
        panel.rebuild(None)
        panel.board.options.locked, panel.board.options.highlight = True, ()
