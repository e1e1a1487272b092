"""Saved games: scenarios that also hold their last checkpoint, so that they outlive the engine."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from tutor.core.decisions import DECLINE, Decision
from tutor.core.dialect import EARLIER_CARDS, SEATS
from tutor.core.errors import InputError
from tutor.core.files.documents import Node, read_document, write_document
from tutor.core.kind import GameKind
from tutor.core.match import GameState, Match, S
from tutor.scenarios.games import GameKinds
from tutor.scenarios.scenario import KEYS, MAX_MOVES, read_kind, read_scenario
from tutor.scenarios.script import Refused, Written, play_exactly

Replayed = Literal["exactly", "adapted", "cut-short"]


class Opened(NamedTuple):
    kind: GameKind
    match: Match
    refused: Refused | None
    from_checkpoint: bool
    """The moves no longer lead to the saved position, so the game starts there, without them."""
    derailed_by: InputError | Refused | None = None
    """What stopped them, or where their position differs."""


def move_texts(kind: GameKind[S], match: Match[S]) -> list[str]:
    """The moves that somebody chose."""
    asked = ((item, state) for item, state in match.replay() if isinstance(item, Decision))
    return [
        kind.text_for(answer.move, state, decision)
        for answer, (decision, state) in zip(match.answers, asked, strict=False)
        if not answer.forced
    ]


def saved_game(
    kind: GameKind[S], match: Match[S], moves: Sequence[str] | None = None
) -> dict[str, Any]:
    """The content of a scenario file that opens at this very decision.

    Whoever has the `move_texts` already passes them as `moves`, which saves replaying the game.
    """
    moves = move_texts(kind, match) if moves is None else list(moves)
    start, last = match.checkpoints[0], match.checkpoints[-1]
    content: dict[str, Any] = {"version": kind.save_version, "game": kind.game}
    content |= {**kind.write_position(start.state), "exact": True, "moves": moves}
    if last is not start:
        position = kind.write_position(last.state)
        content["checkpoint"] = {
            "after": sum(not answer.forced for answer in match.answers[: last.answers_before]),
            "position": {k: v for k, v in position.items() if k not in kind.lasting_keys},
        }
    return content


def open_game(document: Node, kinds: GameKinds) -> Opened:
    """Play any scenario or saved game to where its moves end."""
    try:
        opened = _open(document, kinds)
    except InputError:
        if old := migrated(document, kinds, None):
            return old
        raise
    return migrated(document, kinds, None if opened.refused else opened.match) or opened


def migrated(
    document: Node, kinds: GameKinds, replayed: Match | None, later: Sequence[str] = ()
) -> Opened | None:
    """Where an earlier release's save and the moves after it led, unless `replayed` has got there.

    Cards have been corrected since, and its players did by hand what the engine now does too. So an
    action that is under way ends with the cards as they were, and today's take over after it.
    """
    version, exact = document.get("version"), document.get("exact")
    if not (version and exact and exact.flag()) or document.get("expect"):
        return None
    kind = read_kind(document, kinds)
    if (number := version.integer(1, 10**6)) >= kind.save_version:
        return None
    if not (found := _as_it_was(document, kind, number, later)):
        return None
    card_list, then = found
    if number > 1 and len(then.checkpoints) > 1:
        return None  # No game was saved so. Somebody wrote these moves, and means today's cards.
    if replayed and kind.details(replayed.state) == kind.details(then.state):
        return None

    def start_at(state: GameState, **more: str) -> Match:
        position = read_document(write_document(kind.write_position(state) | more))
        return Match(kind.rules, kind.read_position(position.fields()))

    if then.decision and (then.decision.checkpoint or then.decision.kind == "breeding"):
        state = kind.renewed(then.state)
        if replayed and kind.write_position(replayed.state) == kind.write_position(state):
            return None
        return Opened(kind, start_at(state), None, from_checkpoint=True)
    last = then.checkpoints[-1]
    now = start_at(last.state, **{EARLIER_CARDS: card_list})
    before = sum(not answer.forced for answer in then.answers[: last.answers_before])
    play_recorded(kind, now, move_texts(kind, then)[before:])
    return Opened(kind, now, None, from_checkpoint=True)


def earlier_lists(kind: GameKind, fields: dict[str, Node], version: int) -> list[str]:
    """Of a position. Only its cards are read, since what is in force may not fit today's."""
    cards = {key: node for key, node in fields.items() if key in (*SEATS, *kind.lasting_keys)}
    return kind.earlier_lists(kind.read_position(cards), version)


