"""One seat's copy of a paired game. Each kernel replays the stored moves."""

from collections.abc import Sequence
from contextlib import suppress
from typing import cast

from tutor.classroom.database import Database
from tutor.classroom.games import Pairing, listed_in
from tutor.core.dialect import EARLIER_CARDS
from tutor.core.errors import InputError
from tutor.core.files.documents import read_document, write_document
from tutor.core.kind import GameKind
from tutor.core.match import GameState, Match, between_people
from tutor.core.steps import Refusal
from tutor.dcg.kind import DcgKind
from tutor.scenarios.games import GameKinds
from tutor.scenarios.saves import earlier_lists, open_game
from tutor.scenarios.scenario import read_kind
from tutor.scenarios.table import Table


class SharedGame:
    """A move is made on `table` only after `submit` has stored it.

    Like a saved game, it opens at its checkpoint if the moves no longer lead there, and just
    before a later move that is refused. The table's notices say so.
    """

    def __init__(self, db: Database, pairing: Pairing, learner: int, kinds: GameKinds) -> None:
        self.kinds = kinds
        self._db, self.pairing = db, pairing
        self.seat = int(learner != pairing.first)
        self.moves_known = 0
        self._refused: list[str] = []
        """The stored moves from a refused one on. They stay until a new move replaces them."""
        self.table = self._open()
        self.table.viewer = self.seat
        self.catch_up()

    def catch_up(self) -> bool:
        """Makes the moves that were stored from elsewhere. False if there were none."""
        texts = self._moves_from(self.moves_known)
        if texts == self._refused:
            return False
        made = _play(self.table.kind, self.table.match, texts)
        self.moves_known += made
        self._refused = texts[made:]
        if self._refused:
            self.table.notices += ("class-games.move-refused",)
        self._store_result(self.table.match)
        return bool(made)

    def submit(self, text: str) -> bool:
        """False if the other seat's move came first, or the game is no longer on."""
        db, game, kind = self._db, self.pairing.id, self.table.kind
        after = self.table.match.fork()
        if not _play(kind, after, [text]):
            return False
        position = _checkpoint_of(kind, after)
        with db.transaction():
            is_on = db.value("SELECT 1 FROM games WHERE id = ? AND winner IS NULL", game)
            if not is_on or self._moves_from(self.moves_known) != self._refused:
                return False
            db.run("DELETE FROM moves WHERE game = ? AND number >= ?", game, self.moves_known)
            db.run("INSERT INTO moves VALUES (?, ?, ?)", game, self.moves_known, text)
            if position:
                replace = "REPLACE INTO checkpoints VALUES (?, ?, ?)"
                db.run(replace, game, self.moves_known + 1, position)
            self._store_result(after)
        self.moves_known, self._refused = self.moves_known + 1, []
        return True

    def _open(self) -> Table:
        select = "SELECT moves, position FROM checkpoints WHERE game = ?"
        if not self._db.rows(select, self.pairing.id):
            self._migrate()
        if not (rows := self._db.rows(select, self.pairing.id)):
            return self._new_table()
        self.moves_known, position = rows[0]
        position = self._up_to_date(position)
        saved = open_game(read_document(position), self.kinds)
        with suppress(InputError):
            table, texts = self._new_table(), self._moves_from(0)[: self.moves_known]
            is_played = _play(table.kind, table.match, texts) == len(texts)
            arrived = _checkpoint_of(table.kind, table.match)
            if is_played and arrived == _checkpoint_of(saved.kind, saved.match):
                return table
        saved.match.asks_anyway = between_people
        return Table(saved.kind, saved.match, notices=("notice-from-checkpoint",))

    def _up_to_date(self, position: str) -> str:
        """An action that an earlier release began ends with the cards as that one knew them."""
        document = read_document(position)
        kind = read_kind(document, self.kinds)
        version = document.required("version").integer(1, kind.save_version)
        fields = document.fields()
        if version == kind.save_version or EARLIER_CARDS in fields:
            return position
        if not (lists := earlier_lists(kind, fields, version)):
            return position
        then = Match(kind.rules, kind.read_as_it_was(fields, lists[0]))
        if self._moves_from(self.moves_known):
            current = _checkpoint_of(kind, then, earlier_cards=lists[0])
        else:
            current = _checkpoint_of(kind, then, renewing=True)
        update = "UPDATE checkpoints SET position = ? WHERE game = ? AND position = ?"
        self._db.run(update, current or position, self.pairing.id, position)
        return current or position

    def _migrate(self) -> None:
        """The first release stored no checkpoints, and left some cards wholly to the players.

        Its moves are replayed that way, and an action that is under way also ends that way.
        """
        table, texts = self._new_table(), self._moves_from(0)
        kind, start = table.kind, table.match.checkpoints[0].state
        lists = kind.earlier_lists(start, 1)
        if not (texts and lists):
            return
        fields = read_document(write_document(kind.write_position(start))).fields()

        def replayed(card_list: str) -> tuple[int, int, str | None]:
            then = kind.read_as_it_was(fields, card_list)
            match = Match(kind.rules, then, asks_anyway=between_people)
            made, before, position = 0, 0, None
            while made < len(texts) and _play(kind, match, [texts[made]]):
                made += 1
                under_way = {EARLIER_CARDS: card_list} if made < len(texts) else {}
                if reached := _checkpoint_of(kind, match, renewing=not under_way, **under_way):
                    before, position = made, reached
            return made, before, position

        _, before, position = max(map(replayed, lists), key=lambda one: one[0])
        if position:
            insert = "INSERT OR IGNORE INTO checkpoints VALUES (?, ?, ?)"
            self._db.run(insert, self.pairing.id, before, position)

    def _new_table(self) -> Table:
        pairing = self.pairing
        decks = pairing.first_deck, pairing.second_deck
        start: GameState
        if any(map(listed_in, decks)):
            catalogue = self.kinds.catalogue
            dcg = DcgKind(catalogue)
            lists = [listed_in(one) or catalogue.deck(one) or {} for one in decks]
            kind, start = cast(GameKind, dcg), dcg.game_of(lists, pairing.seed)
        else:
            kind = self.kinds.with_deck(decks[0])
            start = kind.new_game(decks, pairing.seed)
        return Table(kind, Match(kind.rules, start, asks_anyway=between_people))

    def _moves_from(self, number: int) -> list[str]:
        select = "SELECT text FROM moves WHERE game = ? AND number >= ? ORDER BY number"
        return [text for (text,) in self._db.rows(select, self.pairing.id, number)]

    def _store_result(self, match: Match) -> None:
        if match.state.winner is not None:
            update = "UPDATE games SET winner = ? WHERE id = ? AND winner IS NULL"
            self._db.run(update, match.state.winner, self.pairing.id)


def _play(kind: GameKind, match: Match, texts: Sequence[str]) -> int:
    """How many moves were made before one was refused."""
    for made, text in enumerate(texts):
        try:
            move = kind.move_for(text, match.state, match.decision)
        except InputError:
            return made
        if isinstance(move, Refusal):
            return made
        match.play(move)
    return len(texts)


def _checkpoint_of(
    kind: GameKind, match: Match, *, renewing: bool = False, **more: str
) -> str | None:
    """The position as a scenario, if the match stands at a checkpoint."""
    if not (match.decision and match.decision.checkpoint):
        return None
    position = kind.write_position(kind.renewed(match.state) if renewing else match.state) | more
    return write_document(
        {"version": kind.save_version, "game": kind.game, **position, "exact": True}
    )
