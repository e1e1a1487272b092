"""The step player, and what hosts can ask of it."""

import pytest

from tests.ui.board.scenes import Sent
from tests.ui.board.tapping import (
    POSITION,
    board_at,
    button,
    buttons,
    card,
    click,
    play_on,
    shown,
    state,
    tap,
    words,
)
from tutor.dcg.events.attacks import Checked, SecurityDigimonStays
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Table
from tutor.ui.board import Options, board_for


def no_block(table):
    return table.legal_moves[-1]


def attack(board):
    tap(board, "ST1-07", "Attack the player")


def test_a_move_shows_one_step_with_its_sentence_and_rule():
    board = board_at(opponent=no_block)
    attack(board)
    told = board.table.tell(board.table.match.steps[0])
    assert (board.playback.shown, state(board)) == (1, "steps")
    assert told.text in words(shown(board))
    assert any(one.get("data-value") == told.rule for one in buttons(board))
    assert Sent(board.html()).frame["arrow"][1] == "1.security"


def test_the_table_shows_the_step_and_not_the_game_that_has_run_ahead():
    board = board_at(opponent=no_block)
    attack(board)
    board.show_all()
    assert "Ikkakumon" in shown(board)
    board.act("seek", "1")
    assert "Ikkakumon" not in shown(board)
    assert board.asking is None


def test_the_timeline_ends_at_the_last_step_that_was_shown():
    board = board_at(opponent=no_block)
    attack(board)
    board.act("seek", "99")
    board.act("open", "timeline")
    assert board.playback.shown == 1
    assert sum(one.get("data-action") == "jump" for one in buttons(board)) == 1


def test_a_forbidden_action_gives_its_reason_and_changes_nothing():
    refusals = []
    board = board_at(refused=lambda text, told: refusals.append((text, told)))
    tap(board, "ST1-07")
    assert "data-refused" in button(board, "Attack Gabumon")
    tap(board, "Attack Gabumon")
    [(text, told)] = refusals
    assert told == board.table.why_not("attack ST1-07 -> ST2-03") == board.table.why_not(text)
    assert told.text in words(shown(board))
    assert board.table.match.answers == []


def test_a_rule_chip_opens_the_explanation():
    board = board_at(opponent=no_block)
    attack(board)
    click(board, next(one for one in buttons(board) if one.get("data-action") == "rule"))
    assert board.table.tell(board.playback.step).explanation[:30] in words(board.html())


def test_hosts_hear_of_each_move_and_once_of_the_last_step():
    heard = []
    board = board_at(
        opponent=no_block,
        moved=lambda text, seat: heard.append((text, seat)),
        shown=lambda: heard.append("shown"),
    )
    attack(board)
    assert heard == [("attack ST1-07 -> player", 0)]
    board.show_all()
    board.act("seek", str(board.playback.shown - 1))
    board.act("next")
    assert heard[1:] == [("decline", 1), "shown"]


def test_a_host_can_hold_a_move_back_or_lock_the_board():
    board = board_at(allows=lambda text: False)
    attack(board)
    tap(board, "ST1-07")
    pending = button(board, "Attack the player")
    board.options.allows, board.options.locked = lambda text: True, True
    click(board, pending)
    assert board.table.match.answers == []
    assert all(one.get("data-action") != "act" for one in buttons(board))


def test_an_unopposed_attack_plays_by_itself_within_four_seconds():
    board = board_at("you: {battle: [ST1-10]}\nopponent: {security: [ST2-05]}")
    board.play("attack ST1-10 -> player")
    held = play_on(board)
    assert state(board) == "asking"
    assert list(held) == list(range(1, board.playback.total))
    assert 2000 < sum(held.values()) < 3500


@pytest.mark.parametrize("decks", [("ST1", "ST2"), ("UB", "UB")])
@pytest.mark.parametrize("first", [0, 1])
def test_a_new_game_plays_on_to_the_first_decision_within_five_seconds(decks, first):
    table = Table.new(decks, 1, "en", installed_kinds(), first)
    options = Options(first_step=0, plays_on=True, opponent=lambda table: table.legal_moves[0])
    board = board_for(table, None, options)
    assert sum(play_on(board).values()) < 4000
    assert state(board) == "asking"


