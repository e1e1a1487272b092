"""Every tap and every first move of every task, and what a wrong one is told."""

import re
from html import unescape

import pytest

from tutor.language.catalogue import LANGUAGES
from tutor.learn.course import course
from tutor.learn.games import TEACHING
from tutor.learn.lessons.running import Run
from tutor.ui.parts.lessons.panel import LessonPanel

LESSONS = course().lessons
LONGEST = 260
VAGUE = ("short-of.other", "tapped.other")


def is_sound(text):
    return 20 < len(text) <= LONGEST and not re.search(r"[{}$]|\bnone\b|[A-Z]\d+-\d", text)


def opened(lesson, screen, lang="en"):
    panel = LessonPanel(LESSONS[lesson], lang=lang)
    panel.go_to(screen - 1)
    return panel


def words_of(note):
    return " ".join(unescape(re.sub("<[^>]*>", "", note.html())).split())


def words(panel):
    return words_of(panel.screen.note)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_every_first_move_leaves_a_way_or_is_explained_at_once(lesson):
    for number in (n for n, screen in enumerate(lesson.screens) if screen.task):
        run = Run(lesson, number=number)
        run.attempt.let_opponent_answer()
        for move in dict.fromkeys(run.table.legal_moves):
            run.retry()
            run.attempt.let_opponent_answer()
            run.table.do(move)
            run.foresee()
            where = (number + 1, move)
            if run.status == "open":
                run.attempt.let_opponent_answer()
                assert run.attempt.verdict == "solved" or run.way_on(run.attempt), where
                continue
            assert run.status == "wrong", where
            assert run.setback.fact, where
            assert run.setback.lack.message not in VAGUE, where
            for run.table.lang in LANGUAGES:
                assert is_sound(run.setback.text(run.table)), (where, run.setback.text(run.table))


def taps(run):
    view, teaching = run.table.view(), TEACHING[run.lesson.game]
    places = teaching.marks(run.table.match.state, [])
    report = run.table.kind.report(run.table.match.state, None)
    places += [f"{seat}.{area}" for seat in ("you", "opponent") for area in report[seat]]
    lanes = [f"lane.{lane.number}" for lane in getattr(view, "lanes", ())]
    cards = [str(thing) for thing, _, _ in teaching.shown_cards(view)]
    return [key for key in (*places, *lanes, *cards) if key != "lanes"]


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_every_wrong_tap_is_named_and_no_frame_misleads(lesson):
    for number, screen in enumerate(lesson.screens):
        if not screen.find:
            continue
        assert set(screen.highlight) <= {screen.find}
        run, told = Run(lesson, number=number), set()
        for key in taps(run):
            run.retry()
            run.find(key)
            assert (run.status == "open") == bool(run.wrong_taps)
            for tap in run.wrong_taps:
                assert tap.message not in VAGUE, key
                assert all(is_sound(f"{tap.text(lang)}...") for lang in LANGUAGES), key
                told.add(tap.text("de"))
        assert len(told) > 12


@pytest.mark.parametrize(
    ("lesson", "screen", "move", "told"),
    [
        ("battles", 6, "attack ST1-02 -> ST2-04", "3000 DP loses to 4000 DP: your Biyomon is"),
        ("battles", 6, "play ST1-05", "Playing isn't digivolving"),
        (
            "memory",
            4,
            "play ST1-05",
            "you had only 2 memory: your turn ends, and your opponent gets 2. But",
        ),
        ("quick-start", 7, "play ST1-09", "asks for something else: Play Coredramon."),
        ("quick-start", 3, "digivolve ST1-03 into ST1-06", "into Coredramon. The task asks"),
        ("turn", 2, "attack ST1-04 -> ST2-05", "at most 4 cards in your opponent's security"),
        ("ub-moving", 1, "move 1 to 2", "But Birdramon is meant to end up in your Box 3."),
    ],
)
def test_a_wrong_move_is_told_before_any_step_is_taken(lesson, screen, move, told):
    panel = opened(lesson, screen)
    panel.screen.board.show_all()
    panel.screen.board.play(move)
    assert told in words(panel)


def test_the_next_try_begins_with_the_first_hint():
    panel = opened("memory", 4)
    panel.screen.board.show_all()
    panel.screen.board.play("play ST1-05")
    assert "top left corner" not in words(panel)
    panel.screen.note.act("retry")
    assert "top left corner" in words(panel)


def test_a_frame_goes_once_its_move_is_made():
    board = opened("quick-start", 10).screen.board
    board.show_all()
    board.play("hatch")
    assert list(board.options.highlight) == ["ST1-09", "ST1-07"]


@pytest.mark.parametrize(
    ("lesson", "screen", "is_told"), [("setup", 6, True), ("turn", 3, False), ("battles", 3, False)]
)
def test_a_wrong_answer_gets_the_step_only_where_it_adds_something(lesson, screen, is_told):
    panel = opened(lesson, screen)
    panel.screen.note.act("answer", str(int(not panel.run.screen.question.right)))
    shown = panel.run.screen
    assert shown.then.text("en") in words(panel)
    assert (shown.question.reason("en").text in words(panel)) == is_told


def test_a_wrong_tap_is_named_and_a_second_one_points():
    panel = opened("table", 1, "de")
    options = panel.screen.board.options
    options.tapped("1.deck")
    assert "Das ist das Deck deines Gegners" in words(panel)
    assert "Deine Seite ist unten." in words(panel)
    assert not options.highlight
    options.tapped("memory")
    assert options.highlight == ("you.deck",)
    options.tapped("0.deck")
    assert panel.run.status == "right"


def test_the_label_of_a_lane_stands_for_its_boxes():
    run = Run(LESSONS["ub-table"], number=2)
    for lane in run.table.view().lanes:
        run.retry()
        run.find(f"lane.{lane.number}")
        assert (run.status == "right") == (lane.boxes == (1, 3))


def test_the_label_box_3_counts_as_box_3():
    panel = opened("ub-table", 3)
    panel.screen.board.options.tapped("1.plans.3")
    assert panel.run.status == "right"


def test_a_hidden_card_is_not_named_for_its_id():
    run = Run(LESSONS["table"])
    run.find(str(run.table.match.state.areas[1].hand[0].id))
    assert run.wrong_taps[0].message == "tapped.other"


def test_the_last_hint_names_the_move_that_is_framed():
    panel = opened("memory", 4)
    panel.screen.board.show_all()
    for _ in range(2):
        panel.screen.note.act("hint")
    assert panel.screen.board.options.hint == "play ST1-04"
    assert "Play Dracomon." in words(panel)
