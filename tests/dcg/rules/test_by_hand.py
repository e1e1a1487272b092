"""Moves by hand for the unknown lines of invented cards: written, saved and tapped."""

import json

import pytest

from tests.cards.invented import aegis
from tests.ui.board.tapping import board_at, card, click, select, tap, words
from tests.ui.board.unknown_cards import unknown_cards  # noqa: F401
from tests.ui.pages.deck.reading import store
from tutor.analysis.opponent import Bot
from tutor.cards.compiler.cards import compile_card
from tutor.cards.compiler.tokens import described_tokens
from tutor.cards.lists.rows import Row
from tutor.dcg.rules.by_hand_grants import BANS_BY_HAND, RESTRICTIONS_BY_HAND
from tutor.language.catalogue import LANGUAGES
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Table

FOX = "TOKEN-Moon-Fox-red-3000"
HOWL = "[On Play] Howl. Play 1 [Moon Fox] Token. (Digimon/Red/3000 DP/<Blocker>/[On Deletion] Nap.)"
POSITION = """
memory: 5
you: {hand: [BT90-005, ST1-08], battle: [ST1-05/ST1-03], trash: [BT90-006, ST1-16]}
opponent: {hand: [ST2-02, ST2-11], battle: [ST2-05]}
"""


@pytest.fixture(autouse=True)
def cards(unknown_cards):  # noqa: F811
    store(
        aegis("BT90-005", effectText=f"<Reboot>\n{HOWL}"),
        aegis("BT90-006", effectText="[Link] Any singer: Cost 1"),
    )


def after(*moves):
    """The table, which is also told in both languages, and saved and opened again."""
    table = Table.load(f"{POSITION}moves: {list(moves)}", "en", installed_kinds())
    for table.lang in LANGUAGES:
        assert all(table.tell(step).text for step in table.match.steps)
    assert report(Table.load(table.save(), "en", installed_kinds())) == report(table)
    return table


def report(table):
    return table.kind.report(table.match.state, table.match.decision)


def first(table, seat=0):
    return table.match.state.areas[seat].battle[0]


def numbers(cards):
    return [card.number for card in cards]


@pytest.mark.parametrize(("token", "name"), [(FOX, "Moon Fox"), ("TOKEN-Familiar", "Familiar")])
@pytest.mark.parametrize(("whose", "seat"), [("", 0), (" for opponent", 1)])
def test_a_token_is_played(token, name, whose, seat):
    made = after(f"token {token}{whose}").match.state.areas[seat].battle[-1].definition
    assert (made.name, made.dp, made.token) == (name, 3000, True)


def test_a_known_token_has_its_effect():
    table = after("token TOKEN-Familiar", "delete TOKEN-Familiar")
    assert report(table)["opponent"]["battle"][0]["dp"] == 5000 - 3000


@pytest.mark.parametrize(
    ("move", "stack"),
    [
        ("tuck ST1-08 under ST1-05 as top", "ST1-05/ST1-08/ST1-03"),
        ("tuck ST1-08 under ST1-05 as face-down", "ST1-05/ST1-03/(ST1-08)"),
        ("peel ST1-05", "ST1-03"),
    ],
)
def test_a_stack_is_changed(move, stack):
    assert report(after(move))["you"]["battle"][0]["cards"] == stack


def test_a_card_with_an_unknown_requirement_is_linked_from_the_trash():
    table = after("plug BT90-006 into ST1-05")
    assert (numbers(first(table).links), table.match.state.memory) == (["BT90-006"], 5)


@pytest.mark.parametrize(
    "move",
    [
        "plug ST1-08 into ST1-05",
        "plug BT90-006 into ST2-05",
        "peel ST2-05",
        "token ST1-03",
        "extend ST1-05 until leaving",
        "take to hand by you",
    ],
)
def test_what_cannot_be_done_is_refused(move):
    assert after(move).stopped_by.reason == "impossible-by-hand"


@pytest.mark.parametrize(("ending", "turns"), [("next-turn", 1), ("turn-after", 2), ("leaving", 3)])
def test_only_the_latest_change_is_extended(ending, turns):
    moves = "gain ST2-05 vortex", "dp ST2-05 +2000", f"extend ST2-05 until {ending}"
    lasting = [after(*moves, *["pass"] * n).match.state.lasting for n in (1, 2, 3)]
    assert [[one.amount for one in left] for left in lasting] == [
        [2000] * (n < turns) for n in range(3)
    ]


@pytest.mark.parametrize(("picker", "seat"), [("opponent", 1), ("you", 0)])
def test_a_card_of_the_opponents_hand_is_picked(picker, seat):
    asked = after(f"take to trash by {picker}")
    assert asked.match.decision.player == seat
    assert ("ST2-11" in repr(asked.kind.view(asked.match.state, 0))) == (picker == "you")
    theirs = report(after(f"take to trash by {picker}", "choose ST2-11"))["opponent"]
    assert (theirs["hand"], theirs["trash"]) == (["ST2-02"], ["ST2-11"])


