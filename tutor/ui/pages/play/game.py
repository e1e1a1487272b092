"""A game on the play page: its board, its opponent, and keeping it in the browser."""

from functools import partial
from typing import Any

from tutor.analysis.opponent import Bot
from tutor.core.files.documents import write_document
from tutor.core.match import Checkpoint, between_people
from tutor.scenarios.saves import move_texts, saved_game
from tutor.scenarios.table import CUT_SHORT, Table
from tutor.ui.board import Options, board_for
from tutor.ui.board.dcg.by_hand import asks_about_public_text
from tutor.ui.pages.play.coach.panel import Coach, CoachButtons
from tutor.ui.pages.play.first_times import FirstTimes
from tutor.ui.panel import Event, Panel
from tutor.ui.share_dialog.share import Share, shared_board
from tutor.ui.stores.kept_game import KEY, KeptGame
from tutor.ui.stores.shelf import Shelf


class GameButtons(Panel):
    """In the board's menu, and on its end screen."""

    template = "buttons.html"

    def __init__(self, parent: Panel, table: Table) -> None:
        super().__init__(parent)
        self._table = table
        self.coach: CoachButtons | None = None
        self.share: Share | None = None

    def on_save(self, event: Event) -> None:
        self.download("digimon-game.yaml", self._table.save(), "application/yaml")


class PlayedGame:
    def __init__(self, page: Panel, stored: str) -> None:
        self._page, self.stored = page, stored
        self.kept = kept = KeptGame.read(stored)
        self.table = table = kept.table(page.lang, page.kinds)
        self._moves = move_texts(table.kind, table.match)
        self._saved_at: Checkpoint[Any] | None = None
        self._is_cut_short = CUT_SHORT in table.notices
        self._buttons = GameButtons(page, table), GameButtons(page, table)
        firsts = FirstTimes(table, page.storage)
        options = Options(
            first_step=None if self._moves else 0,
            concede=True,
            graphs=True,
            plays_on=True,
            offers_misses=True,
            stops_at=firsts.is_one,
            shown=lambda: firsts.remember(self.board.playback.shown),
            menu=self._buttons[0],
            ending=self._buttons[1],
            moved=self._keep_move,
            rewound=self._keep_whole,
        )
        if kept.opponent == "person":
            options.seats = (0, 1)
            table.match.asks_anyway = between_people
        else:
            options.opponent = self._computers_move
            options.answers_for_opponent = asks_about_public_text  # The computer can't read.
        self.board = board_for(table, page, options)
        for buttons in self._buttons:
            buttons.share = Share(buttons, partial(shared_board, self.board))
        if options.opponent:
            coach = Coach(self.board, Bot(kept.opponent))
            for buttons in self._buttons:
                buttons.coach = CoachButtons(coach)

    @property
    def waits_for_other_tab(self) -> bool:
        decision, board = self.table.match.decision, self.board
        is_theirs = decision is not None and not board.playback.is_asked_here(decision)
        return is_theirs and not board.options.opponent

    def follow(self) -> None:
        """The game goes on in another tab, whose computer must be the only one that moves."""
        self.board.options.opponent = None
        self.board.playback.shown = self.board.playback.seen = self.board.playback.total

    def lead(self) -> None:
        if self.kept.opponent != "person":
            self.board.options.opponent = self._computers_move

    def dispose(self) -> None:
        options = self.board.options
        coaching = options.note, options.tools, *(buttons.coach for buttons in self._buttons)
        sharing = (buttons.share for buttons in self._buttons)
        for panel in filter(None, (self.board, *self._buttons, *coaching, *sharing)):
            panel.dispose()

    def _computers_move(self, table: Table) -> str:
        match = table.match
        assert match.decision
        move = Bot(self.kept.opponent).choose(match).move
        return table.kind.text_for(move, match.state, match.decision)

    def _keep_move(self, text: str, seat: int) -> None:
        match = self.table.match
        # A question that is only asked to keep a secret isn't asked when the moves are replayed.
        is_choice = sum(not answer.forced for answer in match.answers) > len(self._moves)
        if is_choice:
            self._moves.append(text)
        if match.checkpoints[-1] is not self._saved_at:
            self._save()
        elif is_choice:
            self.kept.moves.append(text)
        self._keep()

    def _keep_whole(self) -> None:
        self._moves = move_texts(self.table.kind, self.table.match)
        self._save()
        self._keep()

    def _save(self) -> None:
        content = saved_game(self.table.kind, self.table.match, self._moves)
        self.kept = KeptGame(self.kept.opponent, write_document(content, for_people=False))
        self._saved_at = self.table.match.checkpoints[-1]

    def _keep(self) -> None:
        shelf, self.stored = Shelf(self._page, KEY), self.kept.written()
        if self._is_cut_short:
            shelf.replace(self.stored)  # What was stored holds moves that this game lacks.
        else:
            shelf.update(self.stored)
        self._is_cut_short = False
        if self.kept.opponent != "person" and not self.board.options.opponent:
            self.lead()
            self._page.refresh()