def test_one_switch_stops_at_every_step():
    board = board_at(opponent=no_block)
    board.act("every-step", "yes")
    attack(board)
    assert (play_on(board), board.playback.shown) == ({}, 1)


def test_a_host_can_stop_the_board_at_a_step_and_hears_of_it():
    board = board_at(opponent=no_block, stops_at=lambda step: isinstance(step.event, Checked))
    attack(board)
    play_on(board)
    assert isinstance(board.playback.step.event, Checked)
    assert board.playback.shown in Sent(board.html()).scene["reported"]


def test_a_security_digimon_does_not_lie_in_the_battle_area_during_its_battle():
    board = board_at(
        opponent=no_block, stops_at=lambda step: isinstance(step.event, SecurityDigimonStays)
    )
    attack(board)
    play_on(board)
    checked = board.playback.step.event.card
    assert Sent(board.html()).thing(str(checked.id))["place"] == "1.spot"


def test_a_late_report_of_the_browser_does_not_undo_a_jump():
    board = board_at(opponent=no_block)
    attack(board)
    late = str(board.playback.cue)
    board.show_all()
    board.act("seen", str(board.playback.total - 1), cue=late)
    assert state(board) == "asking"


def test_a_part_travels_once_unless_the_browser_lacks_it():
    board = board_at()
    first = board.html()
    board.act("close", has=first.split('data-scene="')[1][:12])
    assert "Gaia Force" in first
    assert "Gaia Force" not in board.html()
    board.act("lacks-parts")
    assert board.html() == first


def test_motions_say_where_a_hidden_card_comes_from():
    board = board_at("memory: 5\nyou: {hand: [ST1-07], battle: [ST1-03], deck: [ST1-16]}")
    board.play("digivolve ST1-03 into ST1-07")
    sent = Sent(board.html())
    ways = [one[1:] for frame in sent.frames.values() for one in sent.data(frame)["motions"]]
    assert ways == [["0.hand", "0.battle"], ["0.deck", "0.hand"]]


@pytest.mark.parametrize(
    ("dragged", "onto", "rule"),
    [
        ("ST1-07", "ST2-12", "CR 11-2"),
        ("ST1-08", "ST1-12", "CR 8-1"),
        ("ST1-03", "0.breeding", "CR 7-1"),
    ],
)
def test_a_drop_on_a_forbidden_target_gives_the_reason_and_the_rule(dragged, onto, rule):
    board = board_at(POSITION.replace("ST2-03]", "ST2-12]"))
    key, onto = (one if "." in one else card(board, one)["data-value"] for one in (dragged, onto))
    board.act("drop", key, onto=onto, **{"for": str(board.moment)})
    assert board.refusal.rule.startswith(rule)
    assert board.refusal.text in words(shown(board))
    assert board.table.match.answers == []


@pytest.mark.parametrize("position", [POSITION, "game: ultimate-battle\nyou: {hand: [St-1, St-2]}"])
def test_the_scene_carries_each_refusal_as_python_would_word_it(position):
    board = board_at(position, "de")
    offers, moment = Sent(board.html()).offers, {"for": str(board.moment)}
    tries = [("act", str(n), "", one["refusal"]) for n, one in enumerate(offers["actions"])]
    for key, strays in offers["strays"].items():
        tries += [("drop", key, *one) for one in (*strays.items(), ("memory", 0))]
    refused = [one for one in tries if one[3] is not None]
    assert len({one[3] for one in refused}) >= 2
    for action, value, onto, number in refused:
        board.act(action, value, onto=onto, **moment)
        assert Sent(board.html()).scene["refusal"] == offers["refusals"][number]


def test_a_second_tap_on_an_outdated_button_does_nothing():
    board = board_at(seats=(0, 1))
    board.table.open_cards = True
    passing = button(board, "Pass")
    click(board, passing)
    board.show_all()
    answers = len(board.table.match.answers)
    click(board, passing)
    assert board.asking is not None
    assert len(board.table.match.answers) == answers


