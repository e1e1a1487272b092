"""Rulings, settled as at a table: play it out, tap the card, and press the one button."""

from pathlib import Path

import pytest
import yaml

import tutor
from tests.dcg.rulings.test_rulings import KINDS, RULINGS
from tests.ui.board.scenes import Sent
from tests.ui.board.test_why import ask, dialog
from tutor.core.files.documents import read_document
from tutor.scenarios.scenario import read_scenario
from tutor.scenarios.table import Table
from tutor.ui.board import Options, board_for

DISPUTES = [
    ("Q869", "BT1-004", "3-4-7-3", "is in the breeding area, and doesn't count"),
    ("Q899", "BT1-041", "3-4-7-3", "is in the breeding area, and doesn't count"),
    ("Q947", "BT1-085", "15-8-2-1", "has 3 cards under it, which is 1 below"),
    ("Q952", "BT1-087", "15-6-2", "doesn't fit “yellow”"),
    ("Q1029", "BT2-078", "3-4-7-3", "DemiDevimon is in the breeding area"),
    ("Q2892", "BT17-098", "15-7-4", "has no cards under it"),
    ("Q3229", "EX1-040", "8-1-3-1", "has the wrong level for Kuwagamon"),
    ("Q4805", "EX9-050", "15-7-4", "That takes 3, and only 2 fit"),
    ("Q1038", "BT2-088", "3-4-7-6", "happened in the breeding area"),
    ("Q1046", "BT2-112", "15-6-3", "In the way: Kuwagamon"),
    ("Q1066", "BT3-030", "15-8-2-1", "has level 6, which is 2 above"),
    ("Q1077", "BT3-040", "15-8-2-1", "has 1 card under it, which is 1 above"),
    ("Q1150", "BT3-111", "3-4-7-6", "happened in the breeding area"),
    ("Q1367", "BT5-089", "15-5-1", "has level 4, which is 1 below"),
    ("Q1457", "BT6-062", "15-8-2-6-1", "The count is 0, which is 1 too few"),
    ("Q1978", "BT10-053", "15-5-1", "a rule, and no effect"),
    ("Q2115", "BT11-089", "15-5-1", "Gizamon doesn't fit"),
    ("Q2510", "BT15-031", "3-4-7-4", "where effects are asleep"),
    ("Q3087", "BT19-029", "15-5-1", "Birdramon doesn't fit “yellow”"),
    ("Q3176", "BT19-100", "15-6-3", "In the way: Tai Kamiya"),
    ("Q3236", "EX1-051", "3-4-7-6", "happened in the breeding area"),
    ("Q3307", "EX2-019", "15-5-1", "has a cost of 1, which is 1 below"),
    ("Q3648", "EX5-055", "15-4-4-3", "the card has left its place"),
    ("Q3788", "EX6-054", "15-15-5-1", "doesn't affect TyrantKabuterimon"),
    ("Q4274", "P-160", "15-4-4-4", "<Raid>"),
    ("Q4543", "BT21-031", "3-4-7-4", "Sangomon is in the breeding area"),
    ("Q5171", "EX10-060", "15-14-1-2", "has been used once this turn"),
    ("Q5599", "BT24-018", "15-7-2", "wasn't done in full"),
    ("Q5905", "EX11-051", "15-4-4-3", "the card has left its place"),
    ("Q5909", "EX11-056", "15-5-1", "has level 4, which is 1 below"),
    ("Q6263", "BT25-016", "15-5-1", "has 12000 DP, which is 1000 below"),
    ("Q6519", "AD1-024", "15-14-1-2", "has been used once this turn"),
    ("Q683", "ST7-05", "15-4-4-3", "the card has left its place"),
    ("Q846", "ST18-10", "15-5-1", "the attack is aimed at a Digimon"),
]
DRAWN = yaml.safe_load(Path(__file__).with_name("drawn_disputes.yaml").read_text("utf-8"))
TYPED = [
    ("Q4637", "I showed Arbormon to digivolve my Tamer, can I still decide not to?", "8-1-2-6"),
    ("Q7157", "Can I restack the face-down cards under Keenan Crier?", "4-7-3"),
    ("Q4617", "Marcus Damon is treated as a Digimon too. What type is his effect?", "15-12-1-6"),
]


def answers_on(document, number):
    table = Table(*read_scenario(document, KINDS).play()[:2], open_cards=True)
    board = board_for(table, None, Options(seats=(0, 1)))
    for thing in Sent(board.html()).things:
        if thing["number"] == number:
            ask(board, "What works", thing["key"] or thing["id"])
            yield dialog(board)


@pytest.mark.parametrize(("ruling", "number", "rule", "words"), DISPUTES)
def test_a_tap_settles_it(ruling, number, rule, words):
    document = next(one for (_, name), one in RULINGS.items() if name.startswith(f"{ruling} "))
    answers = list(answers_on(document, number))
    assert any(words in answer and f"CR {rule} " in answer for answer in answers), answers


@pytest.mark.parametrize("ruling", DRAWN)
def test_playing_it_out_settles_it(ruling):
    dispute = DRAWN[ruling]
    answers = list(answers_on(read_document(dispute["scenario"].encode()), dispute["tap"]))
    assert any(dispute["says"] in answer for answer in answers), answers
    if "step" in dispute:
        steps = tutor.Game.from_text(dispute["scenario"]).steps
        assert any(dispute["step"] in step.text for step in steps), steps


@pytest.mark.parametrize(("ruling", "question", "rule"), TYPED)
def test_a_question_settles_it(ruling, question, rule):
    assert f"CR {rule}" in [answer.rule for answer in tutor.ask(question)]
