"""One puzzle on the board, with the note that holds its task, hints and outcome."""

from collections.abc import Mapping

from tutor.language.catalogue import listed
from tutor.learn.progress import Progress
from tutor.learn.puzzles.attempt import own_answers
from tutor.learn.puzzles.collection import puzzles
from tutor.learn.puzzles.hidden import Pile
from tutor.learn.puzzles.puzzle import Puzzle
from tutor.learn.puzzles.running import Run
from tutor.ui.board import Board, Options, board_for
from tutor.ui.board.hosting import Host, HostNote
from tutor.ui.games import COLLECTIONS
from tutor.ui.panel import Event, Panel
from tutor.ui.parts.cards.details import Details

KIND_ICONS = {"win": "bolt", "survive": "shield", "keep-turn": "flag", "other": "puzzle"}
_NUDGES = {
    **dict.fromkeys(("digivolve", "dna", "burst", "fuse", "evolve"), "digivolve"),
    **dict.fromkeys(("play", "place", "link"), "play"),
    **dict.fromkeys(("activate", "counter", "yes", "support"), "effect"),
    **dict.fromkeys(("decline", "no", "pass", "done", "skip", "hold"), "wait"),
    **dict.fromkeys(("use", "set"), "option"),
    **dict.fromkeys(("hatch", "move"), "move"),
    **{verb: verb for verb in ("attack", "block", "plan")},
}


class PuzzlePanel(Host):
    template = "puzzle.html"
    styles = ("../../parts/lessons/lesson.css", "../../parts/cards/parts.css", "puzzle.css")
    shows_hidden = False

    def __init__(self, puzzle: Puzzle, parent: Panel) -> None:
        run = Run(puzzle, Progress(parent.storage))
        super().__init__(parent)
        self.run, self.note = run, Note(self)
        self.board = self._new_board(0)

    def card(self, number: str) -> Details:
        puzzle = self.run.puzzle
        return COLLECTIONS[puzzle.game]().in_play(
            puzzle.states[0], number, self.catalogue, self.lang
        )

    def pile_name(self, pile: Pile) -> str:
        return self.t(f"puzzle-pile.{pile.place.replace('.', '-').replace('_', '-')}", box=pile.box)

    def pile_text(self, pile: Pile) -> str:
        def words(copies: int, numbers: tuple[str, ...]) -> str:
            names = self.t("puzzle-or").join(self.card(one).card.name for one in numbers)
            return self.t("puzzle-run", copies=copies, names=names)

        runs = [words(*run) for run in pile.runs]
        if pile.is_shuffled:
            return self.t("puzzle-order.shuffled", cards=listed(self.lang, runs))
        is_stack = not pile.place.endswith(("hand", "slots", "plans"))
        return self.t("puzzle-order").join(runs) if is_stack else listed(self.lang, runs)

    def rebuild(self, first_step: int | None) -> None:
        self.replace_board(self._new_board(first_step))

    def on_close_hidden(self, event: Event) -> None:
        self.shows_hidden = False

    def _new_board(self, first_step: int | None) -> Board:
        attempt = self.run.attempt
        options = Options(
            opponent=lambda _: attempt.defence(),
            first_step=first_step,
            end_screen=False,
            plays_on=True,
            note=self.note,
            allows=self._allows,
            moved=self._moved,
            shown=self._judge,
            rewound=self._rewound,
        )
        return board_for(attempt.table, self, options)

    def _allows(self, text: str) -> bool:
        self.run.attempt.prepare(text)
        return True

    def _moved(self, _text: str, seat: int) -> None:
        if seat == 0:
            self.run.reopen()
            self.board.options.locked = not self.run.takes_moves

    def _rewound(self) -> None:
        self.run.reopen()
        self.board.options.hint = None
        if not self.board.playback.has_more:
            self._judge()

    def _judge(self) -> None:
        self.run.judge()
        self.board.options.locked = not self.run.takes_moves


class Note(HostNote[PuzzlePanel]):
    template = "note.html"

    def context(self) -> Mapping[str, object]:
        run = self.host.run
        puzzle, table = run.puzzle, run.attempt.table
        table.lang = self.lang
        done = run.progress.done("puzzle") | {puzzle.id}
        return {
            "run": run,
            "puzzle": puzzle,
            "symbol": KIND_ICONS[puzzle.kind],
            "stepping": run.status == "open" and self.host.board.playback.has_more,
            "piles": [pile for pile in puzzle.hidden if pile.is_spelled_out],
            "is_untouched": not own_answers(table.match),
            "nudge": _NUDGES.get(run.advice.move.verb, "choose") if run.advice else "",
            "ahead": table.tell(run.advice.step).text if run.advice and run.advice.step else "",
            "slip": run.mistake.text(table) if run.mistake else "",
            "key": self.key,
            "next": puzzles().next_puzzle(puzzle.game, done, puzzle.id),
        }

    @property
    def key(self) -> str:
        return self.host.run.status

    def on_hint(self, event: Event) -> None:
        run, board = self.host.run, self.host.board
        if board.asking:
            run.ask_for_hint()
            board.options.hint = run.advice.text if run.advice and run.help == "move" else None
        board.refresh()

    def on_hidden(self, event: Event) -> None:
        self.host.shows_hidden = True
        self.host.refresh()

    def on_play_on(self, event: Event) -> None:
        run, board = self.host.run, self.host.board
        run.plays_on = True
        board.options.locked = not run.takes_moves
        board.refresh()

    def on_retry(self, event: Event) -> None:
        self.host.run.retry()
        self.host.rebuild(0)

    def on_take_back(self, event: Event) -> None:
        if self.host.run.mistake:
            self.host.run.take_back()
            self.host.rebuild(None)
