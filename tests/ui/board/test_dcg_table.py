"""The table of the Digimon Card Game: what it shows, and that every move can be tapped."""

import os
import random
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tests.catalogues import TEACHING_POOL
from tests.ui.board.scenes import Sent
from tests.ui.board.tapping import board_at, button, card, select, shown, tap, words
from tutor.cards.shipped import BUILT_IN
from tutor.core.match import Match
from tutor.dcg.rules.setup import new_game
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Table
from tutor.ui.board import Options, board_for
from tutor.ui.board.dcg.faces import face

GAMES = int(os.environ.get("BOARD_GAMES", "4"))
CARDS = [one for one in TEACHING_POOL.values() if not one.token]


def table_with_any_cards(seed):
    chance = random.Random(seed)
    decks = tuple(dict.fromkeys(chance.sample(CARDS, 27), 2) for _ in range(2))
    return Table(
        installed_kinds().named("dcg"),
        Match(installed_kinds().named("dcg").rules, new_game(decks, seed)),
        ("de", "en")[seed % 2],
    )


def tap_in(board, move):
    """Finds the move among what the scene offers, and makes it."""
    things, offers, sent = board.things_of(move), board.offers, Sent(board.html())
    reachable = [*sent.offers["answers"], *[0] * sent.offers["isPick"]]
    reachable += [n for key, own in sent.offers["byKey"].items() if sent.about(key) for n in own]
    for number in reachable:
        action, picked = offers.actions[number], ()
        if action.pick:
            picked = things[len(board.things_of(action.with_picked(()))) :]
            if action.with_picked(picked) != move or not {*picked} <= {*action.pick.candidates}:
                continue
        elif action.move != move:
            continue
        assert sent.offers["actions"][number]["refusal"] is None
        places = " ".join(str(action.pick.candidates.index(thing)) for thing in picked)
        return board.act("act", str(number), picked=places, **{"for": str(board.moment)})
    pytest.fail(f"no button for {move}")


@pytest.mark.parametrize("seed", range(GAMES))
def test_any_legal_move_can_be_tapped_in_a_game_with_any_cards(seed):
    table, chance = table_with_any_cards(seed), random.Random(seed)
    board = board_for(table, None, Options(seats=(0, 1)))
    while table.match.decision:
        board.act("take-over")
        verb = chance.choice(sorted({move.verb for move in table.match.decision.moves}))
        move = chance.choice([one for one in table.match.decision.moves if one.verb == verb])
        answers = len(table.match.answers)
        tap_in(board, move)
        assert table.match.answers[answers].move.verb == move.verb
        board.html()
        board.show_all()
    assert 'data-state="over"' in board.html()


def test_every_mechanic_of_the_shared_cases_can_be_tapped(shared):
    verbs = set()
    for file in sorted((shared / "cases" / "mechanics").glob("*.yaml")):
        played = Table.load(file.read_bytes(), "de", installed_kinds())
        board = board_for(played.fork(0), None, Options(seats=(0, 1)))
        board.table.open_cards = True
        match = board.table.match
        match.run_on()
        while len(match.answers) < len(played.match.answers):
            board.show_all()
            move = played.match.answers[len(match.answers)].move
            tap_in(board, move)
            verbs.add(move.verb)
        assert len(match.steps) == len(played.match.steps), file.name
    assert verbs >= {"dna", "burst", "fuse", "link", "activate", "counter", "yes"}


def test_no_hidden_card_is_in_the_scene():
    board = board_at()
    assert not re.findall("Plesiomon|Zudomon|Ikkakumon|Biyomon|ST2-1[01]|ST2-0[59]", board.html())
    board.table.open_cards = True
    assert "Plesiomon" in board.html()


def test_dp_is_listed_by_source():
    board = board_at()
    tap(board, "ST1-07")
    assert "6000 DP 4000 printed +1000 from Agumon +1000 from Tai Kamiya" in words(shown(board))


def test_the_gauge_shows_where_each_action_would_land():
    board = board_at()
    tap(board, "ST1-08")
    sent = Sent(board.html())
    own = sent.offers["byKey"][card(board, "ST1-08")["data-value"]]
    previews = sent.html(*(sent.offers["actions"][number]["preview"] for number in own))
    landings = re.findall(r'--at:(-?\d+)"( data-passes)?', previews)
    assert sorted(landings) == [("-3", " data-passes"), ("0", "")]
    assert "ends your turn" in button(board, "Play")["text"]
    assert "0 left" in button(board, "Digivolve from Greymon")["text"]


def test_the_second_seat_sees_the_gauge_from_its_own_side():
    board = board_at(seats=(1,))
    board.table.viewer = 1
    assert 'dt-dcg-marker" style="--at:-3"' in board.html()


def test_a_target_is_picked_on_the_table_and_then_confirmed():
    board = board_at()
    tap(board, "ST1-16", "Use")
    board.show_all()
    assert "data-ready" in card(board, "ST2-03")
    assert "data-ready" not in card(board, "ST1-07")
    tap(board, "Done")
    assert board.refusal
    tap(board, "ST2-07", "ST2-03", "Done")
    assert [one.number for one in board.table.view().sides[1].trash] == ["ST2-03"]


def test_twins_are_told_apart():
    board = board_at("you: {hand: [ST1-07], battle: [ST1-03, ST1-03/ST1-01]}")
    tap(board, "ST1-07", "Digivolve from Agumon #2")
    assert [len(piece.cards) for piece in board.table.view().sides[0].battle] == [1, 3]


def test_a_card_that_the_engine_does_not_know_is_marked_and_played_by_hand():
    unknown = replace(BUILT_IN["ST1-02"], automated=False, name="<b>Odd</b>")
    state = new_game(({unknown: 50}, {BUILT_IN["ST1-02"]: 50}), 1, first=0)
    table = Table(
        installed_kinds().named("dcg"), Match(installed_kinds().named("dcg").rules, state)
    )
    table.do("keep")
    table.do("keep")
    board = board_for(table)
    assert "dt-dcg-manual" in board.html()
    assert "<b>Odd" not in board.html()
    select(board, "memory")
    tap(board, "Gain 1 memory")
    assert table.view().memory == 1


def test_every_card_has_a_well_formed_face_and_no_two_digimon_look_alike():
    pictures = {}
    for one in TEACHING_POOL.values():
        drawn = ElementTree.fromstring(face(one))
        assert one.name.replace(" ", "") in "".join(drawn.itertext()).replace(" ", "")
        if one.is_digimon:
            picture = ElementTree.tostring(drawn.find("g[@transform]"))
            assert pictures.setdefault(picture, one.name) == one.name
