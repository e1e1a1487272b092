"""A paired game outlives the engine that it began with."""

import json
import random
from pathlib import Path

import pytest
import yaml

from tests.scenarios.test_earlier_releases import SAVES, position, without_dp
from tests.ui.board.tapping import words
from tutor.classroom.games import Games
from tutor.classroom.roster import Roster
from tutor.classroom.shared_game import SharedGame
from tutor.scenarios.games import installed_kinds

OLD_GAMES = Path(__file__).parents[1] / "samples/class-games-1.json"
REFUSED = "attack ST1-11 -> player"


@pytest.fixture
def seats(db):
    """`seats()` opens both copies of the one game, as after a restart."""
    learners = [Roster(db).join(name, name) for name in ("Mia", "Tom")]

    def open_(decks=None):
        if decks:
            Games(db).pair(*learners, decks)
            db.run("UPDATE games SET seed = 7")
        return [
            SharedGame(db, Games(db).of_learner(one), one, installed_kinds()) for one in learners
        ]

    return open_


def play(games, moves):
    chance = random.Random(1)
    for _ in range(moves):
        mover = games[games[0].table.match.decision.player]
        text = chance.choice(mover.table.legal_moves)
        assert mover.submit(text)
        mover.table.do(text)
        assert games[1 - mover.seat].catch_up()


def picture(game):
    table = game.table
    return table.kind.report(table.match.state, table.match.decision), table.legal_moves


@pytest.mark.parametrize("decks", [("ST1", "ST2"), ("UB", "UB")])
def test_an_unchanged_game_opens_with_its_history_at_every_move(seats, decks):
    games = seats(decks)
    for _ in range(15):
        play(games, 1)
        again = seats()[0].table
        assert (again.save(), again.notices) == (games[0].table.save(), ())


@pytest.mark.parametrize("decks", [("ST1", "ST2"), ("UB", "UB")])
@pytest.mark.parametrize(
    "change",
    [f"UPDATE moves SET text = '{REFUSED}' WHERE number = 1", "UPDATE games SET seed = 8"],
    ids=["a move is refused", "the moves lead elsewhere"],
)
def test_a_changed_game_opens_at_its_last_position_and_goes_on(seats, db, decks, change):
    before = seats(decks)
    play(before, 15)
    db.run(change)
    after = seats()
    for game in after:
        assert picture(game) == picture(before[0])
        assert game.table.notices == ("notice-from-checkpoint",)
    play(after, 4)
    assert picture(seats()[0]) == picture(after[1])


def test_no_move_is_made_after_a_refused_one_and_both_are_told(seats, db, desk, phone):
    expected = picture(seats(("ST1", "ST2"))[0])
    for number, text in enumerate((REFUSED, "keep", "keep")):
        db.run("INSERT INTO moves VALUES (1, ?, ?)", number, text)
    desk.act("games")
    for name in ("Mia", "Tom"):
        duel = phone(name).inside
        assert picture(duel.game) == expected
        assert "no longer allowed" in words(duel.html())
        duel.act("understood")
        assert "no longer allowed" not in words(duel.html())
    assert Games(db).move_count(1) == 3

    games, late = seats(), seats()[0]
    play(games, 1)
    assert not late.submit("concede you")
    assert Games(db).move_count(1) == 1
    assert (seats()[0].table.save(), seats()[0].table.notices) == (games[1].table.save(), ())


def test_a_game_that_was_over_does_not_open_again(seats, db, desk, phone):
    seats(("ST1", "ST2"))
    db.run("INSERT INTO moves VALUES (1, 0, ?)", REFUSED)
    db.run("UPDATE games SET winner = 0")
    desk.act("games")
    assert phone("Mia").inside is None


@pytest.mark.parametrize("old", json.loads(OLD_GAMES.read_text(encoding="utf-8")))
def test_a_game_of_the_first_release_with_moves_by_hand_opens_at_its_position(db, seats, old):
    seats(tuple(old["decks"]))
    db.run("UPDATE games SET seed = ?", old["seed"])
    for number, text in enumerate(old["moves"]):
        db.run("INSERT INTO moves SELECT id, ?, ? FROM games", number, text)
    games = seats()
    assert [position(one.table) for one in games] == [without_dp(old["report"])] * 2
    play(games, 8)
    assert picture(seats()[1]) == picture(games[0])


def test_an_action_of_the_second_release_ends_with_its_cards(db, seats):
    old = next(one for one in SAVES if "first P-189" in one["saved"])
    saved = yaml.safe_load(old["saved"])
    start = {"version": 2, "game": "dcg", "exact": True} | saved["checkpoint"]["position"]
    seats(("ST1", "ST2"))
    db.run("REPLACE INTO checkpoints SELECT id, 0, ? FROM games", yaml.safe_dump(start))
    for number, text in enumerate(saved["moves"][saved["checkpoint"]["after"] :]):
        db.run("INSERT INTO moves SELECT id, ?, ? FROM games", number, text)
    games = seats()
    assert [position(one.table) for one in games] == [without_dp(old["report"])] * 2
    play(games, 8)
    assert picture(seats()[1]) == picture(games[0])
