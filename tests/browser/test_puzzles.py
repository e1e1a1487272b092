import os
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.servers import running_tutor


def make(page, card, verb):
    page.locator(f'[data-number="{card}"][data-ready]').click()
    page.locator(f'[data-verb="{verb}"]:not([data-refused])').click()
    expect(page.locator('[data-action="retry"]')).to_be_visible()


def test_a_puzzle_is_solved_with_a_hint_on_a_phone_and_stays_marked(open_app):
    page = open_app("?page=puzzles", width=390, lang="de")
    page.locator(".dt-puzzles-head .dt-primary").click()
    note = page.locator(".dt-puzzle-note")
    page.get_by_role("button", name="Tipp").click()
    expect(note).to_contain_text("Wie viele Sicherheitskarten")
    page.locator('[data-number="ST1-04"][data-ready]').click()
    page.get_by_role("button", name="Zeig").click()
    expect(note).to_contain_text("So geht es weiter:")
    page.locator('[data-verb="attack"][data-hinted]').click()
    expect(note).to_contain_text("Gelöst!")
    expect(page.locator(".dt-board-back")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Nächstes Rätsel").click()
    expect(note).to_contain_text("Noch ein Angriff")
    page.get_by_role("link", name="Alle Rätsel").click()
    page.wait_for_url("**page=puzzles*")
    page.reload()
    expect(page.get_by_role("link", name="Der letzte Treffer Gelöst")).to_be_visible()
    page.get_by_role("link", name="Ultimate Battle").click()
    expect(page.get_by_role("link", name="Freie Bahn")).to_be_visible()


def test_a_failed_try_is_explained_and_taken_back(open_app):
    page = open_app("?puzzle=one-more-attack")
    note = page.locator(".dt-puzzle-note")
    page.get_by_role("button", name="Their security: Garurumon").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your deck: 10 × Biyomon")
    page.keyboard.press("Escape")
    make(page, "ST1-05", "attack")
    make(page, "ST1-04", "play")
    expect(note).to_contain_text("Dracomon costs 3, but you had only 1 memory")
    page.get_by_role("button", name="Take it back").click()
    make(page, "ST1-02", "attack")
    expect(note).to_have_attribute("data-status", "right")


def test_a_teachers_puzzle_is_on_the_page(open_page, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "samples/puzzle-v1.yaml", tmp_path)
    with running_tutor(tmp_path, "--lessons", os.curdir) as server:
        page = open_page(server.url + "?page=puzzles")
        page.locator('a[href$="puzzle=hold-back"]').click()
        expect(page.locator(".dt-puzzle-note")).to_contain_text("Cocytus Breath or Ikkakumon")
        page.goto("about:blank")