def test_undo_goes_back_past_the_opponents_answer():
    board = board_at(opponent=no_block)
    before = board.table.save()
    attack(board)
    board.show_all()
    board.act("undo")
    assert board.table.save() == before
    assert state(board) == "asking"


def test_without_undo_no_message_takes_a_move_back():
    board = board_at(opponent=no_block, undo=False)
    attack(board)
    board.show_all()
    played = board.table.save()
    for action in ("undo", "back", "branch", "other-line", "concede"):
        board.act(action)
    assert board.table.save() == played


def test_a_branch_keeps_the_other_line():
    board = board_at(opponent=no_block)
    attack(board)
    board.show_all()
    attacked = board.table.save()
    board.act("seek", "1")
    board.act("branch")
    tap(board, "ST1-03", "Play")
    played = board.table.save()
    board.act("other-line")
    assert board.table.save() == attacked != played
    board.act("other-line")
    assert board.table.save() == played


def test_the_hand_over_hides_both_hands_and_then_shows_the_next():
    board = board_at(seats=(0, 1))
    board.act("take-over")
    tap(board, "Pass")
    board.show_all()
    assert state(board) == "hand-over"
    assert "Gaia Force" not in board.html()
    assert "Plesiomon" not in board.html()
    board.act("take-over")
    assert "Gaia Force" not in board.html()
    assert "Plesiomon" in board.html()


def test_a_move_from_outside_arrives_step_by_step():
    board = board_at(undo=False)
    attack(board)
    board.show_all()
    assert state(board) == "waiting"
    shown = board.playback.shown
    cue = board.playback.cue
    board.sync()
    assert board.playback.cue == cue
    board.table.do("block ST2-07")
    board.sync()
    assert board.playback.shown == shown + 1


def test_a_hint_marks_its_card_and_then_its_button():
    board = board_at(hint="digivolve ST1-07 into ST1-08", highlight=["opponent.security"])
    assert "data-hinted" in card(board, "ST1-08")
    assert "data-hinted" not in card(board, "ST1-03")
    tap(board, "ST1-08")
    marked = [one for one in buttons(board) if "data-hinted" in one]
    assert "1.security" in [one["data-value"] for one in marked]
    assert [one["data-verb"] for one in marked if "data-verb" in one] == ["digivolve"]


@pytest.mark.parametrize(("lang", "text"), [("en", "You lost"), ("de", "verloren")])
def test_conceding_ends_the_game(lang, text):
    board = board_at(lang=lang, concede=True)
    board.act("concede")
    assert board.table.match.state.winner == 1
    assert text in words(board.html())


def test_a_replay_starts_before_the_first_step_and_takes_no_move():
    table = Table.new(("ST1", "ST2"), 1, "en", first=0, kinds=installed_kinds())
    board = board_for(table, None, Options(seats=(), first_step=0))
    assert "Lv.3" not in shown(board)
    board.act("last")
    assert "Lv.3" in shown(board)
    assert board.asking is None


@pytest.mark.parametrize("value", ["", "-1", "²", "9" * 5000, "<b>x</b>", "0.nowhere", "2.hand"])
def test_nonsense_from_the_browser_changes_nothing(value):
    board = board_at()
    for action in ("tap", "act", "drop", "seek", "jump", "open", "seen", "replay", "language"):
        board.act(action, value, onto=value, picked=value, **{"for": str(board.moment)})
        assert "<b>x" not in board.html()
    assert board.table.match.answers == []


def test_of_several_blockers_one_is_chosen_on_the_table():
    sides = "you: {battle: [ST1-06, ST2-07]}\nopponent: {battle: [ST2-03]}"
    board = board_at(f"active: opponent\nmemory: -1\n{sides}")
    board.play("attack ST2-03 -> player")
    board.show_all()
    assert [one["data-verb"] for one in buttons(board) if "data-verb" in one] == ["decline"]
    assert "Tap the Digimon that is to block" in words(shown(board))
    tap(board, "ST2-07", "Block with Grizzlymon")
    assert "block ST2-07" in board.table.save()
