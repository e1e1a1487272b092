"""Card text that the tutor doesn't know: on the board, on the card's page, and in the report."""

import json

import pytest
from click.testing import CliRunner

from tests.cards.invented import aegis
from tests.ui.board.tapping import board_at, buttons, card, shown, state, tap, words
from tests.ui.board.unknown_cards import HUM, SING, unknown_cards  # noqa: F401
from tests.ui.pages.deck.reading import store
from tutor.analysis.opponent import Bot
from tutor.classroom.database import Database
from tutor.classroom.games import Games
from tutor.classroom.roster import Roster
from tutor.classroom.shared_game import SharedGame
from tutor.cli import main
from tutor.language.catalogue import LANGUAGES, say
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Table
from tutor.ui.app import App
from tutor.ui.pages.cards.page import CardsPage
from tutor.ui.pages.classroom.duel import Duel
from tutor.ui.pages.play.coach.panel import Coach
from tutor.ui.stores.starting import start_game

pytestmark = pytest.mark.usefixtures("unknown_cards")
POSITION = """
memory: 5
you: {hand: [BT90-002, ST1-08], battle: [ST1-04, ST1-05]}
opponent: {battle: [ST2-05]}
"""


def asked_about_singing(lang="en"):
    board = board_at(POSITION, lang)
    board.play("play BT90-002")
    board.show_all()
    return board


def answers(board):
    return [one["text"] for one in buttons(board) if one.get("data-action") == "act"]


def own(board, number):
    return next(one for one in board.table.view().sides[0].battle if one.cards[0].number == number)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_board_shows_the_line_and_asks_to_carry_it_out_or_pass_over_it(lang):
    board = asked_about_singing(lang)
    assert SING in words(board.html())
    assert "<b> loudly" not in board.html()
    assert say(lang, "board-dcg-by-hand.how") in words(board.html())
    assert "data-lit" in card(board, "BT90-002")
    assert answers(board) == [say(lang, "board-dcg-do.pass-over")]
    tap(board, *answers(board))
    board.show_all()
    assert board.asking.kind == "main"


def test_a_line_is_carried_out_by_tapping_and_then_is_done():
    board = asked_about_singing()
    for taps in (
        ("ST2-05", "Delete"),
        ("ST1-04", "<Blocker>"),
        ("ST1-08", "Digivolve into it", "ST1-05", "Done"),
        ("ST1-08", "Place it under", "ST1-04", "Done"),
    ):
        tap(board, *taps)
        board.show_all()
    assert board.table.view().sides[1].battle == ()
    assert [one.number for one in own(board, "ST1-04").cards] == ["ST1-04", "ST1-08", "ST1-05"]
    assert "Blocker" in [one.keyword.name for one in own(board, "ST1-04").keywords]
    assert answers(board) == ["Done"]


def test_an_unknown_line_that_a_known_one_activates_is_asked_about():
    security = "[Security] Activate this card's [Main] effect."
    option = {"kinds": ["Option"], "level": None, "dp": None, "evoCosts": []}
    store(aegis("BT90-004", effectText="[Main] Sing.", securityEffectText=security, **option))
    board = board_at("active: opponent\nyou: {security: [BT90-004]}\nopponent: {battle: [ST1-04]}")
    board.play("attack ST1-04 -> player")
    board.show_all()
    assert board.asking.kind == "by-hand"
    assert "[Main] Sing." in words(board.html())


def test_the_tip_does_not_offer_to_pass_over_a_line_that_it_cannot_read():
    coach = Coach(asked_about_singing(), Bot())
    coach.act("tip")
    assert "by hand" in words(coach.html())
    assert "follow" not in [one["data-action"] for one in buttons(coach)]
    assert not any("data-hinted" in one for one in buttons(coach.board))


