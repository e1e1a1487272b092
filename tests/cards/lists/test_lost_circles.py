"""A list that has lost one of a card's cost circles must not make the tutor refuse that way."""

import json

import pytest

from tests.cards.invented import takaotaku
from tutor import Game
from tutor.cards.lists.importing import import_list
from tutor.cards.lists.reading import read_card_list

RED = {"color": "Red", "level": "3", "cost": "2"}
BLUE = RED | {"color": "Blue"}
GRADE = {"color": "All", "level": "Stnd.", "cost": "2"}
MISSING = ("digivolution-missing",)


@pytest.fixture(autouse=True)
def empty_home(tmp_path, monkeypatch):
    monkeypatch.setenv("DIGIMON_TUTOR_HOME", str(tmp_path))


def imported(color, *circles):
    entry = takaotaku(color=color, cardLv="Lv.4", digivolveCondition=circles)
    (row,) = import_list(read_card_list(json.dumps([entry]))).rows
    return row


@pytest.mark.parametrize(
    ("color", "circles", "damage"),
    [
        ("Red", [RED], ()),
        ("Red/Blue", [RED, BLUE], ()),
        ("Red/Blue", [RED | {"color": "All"}], ()),
        ("Red/Blue", [RED, GRADE], ()),
        ("Red", [], MISSING),
        ("Red", [GRADE], MISSING),
        ("Red/Blue", [RED], MISSING),
        ("Red/Blue/Green", [RED, BLUE], MISSING),
    ],
)
def test_fewer_circles_than_colours_are_doubted(color, circles, damage):
    assert imported(color, *circles).damage == damage


def test_a_circle_that_an_earlier_import_had_is_missed_until_it_is_back():
    imports = [RED, BLUE], [RED], [RED], [RED, BLUE]
    assert [imported("Red", *circles).damage for circles in imports] == [(), MISSING, MISSING, ()]


def test_the_refusal_then_says_that_the_tutor_cannot_tell():
    def refusal():
        game = Game.from_text("{memory: 5, you: {hand: [BT90-001], battle: [ST2-02]}}", lang="en")
        return str(game.why_not("digivolve ST2-02 into BT90-001"))

    imported("Red", RED)
    assert "card list" not in refusal()
    imported("Red/Blue", RED)
    assert "card list" in refusal()
