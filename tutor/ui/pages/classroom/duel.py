"""A learner's seat in a paired game."""

from tutor.classroom.shared_game import SharedGame
from tutor.scenarios.table import Table
from tutor.ui.board import Options, board_for
from tutor.ui.board.dcg.by_hand import asks_about_public_text
from tutor.ui.panel import Event, Panel


class Duel(Panel):
    """The board has one seat's view, and no undo. A move is stored before it is made."""

    template = "duel.html"

    def __init__(self, parent: Panel, game: SharedGame, names: tuple[str, str]) -> None:
        super().__init__(parent)
        self.game, self._ending = game, Ending(self, game.table)
        self._menu = Menu(self)
        options = Options(
            seats=(game.seat,),
            names=names,
            first_step=None if game.moves_known else 0,
            undo=False,
            concede=True,
            plays_on=True,
            offers_misses=True,
            ending=self._ending,
            menu=self._menu,
            allows=self._store,
        )
        if game.pairing.second is None:
            options.opponent = self._computers_move
            options.answers_for_opponent = asks_about_public_text
        self.board = board_for(game.table, self, options)

    def follow(self) -> None:
        if self.game.catch_up():
            self.board.sync()
        self.refresh()

    def on_understood(self, event: Event) -> None:
        self.game.table.notices = ()

    def dispose(self) -> None:
        self.board.dispose()
        self._ending.dispose()
        self._menu.dispose()
        super().dispose()

    def _store(self, text: str) -> bool:
        if self.game.submit(text):
            return True
        self.follow()
        return text.startswith("concede") and self.game.submit(text)

    def _computers_move(self, table: Table) -> str | None:
        from tutor.analysis.opponent import Bot  # Only one phone in a room needs it.

        match = table.match
        assert match.decision
        text = table.kind.text_for(Bot("easy").choose(match).move, match.state, match.decision)
        return text if self.game.submit(text) else None


class Menu(Panel):
    """The board takes the header's room, so its menu leads to the rules."""

    template = "menu.html"


class Ending(Panel):
    template = "ending.html"

    def __init__(self, parent: Panel, table: Table) -> None:
        super().__init__(parent)
        self._table = table

    def on_save(self, event: Event) -> None:
        """A saved game holds the seed, and so every hidden card."""
        if self._table.match.state.winner is not None:
            self.download("digimon-game.yaml", self._table.save(), "application/yaml")