def test_the_computers_unknown_line_is_put_to_the_learner():
    app, position = App(), "active: opponent\nmemory: -5\nopponent: {hand: [BT90-002]}"
    table = Table.load(position, "en", installed_kinds())
    table.do("play BT90-002")
    start_game(app, table, "real")
    board = app.page.game.board
    board.show_all()
    assert (state(board), board.asking.player) == ("asking", 1)
    tap(board, "BT90-002")
    assert any("for your opponent" in one for one in answers(board))


def paired(folder, position, *nicknames):
    """Each learner's seat, just after BT90-002 was played."""
    db = Database(folder / "class.sqlite")
    learners = [Roster(db).join(name, name) for name in nicknames]
    Games(db).pair(*[*learners, None][:2], ("ST1", "ST2"))
    pairing = Games(db).of_learner(learners[0])
    stored = f"version: {installed_kinds().named('dcg').save_version}\nexact: true\n{position}"
    db.run("INSERT INTO checkpoints VALUES (?, 0, ?)", pairing.id, stored)
    assert SharedGame(db, pairing, learners[0], installed_kinds()).submit("play BT90-002")
    return [
        Duel(App(), SharedGame(db, pairing, one, installed_kinds()), ("Mia", "Tom"))
        for one in learners
    ]


def test_in_a_paired_game_the_owner_carries_it_out_and_the_partner_follows(tmp_path):
    mia, tom = paired(tmp_path, POSITION, "Mia", "Tom")
    assert (state(mia.board), state(tom.board)) == ("asking", "waiting")
    tap(mia.board, "ST2-05")
    assert SING in words(mia.board.html())
    tap(mia.board, "Delete")
    tom.follow()
    assert tom.game.table.view().sides[1].battle == ()


def test_in_a_class_too_the_learner_answers_for_the_computer(tmp_path):
    (mia,) = paired(tmp_path, "active: opponent\nmemory: -5\nopponent: {hand: [BT90-002]}", "Mia")
    assert (state(mia.board), mia.board.asking.player) == ("asking", 1)
    tap(mia.board, "Pass over it")
    assert mia.game.moves_known == 2


def test_a_move_that_unknown_text_may_allow_is_not_called_forbidden():
    board = board_at("memory: 5\nyou: {hand: [BT90-003], battle: [ST1-10]}")
    tap(board, "BT90-003", "The tutor can't tell")
    assert "can't tell whether this is allowed" in words(shown(board))
    assert "Not allowed" not in shown(board)


def test_a_piece_shows_the_unknown_line_that_it_inherits():
    board = board_at("you: {battle: [ST1-07/BT90-001]}")
    assert "dt-dcg-manual" in shown(board)
    tap(board, "ST1-07")
    assert f"not automated: {HUM}" in words(shown(board))
    assert "no inherited effect" not in shown(board)


def test_a_damaged_card_is_not_said_to_pass_on_nothing():
    board = board_at("you: {battle: [ST1-07/BT15-900, ST1-08/ST1-04]}")
    tap(board, "ST1-07")
    assert "may have lost keywords" in shown(board)
    assert "no inherited effect" not in shown(board)
    tap(board, "ST1-08")
    assert "no inherited effect" in shown(board)


def test_a_cards_page_says_of_each_line_whether_it_is_automated():
    page = CardsPage(App())
    page.open({"card": "BT90-002"})
    text = words(page.html())
    assert "partly automated" in text
    assert "automated <Blocker>" in text
    assert f"you carry this out by hand {SING}" in text
    page.open({"card": "BT15-900"})
    assert "may have lost keywords" in page.html()


def test_the_coverage_report_goes_line_by_line():
    def report(*flags):
        return CliRunner().invoke(main, ["cards", "coverage", "--lang", "en", *flags]).output

    lines = json.loads(report("--lines", "--json"))["lines"]
    assert (lines["BT90-002"]["automated"], lines["BT90-002"]["unknown"]) == (["<Blocker>"], [SING])
    assert lines["BT15-900"]["damage"] == ["keywords-lost"]
    assert f"  not automated: {SING}\n" in report("--lines")
    assert f"Unknown lines: {sum(len(one['unknown']) for one in lines.values())}." in report()
