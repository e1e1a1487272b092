"""Why a try at a task went wrong: the deciding fact, and what the goal lacks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tutor.analysis.games import COACHES
from tutor.core.steps import Refusal, Step
from tutor.language.reasons import Reason
from tutor.learn.games import TEACHING
from tutor.learn.games.parts import Fact, Teaching
from tutor.learn.lessons.screens import Screen
from tutor.learn.lessons.shortfalls import shortfalls
from tutor.learn.lessons.tasks import Attempt
from tutor.scenarios.table import Table

_ABOUT_LIFE = ("short-of.win", "short-of.survive", "short-of.lp", "short-of.time")


class Setback(NamedTuple):
    answer: int
    """The learner's move, as an index into the match's answers."""
    fact: Fact | None
    lack: Reason
    obstacle: Reason | None = None
    """Why the goal lacks that."""

    def text(self, table: Table) -> str:
        fact, lack = self.fact, self.lack.text(table.lang)
        if self.obstacle:
            lack = f"{lack.removesuffix('.')}: {self.obstacle.text(table.lang)}"
        if fact is None:
            return lack
        return f"{fact.words.text(table.lang) if fact.words else table.tell(fact.step).text} {lack}"


def is_about_life(lack: Reason) -> bool:
    return lack.message in _ABOUT_LIFE


def defeat(
    teaching: Teaching[Any], steps: Sequence[Step], fact: Fact | None, lack: Reason
) -> Reason | None:
    """How the game was lost, where that came a while after the deciding fact."""
    if lack.message != "short-of.survive":
        return None
    later = steps[steps.index(fact.step) + 1 :] if fact and fact.step in steps else steps
    return teaching.obstacle(later, (), "survive")


def setback_at(answer: int, attempt: Attempt, screen: Screen, way: Sequence[str]) -> Setback:
    """`way` led to the goal from just before the answer."""
    teaching = TEACHING[screen.game_kind.game]
    ended = attempt.played_out()
    lack = _lasting_lack(ended, screen)
    about_life = is_about_life(lack)
    if about_life and teaching.fights_by_itself:
        ended = attempt.played_out(idling=True)
        lack = _lasting_lack(ended, screen)
    match, right = ended.table.match, screen.end.steps[attempt.first_step :]
    steps = match.steps[match.answers[answer].steps_before :]
    fact = teaching.deciding_fact(steps, right, about_life=about_life)
    lack = _asked_for(attempt.fork(answer), screen, way) or lack
    return Setback(answer, fact, lack, defeat(teaching, steps, fact, lack))


def _lasting_lack(ended: Attempt, screen: Screen) -> Reason:
    """A part of the goal that the rest of the solution wouldn't bring either."""
    onward = ended.fork()
    onward.play_legal(screen.route)
    now, later = (
        shortfalls(ended.task.written_goal, one.result, screen.end.state) for one in (ended, onward)
    )
    return next((lack for lack in now if lack in later), now[0])


def _asked_for(before: Attempt, screen: Screen, way: Sequence[str]) -> Reason | None:
    """A task that frames its cards and counts the moves has dictated them, so nothing is spoilt."""
    if not (screen.highlight and before.task.limit and way):
        return None
    game_kind, match = screen.game_kind, before.table.match
    move = game_kind.move_for(way[0], match.state, match.decision)
    if isinstance(move, Refusal):
        return None
    words = COACHES[game_kind.game].in_words(match, move)
    return None if words.message == "coach-do-marked" else Reason("short-of.asked", {"move": words})
