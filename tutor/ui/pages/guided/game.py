"""A game with a guide: one new rule or keyword at a time, and a move to make."""

from collections.abc import Mapping
from itertools import takewhile

from tutor.analysis.coach import advice
from tutor.analysis.opponent import Bot
from tutor.core.steps import Step
from tutor.learn.guide import Topic, topics, topics_of
from tutor.scenarios.table import Table
from tutor.ui.board import Options, board_for
from tutor.ui.board.dcg.by_hand import asks_about_public_text
from tutor.ui.board.hosting import Host, HostNote
from tutor.ui.panel import Event, Panel
from tutor.ui.stores.kept_game import KEY, KeptGame
from tutor.ui.stores.shelf import Shelf

LEVEL = "easy"
TOLD_KEY = "guide-told-1"
"""The names of what has been explained, one a line."""
LONGEST_WITH_A_TIP = 160
"""A longer explanation gets the note to itself."""


class GuidedGame(Host):
    template = "game.html"
    note: "Note"

    def __init__(self, page: Panel, table: Table, stored: str) -> None:
        super().__init__(page)
        self.stored, self.note = stored, Note(self)
        self.tip: advice.Tip | None = None
        options = Options(
            opponent=_computers_move,
            answers_for_opponent=asks_about_public_text,
            end_screen=False,
            plays_on=True,
            offers_misses=True,
            stops_at=self._is_a_first,
            note=self.note,
            moved=self._moved,
            shown=self._advise,
            rewound=self._rewound,
        )
        self.board = board_for(table, self, options)
        self._advise()

    @property
    def told(self) -> list[str]:
        return self.storage.get(TOLD_KEY, "").splitlines()

    def _is_a_first(self, step: Step) -> bool:
        new = {topic.name for topic in topics_of(step)}.difference(self.told)
        if not new:
            return False
        before = takewhile(lambda one: one is not step, self.board.table.match.steps)
        return bool(new - {topic.name for one in before for topic in topics_of(one)})

    def _moved(self, _text: str, seat: int) -> None:
        # The computer makes the same moves again, so only the learner's need keeping.
        if seat == 0:
            self.note.tick_off()
            self._keep()

    def _rewound(self) -> None:
        self._keep()
        self._advise()

    def _keep(self) -> None:
        self.stored = KeptGame(LEVEL, self.board.table.save()).written()
        Shelf(self, KEY).update(self.stored)

    def _advise(self) -> None:
        table, options = self.board.table, self.board.options
        decision, self.tip, options.hint = table.match.decision, None, None
        # The coach can't read unknown text, so it must not point at passing over it.
        if decision and decision.player == 0 and not decision.open_ended:
            self.tip = advice.tip(table.match)
            options.hint = table.kind.text_for(self.tip.move, table.match.state, decision)


class Note(HostNote[GuidedGame]):
    template = "note.html"
    _showing: Topic | None = None
    _stopped_at: int | None = None
    """The step at which the board waits for `_showing` to be read."""

    def context(self) -> Mapping[str, object]:
        board = self.host.board
        if self._stopped_at is not None and board.playback.shown > self._stopped_at:
            self.tick_off()
        told = self.host.told
        match, tip = board.table.match, self.host.tip if board.asking else None
        steps = match.steps[: board.playback.shown]
        found = topics(steps, board.playback.view(), board.asking, tip.move if tip else None)
        is_over = match.decision is None and not board.playback.has_more
        new = [topic for topic in found if topic.name not in told and not is_over]
        self._showing = next(iter(new), None)
        step = board.playback.step
        is_stop = step is not None and board.playback.has_more and board.is_stop(step)
        self._stopped_at = board.playback.shown if is_stop else None
        is_long = bool(tip and new and len(new[0].text(self.lang)) > LONGEST_WITH_A_TIP)
        return {
            "topic": self._showing,
            "more": len(new) > 1 or is_long,
            "tip": tip,
            "outcome": ("won" if match.state.winner == 0 else "over") if is_over else "",
        }

    def tick_off(self) -> None:
        if self._showing:
            self.storage[TOLD_KEY] = f"{self.storage.get(TOLD_KEY, '')}{self._showing.name}\n"
            self._showing = None

    def on_got_it(self, event: Event) -> None:
        if self._showing and event.value == self._showing.name:
            self.tick_off()


def _computers_move(table: Table) -> str:
    match = table.match
    assert match.decision
    return table.kind.text_for(Bot(LEVEL).choose(match).move, match.state, match.decision)
