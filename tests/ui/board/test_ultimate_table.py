"""Ultimate Battle's table, used through the buttons in its HTML."""

import random
import re
from pathlib import Path

import pytest

from tests.ui.board.tapping import (
    board_at,
    button,
    buttons,
    card,
    click,
    play_on,
    shown,
    state,
    words,
)
from tutor.core.causes import chain
from tutor.core.match import Match
from tutor.scenarios.table import Table
from tutor.ui.board import Options, board_for
from tutor.ui.board.ultimate.faces import face
from tutor.ui.board.ultimate.things import PLACES, find
from tutor.ui.pages.play.first_times import FirstTimes
from tutor.ui.storage import Storage
from tutor.ultimate.events.lanes import UbFight, UbFightWon, UbLostFight
from tutor.ultimate.kind import UltimateKind
from tutor.ultimate.notation.collection import read_collection
from tutor.ultimate.teaching_set import CARDS

OWN_CARDS = (Path(__file__).parents[2] / "samples/ultimate-cards-1.yaml").read_bytes()
PREPARING = """
game: ultimate-battle
you: {boxes: [St-2/St-1, St-5, null], hand: [Bo-1, St-3, St-3, St-59], slots: [St-50]}
opponent:
  boxes: [{cards: St-18, face_down: true}, St-8/St-7, null]
  plans: [[], [P-UB-03], []]
  slots: [P-UB-10]
  hand: [St-61]
  net_ocean: [St-10]
  dark_area: [St-11]
"""
FIGHTING = """
game: ultimate-battle
phase: evolution
first: opponent
active: you
you: {boxes: [null, St-2/St-1, null], slots: [St-53], hand: [St-60, St-60, St-59]}
opponent: {boxes: [null, Bo-1/St-2/St-1, null]}
"""


def tap(board, key):
    click(board, next(one for one in buttons(board) if one.get("data-value") == key))


def press(board, text):
    click(board, button(board, text))
    board.show_all()


def at_step(board, kind):
    steps = board.table.match.steps
    board.playback.seek(max(n for n, step in enumerate(steps, 1) if isinstance(step.event, kind)))
    return shown(board)


def test_each_box_faces_its_mirror_from_either_seat():
    board = board_at(PREPARING, seats=())
    for viewer in (0, 1):
        board.table.viewer = viewer
        keys = re.findall(r'data-tap="(\d)\.boxes\.(\d)"', shown(board))
        own, other = str(viewer), str(1 - viewer)
        assert keys == [
            *((own, "1"), (other, "3")),
            *((own, "2"), (other, "2")),
            *((own, "3"), (other, "1")),
        ]


def test_nothing_that_can_be_tapped_shows_a_hidden_card():
    board = board_at(PREPARING)
    hidden = ("Kunemon", "Runner", "Cushion", "WarGreymon", "Togemon", "Gomamon")
    assert [name for name in hidden if name in board.html()] == []
    board.table.open_cards = True
    assert all(name in board.html() for name in hidden[:4])


def test_a_forbidden_action_gives_its_reason_its_rule_and_where_that_comes_from():
    board = board_at(PREPARING)
    click(board, card(board, "Bo-1"))
    muted = button(board, "Plan for Box 2")
    assert "data-refused" in muted
    click(board, muted)
    assert "After Gabumon comes the level Adult" in words(board.html())
    assert "UB 2-6 rules sheet" in words(board.html())
    tap(board, "0.boxes.1")
    click(board, button(board, "Evolve all"))
    assert "only in your turn of the Evolution Phase" in words(board.html())
    assert board.table.match.answers == []


@pytest.mark.parametrize(
    ("dragged", "onto", "reason"),
    [
        ("St-3", "0.slots", "Piyomon isn't an Option"),
        ("St-3", "0.support", "Evolution Phase"),
        ("St-3", "1.boxes.2", "your opponent’s side"),
        ("St-2", "1.boxes.3", "You don’t pick targets"),
        ("St-2", "0.dark_area", "replace it with a Child"),
    ],
)
def test_a_drop_where_no_move_leads_gives_its_own_reason(dragged, onto, reason):
    board = board_at(PREPARING)
    key = card(board, dragged)["data-value"]
    board.act("drop", key, onto=onto, **{"for": str(board.moment)})
    assert reason in board.refusal.text


def test_every_drop_on_an_area_has_a_move_or_a_reason():
    for position in (PREPARING, FIGHTING):
        board = board_at(position)
        assert board.offers.strays
        for key, strays in board.offers.strays.items():
            aimed = {onto for action in board.offers.of(key) for onto in action.onto}
            _, home = find(board.table.view(), key)
            assert set(PLACES) - aimed - set(strays) <= {home.key}


def test_a_direct_attack_is_dropped_on_the_gauge_or_the_empty_box():
    board = board_at(FIGHTING.replace("[null, St-2/St-1, null]", "[null, St-2/St-1, St-5]"))
    press(board, "End my turn")
    assert board.offers.ready == ["0.boxes.3"]
    assert board.offers.of("0.boxes.3")[0].onto == ("1.lp", "1.boxes.1")


