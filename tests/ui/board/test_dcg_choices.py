"""The buttons of cards with many ways onto the table, and of moves by hand."""

import pytest

from tests.ui.board.scenes import Sent
from tests.ui.board.tapping import board_at, card, state, tap, words
from tests.ui.board.unknown_cards import SING, unknown_cards  # noqa: F401
from tutor.language.catalogue import LANGUAGES

MODERN = """
memory: 9
you:
  hand: [ST9-05, BT10-063, BT7-057, BT7-057, P-190, BT21-018, EX9-047, BT13-060]
  trash: [EX9-048, EX9-048, EX9-048, EX9-048]
  deck: 20
  battle: [ST2-05, ST4-07, ST4-08, {cards: P-190, links: [BT21-047]}, BT24-053, ST4-12, BT13-100]
"""
ATTACKED = """
exact: true
active: opponent
you: {hand: [BT14-014], battle: [%s]}
opponent: {battle: [ST2-10, ST2-03, ST2-04]}
moves: [attack ST2-10 -> player]
"""


def buttons_of(board, number):
    """Those that are in sight at first, and all that the card has."""
    offers, key = Sent(board.html()).offers, card(board, number)["data-value"]
    return offers["folded"].get(key, offers["byKey"][key]), offers["byKey"][key]


def unfolded(actions, numbers):
    for number in numbers:
        members = actions[number]["members"]
        yield from [number] if members is None else unfolded(actions, members)


@pytest.mark.parametrize("number", ["ST9-05", "BT21-018", "BT13-060", "ST2-05"])
def test_folds_leave_four_legal_buttons_and_lose_none(number):
    board = board_at(MODERN)
    actions, (first, every) = Sent(board.html()).offers["actions"], buttons_of(board, number)
    assert sum(actions[one]["refusal"] is None for one in first) <= 4
    assert sorted(unfolded(actions, first)) == every


@pytest.mark.usefixtures("unknown_cards")
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_moves_by_hand_are_grouped_and_their_question_starts_with_the_text(lang):
    board = board_at("{memory: 5, you: {hand: [BT90-002], battle: [ST1-05/ST1-03]}}", lang)
    board.play("play BT90-002")
    board.show_all()
    actions, (first, every) = Sent(board.html()).offers["actions"], buttons_of(board, "ST1-05")
    assert len(first) <= 9 < 50 < len(every)
    assert sorted(unfolded(actions, first)) == every
    assert board.question_text(board.asking).index(SING) < 12


def test_the_gauge_follows_the_number_of_materials():
    sent = Sent(board_at(MODERN).html())
    xros = next(one for one in sent.offers["actions"] if "DigiXros" in sent.html(one["inside"]))
    landings = {n: words(sent.html(part)) for n, part in xros["pick"]["previews"].items()}
    assert landings == {"1": "5", "2": "7"}


@pytest.mark.parametrize("battle", ["ST1-05, ST1-07, ST1-06", "ST1-03, ST1-07"])
def test_a_blast_digivolve_goes_onto_the_digimon_that_was_named(battle):
    stored = []
    board = board_at(ATTACKED % battle, allows=lambda text: stored.append(text) or True)
    tap(board, "BT14-014", "Digivolve from Greymon")
    board.show_all()
    blasted = board.table.view().sides[0].battle[1]
    assert [one.number for one in blasted.cards] == ["BT14-014", "ST1-07"]
    assert state(board) == "asking"
    assert "Delete 1" in board.table.question.text
    assert len(stored) == sum(not one.forced for one in board.table.match.answers[1:])


@pytest.mark.parametrize(
    ("move", "needed"),
    [
        ("dna ST2-05 + BT24-053 into ST9-05", "blue Lv.4 + green Lv.4"),
        ("burst ST2-05 into BT13-060 with BT13-100", ": [Rosemon]."),
        ("link BT21-018 to ST2-05", "the trait [Appmon]"),
        ("fuse P-190 into BT21-018 with P-190", "[Gatchmon], [Navimon] and [Tweetmon]"),
    ],
)
def test_a_refusal_names_the_requirement(move, needed):
    board = board_at(MODERN.replace("BT21-047", "P-190"))
    assert needed in board.play(move).text
