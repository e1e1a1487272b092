"""At the table, in a real browser."""

from playwright.sync_api import expect

COUNT_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


def test_two_players_share_a_phone(open_app):
    page = open_app(width=360, lang="de")
    page.evaluate(f"() => {{ {COUNT_LOCKS} }}")
    page.locator(".dt-tile[href$=table]").tap()
    page.get_by_role("button", name="Ich beginne").tap()
    for way in ("Zur Ziehphase", "Zur Aufzuchtphase", "Zur Hauptphase"):
        page.get_by_role("button", name=way).tap()
    page.get_by_role("button", name="Marker auf die 2 von Spieler 1").tap()
    expect(page.locator('[data-seat="1"] p')).to_contain_text("also endet dein Zug")
    expect(page.locator(".dt-attable-gauge")).to_be_in_viewport(ratio=1)
    assert page.evaluate("locks") == 1
    page.get_by_role("button", name="Zug beenden").tap()

    page.get_by_role("button", name="Karte lesen").tap()
    page.keyboard.type("st1-6")
    page.get_by_role("button", name="ST1-06 Coredramon").tap()
    expect(page.get_by_role("dialog")).to_contain_text("quer legen")
    page.get_by_role("group", name="Spieler 2").get_by_role("button", name="Kampfbereich").tap()
    expect(page.locator(".dt-attable-laid")).to_contain_text("Coredramon")
    page.get_by_role("link", name="In die Sandbox").tap()
    expect(page.get_by_role("button", name="Coredramon", exact=True)).to_be_visible()
    page.wait_for_function("() => locks === 0")
    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("button", name="Variante A").tap()
    expect(page.locator(".dt-board")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Variante A")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Zurück an den Tisch").tap()
    page.wait_for_url("**page=table*")
    page.reload()
    expect(page.locator('[data-value="0 2"]')).to_have_attribute("aria-pressed", "true")
    page.get_by_role("textbox", name="Nicht sicher?").fill("Blocker")
    page.get_by_role("button", name="Fragen").tap()
    expect(page.locator("main")).to_contain_text("CR 16-5")
