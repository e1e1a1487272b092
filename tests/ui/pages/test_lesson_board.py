"""What a lesson and a drill make of the board under their note."""

from tests.ui.board.tapping import play_on
from tests.ui.tabs import Browser
from tutor.learn.drills.choosing import mixed
from tutor.ui.board import pace


def screen_at(lesson, number):
    return Browser().tab(f"?lesson={lesson}&screen={number}").page.inside.screen


def test_undo_takes_back_the_moves_of_this_task_and_none_of_an_earlier_one():
    board = screen_at("quick-start", 10).board
    board.show_all()
    start = board.table.save()
    assert not board.can_undo
    board.play("hatch")
    board.show_all()
    assert board.table.save() != start
    for _ in range(2):
        board.act("undo")
        assert board.table.save() == start


def test_an_answer_plays_at_a_games_pace_and_what_is_only_watched_can_be_read():
    asked = screen_at("quick-start", 18)
    asked.note.act("answer", "0")
    assert 0 < sum(play_on(asked.board).values()) <= pace.MOVE_MS
    drill = Browser().tab(f"?drill={next(mixed(['CR 14-2'], '1'))}").page.inside
    drill.note.act("answer", "0")
    assert 0 < max(play_on(drill.board).values()) <= pace.MOMENT_MS
    assert max(play_on(screen_at("setup", 1).board).values()) > pace.MOMENT_MS
