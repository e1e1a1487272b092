"""The desk and the phones, with no browser."""

import socket
import time

import pytest
from click.testing import CliRunner
from markupsafe import escape

from tests.ui.board.tapping import POSITION, buttons, click, tap, words
from tutor.classroom import network
from tutor.classroom.answers import STUCK_SECONDS, Answers
from tutor.classroom.games import Games
from tutor.classroom.plans import plans
from tutor.cli import main
from tutor.core.errors import InputError
from tutor.hosts.launch import LOOPBACK_VARIABLE
from tutor.language.catalogue import LANGUAGES
from tutor.learn.course import course
from tutor.scenarios.links import encode
from tutor.ui.pages.classroom.page import ClassroomPage


def look(*pages):
    for page in pages:
        page.look()


def press(desk, action, value=""):
    desk.inside.note.act(action, value)
    desk.look()


def submit(board, text):
    if board.options.allows(text):
        board.play(text)


def states(desk):
    desk.look()
    return {seat.learner.nickname: seat.state for seat in desk.context()["room"].seats}


def first_with(lesson, kind):
    return next(n for n, one in enumerate(course().lesson(lesson).screens) if getattr(one, kind))


def ask(desk, lesson="memory"):
    desk.stages.lead(lesson, first_with(lesson, "question"))
    desk.look()
    return desk.inside.screen.question


@pytest.mark.parametrize(("options", "host"), [(["--class"], "0.0.0.0"), ([], "127.0.0.1")])
def test_only_a_class_asks_to_listen_on_every_network(monkeypatch, options, host):
    asked = []

    def refuse(address, **_):
        asked.append(address)
        raise OSError

    monkeypatch.delenv(LOOPBACK_VARIABLE, raising=False)
    monkeypatch.setattr(socket, "create_server", refuse)
    assert CliRunner().invoke(main, ["serve", *options]).exit_code == 1
    assert asked == [(host, 8866)]


def test_the_phones_get_the_laptops_address_or_the_proxys(monkeypatch):
    monkeypatch.setattr(network, "local_hosts", lambda: ["192.0.2.7"])
    for own in ("127.0.0.1", "127.0.1.1", "[::1]", "0.0.0.0", "localhost", "tutor.localhost"):
        assert network.join_addresses(f"http://{own}:8866/") == ["http://192.0.2.7:8866/"]
    assert network.join_addresses("https://shop.test/tutor/") == ["https://shop.test/tutor/"]


def test_a_question_from_the_vote_to_the_engines_steps(desk, phone, db):
    question = ask(desk)
    mia, tom, eva = phone("Mia"), phone("Tom"), phone("Eva")
    wrong = str(1 - min(question.right, 1))
    mia.inside.note.act("vote", wrong)
    mia.inside.note.act("vote", str(question.right))
    tom.inside.note.act("vote", wrong)
    assert states(desk) == {"Mia": "answered", "Tom": "answered", "Eva": "thinking"}
    assert "2 of 3 have answered" in words(desk.inside.note.html())
    assert question.rule not in desk.html()
    assert "Saved" in phone("Tom").inside.note.html()

    press(desk, "reveal")
    eva.inside.note.act("vote", str(question.right))  # Her phone hasn't heard of the reveal yet.
    assert states(desk) == {"Mia": "right", "Tom": "wrong", "Eva": "ready"}
    assert f"{question.rule} · 1 of 2 wrong" in desk.html()

    press(desk, "play")
    desk.inside.board.act("last")
    look(desk, mia, tom)
    assert "Not quite" in tom.inside.note.html()
    for page in (mia, phone("Eva")):
        assert page.inside.board.playback.shown == len(question.after.steps)

    press(desk, "next")
    press(desk, "previous")
    assert states(desk)["Tom"] == "wrong"
    press(desk, "again")
    assert states(desk)["Tom"] == "thinking"
    assert len(Answers(db).all()) == 2


def test_the_projector_shows_no_tally_before_the_reveal(desk, phone):
    ask(desk)
    phone("Mia").inside.note.act("vote", "0")
    desk.look()
    assert "--share:100%" in desk.inside.note.html()
    desk.open({"view": "projector"})
    assert "--share:100%" not in desk.inside.note.html()


def test_playing_a_fight_out_rests_at_the_answer(desk):
    question = ask(desk, "ub-fights")
    press(desk, "reveal")
    stops_at = desk.inside.board.options.stops_at
    assert [step for step in desk.inside.board.table.match.steps if stops_at(step)] == [
        question.why
    ]