def _as_it_was(
    document: Node, kind: GameKind, version: int, later: Sequence[str]
) -> tuple[str, Match] | None:
    """The game from its last checkpoint on, with the card list that its moves fit best."""
    fields, after = _last_position(document, kind)
    written = moves.items(MAX_MOVES) if (moves := document.get("moves")) else []
    texts = [*(one.text() for one in written), *later]
    fitting = []
    for card_list in earlier_lists(kind, fields, version):
        with suppress(InputError):
            then = Match(kind.rules, kind.read_as_it_was(fields, card_list))
            if (replayed := play_recorded(kind, then, texts[after:])) != "cut-short":
                fitting.append((replayed != "exactly", card_list, then))

    def strays(card_list: str, then: Match) -> bool:
        start = document.fields((*kind.position_keys, *KEYS))
        whole = Match(kind.rules, kind.read_as_it_was(start, card_list))
        play_recorded(kind, whole, texts)
        return kind.report(whole.state, None) != kind.report(then.state, None)

    if len(fitting) > 1:
        fitting.sort(key=lambda one: (one[0], strays(*one[1:])))
    return fitting[0][1:] if fitting else None


def _open(document: Node, kinds: GameKinds) -> Opened:
    if document.get("checkpoint") is None:
        scenario = read_scenario(document, kinds)
        return Opened(*scenario.play(), from_checkpoint=False)
    kind = read_kind(document, kinds)
    start = document.fields((*kind.position_keys, *KEYS))
    fields, after = _last_position(document, kind)
    position = kind.read_position(fields)
    written = document.required("moves").items(MAX_MOVES)
    moves = [Written(item.text(), item.line) for item in written]
    replayed = _replay_to(position, kind, start, moves[:after], document.required("checkpoint"))
    if isinstance(replayed, Match):
        return Opened(kind, replayed, play_exactly(kind, replayed, moves[after:]), False)
    match = Match(kind.rules, position)
    return Opened(kind, match, play_exactly(kind, match, moves[after:]), True, replayed)


def _last_position(document: Node, kind: GameKind[S]) -> tuple[dict[str, Node], int]:
    """Its fields, and after how many moves it came."""
    start = document.fields((*kind.position_keys, *KEYS))
    checkpoint = document.get("checkpoint")
    if checkpoint is None:
        return start, 0
    checkpoint.fields(("after", "position"))
    after = checkpoint.required("after").integer(0, MAX_MOVES)
    lasting = {key: node for key, node in start.items() if key in kind.lasting_keys}
    return lasting | checkpoint.required("position").fields(kind.position_keys), after


def play_recorded(kind: GameKind[S], match: Match[S], moves: Sequence[str]) -> Replayed:
    """Plays moves that an earlier release may have recorded, up to one that is refused.

    An offer that wasn't made then is declined, and declining one that is gone is left out.
    """
    replayed: Replayed = "exactly"
    for text in moves:
        before = len(match.answers)
        while not _plays(kind, match, text):
            replayed = "adapted"
            if text == DECLINE.verb:
                break
            asked = match.decision
            if asked is None or asked.checkpoint or asked.default is None:
                match.rewind(before)
                return "cut-short"
            match.play(asked.default)
    return replayed


def _plays(kind: GameKind[S], match: Match[S], text: str) -> bool:
    try:
        return play_exactly(kind, match, [Written(text)]) is None
    except InputError:
        return False


def _replay_to(
    position: S,
    kind: GameKind[S],
    start: dict[str, Node],
    moves: Sequence[Written],
    checkpoint: Node,
) -> Match[S] | InputError | Refused | None:
    """The match, or what stopped it."""
    try:
        match = Match(kind.rules, kind.read_position(start))
        for move in moves:
            if play_recorded(kind, match, [move.text]) == "cut-short":
                return play_exactly(kind, match, [move])
    except InputError as error:
        return error
    while (asked := match.decision) and asked.kind == "offer" and asked.default:
        match.play(asked.default)  # It wasn't made then.
    reached, saved = kind.write_position(match.state), kind.write_position(position)
    if reached == saved:
        return match
    return _first_difference(reached, saved, checkpoint.required("position"))


def _first_difference(reached: object, saved: object, node: Node) -> InputError:
    """At the innermost key that the file has."""
    if isinstance(reached, dict) and isinstance(saved, dict) and isinstance(node.value, dict):
        for key, inner in node.value.items():
            if reached.get(key) != saved.get(key):
                return _first_difference(reached.get(key), saved.get(key), inner)
    return node.error("moves-lead-elsewhere")
