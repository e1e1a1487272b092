"""Stars, and coming back to what was left."""

import json
from pathlib import Path

import pytest

from tests.ui.tabs import Browser
from tutor.learn.drills import rounds
from tutor.learn.drills.choosing import mixed
from tutor.learn.drills.drill import pattern_of
from tutor.learn.drills.patterns import PATTERNS
from tutor.learn.progress import Progress
from tutor.learn.progress_record import merged

SAMPLES = Path(__file__).parents[2] / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def answer(note, question, *, right):
    note.act("answer", str(question.right if right else int(not question.right)))


def test_stars_are_kept_shown_and_never_lost():
    browser = Browser({"progress": sample("progress-stars-v1.json")})
    tab = browser.tab("?lesson=decks")
    lesson = tab.page.inside
    for number, screen in enumerate(lesson.run.screens):
        answer(lesson.screen.note, screen.question, right=number > 0)
        lesson.screen.note.act("go-on")
    Progress(tab.storage).finish("lesson", "memory", 1)
    browser.sync(tab)
    assert Progress(browser.stored).stars("lesson") == {"memory": 3, "decks": 2}
    page = browser.tab("?page=lessons").page.html()
    assert (page.count("<i data-won>"), "5 of " in page) == (5, True)
    assert browser.tab("?page=puzzles").page.html().count("<i data-won>") == 2


def test_stars_of_two_tabs_and_of_a_file_add_up_and_older_progress_has_none():
    old, starred = sample("progress-v1.json"), sample("progress-stars-v1.json")
    assert Progress({"progress": old}).stars("lesson") == {}
    assert Progress({"progress": merged(old, old, starred)}).stars("puzzle") == {"last-hit": 2}
    progress = Progress({"progress": old})
    progress.take_in(Progress({"progress": starred}).exported())
    assert progress.stars("lesson") == {"memory": 3}


def test_a_lesson_opens_where_it_was_left():
    browser = Browser(json.loads(sample("lesson-screens-1.json")))
    assert browser.tab("?lesson=battles").page.inside.run.number == 4
    assert browser.tab("?lesson=battles&screen=1").page.inside.run.number == 0
    assert browser.tab("?page=lessons").page.html().count("(started)") == 1


def test_the_quiz_goes_on_after_a_reload_which_takes_no_answer_back():
    browser = Browser()
    tab = browser.tab("?page=lessons&quiz=1")
    for right in (True, False):
        if not right:
            tab.page.inside.note.act("go-on")
        answer(tab.page.inside.note, tab.page.inside.run.screen.question, right=right)
    browser.sync(tab)
    page = browser.tab("?page=lessons&quiz=1").page
    assert (page.placement.results, page.inside.place[0]) == ([True, False], 3)
    page.inside.note.act("go-on")
    assert page.inside is None
    assert "Take the quiz" in page.html()


@pytest.mark.parametrize("address", ["?page=drills&rules=6", "?drill={seed}&rules=6"])
def test_a_round_goes_on_after_a_reload(address):
    browser = Browser()
    tab = browser.tab("?page=drills&rules=6")
    played, note = tab.page.inside.round, tab.page.inside.note
    for right in (True, False, True):
        note.act("go-on")
        answer(note, played.drill.question, right=right)
    browser.sync(tab)
    assert browser.tab(address.format(seed=played.drill.seed)).page.inside.round.plan == played.plan
    assert "question 3 of 8" in browser.tab("?page=drills").page.html()


def test_a_stored_round_opens_and_a_damaged_one_is_begun_afresh():
    text = sample("drills-round-v1.json")
    assert rounds.unfinished(Progress({"drills-round": text})).plan.number == 1
    for damaged in ("{", text.replace("null", "77"), text.replace("CR 6-3-1", "CR 99")):
        assert rounds.unfinished(Progress({"drills-round": damaged})) is None


def test_what_a_round_missed_is_offered_for_review_at_once(monkeypatch):
    monkeypatch.setattr("tutor.ui.pages.drills.page.fresh_seed", lambda: "1")
    page = Browser().tab("?page=drills&rules=").page
    played = page.inside.round
    for number in range(rounds.LENGTH):
        answer(page.inside.note, played.drill.question, right=number != 2)
        page.inside.note.act("go-on")
    assert "Review 1 rule" in page.inside.html()
    page.inside.act("review")
    assert page.inside.round.plan.reviewed == [pattern_of(played.plan.seeds[2]).rules[0]]


@pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.name)
def test_any_missed_question_can_be_reviewed(pattern):
    progress = Progress({})
    played = rounds.Round(rounds.Plan([next(mixed(pattern.rules[:1], "1", [pattern]))]), progress)
    assert played.answer(int(played.drill.question.right == 0))
    assert rounds.reviewable(played.missed_rules, progress) == [pattern.rules[0]]


def test_a_keyword_that_only_came_up_has_no_score():
    blocking = next(one for one in PATTERNS if one.name == "blocking")
    app = Browser().tab(f"?drill={next(mixed(['CR 12-1'], '1', [blocking]))}")
    answer(app.page.inside.note, app.page.inside.round.drill.question, right=True)
    app.go(page="drills")
    assert [shown.rule for shown, *_ in app.page.context()["standings"]] == ["CR 12-1"]


def test_after_the_quick_start_alone_a_round_keeps_to_the_first_stage():
    progress = Progress({})
    progress.finish("lesson", "quick-start")
    seeds = [one for seed in "abc" for one in rounds.practice((), seed, progress).plan.seeds]
    main_rules = {pattern_of(one).rules[0] for one in seeds}
    assert len(main_rules) > 8
    assert not [rule for rule in main_rules if rule.startswith(("CR 16-11", "CR 8-2", "CR 10"))]
    assert {rule.split("-")[1] for rule in main_rules if rule.startswith("CR 16")} <= {"4", "5"}


def test_a_beginner_is_asked_only_about_what_they_have_met():
    progress = Progress({})
    for lesson in ("table", "memory", "turn", "battles"):
        progress.finish("lesson", lesson)
    missed = ["CR 7-1-2-1", "CR 14-2", "CR 6-1-4-1", "CR 13-1"]
    progress.record(missed, right=False)
    for seed in map(str, range(4)):
        for played in (rounds.review(missed, seed, progress), rounds.practice((), seed, progress)):
            rules = [rule for one in played.plan.seeds for rule in pattern_of(one).rules]
            assert not [rule for rule in rules if rule.startswith(("CR 16", "CR 8-2", "CR 10"))]


def test_somebody_in_the_middle_of_their_first_lesson_is_a_beginner_too():
    def is_advanced(progress):
        seeds = [one for n in "1234" for one in rounds.practice((), n, progress).plan.seeds]
        return any(pattern_of(one).rules[0].startswith("CR 16-2") for one in seeds)

    progress = Progress({})
    assert is_advanced(progress)
    progress.keep_outcome("quick-start", 0, "right")
    assert not is_advanced(progress)
