"""The sandbox: build a position, try two branches, compare them. Share links open here."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial

from tutor.core.errors import InputError
from tutor.core.files.documents import MAX_BYTES
from tutor.language.narration import tell_error
from tutor.sandbox.bench import MAX_TITLE_LENGTH, Bench, summary, with_notes
from tutor.scenarios import links
from tutor.scenarios.games import GAMES, installed_kinds
from tutor.scenarios.table import checkpoint_notice
from tutor.ui.board import Board, Options, board_for
from tutor.ui.board.player import number_in
from tutor.ui.pages.sandbox.comparison import Comparison
from tutor.ui.pages.sandbox.editor import Editor
from tutor.ui.panel import Event, Panel
from tutor.ui.routes import Page, Query
from tutor.ui.share_dialog.share import Share, Shared, shared_board
from tutor.ui.stores import tally
from tutor.ui.stores.decks import Decks, own_collection
from tutor.ui.stores.shelf import Shelf
from tutor.ui.stores.starting import start_game
from tutor.ui.unopened import why_unopened

KEY = "sandbox"
BRANCHES = ("a", "b")
TABS = ("build", *BRANCHES, "compare")


class SandboxPage(Page):
    styles = ("page.css",)

    def __init__(self, parent: Panel | None = None, *, lang: str | None = None) -> None:
        super().__init__(parent, lang=lang)
        self.bench = Bench(self.kinds)
        self.editor = Editor(self, self.bench, self._edited)
        self.share = Share(self, self._shared, small=True)
        self.tab = "build"
        self.menu_is_open = False
        self.problem: InputError | None = None
        self._boards: dict[int, Board] = {}
        self._comparison: Comparison | None = None
        self._shelf = Shelf(self, KEY)
        self._stored: str | None = None
        self._is_other_work = False
        """Whether the bench holds something else than a later state of what is stored."""
        self._shows_link = False
        self.is_from_table = False

    @property
    def branch(self) -> int | None:
        return BRANCHES.index(self.tab) if self.tab in BRANCHES else None

    def open(self, query: Query) -> None:
        self.menu_is_open, self.share.shared = False, None
        self._offer_own_cards()
        self._open_kept_work()
        self.is_from_table = query.get("from") == tally.KEY
        self.editor.likely = self._cards_at_the_table()
        if "s" in query:
            # The link is kept only once something changes, so looking at it costs no work.
            second = links.decode(query["b"]) if "b" in query else None
            self._load(links.decode(query["s"]), number_in(query.get("step", "")), second)
            self._shows_link = True
            if second is not None:
                self._show("compare")
            elif self.is_from_table:
                self._show("build")
        else:
            self._show(query.get("tab", ""))

    def catch_up(self) -> None:
        self._offer_own_cards()
        if self._shelf.current != self._stored and not self._shows_link:
            self._open_kept_work()

    def context(self) -> Mapping[str, object]:
        branch = self.branch
        earlier = self._shelf.earlier() if self.menu_is_open else {}
        unreadable = self.t("app-earlier-unreadable")
        return {
            "earlier": {
                name: summary(one, self.lang) or unreadable for name, one in earlier.items()
            },
            "has_own": self._shows_link and self._shelf.current is not None,
            "tabs": TABS,
            "title": self.bench.title(self.lang),
            "inside": self._comparison or (self.editor if branch is None else self._board(branch)),
            "games": GAMES,
            "problem": self.problem and tell_error(self.problem, self.lang),
            "kilobytes": MAX_BYTES // 1000,
            "longest_title": MAX_TITLE_LENGTH,
            "has_class": _has_class(),
        }

    def on_tab(self, event: Event) -> None:
        self._show(event.value)
        if not self._shows_link:
            self._note_address()

    def on_menu(self, event: Event) -> None:
        self.menu_is_open, self.problem = True, None

    def on_close_menu(self, event: Event) -> None:
        self.menu_is_open = False

    def on_title(self, event: Event) -> None:
        self.bench.rename(event.value)
        self._keep()

    def on_new(self, event: Event) -> None:
        if event.value in GAMES:
            self.bench.clear(event.value)
            self._is_other_work = True
            self._begin_again("build")
            self._keep()

    def on_earlier(self, event: Event) -> None:
        if (stored := self._shelf.earlier().get(event.value)) is not None:
            self._shelf.replace(stored)
            self._open_kept_work()
            self._begin_again("build")
            self._note_address()

    def on_undo(self, event: Event) -> None:
        self.bench.undo()
        self._begin_again(self.tab)
        self._keep()

    def on_edit_here(self, event: Event) -> None:
        if (branch := self.branch) is not None:
            self.bench.edit_from(branch, self._board(branch).playback.shown)
            self._is_other_work = True
            self._begin_again("build")
            self._keep()

    def on_load(self, event: Event) -> None:
        try:
            self._load(event.content, None)
        except InputError as error:
            self.menu_is_open, self.problem = True, error
        else:
            self._keep()

    def on_save(self, event: Event) -> None:
        if event.value in BRANCHES:
            name, scenario = f"-{event.value}", self.bench.scenario(BRANCHES.index(event.value))
        else:
            name, scenario = "", self._scenario()
        self.download(f"digimon-scenario{name}.yaml", scenario, "application/yaml")

    def on_play_on(self, event: Event) -> None:
        start_game(self, self.bench.table(self.branch or 0))

    def on_class(self, event: Event) -> None:
        if _has_class():
            self.go(page="classroom", s=links.encode(self._one_line(False).scenario))

    def _scenario(self) -> str:
        return self.bench.scenario(0 if self.tab == "compare" else self.branch)

    def _shared(self, whole: bool) -> Shared:
        if self.tab == "compare":
            return Shared(self.bench.scenario(0), second=self.bench.scenario(1))
        return self._one_line(whole)

    def _one_line(self, whole: bool) -> Shared:
        if self.tab == "build":
            return Shared(self._scenario())
        shared = shared_board(self._board(self.branch or 0), whole)
        scenario = self._scenario() if whole else with_notes(self.bench.work.notes, shared.scenario)
        return Shared(scenario, shared.step)

    def _load(self, content: bytes | str, step: int | None, second: str | None = None) -> None:
        opened = self.bench.load(content, second)
        self._is_other_work = True
        is_link = isinstance(content, str)
        self._begin_again("a" if is_link or self.bench.work.branches[0] else "build")
        if step is not None:
            self._board(0).playback.seek(step)
        notices = (
            [checkpoint_notice(opened.derailed_by, self.lang)] if opened.from_checkpoint else []
        )
        if refused := opened.refused:
            table = self.bench.table(0)
            table.lang = self.lang
            why = repr(table.tell(refused.refusal))
            notices.append(
                self.t("sandbox-refused", line=refused.move.line, move=refused.move.text, why=why)
            )
        if notices:
            self.notify(" ".join(notices), "error")

    def _offer_own_cards(self) -> None:
        with suppress(InputError):  # The play page says what is wrong with that file.
            self.bench.offer(own_collection(self.storage).catalogue)

    def _cards_at_the_table(self) -> list[list[str]]:
        if self.is_from_table:
            with suppress(KeyError, ValueError):
                decks = {name: deck.cards for name, deck in Decks(self).all().items()}
                return tally.Tally.read(self.storage[tally.KEY]).likely_cards(decks)
        return [[], []]

    def _open_kept_work(self) -> None:
        stored = self._shelf.current
        if stored != self._stored:
            self.bench.forget_undos()  # They would go back past what another tab has done.
        self._stored, self._is_other_work, self._shows_link = stored, False, False
        if stored is None or stored == self.bench.written():
            return
        try:
            self.bench.restore(stored)
        except (ValueError, RecursionError) as error:
            self._is_other_work = True
            self.notify(why_unopened(error, KEY, self.lang), "error")
        else:
            notices = dict.fromkeys(self.bench.table(0).notices + self.bench.table(1).notices)
            if notices:
                self.notify(" ".join(map(self.t, notices)), "error")
        self._begin_again(self.tab)

    def _keep(self) -> None:
        self._stored = self.bench.written()
        if not self._is_other_work:
            self._shelf.update(self._stored)
        elif self._shelf.replace(self._stored, keep_old=self._shelf.current not in _empty_tables()):
            self.notify(self.t("sandbox-set-aside"))
        self._is_other_work = self._shows_link = False
        self._note_address()

    def _note_address(self) -> None:
        tab = {} if self.tab == "build" else {"tab": self.tab}
        origin = {"from": tally.KEY} if self.is_from_table else {}
        self.set_address(page="sandbox", **tab, **origin)

    def _show(self, tab: str) -> None:
        if tab != self.tab:
            self.editor.query = ""
        self.tab = tab if tab in TABS else "build"
        if self._comparison:
            self._comparison.dispose()
        self._comparison = Comparison(self, self.bench) if self.tab == "compare" else None

    def _begin_again(self, tab: str) -> None:
        self._drop_boards()
        self.editor.begin_again()
        self.menu_is_open = False
        self._show(tab)

    def _drop_boards(self) -> None:
        while self._boards:
            self._boards.popitem()[1].dispose()

    def _board(self, branch: int) -> Board:
        if branch not in self._boards:
            options = Options(
                seats=(0, 1),
                graphs=True,
                follows_steps=True,  # Share lies outside the board, and names the step.
                end_screen=False,
                moved=lambda text, seat: self._played(branch),
                rewound=partial(self._rewound, branch),
            )
            self._boards[branch] = board_for(self.bench.table(branch), self, options)
        return self._boards[branch]

    def _edited(self) -> None:
        self._drop_boards()
        self._keep()

    def _played(self, branch: int) -> None:
        self.bench.played(branch)
        self._keep()

    def _rewound(self, branch: int) -> None:
        """The board's own "play differently from here" goes on in the other branch."""
        before = self._boards[branch].playback.other_line
        if before is None:
            self._played(branch)
            return
        self.bench.split(branch, before)
        self._begin_again(BRANCHES[1 - branch])
        self._keep()
        self.notify(self.t("sandbox-split", branch=self.tab.upper()))
        self.refresh()


@cache
def _empty_tables() -> list[str]:
    bench, written = Bench(installed_kinds()), []
    for game in GAMES:
        bench.clear(game)
        written.append(bench.written())
    return written


def _has_class() -> bool:
    """In a class, only the teacher's kernel has this page."""
    from tutor.classroom.roster import VISITOR_VARIABLE

    return VISITOR_VARIABLE in os.environ
