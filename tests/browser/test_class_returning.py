"""A class's pages in Chromium: failed loads, replaced tabs, links, and late arrivals."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.servers import free_port, wait_until
from tests.classroom.client import running_class
from tests.ui.board.tapping import POSITION
from tutor.classroom.database import Database
from tutor.classroom.network import join_addresses
from tutor.classroom.stages import Stages
from tutor.scenarios.links import encode

DESK = ".dt-class-desk"
KEEP_COPIES = """addEventListener("copy", () => (window.copied = document.activeElement.value))"""


@pytest.fixture(scope="module")
def room(browser, tmp_path_factory):
    with running_class(tmp_path_factory.mktemp("class")) as server:
        yield server


def test_the_loading_desk_outlives_a_restart(open_page, problems, tmp_path):
    port, held = free_port(), []
    with running_class(tmp_path, port=port) as server:
        desk = open_page(server.url)
        desk.locator(DESK).wait_for()
        desk.route("**/labextensions/**", lambda route: held.append(route))
        with desk.expect_request("**/labextensions/**"):
            desk.reload(wait_until="commit")
        expect(desk.locator("#loading")).to_be_visible()
    for route in held:
        route.abort()
    desk.unroute_all()
    with running_class(tmp_path, port=port):
        desk.locator(DESK).wait_for()
        assert desk.evaluate("history.state") is None
        desk.goto("about:blank")
    problems.clear()


def test_a_desk_that_hangs_for_no_known_reason_tries_again(room, open_page, problems):
    desk = open_page(room.url, fake_clock=True)
    desk.locator(DESK).wait_for()
    held = []
    desk.route("**/labextensions/**", lambda route: held.append(route), times=1)
    with desk.expect_request("**/labextensions/**"):
        desk.reload(wait_until="commit")
    loads = []
    desk.on("request", lambda request: request.is_navigation_request() and loads.append(request))

    def has_reloaded():
        desk.clock.fast_forward("00:31")
        desk.wait_for_timeout(500)
        return loads

    wait_until(has_reloaded)
    desk.locator(DESK).wait_for()
    held[0].abort()
    problems.clear()


def test_a_replaced_tab_says_so_without_waiting_for_a_timer(room, open_page, problems):
    address = room.url.replace("127.0.0.1", PLAIN_HOST).partition("?")[0]
    first = open_page(address, width=360)
    first.context.add_init_script("window.setInterval = () => 0")
    first.get_by_label("Your nickname").fill("Mia")
    first.get_by_role("button", name="Join").click(no_wait_after=True)
    first.locator(".dt-class-waiting").wait_for()
    second = first.context.new_page()
    second.goto(address)
    second.locator(".dt-class-waiting").wait_for()
    expect(first.get_by_role("dialog")).to_contain_text("open in another tab")
    first.get_by_role("button", name="Carry on here").click(no_wait_after=True)
    expect(second.get_by_role("dialog")).to_contain_text("open in another tab")
    expect(first.get_by_role("heading")).to_have_text("You're in, Mia!")
    assert all("404" in problem for problem in problems)  # Leaving asks to end the ended kernel.
    second.goto("about:blank")
    problems.clear()


def test_links_made_on_the_desk_lead_to_the_classs_address(room, open_page):
    own = room.url.partition("?")[0]
    if not (addresses := join_addresses(own)):
        pytest.skip("This computer is on no network.")
    desk = open_page(room.url)
    desk.locator(DESK).wait_for()
    desk.goto(f"{own}?s={encode(POSITION)}")
    desk.locator("[data-share]:visible").first.click()
    expect(desk.locator("[data-link]")).to_have_value(re.compile(re.escape(f"{addresses[0]}?s=")))
    desk.goto(f"{own}?rule=CR+11-2-5")
    desk.evaluate(KEEP_COPIES)
    desk.locator("[data-copy]").click()
    assert desk.evaluate("window.copied").startswith(f"{addresses[0]}?rule=")


@pytest.fixture
def stages(room):
    stages = Stages(Database(room.log_file.parent / "home" / "class.sqlite"))
    yield stages
    stages.begin("lobby")


def test_a_late_phone_gets_the_whole_screen_and_not_the_dp_asked_for(room, stages, open_page):
    stages.lead("digivolving", 1)
    phone = open_page(room.url.partition("?")[0], width=360)
    phone.get_by_label("Your nickname").fill("Eva")
    phone.get_by_role("button", name="Join").click(no_wait_after=True)
    greymon = phone.locator(".dt-card[data-number=ST1-07]")
    expect(greymon.locator(".dt-face-dp")).to_be_visible()
    expect(greymon.locator(".dt-dcg-dp")).to_be_hidden()
    greymon.tap()
    expect(phone.locator(".dt-board-details")).to_be_visible()
    expect(phone.locator(".dt-dcg-sum")).to_be_hidden()
    expect(phone.locator(".dt-header")).to_be_hidden()
    assert phone.evaluate("document.documentElement.scrollHeight <= innerHeight")
    phone.get_by_role("button", name="Deutsch").tap()
    expect(phone.locator(".dt-class-saved")).to_contain_text("Antwort")
    stages.reveal(stages.current().id)
    expect(greymon.locator(".dt-dcg-dp")).to_be_visible()
    phone.goto("about:blank")


def test_a_card_can_be_read_on_the_desk(room, stages, open_page):
    stages.lead("digivolving", 1)
    desk = open_page(room.url)
    desk.locator(".dt-card[data-number=ST1-07]").click()
    expect(desk.locator(".dt-board-details h3").first).to_be_in_viewport(ratio=1)
    desk.goto("about:blank")
