"""Asking why, and why not, with the board's buttons."""

import re

import pytest

from tests.ui.board.tapping import board_at, buttons, card, click, select, words

INHERITED_ON_TOP = """
memory: 9
you: {battle: [ST3-05, ST3-05, ST1-07/ST1-03], hand: [ST1-08]}
opponent: {hand: [ST2-10], security: [ST1-01, ST1-01, ST1-01, ST1-01]}
"""


def ask(board, text, key=""):
    select(board, key)
    click(board, next(one for one in buttons(board) if text in one["text"]))


def dialog(board):
    found = re.search(r'<dialog[^>]*"close-why".*?</dialog>', board.html(), re.S)
    return words(found[0]) + " " if found else None


def offer(board):
    return [one["text"] for one in buttons(board) if one.get("data-value") == "missed"]


def play(board, move):
    assert board.play(move) is None
    board.show_all()


def test_a_step_tells_its_chain_and_a_number_its_parts():
    board = board_at(INHERITED_ON_TOP, lang="de")
    play(board, "attack ST1-07 -> player")
    ask(board, "Warum?")
    assert "Warum ist das passiert?" in dialog(board)
    ask(board, "Warum diese DP?", card(board, "ST1-07")["data-value"])
    assert "+1000 DP kommen von einem dauerhaften Effekt von Agumon" in dialog(board)
    assert "Greymon prüft 1" not in dialog(board)
    ask(board, "Warum diese Zahl?", "1.security")
    assert re.search("von 4 auf 3.*Grund: Greymon prüft.*Grund: .*greift", dialog(board))
    board.act("close-why")
    assert dialog(board) is None


def test_a_game_offers_a_miss_once():
    board = board_at(INHERITED_ON_TOP, offers_misses=True)
    play(board, "attack ST1-07 -> player")
    assert offer(board) == []
    play(board, "attack ST3-05#1 -> player")
    assert offer(board) == ["What didn't work for Angemon?"]
    ask(board, "What didn't work for Angemon?")
    assert "Angemon is on top" in dialog(board)
    play(board, "attack ST3-05#2 -> player")
    assert offer(board) == []


@pytest.mark.parametrize(
    ("stack", "kind"),
    [("ST3-08/ST3-08", "choose"), ("ST3-05/ST3-08", "choose"), ("ST3-05/ST3-08/ST2-03", "order")],
)
def test_no_miss_is_offered_while_an_effect_of_that_name_is_at_work(stack, kind):
    top = stack[:6]
    opponent = "{battle: [ST2-04/ST2-03, ST2-04], security: [ST1-01, ST1-01, ST1-01]}"
    position = f"{{you: {{battle: [{stack}, {top}]}}, opponent: {opponent}}}"
    board = board_at(position, offers_misses=True)
    play(board, f"attack {top}#1 -> player")
    assert (board.asking.kind, offer(board)) == (kind, [])
    while board.asking.kind != "main":
        play(board, board.table.legal_moves[0])
    play(board, f"attack {top}#2 -> player")
    assert len(offer(board)) == 1


def test_a_blocker_that_blocked_has_not_missed_but_the_one_beside_it_has():
    position = "{active: opponent, you: {battle: [ST1-06, ST2-07]}, opponent: {battle: [ST2-03]}}"
    board = board_at(position, offers_misses=True)
    for move in ("attack ST2-03 -> player", "block ST1-06"):
        play(board, move)
    ask(board, "What works?", card(board, "ST1-06")["data-value"])
    assert "Activated Coredramon <Blocker>" in dialog(board)
    assert "CR 12-1-2" not in dialog(board)
    ask(board, "What works?", card(board, "ST2-07")["data-value"])
    assert "CR 12-1-2" in dialog(board)


@pytest.mark.parametrize("question", ["step 0", "step 999", "dp 1", "count 2.hand", "card x", "?"])
def test_a_question_about_nothing_opens_nothing(question):
    board = board_at(INHERITED_ON_TOP)
    board.act("why", question)
    assert dialog(board) is None


@pytest.mark.parametrize(("seats", "seen"), [((0,), {"ST1-08"}), ((0, 1), set())])
def test_no_hidden_card_is_explained(seats, seen):
    board, explained = board_at(INHERITED_ON_TOP, seats=seats), set()
    for areas in board.table.match.state.areas:
        for one in (*areas.hand, areas.deck[0], areas.security[0]):
            board.act("why", f"card {one.id}")
            explained |= {one.number} if dialog(board) else set()
    assert explained == seen