def test_only_what_gains_something_glows_or_has_a_button():
    hand = "[St-2, St-8, St-59, St-59, St-60, St-60]"
    board = board_at(f"{{game: ultimate-battle, you: {{boxes: [null, St-1, null], hand: {hand}}}}}")
    assert board.offers.ready == [card(board, "St-2")["data-value"]]
    assert "draw" not in [one.get("data-verb") for one in buttons(board)]


def test_the_gauge_shows_what_is_at_stake_and_then_what_is_lost():
    board = board_at(FIGHTING)
    assert re.findall(r"--safe:([\d.]+)", shown(board)) == ["1.0", "0.9"]
    assert re.findall(r"--safe:([\d.]+)", shown(board_at(FIGHTING, locked=True))) == ["1.0"] * 2
    press(board, "End my turn")
    press(board, "No Option")
    assert re.findall(r'dt-ub-hit"[^>]*>(.*?)<', at_step(board, UbLostFight)) == ["−20"]


def test_a_game_stops_at_its_first_guard_and_never_again():
    board, storage = board_at(FIGHTING), Storage()
    press(board, "End my turn")
    press(board, "No Option")
    firsts, steps = FirstTimes(board.table, storage), board.table.match.steps
    assert [one.rule for one in steps if firsts.is_one(one)] == ["UB 7-20", "UB 7-21", "UB 5-3"]
    firsts.remember(len(steps))
    assert not any(map(FirstTimes(board.table, storage).is_one, steps))


def test_why_a_player_goes_first_leads_to_the_fights_won():
    board = board_at(FIGHTING)
    press(board, "End my turn")
    press(board, "No Option")
    assert [one.rule for one in chain(board.table.match.steps[-1])] == ["UB 7-7", "UB 5-8"]


def test_buttons_warn_of_what_a_move_gives_up():
    board = board_at(PREPARING)
    click(board, card(board, "St-3"))
    assert "discards Greymon" in button(board, "Into Box 1")["text"]
    assert "without drawing" in button(board, "Into Box 3")["text"]


def test_several_cards_are_discarded_at_once():
    board = board_at(PREPARING)
    click(board, button(board, "Discard …"))
    for one in buttons(board):
        if one.get("data-number") in ("St-3", "St-50"):
            click(board, one)
    press(board, "Done")
    side = board.table.view().sides[0]
    assert ([one.number for one in side.hand], side.slots) == (["Bo-1", "St-59"], ())


def test_a_fight_shows_the_letter_the_power_by_source_and_the_entry_paid():
    board = board_at(FIGHTING)
    press(board, "End my turn")
    press(board, "Use Just a Little")
    second_copy = [one for one in buttons(board) if one.get("data-number") == "St-60"][1]
    click(board, second_copy)
    press(board, "Done")
    assert "Faces type" not in at_step(board, UbFight)
    decided = words(at_step(board, UbFightWon))
    assert "Faces type C → attack C 200 printed +50 Just a Little Metal Enhancement" in decided
    assert "Faces type A → attack A 490 printed Guard: A becomes 0" in decided
    assert "Greymon wins!" in decided
    (paid,) = re.findall(r"<span data-paid>(.*?)</span>", at_step(board, UbLostFight))
    assert words(paid) == "Adult −20"


def test_a_locked_board_gives_no_forecast():
    assert 'data-outcome="win"' in board_at(FIGHTING).html()
    locked = board_at(FIGHTING, locked=True)
    tap(locked, "lane.2")
    assert not re.search(r'data-outcome="\w|data-accent|Faces type', locked.html())


@pytest.mark.parametrize(("lang", "word"), [("en", "INVENTED"), ("de", "ERFUNDEN")])
def test_exactly_the_practice_cards_say_so_on_their_face(lang, word):
    marked = [number for number, one in CARDS.items() if word in face(one, lang)]
    assert sorted(marked) == [f"P-UB-{n:02}" for n in range(1, 11)]


def test_an_own_cards_name_stays_text():
    own = read_collection("cards: [{number: X-1, name: '<b>&x', kind: item}]").own_cards[0]
    assert "&lt;b&gt;&amp;x" in face(own, "en")


@pytest.mark.parametrize(("seed", "deck", "lang"), [(1, "UB", "de"), (2, "Bakery", "en")])
def test_every_legal_move_of_a_game_has_a_button(seed, deck, lang):
    game, dice = UltimateKind(read_collection(OWN_CARDS), 60), random.Random(seed)
    table = Table(game, Match(game.rules, game.new_game((deck, deck), seed)), lang, open_cards=True)
    board = board_for(table, None, Options(seats=(0, 1)))
    while decision := table.match.decision:
        offered = [one for one in board.offers.actions if not one.pick]
        if decision.pick:
            picks = {board.completed(move, decision, table.view()) for move in decision.moves}
            assert picks == set(decision.moves)
        else:
            assert {one.move for one in offered if not one.refusal} == set(decision.moves)
        for action in offered:
            text = game.text_for(action.move, table.match.state, decision)
            assert action.refusal or game.move_for(text, table.match.state, decision) == action.move
        assert state(board) == "asking"
        worthwhile = [text for text in table.legal_moves if not text.startswith("discard")]
        board.play(dice.choice(worthwhile))
        play_on(board)
    assert state(board) == "over"
