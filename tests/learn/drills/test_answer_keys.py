"""An answer key takes its reasons from the steps that decided the answer."""

import pytest

from tests.learn.drills.test_questions import variations
from tutor.core.steps import Step
from tutor.dcg.events.attacks import Battled
from tutor.dcg.events.costs import CostReduced, Paid
from tutor.language.catalogue import LANGUAGES
from tutor.learn.drills import wording
from tutor.learn.drills.drill import drill
from tutor.learn.drills.patterns import PATTERNS
from tutor.learn.worksheets import printing
from tutor.rulebook.explanations import exists

BY_NAME = {pattern.name: pattern for pattern in PATTERNS}


def key(one, lang="en"):
    return " ".join(told.text for told in wording.reasons(one, lang))


def test_a_verdict_has_the_deciding_step_and_not_all_that_led_to_it():
    told = [(one, len(one.reasons)) for one in variations(BY_NAME["overflow"])]
    longer = [one for one, count in told if count > 1 and one.key_rule == "CR 4-19-1"]
    assert longer
    for one in longer:
        for option, belief in one.beliefs.items():
            fact, believed, _ = wording.verdict(one, option, "en")
            assert "<Overflow>" in fact.split(". ")[0]
            assert believed == belief.text("en")


def test_a_ban_is_cited_only_where_one_is_on_the_table():
    one = drill("278512")
    assert {one.rule_for(option) for option in range(len(one.question.options))} == {"CR 4-2-3-1"}
    assert "goes down by 1" in key(one)
    for other in variations(BY_NAME["ban_beats_discount"]):
        is_banned = "ST12-03" in other.case.position["opponent"]["battle"]
        assert (other.rule_for(other.question.right) == "CR 15-1-3") == is_banned


def test_the_key_on_paper_cites_no_rule_that_played_no_part(monkeypatch):
    monkeypatch.setattr(printing, "drill", lambda seed: drill("278512"))
    assert "15-1-3" not in printing.worksheet("1", [], "en").split('<section class="key">')[1]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_key_names_the_dp_that_decide_a_battle_and_their_source(lang):
    text = key(drill("7018041"), lang)
    assert "+2000 DP" in text
    assert "T.K. Takaishi" in text


@pytest.mark.parametrize(
    ("name", "needless"),
    [
        ("reboot", "nothing to unsuspend"),
        ("digivolution_cost", "You draw"),
        ("security_battle", "The checked card"),
        ("succession", "-15000 DP"),
        ("execute", "[On Deletion]"),
        ("burst", "[When Digivolving]"),
        ("dna", "You draw"),
    ],
)
def test_a_step_that_changed_nothing_about_the_answer_is_left_out(name, needless):
    assert [one.seed for one in variations(BY_NAME[name]) if needless in key(one)] == []


@pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.name)
def test_a_key_holds_what_decided_its_answer(pattern):
    for one in variations(pattern):
        question, text = one.question, key(one)
        kind, steps = question.ask.kind, question.after.steps[len(question.before.steps) :]
        told = [reason for reason in one.reasons if isinstance(reason, Step)]
        assert exists(one.key_rule)
        assert not one.deciding or one.key_rule in {step.rule for step in one.deciding}
        assert text or kind in ("order", "phase", "legal"), one.seed
        if kind == "dp":
            assert f"{question.option_texts('en')[question.right]} DP" in text
        if kind in ("memory", "cost"):
            priced = [step for step in steps if isinstance(step.event, Paid | CostReduced)]
            assert all(step in told for step in priced), one.seed
        if any(step.event.facts.get("cause") == "battle" for step in told):
            assert any(isinstance(step.event, Battled) for step in told), one.seed
