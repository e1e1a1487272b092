import os
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.servers import running_tutor
from tutor.learn.course import course

SAMPLES = Path(__file__).parents[1] / "samples"


def press(page, name):
    page.get_by_role("button", name=name).click()


def at_screen(page, number):
    expect(page.locator(".dt-lesson-note")).to_have_attribute("data-screen", str(number))


def attack_with(page, card):
    page.locator(f'[data-number="{card}"][data-ready]').click()
    page.locator('[data-verb="attack"]:not([data-refused])').click()


WATCH_FOR_A_BLANK = """() => {
  window.blanks = 0;
  const look = () => {
    window.blanks += !document.querySelector(".dt-board .dt-lesson-note");
    requestAnimationFrame(look);
  };
  look();
}"""


def test_between_tasks_nothing_is_blank_and_a_second_tap_answers_nothing(open_app):
    page = open_app("?lesson=decks", width=360)
    page.locator('[data-action="answer"]').first.click()
    page.evaluate(WATCH_FOR_A_BLANK)
    press(page, "Next task")
    at_screen(page, 2)
    expect(page.locator(".dt-slot[inert]")).to_have_count(0)
    assert page.evaluate("window.blanks") == 0
    takes_the_tap = page.locator('[data-action="answer"]').first.evaluate("""(button) => {
      const shield = document.querySelector(".dt-lesson-shield");
      shield.replaceWith(shield.cloneNode());  // As if it had just been drawn.
      const { x, y, width, height } = button.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).className;
    }""")
    assert takes_the_tap == "dt-lesson-shield"


def test_a_busy_page_judges_a_tap_by_when_it_was_made(open_app):
    page = open_app("?lesson=decks", width=360)
    answer = course().lesson("decks").screens[0].question.right
    wrong, right = (page.locator('[data-action="answer"]').nth(n) for n in (answer - 1, answer))
    right.wait_for()
    wrong.evaluate("""async (button) => {
      const shield = document.querySelector(".dt-lesson-shield");
      shield.replaceWith(shield.cloneNode());
      const tap = new MouseEvent("click", { bubbles: true, detail: 1 });
      await document.querySelector(".dt-lesson-shield").getAnimations()[0].finished;
      button.dispatchEvent(tap);
    }""")
    right.tap()
    expect(page.locator(".dt-lesson-note")).to_have_attribute("data-status", "right")


def test_a_double_tap_on_the_target_does_not_hold_the_attack_up(open_app):
    page = open_app("?lesson=table&screen=4", width=360)
    page.locator('[data-number="ST1-05"][data-ready]').tap()
    page.locator('[data-tap="1.security"][data-target]').evaluate("""async (pile) => {
      const taps = [1, 2].map((detail) => new MouseEvent("click", { bubbles: true, detail }));
      pile.dispatchEvent(taps[0]);
      while (pile.closest("[data-state=asking]")) await new Promise(requestAnimationFrame);
      pile.dispatchEvent(taps[1]);
    }""")
    expect(page.locator(".dt-lesson-note")).to_have_attribute("data-status", "right")


def test_a_long_verdict_is_read_without_scrolling_on_a_small_phone_and_a_laptop(open_app):
    page = open_app("?lesson=two-games&screen=10", width=360, lang="de")
    press(page, "Mein Gegner")
    expect(page.locator(".dt-lesson-compare")).to_be_visible()
    for width, height in ((360, 640), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("""() => {
          const words = document.querySelector(".dt-lesson-words");
          return words.scrollHeight - words.clientHeight < 3;
        }""")


def test_a_lesson_is_finished_in_german_on_a_phone_and_the_map_shows_it_in_english(open_app):
    finish_the_first_lesson(open_app("?page=lessons", width=390, lang="de"))


def finish_the_first_lesson(page):
    page.get_by_role("link", name="Der Tisch und das Ziel").click()
    for number, pile in enumerate(("0.deck", "0.eggs", "1.security"), 1):
        at_screen(page, number)
        page.locator(f'[data-tap="{pile}"]').click()
        press(page, "Nächste Aufgabe")
    at_screen(page, 4)
    attack_with(page, "ST1-05")
    press(page, "Nächste Aufgabe")
    at_screen(page, 5)
    page.reload()
    page.locator(".dt-lesson-note").wait_for()
    at_screen(page, 5)
    press(page, "Mein Gegner")
    expect(page.locator(".dt-lesson-note")).to_contain_text("Richtig ist „Noch niemand“")
    expect(page.locator(".dt-header")).to_be_hidden()
    press(page, "Nächste Aufgabe")
    at_screen(page, 6)
    attack_with(page, "ST1-08")
    press(page, "Lektion abschließen")
    expect(page.get_by_role("heading", name="Lektion geschafft!")).to_be_visible()
    page.get_by_role("link", name="Alle Lektionen").click()
    page.locator('.dt-header [data-action="language"][data-value="en"]').click()
    expect(page.get_by_role("link", name="Done: The table and the goal")).to_be_visible()

    upload = page.locator('input[type="file"]')
    upload.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": b"{"})
    expect(page.get_by_text("Your progress stays as it was")).to_be_visible()
    upload.set_input_files(SAMPLES / "progress-v1.json")
    expect(page.get_by_role("link", name="Done: Paying with memory")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Save as a file")
    assert '"lesson":["memory","table"]' in Path(download.value.path()).read_text()


def test_a_teachers_folder_is_on_the_map(open_page, tmp_path):
    shutil.copy(SAMPLES / "lesson-v1.yaml", tmp_path)
    with running_tutor(tmp_path, "--lessons", os.curdir) as server:
        page = open_page(server.url + "?page=lessons")
        page.get_by_role("link", name="Your first battle").click()
        expect(page.locator(".dt-lesson-note")).to_contain_text("Delete Gomamon.")
        page.goto("about:blank")


def test_the_table_does_not_show_the_dp_that_is_asked_for(open_app):
    page = open_app("?lesson=digivolving&screen=2", width=390)
    greymon = page.locator(".dt-card[data-number=ST1-07]")
    expect(greymon.locator(".dt-face-dp")).to_be_visible()
    expect(greymon.locator(".dt-dcg-dp")).to_be_hidden()
    page.get_by_role("button", name="5000", exact=True).tap()
    expect(greymon.locator(".dt-dcg-dp")).to_be_visible()