def test_a_pairs_menu_leads_to_the_rules_and_is_shut_on_the_way_back(desk, phone):
    mia, _ = phone("Mia"), phone("Tom")
    desk.act("games")
    desk.act("pair-all")
    mia.look()
    board = mia.inside.board
    board.act("open", "menu")
    assert "?page=rules" in board.options.menu.html()
    assert "<dialog" in board.html()
    mia.open({})
    assert "<dialog" not in board.html()


def test_a_question_on_a_graph_shows_it_and_lights_the_answer_only_at_the_reveal(desk, phone):
    mia = phone("Mia")
    desk.stages.lead("turn", len(course().lesson("turn").screens) - 1)
    look(desk, mia)
    assert 'data-node="draw" class="node now"' in mia.inside.html()
    press(desk, "reveal")
    mia.look()
    assert 'data-node="breeding" class="node now"' in mia.inside.html()


@pytest.mark.parametrize("lesson", ["table", "setup", "ub-setup"])
def test_every_kind_of_screen_can_be_led_to_the_end(desk, phone, lesson):
    mia = phone("Mia")
    desk.act("lesson", lesson)
    for screen in course().lesson(lesson).screens:
        mia.look()
        assert screen.say.text("en")[:12] in words(mia.inside.note.html())
        press(desk, "reveal")
        press(desk, "play")
        assert desk.inside.note.html() and desk.inside.board.html()
        press(desk, "next")
    assert desk.stage.kind == "lobby"


def test_a_led_task_stays_solved_after_a_reload(desk, phone):
    desk.stages.lead("memory", first_with("memory", "task"))
    mia = phone("Mia")
    assert states(desk) == {"Mia": "working"}
    for move in mia.inside.run.screen.route:
        mia.inside.board.play(move)
        mia.inside.board.show_all()
    assert phone("Mia").inside.run.status == "right"
    assert states(desk) == {"Mia": "finished"}


def test_working_alone_keeps_each_place_and_shows_who_is_stuck(desk, phone, db, monkeypatch):
    desk.act("alone", "memory")
    mia, tom = phone("Mia"), phone("Tom")
    for _ in range(2):
        tom.inside.screen.note.act("hint")
    number = first_with("memory", "question")
    mia.inside.go_to(number)
    question = mia.inside.run.screen.question
    wrong = 1 - min(question.right, 1)
    mia.inside.screen.note.act("answer", str(wrong))
    assert list(states(desk).items()) == [("Tom", "stuck"), ("Mia", "working")]

    desk.act("lobby")
    desk.act("alone", "memory")
    back = phone("Mia").inside
    assert (back.run.number, back.run.chosen) == (number, wrong)
    back.screen.note.act("retry")
    back.screen.note.act("answer", str(question.right))
    assert [(one.rule, one.is_right) for one in Answers(db).all()] == [(question.rule, False)]

    back.screen.note.act("go-on")
    later = time.time() + STUCK_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert states(desk)["Mia"] == "stuck"


def test_the_room_follows_a_position_but_not_the_making_of_a_question(desk, phone):
    desk.act("link", link=f"http://elsewhere.test/?s={encode(POSITION)}")
    mia, board = phone("Mia"), desk.inside.board
    tap(board, "ST1-03", "Play")
    board.show_all()
    look(desk, mia)
    assert mia.inside.board.playback.view().memory == 0

    press(desk, "draft")
    tap(board, "ST1-08", "Play")
    look(desk, mia)
    assert mia.inside.board.table.match.state.memory == 0
    offered = next(one for one in buttons(desk.inside.note) if one.get("data-ask") == "memory")
    click(desk.inside.note, offered)
    mia.look()
    question = mia.inside.screen.question
    assert "Garudamon" in mia.inside.note.html()
    assert question.option_texts("en") == desk.inside.screen.question.option_texts("en")
    assert "6" in question.option_texts("en")[question.right]

    press(desk, "reveal")
    press(desk, "next")
    assert desk.inside.board.table.match.state.active == 1


def test_a_forbidden_move_makes_a_question_too(desk):
    desk.act("file", "a.yaml", POSITION.replace("memory: 3", "memory: 0").encode())
    press(desk, "draft")
    board = desk.inside.board
    tap(board, "ST1-03")
    click(board, next(one for one in buttons(board) if "data-refused" in one))
    press(desk, "ask", "0")
    question = desk.inside.screen.question
    assert question.option_texts("en")[question.right] == "No"


def test_the_sandbox_can_send_its_position_to_the_room(desk, phone):
    desk.open({"page": "classroom", "s": encode(POSITION)})
    assert "Greymon" in phone("Mia").inside.board.html()


