"""Why a move spoils a puzzle: what it led to, and how the best try after it would end."""

from tutor.analysis.solver import Situation, Solver
from tutor.core.decisions import Move
from tutor.core.match import Match
from tutor.language.reasons import Reason
from tutor.learn.games import TEACHING
from tutor.learn.games.parts import Fact
from tutor.learn.lessons.setbacks import Setback, defeat, is_about_life
from tutor.learn.puzzles.puzzle import Puzzle

_MOST_MOVES = 40
_WORDED = ("win", "survive", "keep-turn", "has", "count", "first", "short")
_LOST_BATTLES = ("went-wrong.battle", "went-wrong.tie")
_IDLE_VERBS = ("done", "pass", "skip")


def refutation(puzzle: Puzzle, before: Situation, after: Situation, answer: int) -> Setback:
    """`after` follows `before` by the learner's `answer` and the defence."""
    solver, teaching = puzzle.solver, TEACHING[puzzle.game]
    right, now = _solved(solver, before), after.matches[0]
    plan = [one.move for one in right.answers[answer:] if one.player == 0]
    end = _best_try(puzzle, after, plan)
    first = now.answers[answer].steps_before
    steps, rightly, lacks = now.steps[first:], right.steps[first:], puzzle.lacks(end)
    turn_lost = (one for one in lacks if one.message == "short-of.keep-turn")
    lack = lacks[0] if after.verdict is None else next(turn_lost, lacks[0])
    fact = teaching.deciding_fact(steps, rightly, about_life=is_about_life(lack))
    fact = fact or Fact(now.steps[first - 1], Reason("went-wrong.let-pass", {}))
    if after.verdict is not None:
        return _cause_first(Setback(answer, fact, lack, defeat(teaching, steps, fact, lack)))
    kind = lack.message.removeprefix("short-of.")
    obstacle = teaching.obstacle(end.steps[len(now.steps) :], rightly, kind)
    if not (obstacle or (fact.words and fact.words.message in _LOST_BATTLES)):
        obstacle = teaching.forgone(end.steps[first:], rightly, kind)
    if obstacle and kind in ("has", "count") and not fact.only_names_move:
        kind = "short"
    at_best = Reason(f"at-best.{kind if kind in _WORDED else 'other'}", lack.facts)
    return _cause_first(Setback(answer, fact, at_best, obstacle))


def _cause_first(setback: Setback) -> Setback:
    """The learner knows their move, so what comes of it takes its place."""
    _, fact, _, obstacle = setback
    if not (fact and fact.only_names_move and obstacle):
        return setback
    result = Fact(fact.step, Reason("went-wrong.result", {"obstacle": obstacle}))
    return setback._replace(fact=result, obstacle=None)


def _solved(solver: Solver, here: Situation) -> Match:
    while here.verdict is None:
        here = solver.after(here, solver.best_move(here))
    return here.matches[0]


def _best_try(puzzle: Puzzle, here: Situation, plan: list[Move]) -> Match:
    """It gets as near as can be, and of equal ways it keeps to the plan that would have worked."""
    solver, eager = puzzle.solver, "block" if puzzle.kind == "survive" else "attack"

    def rank(move: Move) -> tuple[float, int, bool, bool]:
        is_idle = move == here.decision.default or move.verb in _IDLE_VERBS
        place = plan.index(move) if move in plan and not is_idle else len(plan)
        gap = solver.gap(solver.after(here, move))
        return gap, place, move.verb != eager, not is_idle

    for _ in range(_MOST_MOVES):
        if here.verdict is not None:
            break
        here = solver.after(here, min(here.decision.moves, key=rank))
    return here.matches[0]
