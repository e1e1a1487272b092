"""What a person made outlives a second tab and a dead line, in a real browser."""

from playwright.sync_api import expect

from tests.browser.hands import load
from tests.browser.servers import wait_until
from tests.browser.test_play import SHORT_DECKS

EGG = "[data-in$=breeding][data-number=ST1-01]"
KEPT = "localStorage.getItem('digimon-tutor:play-game')"
# While `deaf` is set, what the kernel says is lost, as on a line that only looks open.
LOSSY_LINE = """
const Real = WebSocket;
globalThis.lost = [];
globalThis.WebSocket = class extends Real {
  constructor(...given) {
    super(...given);
    globalThis.line = this;
    this.addEventListener("message", (event) => {
      if (!globalThis.deaf) return;
      event.stopImmediatePropagation();
      lost.push(event.data.byteLength ? new TextDecoder().decode(event.data) : event.data);
    });
  }
};"""
MISSES_OTHER_TABS = """
for (const type of ["storage", "visibilitychange"]) {
  addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}"""


def press(page, name):
    page.get_by_role("button", name=name).click()


def second_tab(page, script=""):
    other = page.context.new_page()
    other.add_init_script(script)
    other.goto(page.url)
    other.locator(".dt-board").wait_for()
    return other


def test_a_move_whose_reply_was_lost_survives_a_reload(open_app):
    page = open_app("?page=play")
    load(page, SHORT_DECKS)
    page.add_init_script(LOSSY_LINE)
    page.reload()
    page.get_by_role("button", name="Hatch an egg").wait_for()
    kept = page.evaluate(KEPT)
    page.evaluate("globalThis.deaf = true")
    press(page, "Hatch an egg")
    page.wait_for_function("lost.some((text) => text.includes('data-scene'))")
    assert page.evaluate(KEPT) == kept
    page.evaluate("deaf = false; line.close(4000)")
    expect(page.locator(EGG)).to_be_visible()
    wait_until(lambda: page.evaluate(KEPT) != kept)
    page.reload()
    expect(page.locator(EGG)).to_be_visible()


def test_one_tab_follows_and_one_that_missed_the_move_overwrites_nothing(open_app):
    page = open_app("?page=play")
    load(page, SHORT_DECKS)
    following, stale = second_tab(page), second_tab(page, MISSES_OTHER_TABS)
    press(page, "Hatch an egg")
    expect(following.locator(EGG)).to_be_visible()
    kept = page.evaluate(KEPT)
    expect(stale.locator(EGG)).to_be_hidden()
    stale.locator(".dt-board-action:not([data-verb=hatch], [data-refused])").first.click()
    expect(stale.locator(".dt-toast")).to_contain_text("another tab")
    expect(stale.locator(EGG)).to_be_visible()
    assert page.evaluate(KEPT) == kept
