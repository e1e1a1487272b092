"""`Game.explain` and **What works?** in Ultimate Battle."""

import pytest

from tests.ui.board.tapping import board_at, buttons, click
from tests.ui.board.test_why import dialog
from tests.ultimate.helpers import new_table, random_play, scenario
from tests.ultimate.test_random_games import hidden_from
from tutor import Game, InputError
from tutor.analysis.why.ultimate import REASONS
from tutor.analysis.why_not.ultimate import in_sight
from tutor.ultimate.cards import OptionCard


def game_with(top, other="St-5", **keys):
    you = {"boxes": [None, top, None], **keys.pop("you", {})}
    keys = {"phase": "evolution", "you": you, "opponent": {"boxes": [None, other, None]}, **keys}
    return Game.from_text(scenario(**keys), lang="en")


def states(game, card, step=None):
    return [(entry.state, entry.rule) for entry in game.explain(card, step)]


def test_a_move_is_usable_once_and_covered_text_is_off():
    game = game_with("St-4/St-3")
    assert states(game, "Birdramon") == [("usable", "UB 3-7"), ("off", "UB 7-21")]
    assert states(game, "st-3") == [("off", "UB 7-16")] * 2
    before = len(game.steps)
    game.do("move 2 to 1")
    assert states(game, "St-4") == [("off", "UB 7-15"), ("off", "UB 4-1")]
    assert states(game, "St-4", before)[0] == ("usable", "UB 3-7")


def test_guard_and_a_bonus_depend_on_the_opponent():
    assert states(game_with("P-UB-05/St-1", "St-18"), "P-UB-05") == [
        ("active", "UB 7-16"),
        ("active", "UB 7-21"),
    ]
    mirror = states(game_with("P-UB-05/St-1", "P-UB-05/St-1"), "P-UB-05")
    assert set(mirror) == {("off", "UB 7-16"), ("off", "UB 7-21")}


def test_a_gain_on_evolving_waits_then_tells_of_the_cap():
    game = game_with("Bo-1/St-2/St-1", you={"plans": [[], ["St-61"], []], "hand": ["St-60"]})
    assert states(game, "St-61")[1] == ("waiting", "UB 7-16")
    game.do("evolve 2")
    gain = game.explain("St-61")[1]
    assert (gain.state, [one.rule for one in gain.reasons]) == ("activated", ["UB 7-16", "UB 7-2"])


@pytest.mark.parametrize(("other", "ends"), [("St-5", "activated"), (None, "missed")])
def test_a_gain_on_winning_takes_a_fight(other, ends):
    game = game_with("P-UB-04/St-5", other)
    while len(game.steps) < 30:
        game.do(next((move for move in game.legal_moves if "attack" in move), game.legal_moves[-1]))
    seen = [states(game, "P-UB-04", step)[0][0] for step in range(len(game.steps))]
    assert list(dict.fromkeys(seen)) == ["waiting", ends]


@pytest.mark.parametrize(
    ("top", "other", "expected"),
    [
        ("P-UB-05/St-1", "P-UB-05/St-1", {"UB 7-16"}),
        ("P-UB-05/St-1", "St-5", set()),
        ("St-2/St-1", "St-10/St-9", set()),
        ("St-10/St-9", "St-10/St-9", {"UB 7-21"}),
        ("P-UB-04/St-5", None, {"UB 5-5"}),
        ("P-UB-04/St-5", "St-5", set()),
    ],
)
def test_what_just_missed_in_a_lane(top, other, expected):
    game = game_with(top, other)
    while not any(step.rule.startswith("UB 5") for step in game.steps):
        game.do(next((move for move in game.legal_moves if "attack" in move), game.legal_moves[-1]))
    assert {rule for _, _, rule in REASONS.near_misses(game._table.match, 0, 0)} == expected


def test_the_board_answers_and_a_hidden_card_stays_hidden():
    hidden = {"boxes": [None, {"cards": "St-18", "face_down": True}, None]}
    board = board_at(scenario(opponent=hidden), lang="de")
    click(board, next(one for one in buttons(board) if one.get("data-value") == "0.boxes.2"))
    click(board, next(one for one in buttons(board) if one["text"] == "Was wirkt?"))
    assert "noch verdeckt" in dialog(board)
    assert "Kunemon" not in dialog(board)
    with pytest.raises(InputError):
        game_with("St-1").explain("St-61")


@pytest.mark.parametrize("seed", range(4))
def test_every_ability_has_a_reason_that_fits_the_legal_moves(seed):
    table, usable = new_table(seed, starting_lp=60), 0
    match = table.match
    for count, decision in enumerate(random_play(table, seed)):
        viewer, shown = (0, 1, None)[count % 3], len(match.steps)
        hidden = set() if viewer is None else hidden_from(viewer, match.state)
        offered = set()
        for seen in in_sight(match, shown, viewer, lambda card: True):
            assert seen.card not in hidden
            for _, (status, said) in seen.standings():
                facts = [fact for one in said for fact in getattr(one, "facts", {}).values()]
                assert not [card for card in hidden if card in facts]
                if status == "usable" and isinstance(seen.card, OptionCard):
                    offered.add(seen.card.number)
        if viewer in (None, decision.player) and decision.kind != "ub-payment":
            ids = {move.card for move in decision.moves if move.verb == "use"}
            assert offered == {card.number for card in match.state.side.cards() if card.id in ids}
            usable += len(offered)
        if count % 5 == 0:
            table.lang = ("de", "en")[count % 2]
            for step in (shown, max(shown - 2, 0)):
                for _, entries in REASONS.entries(table, step, viewer, lambda card: True):
                    assert all(one.reasons and one.rule.startswith("UB ") for one in entries)
                    assert not [one for one in entries if "{" in one.text or not one.ability]
    assert usable