def test_the_hand_is_only_looked_at_or_loses_a_random_card():
    looked = report(after("take to trash by you", "choose nothing"))
    assert looked["opponent"]["hand"] == ["ST2-02", "ST2-11"]
    theirs = report(after("take to trash by chance"))["opponent"]
    assert (len(theirs["trash"]), {*theirs["hand"], *theirs["trash"]}) == (1, {"ST2-02", "ST2-11"})


def test_the_computer_gives_up_the_card_that_it_has_no_use_for_yet():
    match = after("take to trash by opponent").match
    assert match.state.find(*Bot("real").choose(match).move.things).number == "ST2-11"


def test_the_board_has_buttons_for_them():
    board = board_at(POSITION)
    board.play("play BT90-005")
    board.show_all()
    tap(board, "BT90-005", "Play a token: Moon Fox, 3000 DP")
    for label in "<Jamming>", "holds for good":
        board.show_all()
        click(board, card(board, "TOKEN-Moon-Fox"))
        tap(board, label)
    board.show_all()
    tap(board, "ST1-08", "face down under", "ST1-05", "Done")
    board.show_all()
    select(board, "1.hand")
    tap(board, "1 random card: to the trash")
    state = board.table.match.state
    assert [(one.on, one.until) for one in state.lasting] == [(state.areas[0].battle[-1].id, 0)]
    assert numbers(first(board.table).face_down) == ["ST1-08"]
    assert len(state.areas[1].trash) == 1


def test_an_unknown_token_has_the_text_that_its_card_describes():
    table = after("token TOKEN-Moon-Fox")
    assert table.kind.details(table.match.state)["you"]["battle"][-1]["keywords"] == ["Blocker"]
    table.do("delete TOKEN-Moon-Fox")
    assert "[On Deletion] Nap." in table.question.text


def test_a_described_token_has_its_values_and_lines():
    note = "Cost 14/Lv.6/White/Black/Mega/3000 DP/<Decoy (Red/Black)>/[On Play] Pet [A]/[B]."
    text = f"[On Play] Howl, and play 2 [Moon Fox] Tokens (Digimon/{note})."
    (fox,) = described_tokens(compile_card(Row("BT90-007", "X", ("tamer",), ("red",), effect=text)))
    assert (fox.cost, fox.level, fox.dp, fox.traits) == (14, 6, 3000, ("Mega",))
    assert (fox.colors, fox.abilities[0].name) == (("white", "black"), "Decoy")
    assert [line.text for line in fox.unknown] == ["[On Play] Pet [A]/[B]."]


@pytest.mark.parametrize(
    ("ban", "move"),
    [
        ("ban ST1-05 attack", "attack ST1-05 -> player"),
        ("ban ST1-05 suspend", "attack ST1-05 -> player"),
        ("ban ST1-05 digivolve", "digivolve ST1-05 into ST1-08"),
    ],
)
def test_a_ban_stops_a_move_for_the_turn(ban, move):
    assert "can't" in after(ban).why_not(move).text
    assert after(ban, "pass", "pass").why_not(move) is None
    assert after(ban, "extend ST1-05 until turn-after", "pass", "pass").why_not(move)


@pytest.mark.parametrize(("kind", "is_left"), [("option", True), ("tamer", False)])
def test_an_immunity_keeps_an_effect_off(kind, is_left):
    moves = "put ST1-16 in hand", f"ban ST2-05 be-affected-by-{kind}", "use ST1-16"
    assert bool(report(after(*moves))["opponent"]["battle"]) == is_left


def test_a_player_is_restricted_and_the_refusal_names_the_card():
    asked = "put ST1-16 in hand", "play BT90-005"
    table = after(*asked, "restrict you use-options", "extend player until next-turn", "decline")
    assert table.match.state.lasting[0].until == table.match.state.turn + 1
    assert first(table).top.name not in table.why_not("use ST1-16").text
    assert table.match.state.areas[0].battle[-1].top.name in table.why_not("use ST1-16").text
    assert after(*asked, "restrict opponent use-options", "decline").why_not("use ST1-16") is None


def test_every_ban_is_told_and_saved():
    bans = [f"ban ST2-05 {word}" for word in BANS_BY_HAND]
    bans += [f"restrict opponent {word}" for word in RESTRICTIONS_BY_HAND]
    table = after("play BT90-005", *bans, "extend ST2-05 until leaving", "decline")
    position = table.kind.write_position(table.match.state)
    reread = Table.load(json.dumps(position), "en", installed_kinds()).match.state
    assert len(reread.lasting) == len(bans)
    assert table.kind.write_position(reread) == position


def test_the_board_gives_bans_and_shows_the_printed_text():
    board = board_at(POSITION)
    board.play("play BT90-005")
    board.show_all()
    select(board, "BT90-005")
    assert f"from the card list <Reboot> {HOWL}" in words(board.html())
    tap(board, "ST2-05", "can't block")
    board.show_all()
    assert board.table.view().sides[1].battle[0].is_banned("block")
