"""Every shipped puzzle is proved, and played on its page in both languages."""

import random
import re
from collections import Counter

import pytest
from markupsafe import escape

from tutor.analysis.solver import Solver
from tutor.core.files.resources import shipped
from tutor.language.catalogue import LANGUAGES
from tutor.learn.course import yaml_files
from tutor.learn.puzzles.attempt import Attempt, own_answers
from tutor.learn.puzzles.collection import puzzles
from tutor.learn.puzzles.proof import mistakes, prove, replay
from tutor.ui.pages.puzzles.page import PuzzlesPage

ALL = list(puzzles().by_id.values())
each_puzzle = pytest.mark.parametrize("puzzle", ALL, ids=lambda puzzle: puzzle.id)
QUICK_TRIES = 4000


def test_every_file_is_read():
    assert len(ALL) == len(yaml_files(shipped("lessons") / "puzzles"))


def test_there_are_enough_for_both_games_at_every_grade():
    games = Counter(puzzle.game for puzzle in ALL)
    assert games["dcg"] >= 46
    assert games["ultimate-battle"] >= 14
    assert len({(puzzle.game, puzzle.grade) for puzzle in ALL}) == 10
    assert {puzzle.kind for puzzle in ALL} >= {"win", "survive", "keep-turn"}


def test_half_of_them_need_four_actions_or_more():
    assert 2 * sum(prove(puzzle).actions >= 4 for puzzle in ALL) >= len(ALL)


def test_the_first_grade_uses_the_first_two_decks_only():
    for puzzle in puzzles().of_game("dcg"):
        sets = {card.number[:3] for card in puzzle.states[0].cards.values()}
        assert puzzle.grade > 1 or sets <= {"ST1", "ST2"}, puzzle.id


@each_puzzle
def test_it_is_proved_and_complete_and_its_trap_is_one(puzzle):
    assert mistakes(puzzle) == []
    assert {"solution", "trap", "rule"} <= puzzle.fields.keys()
    for prose in filter(None, (puzzle.say, puzzle.title)):
        assert set(prose.texts) == set(LANGUAGES)
    for prose in puzzle.hint, puzzle.then:
        assert set(prose.texts) == set(LANGUAGES)
        assert max(map(len, prose.texts.values())) <= 200


@each_puzzle
def test_its_search_is_small_enough_to_answer_at_once(puzzle):
    solver = Solver(puzzle.game_kind, puzzle.solver.starts, puzzle.verdict, puzzle.gap)
    solver.opening()
    assert solver.tries <= QUICK_TRIES


@each_puzzle
def test_the_hints_win_whatever_the_defence_and_the_cards_do(puzzle):
    """The opponent plays at random here, in each world, so the search doesn't vouch for itself."""
    solver, chance = puzzle.solver, random.Random(1)
    for start in solver.starts * 2:
        match, known = start.fork(), solver.answered(solver.starts)
        while puzzle.verdict(match) is None:
            if match.decision.player:
                match.play(chance.choice(match.decision.moves))
                continue
            (here,) = (one for one in known if any(same(match, other) for other in one.matches))
            move = solver.best_move(here)
            known = solver.outcomes(here, move)
            match.play(move)
        assert puzzle.verdict(match)


def same(one, other):
    return one.checkpoints[0] is other.checkpoints[0] and one.answers == other.answers


@each_puzzle
def test_after_random_moves_there_is_a_hint_or_a_way_back(puzzle):
    attempt, chance = Attempt(puzzle), random.Random(2)
    attempt.let_defend()
    while attempt.verdict is None:
        assert (attempt.advice() is None) == (attempt.mistake() is not None)
        attempt.play(chance.choice(attempt.table.legal_moves))
    assert attempt.verdict == (attempt.mistake() is None)
    attempt.take_back()
    while attempt.verdict is None:
        attempt.play(attempt.advice().text)
    assert attempt.verdict


def moves_of(puzzle, key):
    """The written line with every answer spelled out, and played on to its end."""
    attempt, _ = replay(puzzle, puzzle.fields[key])
    while attempt.verdict is None:
        attempt.play(advice.text if (advice := attempt.advice()) else attempt.table.legal_moves[-1])
    match = attempt.table.match
    for index in own_answers(match):
        then = match.fork(index)
        yield puzzle.game_kind.text_for(match.answers[index].move, then.state, then.decision)


def play_on_board(panel, moves):
    panel.board.show_all()
    for text in moves:
        assert panel.board.options.allows(text)
        assert panel.board.play(text) is None
        panel.board.show_all()


@pytest.mark.parametrize("lang", LANGUAGES)
@each_puzzle
def test_on_its_page_the_trap_fails_and_the_solution_is_cheered(puzzle, lang):
    page = PuzzlesPage(lang=lang)
    page.open({"puzzle": puzzle.id})
    panel = page.inside
    panel.shows_hidden = True
    shown = [panel.html(), panel.note.html()]
    play_on_board(panel, moves_of(puzzle, "trap"))
    shown.append(panel.note.html())
    assert 'data-status="wrong"' in shown[-1]
    assert escape(panel.run.mistake.text(panel.board.table)) in shown[-1]

    panel.run.retry()
    panel.rebuild(0)
    play_on_board(panel, moves_of(puzzle, "solution"))
    shown.append(panel.note.html())
    assert escape(puzzle.then.texts[lang]) in shown[-1]
    table = panel.board.table
    shown += [table.tell(step).text for step in table.match.steps]
    assert table.lang == lang
    assert not re.search(r"[{}]|>puzzle-", " ".join(shown))
    panel.dispose()
