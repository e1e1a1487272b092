import json
import os

import pytest
from playwright.sync_api import expect

from tests.browser.servers import running_tutor
from tests.cards.invented import aegis
from tutor.cards.decks.reading import read_deck
from tutor.cards.shipped import STARTER_DECKS

OWN = {card.number: n for card, n in STARTER_DECKS["ST1"].cards.items() if card.number != "ST1-02"}
OWN["BT90-001"] = 4


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """Its own, since a card list is stored here."""
    folder = tmp_path_factory.mktemp("server")
    with running_tutor(folder, env={**os.environ, "DIGIMON_TUTOR_HOME": str(folder)}) as running:
        yield running


def test_from_a_pasted_list_to_a_game(open_app):
    page = open_app("?page=deck", width=360, lang="de")
    page.get_by_label("Füg deine Deckliste ein").fill("4 Agumon BT1-10")
    page.get_by_role("button", name="Deck prüfen").click()
    expect(page.get_by_role("alert")).to_contain_text("BT1-10")
    page.get_by_label("Füg deine Deckliste ein").fill(
        "\n".join(f"{copies}x {number}" for number, copies in OWN.items())
    )
    page.get_by_role("button", name="Deck prüfen").click()
    expect(page.locator("#deck-unknown")).to_have_text("BT90-001")

    # Padded, so that it travels in several parts.
    card_list = (" " * 2_000_000 + json.dumps([aegis()])).encode()
    file = {"name": "cards.json", "mimeType": "application/json", "buffer": card_list}
    page.locator("#card-list-file").set_input_files(file)
    expect(page.locator("#deck-verdict")).to_contain_text("hält die Regeln")

    page.reload()
    expect(page.get_by_role("heading", name="4× Testmon")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    with page.expect_download() as download:
        page.get_by_role("button", name="Tabletop Simulator").click()
    assert read_deck(download.value.path().read_bytes()) == OWN

    page.get_by_role("button", name="Gegen den Computer spielen").click()
    expect(page.locator(".dt-board")).to_be_visible()


def test_a_starter_deck_by_keyboard(open_app):
    page = open_app("?page=deck")
    page.get_by_role("link", name="ST1 Gaia Red").press("Enter")
    page.get_by_role("button", name="WarGreymon (ST1-11)").press("Enter")
    expect(page.locator("#deck-picked")).to_contain_text("9 memory in all")
    expect(page.locator(".way.lit")).to_have_count(4)
    page.get_by_role("link", name="Ultimate Battle").press("Enter")
    expect(page.locator("#deck-verdict")).to_contain_text("60 cards")
    expect(page.get_by_label("Opponent")).to_have_value("easy")


def test_counts_stay_under_the_finger_and_the_sheet_prints_in_german(open_app):
    page = open_app("?page=deck&deck=ST23&change=1", width=360, lang="de")
    fewer = page.locator("[data-action=fewer][data-value=ST23-02]")
    fewer.scroll_into_view_if_needed()
    before = fewer.bounding_box()
    fewer.tap()
    expect(page.locator(".dt-deck-total")).to_contain_text("49")
    assert fewer.bounding_box()["y"] == pytest.approx(before["y"], abs=5)

    page.get_by_role("button", name="Zurück zu den geschätzten Anzahlen").tap()
    page.locator(".dt-toast").wait_for()
    page.emulate_media(media="print")
    assert not page.locator(".dt-toast").is_visible()
    page.get_by_role("link", name="Blatt zum Ausdrucken").tap()
    timing = page.locator(".dt-deck-sheet .dt-timing").first
    assert "beim Angreifen" in timing.evaluate("one => getComputedStyle(one, '::after').content")
