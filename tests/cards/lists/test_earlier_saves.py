"""Saves of version 2 with imported cards, whose lines the compiler has learned to read since."""

import json
from pathlib import Path

import pytest

from tutor.cards.lists.compiled import cache_folder
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Table

SAMPLE = json.loads((Path(__file__).parents[2] / "samples/dcg-saves-imported-2.json").read_bytes())
BEFORE_THE_ATTACK, DURING_IT, AFTER_IT = SAMPLE["saves"]


@pytest.fixture(autouse=True)
def _upgraded(import_cards):
    for name, text in SAMPLE["cache"].items():
        (path := cache_folder() / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    import_cards(SAMPLE["list"])


def load(text):
    return Table.load(text, "en", installed_kinds())


def report(table):
    return table.kind.report(table.match.state, None)


@pytest.mark.parametrize("save", SAMPLE["saves"], ids=["before", "during", "after"])
def test_it_opens_at_its_position_and_so_does_the_next_save(save):
    table = load(save["saved"])
    assert (report(table), table.stopped_by) == (save["report"], None)
    assert report(load(table.save())) == save["report"]


def test_each_keyword_counts_once_and_stays_what_it_was():
    table = load(BEFORE_THE_ATTACK["saved"])
    pieces = table.kind.details(table.match.state)["you"]["battle"]
    assert [one["keywords"] for one in pieces] == [["Security A. +2"], ["Jamming", "Rush"]]


def test_it_plays_on_with_what_was_used_by_hand_used_up():
    table = load(DURING_IT["saved"])
    table.do("decline")
    assert report(table) == AFTER_IT["report"]
    table.do("attack BT90-002 -> player")
    table.do("attack BT90-001 -> player")
    now = report(table)
    # The second check ends the <Security A. +2>. Two that were left from before would go on.
    assert (now["memory"], len(now["opponent"]["security"])) == (7, 4)


def test_an_unreadable_card_of_then_is_taken_as_it_is_today():
    for name in SAMPLE["cache"]:
        (cache_folder() / name).write_text("{")
    assert report(load(AFTER_IT["saved"]))["memory"] == 7
