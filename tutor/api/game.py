"""The public front of the tutor: one game, for notebooks and programs. See docs/api.md."""

import operator
import secrets
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from tutor.api import reasons
from tutor.api.decks import Deck
from tutor.api.display import Lines, Steps
from tutor.api.errors import worded_errors
from tutor.api.names import with_numbers
from tutor.cards.decks.notes import notes_on
from tutor.core.dialect import SEATS, WINNERS
from tutor.core.errors import InputError
from tutor.core.files.documents import MAX_BYTES
from tutor.core.files.text_files import read_file
from tutor.scenarios.decks import Found, find_deck, has_likely_counts, seated
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Table, Told

if TYPE_CHECKING:
    from tutor.analysis.why.entries import Entry
    from tutor.api.graphs import Graph


class Game:
    """A game of either kind. Moves are text, as in scenario files.

    >>> game = Game.from_text("you: {battle: [ST1-03]}")
    >>> game.do("attack ST1-03 -> player")[0].rule
    'CR 11-2-8-1'
    """

    def __init__(self, table: Table, decks: Sequence[Found] = ()) -> None:
        """Private: use `new`, `from_text` or `load`."""
        self._table, self._decks = table, decks

    @classmethod
    def new(
        cls,
        your_deck: str | PathLike[str] | Deck,
        other_deck: str | PathLike[str] | Deck,
        *,
        seed: int | None = None,
        lang: str = "en",
    ) -> Self:
        """Each deck is a `deck`, or what that takes. The same seed gives the same game."""
        seed = secrets.randbits(63) if seed is None else operator.index(seed) % 2**64
        with worded_errors(lang):
            kinds = installed_kinds()
            found = [
                one._found if isinstance(one, Deck) else find_deck(one, kinds)
                for one in (your_deck, other_deck)
            ]
            decks = [one.deck for one in found]
            names, with_decks = seated(decks, kinds)
            table = Table.new(names, seed, lang, with_decks)
            if any(has_likely_counts(one, kinds) for one in decks):
                table.notices = ("notice-likely-counts",)
            return cls(table, found)

    @classmethod
    def from_text(cls, scenario: str, *, lang: str = "en") -> Self:
        """A scenario or a saved game, where its moves end."""
        with worded_errors(lang):
            return cls(Table.load(scenario, lang, installed_kinds()))

    @classmethod
    def load(cls, file: str | PathLike[str], *, lang: str = "en") -> Self:
        with worded_errors(lang):
            return cls(Table.load(read_file(Path(file), MAX_BYTES), lang, installed_kinds()))

    def to_text(self) -> str:
        """The whole game so far, as a scenario that opens at this very decision."""
        return self._table.save()

    def save(self, file: str | PathLike[str]) -> None:
        Path(file).write_text(self.to_text(), encoding="utf-8")

    @property
    def lang(self) -> str:
        return self._table.lang

    @lang.setter
    def lang(self, lang: str) -> None:
        with worded_errors(lang):
            self._table.lang = lang

    @property
    def open_cards(self) -> bool:
        """Whether steps and pictures show the opponent's hidden cards too."""
        return self._table.open_cards

    @open_cards.setter
    def open_cards(self, shown: bool) -> None:
        self._table.open_cards = shown

    @property
    def notices(self) -> list[str]:
        """What a user should know about how a saved game was opened, or a deck was read."""
        notes = [
            note
            for one in self._decks
            for note in notes_on(one.lines, installed_kinds().catalogue, self.lang)
        ]
        return [*self._table.notice_texts(), *dict.fromkeys(notes)]

    @property
    def refused(self) -> Told | None:
        """Why the moves that the game was opened with stopped early, if they did."""
        why = self._table.stopped_by
        return self._table.tell(why) if why else None

    @property
    def to_move(self) -> str | None:
        """Either "you" or "opponent", and None once the game is over."""
        decision = self._table.match.decision
        return SEATS[decision.player] if decision else None

    @property
    def question(self) -> Told | None:
        """What the player to move is asked."""
        return self._table.question

    @property
    def legal_moves(self) -> list[str]:
        """Conceding is always legal too, and is not listed."""
        return Lines(self._table.legal_moves)

    @property
    def winner(self) -> str | None:
        """One of "you", "opponent" and "draw", and None while the game goes on."""
        return WINNERS[self._table.match.state.winner]

    @property
    def state(self) -> dict[str, Any]:
        """The position with all its hidden cards, as `digimon-tutor run --json` prints it."""
        match = self._table.match
        return self._table.kind.report(match.state, match.decision)

    @property
    def steps(self) -> list[Told]:
        """All that has happened so far."""
        return Steps(map(self._table.tell, self._table.match.steps))

    def do(self, move: str) -> list[Told]:
        """Make a move for whoever is to move, and get its steps. A refused one changes nothing."""
        with worded_errors(self.lang):
            return Steps(self._table.do(with_numbers(move, self._table)))

    def why_not(self, move: str) -> Told | None:
        """The reason and the rule, or None for a legal move."""
        with worded_errors(self.lang):
            return self._table.why_not(with_numbers(move, self._table))

    def why(self, what: int | Told | str = -1) -> list[Told]:
        """The chain that led to a step, or to a number: "memory", "you.hand", or a card's DP."""
        with worded_errors(self.lang):
            return reasons.why(self._table, what)

    def explain(self, card: str, step: int | None = None) -> "list[Entry]":
        """Each ability of a card in sight, with its state and the reason, after `steps[:step]`."""
        with worded_errors(self.lang):
            return reasons.explain(self._table, card, step)

    def undo(self) -> bool:
        """Take back the last move. False if there is none."""
        return self._table.undo()

    def fork(self) -> Self:
        """An independent copy, to try something out."""
        return type(self)(self._table.fork())

    def graph(self, name: str | None = None) -> "Graph":
        """The "turn", "attack" or "round", with its current node lit. By default the one due."""
        from tutor.api.graphs import of_flow
        from tutor.pictures import flows

        view = self._table.view()
        known: dict[str, Any] = {flow: flow for flow in flows.flows_of(view)}
        with worded_errors(self.lang):
            if name and name not in known:
                raise InputError("unknown-name", found=str(name)[:40], known=", ".join(known))
        flow = known[name] if name else flows.current_flow(view)
        return of_flow(flow, self.lang, flows.current_node(flow, view))

    def board(self, step: int | None = None, *, open_cards: bool = True) -> Any:
        """The live board for a notebook, with both sides to play. Its moves change this game.

        It opens after `steps[:step]`. Without `open_cards`, two people hand the device over.
        """
        from tutor.hosts.jupyter.widgets import in_cell
        from tutor.ui.board import Options, board_for

        table = replace(self._table, open_cards=open_cards)

        def follow_its_branch() -> None:
            self._table.match = table.match

        board = board_for(
            table, None, Options(seats=(0, 1), graphs=True, rewound=follow_its_branch)
        )
        if step is not None:
            board.playback.seek(len(table.match.steps[:step]))
            board.leave_moment()
        return in_cell(board)

    def replay(self) -> Any:
        """The last move, step by step: stock ipywidgets drive the board, and the graph follows."""
        from tutor.hosts.jupyter.replay import replay

        chosen = [one.steps_before for one in self._table.match.answers if not one.forced]
        return replay(self._table.fork(), chosen[-1] if chosen else 0)

    def __repr__(self) -> str:
        from tutor.pictures.position import position_text

        return position_text(self._table.view(), self.lang, seat=self._table.viewer)

    def _repr_svg_(self) -> str:
        from tutor.pictures.position import position_svg

        return position_svg(self._table.view(), self.lang, seat=self._table.viewer)
