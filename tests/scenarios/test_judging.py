"""What a judge can expect of a scenario, beyond its last position."""

import pytest

from tests.catalogues import kinds_with
from tutor.core.errors import InputError
from tutor.core.files.documents import read_document
from tutor.scenarios.expectations import misses
from tutor.scenarios.scenario import read_scenario

KINDS = kinds_with()
ATTACK = """
memory: 5
you: {battle: [ST1-06/ST1-07/ST3-05]}
opponent: {battle: [ST2-07, {cards: ST1-06, suspended: true}]}
moves: [attack ST1-06 -> player, first ST3-05]
"""
BAN = """
memory: 9
you: {hand: [ST2-14], battle: [ST2-02]}
opponent: {battle: [ST1-02]}
moves: [use ST2-14]
"""
ULTIMATE = """
game: ultimate-battle
phase: evolution
you: {boxes: [null, St-4/St-3, null], hand: [P-UB-06]}
moves: [move 2 to 1, support P-UB-06 on 1]
"""
TWO_EFFECTS = """
memory: 9
you: {hand: [BT15-065, BT2-056], trash: [BT2-056]}
opponent: {battle: [ST1-10/ST1-02]}
"""


def missed(position, expect):
    scenario = read_scenario(read_document(f"{position}expect: {expect}"), KINDS)
    outcome = scenario.play()
    report = scenario.kind.report(outcome.match.state, outcome.match.decision)
    return [miss.kind for miss in misses(scenario.expect, outcome, report)]


@pytest.mark.parametrize(
    ("position", "expect", "kinds"),
    [
        (ATTACK, "{never_cites: [12-1-7, 15-16-4]}", []),
        (ATTACK, "{never_cites: [15-16-5]}", ["cited"]),
        (ATTACK, "{not_offered: [block ST1-06, yes ST3-05, attack ST1-06 -> player]}", []),
        (ATTACK, "{not_offered: [block ST2-07]}", ["offered"]),
        (BAN, "{not_offered: [attack ST2-02 -> player]}", ["offered"]),
        (ATTACK, "{order: [ST3-05, ST1-06 effect 2]}", []),
        (ATTACK, "{order: [st1-06]}", []),
        (ATTACK, "{order: [ST1-06, ST3-05]}", ["differs"]),
        (ATTACK, "{order: [ST1-06, ST1-06]}", ["differs"]),
        (ATTACK, "{order: [ST1-06 effect 1]}", ["differs"]),
        (ULTIMATE, "{order: [St-4 effect 1, P-UB-06]}", []),
        (ULTIMATE, "{order: [P-UB-06, St-4]}", ["differs"]),
        (ULTIMATE, "{order: [St-4 effect 2]}", ["differs"]),
        (ATTACK, "{you: {battle: [{keywords: [blocker, <Security A. +1>]}]}}", []),
        (ATTACK, "{you: {battle: [{keywords: [Blocker]}]}}", ["differs"]),
        (BAN, "{opponent: {battle: [{bans: [block, attack], keywords: []}]}}", []),
        (BAN, "{opponent: {battle: [{bans: []}]}}", ["differs"]),
    ],
)  # fmt: skip
def test_expectations(position, expect, kinds):
    assert missed(position, expect) == kinds


@pytest.mark.parametrize("expect", ["{not_offered: [blok ST2-07]}", "{order: [ST1-99]}"])
def test_a_misspelt_expectation_does_not_just_hold(expect):
    with pytest.raises(InputError) as error:
        missed(ATTACK, expect)
    assert error.value.line == 6


@pytest.mark.parametrize(
    ("answers", "order"),
    [
        ("yes BT15-065 effect 2", [2]),
        ("yes BT15-065 effect 1", [1]),
        ("no BT15-065 effect 1, yes BT15-065", [2]),
        ("first BT15-065 effect 2, yes BT15-065, yes BT15-065, choose BT2-056", [2, 1]),
    ],
)
def test_an_answer_says_which_effect_of_its_card(answers, order):
    effects = ", ".join(f"BT15-065 effect {place}" for place in order)
    moves = f"moves: [play BT15-065, {answers}]\n"
    assert missed(TWO_EFFECTS + moves, "{order: [BT15-065, BT15-065]}") == (
        [] if order[1:] else ["differs"]
    )
    assert missed(TWO_EFFECTS + moves, f"{{order: [{effects}]}}") == []
