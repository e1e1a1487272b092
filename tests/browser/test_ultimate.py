"""Ultimate Battle in a real browser."""

import re

from playwright.sync_api import expect

from tests.browser.hands import HURRY, Drags, Taps, load, play_to_the_end
from tests.browser.test_play import SMALLEST_TEXT, overlap
from tutor.ultimate.notation.collection import EXAMPLE

FULL_TABLE = """
game: ultimate-battle
phase: evolution
first: opponent
active: you
you:
  boxes: [St-4/St-3, St-1, St-5]
  plans: [[], [St-2, Bo-1], [St-6]]
  hand: [St-7, St-6, Bo-1, St-59, St-60, St-53]
  slots: [St-50, P-UB-10, P-UB-07]
  support: P-UB-06
opponent: {boxes: [St-9, St-8/St-7, St-1], hand: [St-61], slots: [P-UB-07], support: P-UB-06}
"""
# The other hand is only a pile with a number. A low display's target is its ::before.
TOO_SMALL = """() => {
  const small = (selector, least, size) => [...document.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility() && Math.round(size(node)) < least)
    .map((node) => `${node.dataset.in ?? node.dataset.tap}: ${size(node)}`);
  const reach = (node) => parseFloat(getComputedStyle(node, "::before").height) || 0;
  return [
    ...small(".dt-card[data-in]:not([data-in='1.hand'])", 56, (node) => node.offsetWidth),
    ...small(".dt-ub button:not([inert])", 44,
      (node) => Math.min(node.offsetWidth, Math.max(node.offsetHeight, reach(node)))),
  ];
}"""

IN_THEIR_BOXES = """() => [...document.querySelectorAll(".dt-card[data-number][data-in*=boxes]")]
  .every((card) => {
    const place = document.querySelector(`[data-place="${card.dataset.in}"]`);
    return Math.abs(card.getBoundingClientRect().y - place.getBoundingClientRect().y) < 6;
  })"""


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def test_from_a_card_in_hand_to_a_finished_lesson_on_a_phone(open_app):
    page = open_app(width=390, lang="de")
    expect(page.locator(".dt-which-card svg")).to_have_count(2)
    page.get_by_label("Nummer deiner Karte").fill("Bo-12")
    page.locator(".dt-which-game[data-found]").get_by_role("link", name="Lernen").tap()
    for name in ("Gegner: LP-Anzeige", "Du: Net Ocean", "Gegner, Box 3", "Digitationsphase"):
        expect(page.locator(".dt-lesson-note")).to_have_attribute("data-status", "open")
        press(page, name)
        press(page, "Nächste Aufgabe")
    press(page, "Zug beenden")
    press(page, "Lektion abschließen")
    expect(page.get_by_role("heading", name="Lektion geschafft!")).to_be_visible()


def assert_readable(page, *places):
    for place in places:
        page.locator(f'.dt-card[data-in="{place}"]').first.wait_for()
    page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
    assert page.evaluate(TOO_SMALL) == []
    assert page.evaluate(SMALLEST_TEXT) >= 12


def test_on_a_small_phone_every_card_and_target_is_large_enough(open_app):
    page = open_app("?page=play", width=360, lang="de")
    page.set_viewport_size({"width": 360, "height": 640})
    page.add_init_script(HURRY)
    page.reload()
    load(page, FULL_TABLE)
    assert_readable(page, "0.plans.2", "0.slots.2", "0.support", "1.slots.0", "1.support")
    page.locator("[data-verb=evolve]").first.tap()
    page.locator("[data-state=asking] [data-number=St-2][data-in='0.boxes.2']").wait_for()
    while not page.locator(".dt-ub-growing").count():
        page.keyboard.press("ArrowLeft")
    assert_readable(page, "0.growing")
    field, evolving = page.locator(".dt-ub-growing"), page.locator("[data-place='0.boxes.2']")
    assert not overlap(field, evolving)
    page.locator(".dt-board-play").tap()
    page.locator("[data-verb=done]").tap()
    page.locator("[data-action=anyway]").tap()
    page.locator("[data-state=steps]:not([data-running]) .dt-ub-fighting").wait_for()
    assert_readable(page)

    # Lessons leave the table least room: a long note with a hint, over a hand and a slot.
    for lesson, place in (("ub-options&lang=de", "0.slots.0"), ("ub-evolution&lang=en", "0.hand")):
        page.goto(f"{page.url.partition('?')[0]}?lesson={lesson}")
        assert_readable(page, place)
        page.locator(".dt-lesson-note [data-action=hint]").tap()
        page.locator(".dt-lesson-hint").wait_for()
        assert_readable(page)


def test_after_a_drop_each_card_lies_in_its_box(open_app):
    page = open_app("?page=play", width=360, lang="de")
    page.set_viewport_size({"width": 360, "height": 640})
    load(page, "{game: ultimate-battle, you: {boxes: [null, St-1, null], hand: [St-3, St-2]}}")
    hand = Drags(page)
    hand.lift(page.locator(".dt-card[data-number=St-3][data-drags]"))
    hand.put(page.locator(".dt-ub-box[data-tap='0.boxes.1']"))
    page.locator("[data-state=asking] .dt-card[data-in='0.boxes.1']").wait_for()
    page.wait_for_function(IN_THEIR_BOXES)


def test_two_people_play_a_whole_game_with_their_own_cards(open_app):
    page = open_app("?page=play&deck=UB", has_touch=True)
    page.get_by_text("Play with your own cards").click()
    page.locator('input[data-action="cards"]').set_input_files(EXAMPLE)
    expect(page.get_by_text('The deck "Muffin" is legal')).to_be_visible()
    page.get_by_role("spinbutton").fill("10")
    expect(page.get_by_role("button", name="200")).to_have_attribute("aria-pressed", "false")
    press(page, "A friend at this screen")
    press(page, "Start the game")
    press(page, "I am Player 1")
    page.locator('[data-number="My-1"]').click()
    press(page, "Done")
    press(page, "I am Player 2")
    expect(page.locator('.dt-board-tray [data-number="St-18"]')).to_be_visible()
    expect(page.locator(".dt-board")).not_to_contain_text("Muffinmon")
    page.add_init_script(HURRY)
    page.reload()
    play_to_the_end(Taps(page))
    expect(page.locator(".dt-board-end h2")).to_contain_text(re.compile("wins|draw"))


WATCH_THE_FORM = """() => {
  window.strays = 0;
  const look = () => { window.strays += !!document.querySelector(".dt-play .dt-board"); };
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
}"""


def test_the_last_board_does_not_flash_in_the_form_for_a_new_game(open_app):
    page = open_app("?page=play", width=360)
    load(page, FULL_TABLE)
    page.evaluate(WATCH_THE_FORM)
    page.locator(".dt-board-menu").tap()
    page.get_by_role("link", name="New game").tap()
    page.locator(".dt-play > .dt-slot .dt-panel:not([inert] *)").first.wait_for()
    assert page.evaluate("window.strays") == 0
