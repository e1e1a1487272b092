"""The bank is whole, the engine agrees with its answers, and the index is its own."""

import pytest

import tutor
from benchmarks.asking import SETS, TUNING, results_of, rows_of
from tutor.language.catalogue import LANGUAGES
from tutor.rulebook import explanations as book
from tutor.rulebook.indexing import index_text
from tutor.rulebook.questions import FOLDER, bank, other_wordings, outside_subjects
from tutor.rulebook.ranking import INDEX_FILE, ranked
from tutor.rulebook.terms import spelt
from tutor.scenarios.examples import example_of, question_examples
from tutor.scenarios.expectations import misses
from tutor.scenarios.games import BOOKS, installed_kinds
from tutor.scenarios.table import Table

QUESTIONS = list(bank().values())


def test_each_question_has_a_rule_and_is_whole_in_every_language():
    written = "".join(file.read_text("utf-8") for file in FOLDER.glob("bank/*.txt"))
    assert written.count("\nen: ") == len(QUESTIONS) >= 500, "two questions share their English"
    for one in QUESTIONS:
        assert book.exists(one.rule), one
        assert sorted(one.asked) == sorted(LANGUAGES), one
        assert all(one.wordings.values()), one
        assert one.answer("en").startswith(("Yes,", "Yes.")) == one.answer("de").startswith("Ja")
        assert one.answer("en").startswith(("No,", "No.")) == one.answer("de").startswith("Nein")


def test_every_keyword_has_a_question_to_watch():
    watched = {"-".join(one.rule.split("-")[:2]) for one in QUESTIONS if one.example}
    assert set(book.keywords().values()) - watched == set()


def test_every_explained_rule_has_a_question_or_wordings():
    leaves = {rule for name in book.BOOKS for rule in book.rules(name) if book.is_leaf(rule)}
    explained = {rule for rule in leaves if book.explain(rule, "en").is_own}
    assert explained - {one.rule for one in QUESTIONS} == set(other_wordings())


@pytest.mark.parametrize("example", sorted({one.example for one in QUESTIONS} - {""}))
def test_the_engine_agrees(example):
    questions = [one for one in QUESTIONS if one.example == example]
    scenario = example_of(questions[0], installed_kinds())
    outcome = scenario.play()
    match = outcome.match
    assert scenario.expect.fields()
    assert misses(scenario.expect, outcome, scenario.kind.report(match.state, match.decision)) == []
    assert match.steps or outcome.refused, "there is nothing to watch"
    assert {one.rule[:2] for one in questions} == {BOOKS[scenario.kind.game]}
    for lang in LANGUAGES:
        assert all(Table(scenario.kind, match, lang).tell(step).text for step in match.steps)


def test_every_scenario_belongs_to_a_question():
    assert set(question_examples()) - {one.example for one in QUESTIONS} == set()


def test_the_index_is_up_to_date():
    is_current = INDEX_FILE.read_text(encoding="utf-8") == index_text()
    assert is_current, "run `make index`"


def test_each_question_finds_its_own_rule():
    lost = [
        one.text(lang)
        for one in QUESTIONS
        for lang in LANGUAGES
        if one.rule not in [hit.rule for hit in ranked(one.text(lang), one.rule[:2]).hits[:3]]
    ]
    assert lost == []


@pytest.mark.parametrize("file", SETS, ids=lambda file: file.name)
def test_no_measuring_question_is_in_the_index(file):
    if not file.exists():
        pytest.skip("../shared is absent")
    groups = [*other_wordings().values(), *outside_subjects()]
    groups += [[one.text(lang), *one.wordings[lang]] for one in QUESTIONS for lang in LANGUAGES]
    ours = {tuple(spelt(text)) for group in groups for text in group}
    copied = [n for n, row in enumerate(rows_of(file), 2) if tuple(spelt(row["question"])) in ours]
    assert copied == [], "these lines of the file"


def test_the_ranking_holds_its_level():
    results = results_of(TUNING, every=3)
    inside = [one for one in results if one.wanted]
    outside = [one for one in results if not one.wanted]
    assert sum(one.is_right(1) for one in inside) >= 0.85 * len(inside)
    assert sum(one.is_right(3) for one in inside) >= 0.96 * len(inside)
    assert sum(not one.found for one in outside) >= 0.75 * len(outside)


def test_ask_answers_in_the_language_asked_for():
    first, *others = tutor.ask("can ST1-05 swing when i just played it", lang="de")
    assert (first.rule, len(others)) == ("CR 7-1-2-1", 2)
    assert first.text.startswith("Nein, erst im nächsten Zug")
    assert first.cards[0].startswith("Birdramon (ST1-05)")


def test_ask_gives_the_text_of_a_card_or_a_rule():
    assert "<Blocker>" in tutor.ask("what does Coredramon do?")[0].text
    assert tutor.ask("6-6-4")[0].text == book.explain("CR 6-6-4", "en").text


@pytest.mark.parametrize("question", ["where do they sell boosters", "", "99-99"])
def test_ask_is_empty_where_nothing_fits(question):
    assert tutor.ask(question) == []


@pytest.mark.parametrize(("question", "lang"), [("block " * 100, "en"), ("block", "fr")])
def test_ask_refuses_what_it_cannot_read(question, lang):
    with pytest.raises(tutor.InputError):
        tutor.ask(question, lang=lang)
