"""A lesson and both games in Firefox and WebKit, with real pointer events."""

import pytest

from tests.browser.servers import wait_until
from tests.browser.test_other_browsers import find

pytestmark = pytest.mark.other_browsers
GAME = """
memory: 5
you: {hand: [ST1-08], battle: [ST1-07, ST1-10]}
opponent: {battle: [ST2-03], security: [ST2-02]}
"""
ULTIMATE = """
game: ultimate-battle
stage: actions
you: {hand: [St-3, St-2]}
opponent: {lp: 10}
"""
IS_STILL = """return !document.querySelector(".dt-slot[inert]")
  && document.getAnimations().every(
    (one) => one.playState === "finished" || one.effect.getTiming().iterations > 1)"""


def at_rest(driver, selector):
    find(driver, selector)
    wait_until(lambda: driver.execute_script(IS_STILL))
    return find(driver, selector)


def drag(driver, card, target):
    from selenium.webdriver import ActionChains

    source = at_rest(driver, f"[data-state=asking] [data-number={card}][data-ready]")
    lifted = ActionChains(driver).click_and_hold(source).move_by_offset(0, -20)
    lifted.move_to_element(find(driver, target)).release().perform()


def test_a_lesson(driver, server):
    driver.get(server.url + "?lesson=table&lang=de")
    for screen in range(1, 7):
        note = f"[data-screen='{screen}']"
        find(driver, f"{note}[data-status=open]")
        if screen <= 3:
            at_rest(
                driver, f"[data-tap='{('0.deck', '0.eggs', '1.security')[screen - 1]}']"
            ).click()
        elif screen == 5:
            at_rest(driver, "[data-action=answer]").click()
        else:
            drag(driver, "ST1-05" if screen == 4 else "ST1-08", "[data-tap='1.security']")
        at_rest(driver, f"{note}:not([data-status=open]) .dt-primary[data-action=go-on]").click()
    assert "geschafft" in find(driver, ".dt-lesson-end h1").text


def load(driver, file, text):
    from selenium.webdriver.remote.file_detector import UselessFileDetector

    driver.file_detector = UselessFileDetector()  # The browser is on this machine.
    file.write_text(text)
    find(driver, "input[data-action=load]").send_keys(str(file))


def test_a_game_of_each_kind(driver, server, tmp_path):
    driver.get(server.url + "?page=play&lang=de")
    load(driver, tmp_path / "game.yaml", GAME)
    drag(driver, "ST1-07", "[data-number=ST2-03]")
    assert "CR 11-2-7-1" in find(driver, ".dt-board-refused").text
    at_rest(driver, "[data-number=ST1-07]").click()
    at_rest(driver, "[data-tap='1.security'][data-target]").click()
    find(driver, "[data-state=asking] [data-number=ST1-07][data-pose=sideways]")
    drag(driver, "ST1-10", "[data-tap='1.security']")
    assert "gewinnst" in at_rest(driver, ".dt-board-end h2").text

    at_rest(driver, ".dt-board-end a.dt-primary").click()
    load(driver, tmp_path / "ultimate.yaml", ULTIMATE)
    drag(driver, "St-3", "[data-tap='1.boxes.2']")
    assert "UB 2-3" in find(driver, ".dt-board-refused").text
    drag(driver, "St-3", "[data-tap='0.boxes.1']")
    find(driver, "[data-state=asking] [data-number=St-3][data-in='0.boxes.1']")
    for phase in (2, 3):
        now = f"[data-state=asking]:has(.dt-ub-phases :nth-child({phase})[aria-current])"
        at_rest(driver, f"{now} [data-verb=done]").click()
    drag(driver, "St-3", "[data-tap='1.lp']")
    assert "gewinnst" in at_rest(driver, ".dt-board-end h2").text
