"""Every shipped lesson, and the map of what they teach."""

from html import unescape

import networkx as nx
import pytest

from tests.ui.board.tapping import play_on, shown, words
from tutor.dcg.rules.keywords import KEYWORD_RULES
from tutor.language.catalogue import LANGUAGES
from tutor.learn.course import course
from tutor.learn.lessons.running import Run
from tutor.learn.progress import Progress
from tutor.learn.syllabus import topics
from tutor.scenarios.expectations import is_cited
from tutor.scenarios.games import GAMES
from tutor.ui.parts.lessons.panel import LessonPanel

LESSONS = course().lessons
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


@pytest.mark.parametrize(
    ("screen", "picture"), [(0, "Faces type B → attack B"), (2, "Guard: A becomes 0")]
)
def test_after_a_question_on_a_fight_the_board_rests_on_that_fight(screen, picture):
    panel = LessonPanel(LESSONS["ub-fights"], lang="en")
    panel.go_to(screen)
    panel.screen.note.act("answer", "0", **{"for": panel.screen.note.key})
    play_on(panel.screen.board)
    assert picture in words(shown(panel.screen.board))


def test_no_file_is_left_out():
    assert course().problems == []


@pytest.mark.parametrize(("game", "fewest"), [("dcg", 30), ("ultimate-battle", 7)])
def test_each_game_has_its_course(game, fewest):
    assert len(course().of_game(game)) >= fewest


@pytest.mark.parametrize("game", GAMES)
def test_lessons_build_on_earlier_ones(game):
    order = [lesson.id for lesson in course().of_game(game)]
    graph = course().graph(game)
    assert {one for lesson in LESSONS.values() for one in lesson.builds_on} <= set(LESSONS)
    assert [(a, b) for a, b in graph.edges if order.index(a) >= order.index(b)] == []
    assert game != "dcg" or nx.is_weakly_connected(graph)


@pytest.mark.parametrize("kind", topics())
def test_the_whole_syllabus_is_taught(kind):
    taught = {one for lesson in LESSONS.values() for one in lesson.topics.get(kind, ())}
    assert [one for one in topics()[kind] if one not in taught] == []


@each_lesson
def test_a_keyword_that_a_lesson_claims_comes_up_in_it(lesson):
    cited = {step.rule for screen in lesson.screens for step in screen.end.steps}
    cited |= {screen.question.rule for screen in lesson.screens if screen.question}
    cited |= {screen.rule for screen in lesson.screens if screen.rule}
    for keyword in lesson.topics.get("keywords", ()):
        section = KEYWORD_RULES[keyword].rpartition("-")[0]
        assert any(is_cited(section, rule) for rule in cited), keyword


@each_lesson
def test_every_text_is_in_both_languages(lesson):
    texts = [lesson.title, lesson.summary]
    for screen in lesson.screens:
        texts += [screen.say, screen.then, *(screen.task.hints if screen.task else ())]
    assert [text for text in texts if text and set(text.texts) != set(LANGUAGES)] == []


@each_lesson
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_lesson_can_be_played_to_its_end(lesson, lang):
    progress = Progress({})
    run = Run(lesson, progress)
    for screen in lesson.screens:
        if question := screen.question:
            options = question.option_texts(lang)
            assert question.prompt.text(lang)
            assert len(set(options)) == len(options) > 1
            assert question.why is None or question.reason(lang).text
            run.answer(question.right)
        elif screen.task:
            for move in screen.route:
                assert run.status == "open"
                run.play(move)
        elif screen.find:
            run.find(screen.find)
        else:
            run.judge()
        assert run.status == "right", run.number
        run.table.lang = lang
        assert all(run.table.tell(step).text for step in run.table.match.steps)
        run.advance()
    assert progress.done("lesson") == {lesson.id}
    assert not any(standing.wrong for standing in progress.standings().values())


@each_lesson
def test_every_screen_is_drawn_with_its_prose(lesson):
    panel = LessonPanel(lesson, lang="de")
    for number, screen in enumerate(lesson.screens):
        panel.go_to(number)
        assert screen.say.text("de") in unescape(panel.screen.note.html())
        assert "dt-board-mat" in panel.screen.board.html()
    panel.dispose()


def test_a_skipped_screen_is_not_shown_as_done_and_is_asked_for_at_the_end():
    panel = LessonPanel(LESSONS["decks"], lang="en")
    note, screens = panel.screen.note, panel.run.screens
    for number, screen in enumerate(screens):
        if number == 3:
            dots = "<i data-past></i><i data-done></i><i data-past></i><i data-now></i><i></i>"
            assert dots in note.html()
        if number in (1, len(screens) - 1):
            note.act("answer", str(screen.question.right))
        note.act("go-on")
    assert f"{len(screens) - 2} tasks are still open" in panel.html()
    assert "data-won" not in panel.html()
    panel.dispose()


def test_the_first_stage_is_short_enough_for_a_phone():
    screens = [s for one in course().of_game("dcg") if one.stage == 1 for s in one.screens]
    texts = [
        text for s in screens for prose in (s.say, s.then) if prose for text in prose.texts.values()
    ]
    assert [text for text in texts if len(text) > 200] == []


@pytest.mark.parametrize(
    ("rule", "expected"), [("CR 4-2-2", "memory"), ("CR 12-1-2", "blocking"), ("CR 5", "setup")]
)
def test_a_rule_leads_to_its_lesson(rule, expected):
    assert course().lesson_for(rule).id == expected
