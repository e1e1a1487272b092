"""Every first move of every puzzle, and what a wrong one is told."""

import re

import pytest

from tests.learn.lessons.test_wrong_tries import is_sound, words_of
from tests.learn.puzzles.test_shipped import each_puzzle
from tutor.language.catalogue import LANGUAGES
from tutor.learn.puzzles.attempt import Attempt
from tutor.learn.puzzles.collection import puzzles
from tutor.ui.pages.puzzles.page import PuzzlesPage


@each_puzzle
def test_every_first_move_leaves_a_way_or_is_explained_before_the_defence(puzzle):
    attempt = Attempt(puzzle)
    attempt.let_defend()
    table, start = attempt.table, len(attempt.table.match.answers)
    for move in dict.fromkeys(table.legal_moves):
        attempt.prepare(move)
        table.do(move)
        mistake = attempt.mistake()
        attempt.let_defend()
        if mistake is None:
            assert attempt.verdict or attempt.advice(), move
        else:
            assert attempt.verdict is False or attempt.advice() is None, move
            assert not mistake.lack.message.endswith(".other"), move
            for table.lang in LANGUAGES:
                text = mistake.text(table)
                assert is_sound(text), (move, text)
                assert len(re.findall(r"\.( [A-Z]|$)", text)) == 2, (move, text)
                assert len(text) <= 200, (move, text)
            assert not mistake.fact.only_names_move, move
        table.match.rewind(start)


def every_end(attempt):
    """The security cards that are left after each way to play on."""
    if attempt.verdict is not None:
        yield len(attempt.table.view().sides[1].security)
        return
    here = len(attempt.table.match.answers)
    for move in dict.fromkeys(attempt.table.legal_moves):
        attempt.play(move)
        yield from every_end(attempt)
        attempt.table.match.rewind(here)


@pytest.mark.parametrize(
    ("puzzle", "move"),
    [
        ("leave-it-standing", "attack ST2-08 -> player"),
        ("two-become-one", "dna ST2-05 + ST4-07 into ST9-05"),
        ("greymon-beneath", "attack ST1-07 -> player"),
    ],
)
def test_the_best_try_is_the_best_of_all_ways_on(puzzle, move):
    attempt = Attempt(puzzles().puzzle(puzzle))
    attempt.play(move)
    assert attempt.mistake().lack.facts["left"] == min(every_end(attempt))


def after(puzzle, move):
    page = PuzzlesPage(lang="en")
    page.open({"puzzle": puzzle})
    board = page.inside.board
    board.show_all()
    assert board.options.allows(move)
    board.play(move)
    return page.inside


@pytest.mark.parametrize(
    ("puzzle", "move", "told"),
    [
        ("grow-first", "attack ST1-03 -> player", "2000 DP loses to 3000 DP"),
        ("dip-below-zero", "attack ST4-02 -> player", "Grizzlymon blocks, so your Floramon"),
        ("stay-upright", "attack ST1-06 -> player", "can't block. After that, you lose"),
        ("too-fresh", "play ST2-04", "Sorrow Blue costs 2, and by then you have no memory."),
        ("last-card", "digivolve ST1-03 into ST1-06", "your deck is empty when you have to draw"),
        ("ub-open-lane", "place St-9 in 3", "The result: Greymon beats your Palmon, 440 to 350."),
        ("ub-open-lane", "done", "your opponent loses no LP in lane 3."),
        ("even-trade", "attack ST1-05 -> ST2-06", "you have no attacker left for Ikkakumon."),
        ("whatever-comes", "digivolve ST1-03 into ST1-07", "5000 DP is too little against 7000"),
    ],
)
def test_a_wrong_move_is_told_without_a_further_tap(puzzle, move, told):
    panel = after(puzzle, move)
    assert told in words_of(panel.note)
    assert panel.board.options.locked


def test_a_doubter_may_play_it_out_and_still_go_back_to_the_mistake():
    panel = after("too-fresh", "play ST2-04")
    panel.note.act("play-on")
    panel.board.show_all()
    assert not panel.board.options.locked
    assert panel.board.options.allows("pass")
    panel.board.play("pass")
    assert "You spend 3 memory on Bearmon" in words_of(panel.note)
    assert panel.board.options.locked
    panel.note.act("take-back")
    assert (panel.run.status, panel.run.stars) == ("open", 2)
    assert "play ST2-04" in panel.board.table.legal_moves
