"""Why, and why not, on a phone."""

from playwright.sync_api import expect

from tutor.scenarios import links

DISPUTE = """
you: {battle: [ST3-05/ST1-01]}
opponent: {security: [ST1-02, ST1-02]}
moves: [attack ST3-05 -> player]
"""
ULTIMATE = """
game: ultimate-battle
phase: evolution
you: {boxes: [null, St-2/St-1, null]}
opponent: {boxes: [null, St-10/St-9, null]}
"""


def test_a_tap_on_a_card_says_why_its_effect_did_not_trigger(open_app):
    page = open_app("?s=" + links.encode(DISPUTE), width=360)
    page.locator(".dt-board [data-number=ST3-05]").click()
    page.get_by_role("button", name="What works?").click()
    answer = page.get_by_role("dialog", name="What works on Angemon?")
    expect(answer).to_contain_text("Angemon is on top")
    answer.get_by_role("button", name="CR 15-3-1").click()
    expect(page.get_by_role("dialog", name="CR 15-3-1")).to_be_visible()


def test_ultimate_battle_says_why_guard_works(open_app):
    page = open_app("?lang=de&s=" + links.encode(ULTIMATE), width=360)
    page.locator(".dt-board [data-number=St-2]").first.click()
    page.get_by_role("button", name="Karte lesen").click()
    page.get_by_role("button", name="Was wirkt?").click()
    answer = page.get_by_role("dialog", name="Was wirkt bei Greymon?")
    expect(answer).to_contain_text("Guard wirkt nur mit C gegen A")