def test_a_share_link_opens_on_a_phone_unless_the_room_is_led(desk, phone):
    mia, link = phone("Mia"), {"wanted": "sandbox", "s": encode(POSITION)}
    mia.open(link)
    assert "Greymon" in mia.inside.html()
    mia.open({})
    assert mia.inside is None
    mia.open(link)
    ask(desk)
    mia.open(link)
    assert mia.inside.screen.question


def test_a_damaged_position_changes_nothing(desk):
    desk.act("lesson", "memory")
    with pytest.raises(InputError):
        desk.act("link", link="?s=1.abc")
    with pytest.raises(InputError):
        desk.act("file", "a.yaml", b"you: {hand: [nonsense]}")
    assert desk.stages.current().lesson == "memory"


@pytest.mark.parametrize("game", ["dcg", "ultimate-battle"])
def test_two_phones_play_one_game_and_the_third_gets_the_computer(desk, phone, db, game):
    phones = [phone(name) for name in ("Mia", "Tom", "Eva")]
    desk.act("games")
    desk.act("game", game)
    desk.act("pair-all")
    for _ in range(15):
        for page in phones:
            page.look()
            board = page.inside.board
            board.show_all()
            if board.asking:
                submit(board, board.table.legal_moves[-1])
    look(*phones)
    pair = [page for page in phones if page.inside.game.pairing.second]
    tables = [page.inside.board.table for page in pair]
    assert sorted(table.viewer for table in tables) == [0, 1]
    assert tables[0].save() == tables[1].save()
    for page in phones:
        assert page.inside.game.moves_known >= 10
        assert phone(page.nickname).inside.board.table.save() == page.inside.board.table.save()

    for page in pair:
        page.inside.board.act("concede")
    loser = pair[0].inside
    assert Games(db).of_learner(pair[1].learner).winner == 1 - loser.game.seat
    assert f"{pair[1].nickname} has won" in desk.html()
    assert pair[1].inside.board.table.match.state.winner == 1 - loser.game.seat


def test_no_tap_shows_the_other_hand_in_ultimate_battle(desk, phone, db):
    Games(db).pair(phone("Mia").learner, phone("Tom").learner, ("UB", "UB"))
    db.run("UPDATE games SET seed = 7")
    desk.act("games")
    mia, tom = phone("Mia"), phone("Tom")
    for page in (mia, tom) * 2:
        page.look()
        page.inside.board.show_all()
        if page.inside.board.asking and page.inside.board.asking.pick:
            submit(page.inside.board, page.inside.board.table.legal_moves[0])

    def names_seen(page):
        page.look()
        page.inside.board.show_all()
        return page.inside.board.html()

    theirs = {card.name for card in tom.inside.board.table.view().sides[1].hand}
    own_view = repr(mia.inside.board.table.view())
    hidden = {name for name in theirs if name not in own_view}
    by_mia, by_tom = names_seen(mia), names_seen(tom)
    assert hidden and all(escape(name) in by_tom for name in hidden)
    assert not [name for name in hidden if escape(name) in by_mia]


def test_nobody_plays_two_games_at_once(desk, phone):
    mia, tom = phone("Mia"), phone("Tom")
    desk.act("games")
    desk.act("pair", first=str(mia.learner), second=str(tom.learner))
    with pytest.raises(InputError):
        desk.act("pair", first=str(tom.learner), second="0")
    desk.act("dialog", "call-off", about="1")
    desk.act("call-off")
    desk.act("pair", first=str(tom.learner), second="0")
    look(mia, tom)
    assert (mia.inside, tom.inside.board.names) == (None, ("Tom", "Computer"))


def test_the_plans_last_15_45_and_90_minutes_in_both_languages():
    assert [plan.minutes for plan in plans().values()] == [15, 45, 90]
    for plan in plans().values():
        for prose in (plan.title, plan.aim, *(step.advice for step in plan.steps)):
            assert set(prose.texts) == set(LANGUAGES)
        page = ClassroomPage(lang="de")
        page.open({"plan": plan.id})
        assert f"–{plan.minutes}</th>" in page.html()


@pytest.mark.parametrize("name", plans())
def test_every_part_of_a_plan_opens(desk, phone, name):
    mia = phone("Mia")
    for number, step in enumerate(plans()[name].steps):
        desk.act("plan", name, step=str(number))
        mia.look()
        assert (mia.stage.kind, mia.stage.lesson) == (step.kind, step.lesson)
        assert (mia.inside is not None) == bool(step.lesson)
        assert step.advice.text("en")[:15] in words(desk.html())


def test_the_end_of_a_lesson_leads_on_in_the_plan(desk):
    desk.act("plan", "taster", step="1")
    for _ in course().lesson("table").screens:
        press(desk, "next")
    assert (desk.stage.lesson, desk.stage.screen) == ("memory", 0)
