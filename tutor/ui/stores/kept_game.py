"""A game as the browser keeps it."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from tutor.core.files.documents import Node, read_document
from tutor.core.files.stored_json import read_stored
from tutor.language.catalogue import say
from tutor.scenarios.games import DEFAULT_GAME, GAMES, GameKinds
from tutor.scenarios.saves import migrated, play_recorded
from tutor.scenarios.table import CUT_SHORT, Table

KEY = "play-game"
VERSION = 1
OPPONENTS = ("easy", "real", "person")
ADAPTED = "notice-adapted"
_NAMED_GAMES = set(GAMES) - {DEFAULT_GAME}
"""A label names these. Of the usual game it names the decks."""


@dataclass
class KeptGame:
    """A saved game, which holds its last checkpoint, and the moves since."""

    opponent: Annotated[str, OPPONENTS.__contains__]
    saved: str
    moves: list[str] = field(default_factory=list)

    @staticmethod
    def read(text: str) -> "KeptGame":
        """Raises ValueError for anything that `written` didn't make."""
        return read_stored(text, KeptGame, VERSION)

    def written(self) -> str:
        return json.dumps({"version": VERSION, **vars(self)})

    def table(self, lang: str, kinds: GameKinds) -> Table:
        """At its last position, or before a move since the checkpoint that the rules refuse."""
        table = Table.load(self.saved, lang, kinds).without_lines()
        if not self.moves or CUT_SHORT in table.notices:
            return table
        replayed = play_recorded(table.kind, table.match, self.moves)
        arrived = None if replayed == "cut-short" else table.match
        if old := migrated(read_document(self.saved), kinds, arrived, self.moves):
            moved = ("notice-from-checkpoint",) if old.from_checkpoint else ()
            return Table(old.kind, old.match, lang, notices=moved)
        notices = {"exactly": (), "adapted": (ADAPTED,), "cut-short": (CUT_SHORT,)}[replayed]
        return Table(table.kind, table.match, lang, notices=(*table.notices, *notices))


@lru_cache(maxsize=64)
def game_label(text: str, lang: str) -> str:
    """It reads no card, so it needs no card list."""
    try:
        kept = KeptGame.read(text)
        saved = read_document(kept.saved)
        moves = len(kept.moves) + len(made.items() if (made := saved.get("moves")) else ())
        if (game := saved.get("game")) and game.text() in _NAMED_GAMES:
            decks = say(lang, f"play-game.{game.text()}")
        else:
            decks = " – ".join(_usual_set(saved.get(side)) for side in ("you", "opponent"))
    except (ValueError, RecursionError):
        return say(lang, "app-earlier-unreadable")
    opponent = say(lang, f"play-opponent.{kept.opponent}")
    return say(lang, "play-earlier.label", decks=decks, opponent=opponent, moves=moves)


def _usual_set(side: Node | None) -> str:
    sets = Counter(re.findall(r"\b([A-Z]+\d*)-\d", repr(side)))
    return max(sets, key=sets.__getitem__, default="?")
