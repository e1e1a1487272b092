"""A round on the board, with the question in the board's note."""

from collections.abc import Mapping

from tutor.learn.drills import wording
from tutor.learn.drills.rounds import Round, reviewable
from tutor.rulebook.articles import article
from tutor.scenarios.table import Table
from tutor.ui.board import Board, Options, board_for
from tutor.ui.board.hosting import Host, HostNote
from tutor.ui.board.player import number_in
from tutor.ui.panel import Event, Panel


class RoundPanel(Host):
    template = "round.html"

    def __init__(self, page: Panel, played: Round) -> None:
        super().__init__(page)
        self.page, self.round = page, played
        self.note = Note(self)
        self.board = self._new_board()
        self._set_address()

    def context(self) -> Mapping[str, object]:
        played = self.round
        missed = [result for result in played.plan.results if not result.is_right]
        return {
            "round": played,
            "stars": 1 + 2 * played.rights // played.length,
            "best": played.progress.best_streak(),
            "to_review": reviewable(played.missed_rules, played.progress) if played.is_over else [],
            "missed": [(result.seed, article(result.rule, self.lang)) for result in missed],
        }

    def answer(self, option: int) -> None:
        if self.round.answer(option):
            self.round.progress.note_streak(self.round.plan.streak)
            self.redraw()

    def advance(self) -> None:
        self.round.advance()
        self._set_address()
        self.redraw()

    def redraw(self) -> None:
        """With a new board, so that an answer plays from its first step."""
        self.replace_board(self._new_board())

    def on_again(self, event: Event) -> None:
        self.page.act("again")

    def on_review(self, event: Event) -> None:
        self.page.act("review")

    def _new_board(self) -> Board:
        drill, is_answered = self.round.drill, self.round.plan.chosen is not None
        question = drill.question
        match = (question.after if is_answered else question.before).fork()
        options = Options(
            seats=(),
            first_step=len(question.before.steps),
            reading_pace=False,
            end_screen=False,
            locked=True,
            highlight=() if is_answered else wording.named_cards(drill),
            note=self.note,
        )
        board = board_for(Table(question.game_kind, match, self.lang), self, options)
        board.playing = board.playback.has_more
        return board

    def _set_address(self) -> None:
        """A reload comes back to the same question of the same round."""
        if self.round.is_over:
            self.set_address(page="drills")
        elif self.round.plan.reviewed:
            self.set_address(page="drills", review="1")
        else:
            rules = {"rules": ",".join(self.round.plan.rules)} if self.round.plan.rules else {}
            self.set_address(drill=self.round.drill.seed, **rules)


class Note(HostNote[RoundPanel]):
    template = "note.html"

    def context(self) -> Mapping[str, object]:
        played = self.host.round
        drill, chosen = played.drill, played.plan.chosen
        question = drill.question
        return {
            "round": played,
            "drill": drill,
            "wording": wording,
            "options": question.option_texts(self.lang),
            "status": "open"
            if chosen is None
            else "right"
            if chosen == question.right
            else "wrong",
            "key": self.key,
        }

    @property
    def key(self) -> str:
        played = self.host.round
        return f"{played.drill.seed}/{len(played.plan.results)}"

    def on_answer(self, event: Event) -> None:
        if (option := number_in(event.value)) is not None:
            self.host.answer(option)

    def on_replay(self, event: Event) -> None:
        self.host.redraw()

    def on_go_on(self, event: Event) -> None:
        self.host.advance()
