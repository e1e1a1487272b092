"""Scenario files: a position, some moves, and what should come of them."""

from collections.abc import Collection
from dataclasses import dataclass

from tutor.core.dialect import tidied
from tutor.core.errors import InputError
from tutor.core.files.documents import Node
from tutor.core.kind import GameKind
from tutor.core.match import GameState, Match, S
from tutor.scenarios.games import DEFAULT_GAME, GAMES, GameKinds
from tutor.scenarios.script import Outcome, Written, play_exactly, play_script

VERSION = 1
SAVE_VERSION = 3
"""Of a saved game with unknown card text."""
MAX_MOVES = 5000
KEYS = ("version", "game", "title", "why", "moves", "exact", "expect", "checkpoint")
_FOREIGN = ("unknown-key", "expected-one-of", "unknown-card")


@dataclass(frozen=True)
class Scenario:
    kind: GameKind
    start: GameState
    moves: tuple[Written, ...]
    exact: bool
    titles: dict[str, str]
    """By language. A title that names no language has the key ""."""
    expect: Node | None

    def title(self, lang: str) -> str:
        return (
            self.titles.get(lang) or self.titles.get("en") or next(iter(self.titles.values()), "")
        )

    def play(self) -> Outcome:
        if not self.exact:
            return play_script(self.kind, self.start, self.moves)
        match = Match(self.kind.rules, self.start)
        return Outcome(self.kind, match, play_exactly(self.kind, match, self.moves))


def read_scenario(document: Node, kinds: GameKinds, other_keys: Collection[str] = ()) -> Scenario:
    """`other_keys` are those that the caller reads itself, such as a lesson's goal."""
    kind = read_kind(document, kinds)
    start = read_position(document, kind, kinds, (*KEYS, *other_keys))
    fields = document.fields((*kind.position_keys, *KEYS, *other_keys))
    return Scenario(
        kind,
        start,
        read_moves(fields["moves"], kind) if "moves" in fields else (),
        exact="exact" in fields and fields["exact"].flag(),
        titles=_read_titles(fields["title"]) if "title" in fields else {},
        expect=fields.get("expect"),
    )


def read_kind(document: Node, kinds: GameKinds) -> GameKind:
    fields = {key.lower(): node for key, node in document.fields().items()}
    newest = SAVE_VERSION if "exact" in fields else VERSION
    if "version" in fields and (version := fields["version"].integer(1, 10**6)) > newest:
        raise fields["version"].error("newer-version", version=version, supported=newest)
    return kinds.named(fields["game"].one_of(GAMES) if "game" in fields else DEFAULT_GAME)


def read_position(
    node: Node, kind: GameKind[S], kinds: GameKinds, other_keys: Collection[str] = ()
) -> S:
    """Says so where the position would be sound in the other game."""

    try:
        return _read(node, kind, other_keys)
    except InputError as error:
        for game in set(GAMES) - {kind.game} if error.problem in _FOREIGN else ():
            try:
                _read(node, kinds.named(game), other_keys)
            except InputError:
                continue
            raise InputError("other-game", line=error.line, game=game) from None
        raise


def read_moves(node: Node, kind: GameKind) -> tuple[Written, ...]:
    moves = tuple(Written(item.text(), item.line) for item in node.items(MAX_MOVES))
    for item, move in zip(node.items(), moves, strict=True):
        try:
            text = tidied(move.text)
            if not text.lower().startswith("concede"):
                kind.check_spelling(text)
        except InputError as error:
            if item.is_wrapped:
                raise item.error("list-dashes") from None
            error.line = move.line
            raise
    return moves


def _read(node: Node, kind: GameKind[S], other_keys: Collection[str]) -> S:
    return kind.read_position(node.fields((*kind.position_keys, *other_keys)))


def _read_titles(node: Node) -> dict[str, str]:
    if isinstance(node.value, dict):
        return {lang: title.text() for lang, title in node.fields().items()}
    return {"": node.text()}
