"""A try shows before Python has answered, and Python has the last word."""

from playwright.sync_api import expect

from tests.browser.hands import load, middle
from tests.ui.board.tapping import POSITION

# While `held` is a list, what the browser says waits in it.
SLOW_LINE = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  if (globalThis.held) held.push(() => send.call(this, data));
  else send.call(this, data);
};
globalThis.release = () => { const all = held; held = null; for (const one of all) one(); };"""
LIES_AT = """([selector, { x, y }]) => {
  const box = document.querySelector(selector).getBoundingClientRect();
  return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2;
}"""


def test_a_refusal_and_a_card_s_flight_need_no_answer(open_app):
    page = open_app("?page=play", reduced_motion="no-preference")
    page.add_init_script(SLOW_LINE)
    page.reload()
    load(page, POSITION.replace("ST1-16]", "ST1-10]") + "moves: [play ST1-03]")
    page.keyboard.press("ArrowLeft")  # Nothing on the board has the focus yet.
    expect(page.locator(".dt-board")).to_have_attribute("data-state", "steps")
    page.keyboard.press("ArrowRight")
    page.evaluate("globalThis.held = []")
    page.click("[data-number=ST1-07]")
    page.click("[data-number=ST2-03]")
    expect(page.locator(".dt-board-refused")).to_contain_text("CR 11-2-7-1")

    hand_card, piece = "[data-number=ST1-08]", "[data-number=ST1-07]"
    home, target = (middle(page.locator(one)) for one in (hand_card, piece))
    page.click(hand_card)
    page.click(piece)
    page.wait_for_function(LIES_AT, arg=[hand_card, target])
    expect(page.locator(hand_card)).to_have_attribute("data-in", "0.hand")
    page.evaluate("release()")
    expect(page.locator(hand_card)).to_have_attribute("data-in", "0.battle")

    page.click(".dt-board-undo")
    page.wait_for_function(LIES_AT, arg=[hand_card, home])
    costly = "[data-number=ST1-10]"
    home = middle(page.locator(costly))
    page.click(costly)
    page.click("[data-verb=play]")
    expect(page.locator("[data-action=anyway]")).to_be_visible()  # The coach holds it back.
    page.wait_for_function(LIES_AT, arg=[costly, home])
    expect(page.locator(".dt-board[data-sent]")).to_have_count(0)
