"""A teacher and three learners in Chromium, over plain HTTP, and a server that is killed."""

from contextlib import ExitStack

import psutil
from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.servers import PATIENCE_SECONDS, free_port
from tests.classroom.client import running_class

NICKNAMES = ("Mia", "<b>Tom</b>", "=1+1")
KEEP_SOCKET = """window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); window.socket = this; }
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def hand(phone):
    return phone.locator("[data-in$=hand][data-number]").evaluate_all(
        "cards => cards.map(card => card.dataset.number)"
    )


def show_all(phone):
    expect(phone.locator(".dt-board")).not_to_have_attribute("data-state", "steps")


def test_a_class_outlives_its_server(open_page, problems, tmp_path):
    port = free_port()
    with ExitStack() as servers:
        server = servers.enter_context(running_class(tmp_path, port=port))
        link = server.url.replace("127.0.0.1", PLAIN_HOST)
        address = link.partition("?")[0]
        teacher = open_page(link)
        phones = mia, tom, _ = [open_page(address, width=390) for _ in NICKNAMES]
        for phone, nickname in zip(phones, NICKNAMES, strict=True):
            phone.get_by_label("Your nickname").fill(nickname)
            phone.get_by_role("button", name="Join").click(no_wait_after=True)
        for phone, nickname in zip(phones, NICKNAMES, strict=True):
            expect(phone.get_by_role("heading")).to_have_text(f"You're in, {nickname}!")
        assert "teacher=" not in teacher.url
        assert not mia.evaluate("isSecureContext")

        def kill_and_restart():
            nonlocal server
            assert not problems
            pages, kernels = (teacher, *phones), server.kernels()
            for page in pages:
                page.evaluate("window.isOld = true")
            server.process.kill()
            server.process.wait()
            server = servers.enter_context(running_class(tmp_path, port=port))
            assert server.url.replace("127.0.0.1", PLAIN_HOST) == link
            for page in pages:  # Nobody presses anything.
                page.wait_for_function("!window.isOld && document.querySelector('main .dt-panel')")
            assert not any(is_alive(kernel) for kernel in kernels)
            problems.clear()

        press(teacher, "Lead a lesson")
        teacher.locator("[data-action=lesson][data-value=decks]").click()
        for phone, option in ((mia, 0), (tom, 1)):
            phone.locator("[data-action=vote]").nth(option).tap()
            expect(phone.locator(".dt-class-saved")).to_contain_text("Saved")
        expect(teacher.locator(".dt-class-count")).to_have_text("2 of 3 have answered")
        press(teacher, "Reveal")
        expect(teacher.locator(".dt-class-weak")).to_contain_text("1 of 2 wrong")
        verdicts = [phone.locator(".dt-lesson-verdict").inner_text() for phone in phones]
        assert sorted(text.split()[0] for text in verdicts) == ["Not", "Right:", "The"]

        press(teacher, "Go on")
        mia.locator("[data-action=vote]").nth(1).tap()
        expect(mia.locator(".dt-class-saved")).to_contain_text("Saved")
        press(teacher, "Play in pairs")
        teacher.get_by_label("Player 2").select_option(label=NICKNAMES[1])
        teacher.get_by_label("Player 1").select_option(label=NICKNAMES[0])
        press(teacher, "Pair these two")
        for phone in (mia, tom):
            show_all(phone)
        first, second = (mia, tom) if mia.locator("[data-verb=keep]").count() else (tom, mia)
        first.locator("[data-verb=keep]").tap()
        expect(teacher.locator(".dt-class-pairs")).to_contain_text("One move so far")
        hands = hand(mia), hand(tom)
        assert [{number[:3] for number in cards} for cards in hands] == [{"ST1"}, {"ST2"}]
        assert "ST2-" not in mia.content() and "ST1-" not in tom.content()

        mia.add_init_script(KEEP_SOCKET)
        kill_and_restart()

        second.locator("[data-verb=keep]").wait_for()
        first.locator(".dt-board").wait_for()
        assert (hand(mia), hand(tom)) == hands
        second.locator("[data-verb=keep]").tap()
        expect(teacher.locator(".dt-class-pairs")).to_contain_text("2 moves so far")
        tom.locator("[data-action=open][data-value=menu]").tap()
        tom.locator("[data-value=concede]").tap()
        tom.locator("[data-action=concede]").tap()
        expect(teacher.locator(".dt-class-pairs")).to_contain_text("Mia has won")
        expect(teacher.locator(".dt-class-seats bdi")).to_have_count(3)

        press(teacher, "Lead a lesson")
        press(teacher, "Start over")
        for phone, verdict in zip(phones, verdicts, strict=True):
            expect(phone.locator(".dt-lesson-verdict")).to_have_text(verdict)
        mia.evaluate("window.socket.onmessage = null")  # She sleeps through the next question.
        press(teacher, "Go on")
        tom.locator("[data-action=vote]").first.wait_for()
        mia.evaluate("window.socket.close(4000)")
        expect(mia.locator("[data-action=vote]").nth(1)).to_have_attribute("aria-pressed", "true")
        with teacher.expect_download(timeout=PATIENCE_SECONDS * 1000) as saved:
            press(teacher, "Answers as CSV")
        assert len(saved.value.path().read_text(encoding="utf-8-sig").splitlines()) == 4
        assert "Traceback" not in server.log()
        for page in (teacher, *phones):
            page.close()  # Before the server stops, or they report the lost connection.


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
