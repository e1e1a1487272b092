"""Bandai's answers as scenarios, a file for each set. See docs/changing/rule-coverage.md."""

import json
import re
from pathlib import Path

import pytest

from tests.catalogues import kinds_with
from tests.dcg.invariants import check_table
from tutor.core.files.documents import read_document
from tutor.scenarios.expectations import misses
from tutor.scenarios.scenario import read_scenario

KINDS = kinds_with()


def scenarios_in(folder):
    return {
        (file.stem, name): document
        for file in sorted(folder.glob("*.yaml"))
        for name, document in read_document(file.read_bytes()).fields().items()
    }


RULINGS = scenarios_in(Path(__file__).parent)
READINGS = scenarios_in(Path(__file__).parent / "readings")


@pytest.mark.parametrize(("card_set", "name"), RULINGS)
def test_ruling(card_set, name):
    assert re.fullmatch(r"Q\d+ \S.+", name)
    check(RULINGS[card_set, name])


@pytest.mark.parametrize(("file", "name"), READINGS)
def test_reading_where_no_ruling_is_known(file, name):
    check(READINGS[file, name])


def check(document):
    scenario = read_scenario(document, KINDS)
    assert scenario.expect.fields()
    outcome = scenario.play()
    state, decision = outcome.match.state, outcome.match.decision
    assert misses(scenario.expect, outcome, scenario.kind.report(state, decision)) == []
    check_table(state)
    # A card that isn't automated is refused too, which would prove nothing.
    assert decision is None or decision.unanswered is None


def test_each_is_filed_under_the_set_of_its_card(shared):
    by_card = json.loads((shared / "reference/rulings.json").read_bytes())
    known = {(card.split("-")[0], one["qno"]) for card in by_card for one in by_card[card]}
    assert {(card_set, name.split()[0]) for card_set, name in RULINGS} - known == set()
