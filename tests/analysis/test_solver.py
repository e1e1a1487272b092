"""The solver never peeks, and the defence is never kind."""

from math import inf

import pytest

from tutor.core.errors import InputError
from tutor.dcg.events.attacks import Battled
from tutor.learn.progress import Progress
from tutor.learn.puzzles.attempt import Attempt, own_answers
from tutor.learn.puzzles.collection import puzzles
from tutor.learn.puzzles.proof import prove
from tutor.learn.puzzles.puzzle import read_puzzle
from tutor.learn.puzzles.running import Run
from tutor.scenarios.games import installed_kinds


def puzzle_of(position, goal="win", more=""):
    return read_puzzle(
        f"id: a\ntitle: A\nsay: B\ngoal: {goal}\nposition: {position}\n{more}", installed_kinds()
    )


def needed(position, goal="win", more=""):
    solver = puzzle_of(position, goal, more).solver
    return solver.needed(solver.opening())


def test_a_plan_for_each_order_is_no_plan_for_an_unknown_order():
    """MetalGreymon checks two cards, but not if the first is Plesiomon."""
    position = "{you: {battle: [ST1-09/ST1-07, ST1-02, ST1-04]}, opponent: {security: [%s]}}"
    assert needed(position % "ST2-10, ST2-02, ST2-02") == 3
    assert needed(position % "ST2-02, ST2-10, ST2-02") == 3
    assert needed(position % "ST2-02, ST2-02, ST2-10") == 3
    assert needed(position % "ST2-02, ST2-02, ST2-10", more="shuffled: opponent.security") == inf


def test_the_top_card_of_the_deck_is_unknown_until_it_is_drawn():
    """Only Birdramon can grow into Garudamon, and only Ikkakumon into Zudomon."""
    position = "{memory: 5, you: {battle: [ST1-03, ST2-02], hand: [ST1-05, ST2-05], deck: [%s]}}"
    goal = "[keep-turn, {any: [{has: {you.battle: ST1-08}}, {has: {you.battle: ST2-09}}]}]"
    assert needed(position % "ST1-08", goal) == needed(position % "ST2-09", goal) == 2
    assert needed(position % "ST1-08|ST2-09", goal) == inf


def test_a_plan_may_depend_on_a_card_once_it_is_seen():
    puzzle = puzzles().puzzle("whatever-comes")
    solver = puzzle.solver
    start = solver.opening()
    assert len(start.matches) == 2
    drawn = solver.outcomes(start, solver.best_move(start))
    assert [solver.best_move(one).verb for one in drawn] == ["use", "play"]


def test_the_defender_blocks_where_that_saves_it():
    position = "{you: {battle: [%s]}, opponent: {security: 0, battle: [ST2-07]}}"
    assert needed(position % "ST1-04") == inf
    assert needed(position % "ST1-04, ST1-02") == 2


def test_the_count_is_that_of_the_shortest_way_and_not_of_the_stored_one():
    position = "{memory: 3, you: {battle: [ST1-04], hand: [ST1-12]}, opponent: {security: 0}}"
    puzzle = puzzle_of(position, more="solution: [play ST1-12, attack ST1-04 -> player]")
    assert prove(puzzle)[:2] == (1, ("attack ST1-04 -> player",))


def test_the_search_gives_up_after_a_count(monkeypatch):
    monkeypatch.setattr("tutor.analysis.solver.MOST_TRIES", 20)
    with pytest.raises(InputError, match="puzzle-too-open") as caught:
        prove(puzzle_of("{memory: 9, you: {battle: [ST1-03, ST1-04], hand: [ST1-05, ST1-12]}}"))
    assert caught.value.line == 5


@pytest.mark.parametrize("cards", ["ST2-16|ST2-05", "ST2-05|ST2-16"])
def test_the_hidden_card_turns_out_as_is_worst_for_a_wrong_try(cards):
    you = "{battle: [ST1-02], hand: [BT24-011]}"
    attempt = Attempt(puzzle_of(f"{{memory: 5, you: {you}, opponent: {{security: [{cards}]}}}}"))
    attempt.play("play BT24-011")
    attempt.play("attack ST1-02 -> player")
    if attempt.table.match.decision.kind != "main":
        attempt.play(attempt.table.legal_moves[-1])
    areas = attempt.table.match.state.areas
    assert [card.name for card in areas[1].trash] == ["Cocytus Breath"]
    assert [card.name for card in areas[0].hand] == ["Cyclonemon"]


def test_a_hint_follows_another_route_than_the_stored_one():
    attempt = Attempt(puzzles().puzzle("spare-check"))
    attempt.play("attack ST1-05 -> player")
    attempt.play("attack ST1-04 -> player")
    assert attempt.advice()[1:3] == ("attack ST1-08 -> player", 2)


def test_the_mistake_is_the_move_that_lost_and_not_the_last_one():
    attempt = Attempt(puzzles().puzzle("outlast-the-check"))
    for text in "digivolve ST1-07 into ST1-09", "attack ST1-09 -> player", "pass":
        attempt.play(text)
    match, mistake = attempt.table.match, attempt.mistake()
    assert attempt.verdict is False
    assert mistake.answer == own_answers(match)[1]
    assert isinstance(mistake.fact.step.event, Battled)
    attempt.take_back()
    assert attempt.advice().text == "use ST1-13"


def solve(run):
    while run.attempt.verdict is None:
        run.attempt.play(run.attempt.advice().text)
    run.judge()


def test_only_the_first_outcome_counts_for_the_rule():
    progress = Progress({})
    run = Run(puzzles().puzzle("stop-at-zero"), progress)
    run.attempt.play("play ST1-05")
    run.reopen()
    assert (run.status, progress.done("puzzle")) == ("wrong", set())
    run.take_back()
    solve(run)
    standing = progress.standings()["CR 6-1-4-1"]
    assert (standing.right, standing.wrong, run.stars) == (0, 1, 2)
    assert progress.done("puzzle") == {"stop-at-zero"}


@pytest.mark.parametrize(("hints", "shown", "rights"), [(1, "nudge", 1), (2, "move", 0)])
def test_a_move_that_was_shown_does_not_count_as_known(hints, shown, rights):
    progress = Progress({})
    run = Run(puzzles().puzzle("stop-at-zero"), progress)
    for _ in range(hints):
        run.ask_for_hint()
    assert run.help == shown
    solve(run)
    assert sum(one.right for one in progress.standings().values()) == rights
