"""The newer ways onto the table on a small phone, and a verdict that waits for the marker."""

from playwright.sync_api import expect

from tests.browser.hands import AWAITS_THE_PLAYER, HURRY, LEGAL, MARK, Drags, Keys, Taps, load
from tests.ui.board.test_dcg_choices import MODERN

NOTE_THE_MARKER_AT_THE_VERDICT = """() => {
  const marker = () => document.querySelector(".dt-dcg-marker");
  addEventListener("transitionrun", ({ target }) => (globalThis.hasMoved ||= target === marker()));
  new MutationObserver(() => {
    if (!document.querySelector(".dt-lesson-note[data-status=right]")) return;
    globalThis.wayMade ??= marker().getAnimations()[0]?.effect.getComputedTiming().progress ?? 1;
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def test_dna_digixros_assembly_link_app_fusion_and_burst(open_app):
    page = open_app("?page=play", width=360, lang="de")
    page.set_viewport_size({"width": 360, "height": 640})
    page.evaluate(f"() => {{ {HURRY} }}")
    load(page, MODERN)
    drags, taps, keys = Drags(page), Taps(page), Keys(page)
    done, landing = page.locator(".dt-board-done"), page.locator("[data-previews] em")

    def card(number, area):
        return page.locator(f"[data-in='0.{area}'][data-number={number}]:not([inert])")

    def button(text):
        return page.locator(LEGAL, has_text=text)

    def finish(use, node, number):
        expect(node).to_be_in_viewport(ratio=0.9)
        page.evaluate(MARK)
        use(node)
        page.wait_for_function(AWAITS_THE_PLAYER)
        expect(card(number, "battle")).to_have_count(1)

    drags.lift(card("ST9-05", "hand"))
    drags.put(card("ST2-05", "battle"))
    expect(button("DNA")).to_have_count(2)
    finish(taps.press, card("ST4-08", "battle"), "ST9-05")
    expect(card("ST4-07", "battle")).to_be_visible()

    card("BT10-063", "hand").focus()
    page.keyboard.press("Enter")
    keys.press(button("DigiXros"))
    expect(card("BT7-057", "hand").first).to_be_focused()
    for material, left in zip(card("BT7-057", "hand").all(), "57", strict=True):
        keys.press(material)
        expect(landing).to_have_text([left])
    finish(keys.press, done, "BT10-063")

    taps.press(card("EX9-047", "hand"))
    taps.press(button("Assembly"))
    expect(page.locator(".dt-board-tray")).to_contain_text("Trash")
    for material in page.locator(".dt-board-candidate").all():
        taps.press(material)
    finish(taps.press, done, "EX9-047")

    taps.press(card("BT21-018", "hand"))
    taps.press(card("P-190", "battle"))
    finish(taps.press, button("App Fusion"), "BT21-018")

    drags.lift(card("BT13-060", "hand"))
    finish(drags.put, card("BT13-100", "battle"), "BT13-060")

    drags.lift(card("P-190", "hand"))
    finish(drags.put, card("BT24-053", "battle"), "BT24-053")
    expect(page.locator("[data-pose=link]")).to_contain_text("Tweetmon")
    expect(page.locator(".dt-dcg-marker")).to_have_text("2")


def test_a_lessons_verdict_waits_for_the_marker(open_app):
    page = open_app("?lesson=memory", reduced_motion="no-preference")
    page.add_style_tag(content=".dt-dcg-marker { transition: translate 3s linear !important; }")
    page.locator(".dt-card[data-ready]").first.click()
    page.evaluate(NOTE_THE_MARKER_AT_THE_VERDICT)
    page.locator(f"{LEGAL}[data-verb=play]").click()
    expect(page.locator(".dt-lesson-note")).to_have_attribute("data-status", "right")
    assert page.evaluate("globalThis.hasMoved && wayMade > 0.9")
