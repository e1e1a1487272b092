"""Playing written moves. docs/using/scenarios.md says how they are consumed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Generic, NamedTuple

from tutor.core.decisions import Choose, Decision, Move
from tutor.core.dialect import tidied
from tutor.core.errors import InputError
from tutor.core.kind import GameKind
from tutor.core.match import Match, S, always, never
from tutor.core.steps import Refusal


class Written(NamedTuple):
    text: str
    line: int | None = None


class Refused(NamedTuple):
    move: Written
    refusal: Refusal
    is_last: bool


class Outcome(NamedTuple, Generic[S]):
    kind: GameKind[S]
    match: Match[S]
    refused: Refused | None


def play_exactly(kind: GameKind[S], match: Match[S], moves: Sequence[Written]) -> Refused | None:
    """Each move answers the very next choice, as in a saved game."""
    for number, written in enumerate(moves, 1):
        move = _read(kind, match, written)
        if isinstance(move, Refusal):
            return Refused(written, move, is_last=number == len(moves))
        match.play(move)
    return None


def play_script(kind: GameKind[S], start: S, moves: Sequence[Written]) -> Outcome[S]:
    """Play moves as people write them: offers and forced choices may go unanswered."""
    match = Match(kind.rules, start, asks_anyway=always)
    return Outcome(kind, match, play_on(kind, match, moves))


def play_on(kind: GameKind[S], match: Match[S], moves: Sequence[Written]) -> Refused | None:
    """The same, in a match that is under way."""
    match.asks_anyway = always
    queue = list(reversed(moves))
    refused = None
    starts: list[tuple[int, int]] = []  # For each move, its place and the answers before it.
    while queue and not refused:
        place = len(moves) - len(queue)
        starts.append((place, len(match.answers)))
        refused = _consume(kind, match, queue)
        for first, before in reversed(starts[-2:] if refused else ()):
            written = moves[first : first + 2]
            if count := _play_respelled(kind, match, before, written, place - first + 1):
                queue, refused, starts = list(reversed(moves[first + count :])), None, []
                break
    if not refused:
        while (decision := match.decision) and not _waits(decision):
            match.play(decision.default or decision.moves[0])
    match.asks_anyway = never
    return refused or left_open(match, moves)


def left_open(match: Match[S], moves: Sequence[Written]) -> Refused | None:
    """Where the moves end at a question that only a person can answer, the last gets no result."""
    if match.decision is None or match.decision.unanswered is None:
        return None
    return Refused(moves[-1] if moves else Written(""), match.decision.unanswered, is_last=True)


def _waits(decision: Decision) -> bool:
    return decision.checkpoint or (decision.default is None and not decision.forced)


def _needs_no_answer(decision: Decision) -> bool:
    has_a_usual_one = decision.kind == "declare" or (decision.pick and decision.pick.in_parts)
    return decision.forced or bool(has_a_usual_one and decision.default)


def _consume(kind: GameKind[S], match: Match[S], queue: list[Written]) -> Refused | None:
    """Run on to the decision that the next move answers, and make it."""
    # Some effects ask for a number and a target, which people write in either order.
    if {_verb(move) for move in queue[-2:]} == {"choose", "declare"}:
        choice = next(move for move in queue[-2:] if _verb(move) == "choose")
        _run_to_first_question(kind, match, choice)
        asked = match.decision
        if asked and _verb(queue[-2]) == asked.kind and (asked.pick or not asked.forced):
            queue[-2:] = queue[-1], queue[-2]
    written = queue.pop()
    text = tidied(written.text)
    # A move that is wrong for a forced choice may be meant for a later one. If not, it is
    # refused back where it was first wrong, since the real reason is there.
    first_wrong: tuple[int, Refusal] | None = None
    while True:
        decision = match.decision
        meant = (
            decision is not None
            and not text.lower().startswith("concede")
            and kind.answers(text, match.state, decision)
        )
        if decision is None or meant or _waits(decision):
            move = _read(kind, match, written)
            if isinstance(move, Refusal):
                move = _read_in_parts(kind, match, text, queue) or move
            if not isinstance(move, Refusal):
                match.play(move)
                return None
            if decision is None or decision.checkpoint or not _needs_no_answer(decision):
                if first_wrong and not meant:
                    # What can't be taken was no offer, so the game has run on past it.
                    if _verb(written) != "yes":
                        match.rewind(first_wrong[0])
                    move = first_wrong[1]
                return Refused(written, move, is_last=not queue)
            first_wrong = first_wrong or (len(match.answers), move)
        match.play(kind.implied(text, match.state, decision))


def _play_respelled(
    kind: GameKind[S], match: Match[S], before: int, written: Sequence[Written], fewest: int
) -> int:
    """Try other spellings of at least `fewest` of these moves, at each question since `before`.

    Returns how many moves were played that way. With none, the match stays as it is.
    """
    texts = [tidied(move.text) for move in written]
    for answers in range(before, len(match.answers) + 1):
        start = match.fork(answers)
        if start.decision is None:
            break
        for moves, replaces in list(kind.respellings(texts, start.state, start.decision)):
            trial = start.fork()
            queue = [Written(text) for text in reversed(moves)]
            with suppress(InputError):
                if replaces >= fewest and _plays_through(kind, trial, queue):
                    match.rewind(answers)
                    for answer in trial.answers[answers:]:
                        match.play(answer.move)
                    return replaces
    return 0


def _plays_through(kind: GameKind[S], match: Match[S], queue: list[Written]) -> bool:
    while queue:
        if _consume(kind, match, queue):
            return False
    return True


def _verb(move: Written) -> str:
    return tidied(move.text).partition(" ")[0].lower()


def _run_to_first_question(kind: GameKind[S], match: Match[S], choice: Written) -> None:
    """Past the forced choices that the written one isn't the answer to."""
    while (decision := match.decision) and not _waits(decision):
        if any(move.verb == "declare" for move in decision.moves):
            return
        if decision.pick and not (
            decision.forced and isinstance(_read(kind, match, choice), Refusal)
        ):
            return
        match.play(decision.default or decision.moves[0])


def _read(kind: GameKind[S], match: Match[S], written: Written) -> Move | Refusal:
    try:
        return kind.move_for(written.text, match.state, match.decision)
    except InputError as error:
        error.line = written.line
        raise


def _read_in_parts(
    kind: GameKind[S], match: Match[S], text: str, queue: list[Written]
) -> Move | None:
    """Where a choice has several parts, each may have its own `choose`, or none if it is forced."""
    decision = match.decision
    if not (decision and decision.pick and decision.pick.in_parts):
        return None
    if _verb(Written(text)) != "choose":
        return None
    if queue and _verb(queue[-1]) == "choose":
        rest = tidied(queue[-1].text).partition(" ")[2]
        move = _read(kind, match, Written(f"{text}, {rest}", queue[-1].line))
        if not isinstance(move, Refusal):
            queue.pop()
            return move
    lenient = replace(decision, check=lambda move: None)
    part = kind.read_move(text, match.state, lenient)
    given = set(part.things) if isinstance(part, Choose) else set()
    choices = (move for move in decision.moves if isinstance(move, Choose))
    wholes = [move for move in choices if given and given <= set(move.things)]
    return wholes[0] if len(wholes) == 1 else None
