"""The static site. `make test-site` runs the other pages' tests against it too."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import test_lessons, test_play, test_sandbox
from tests.browser.hands import HURRY, Taps, load, play_to_the_end
from tests.browser.static import PATH, FileServer
from tests.cards.invented import aegis
from tutor.scenarios import links

NEXT = "app-0123456789"


@pytest.fixture
def files(site):
    with FileServer(site) as server:
        yield server


def notice(page, kind):
    page.locator(f"#notice[data-kind={kind}]").wait_for(state="attached")
    return page.locator("#notice")


def go_home(page):
    page.locator(".dt-board-menu").click()
    page.locator("dialog a[href='?']").click()
    page.locator(".dt-hero").wait_for()


def version_of(page):
    return page.locator("script[src]").get_attribute("src").partition("/")[0]


def publish_another_version(folder):
    old = next(folder.glob("app-*"))
    old.rename(folder / NEXT)
    for file in (folder / "service-worker.js", folder / "manifest.json", *folder.rglob("*.html")):
        file.write_text(file.read_text("utf-8").replace(old.name, NEXT), "utf-8")


def test_each_rule_is_found_by_links_and_read_without_scripts(files, open_page):
    page = open_page(files.url, java_script_enabled=False)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Learn the Digimon Card Game")
    page.get_by_role("link", name="DE", exact=True).click()
    page.locator('main a[href="de/lessons.html"]').first.click()
    expect(page.get_by_role("link", name="Dein erster Kampf")).to_be_visible()
    page.go_back()
    page.locator('main a[href="de/rules.html"]').click()
    page.goto(files.url + "de/cr-6-6.html")
    page.locator('main a[href="de/cr-6-6-4.html"]').first.click()
    expect(page.locator("main")).to_contain_text("selbst wenn du gepasst hattest")


def test_every_link_leads_to_a_file_or_into_the_app(site):
    folder, linked = site / PATH, set()
    documents = {file.relative_to(folder).as_posix() for file in folder.glob("*/*.html")}
    for name in documents:
        linked.update(re.findall(r'href="([^?"]+\.html)"', (folder / name).read_text("utf-8")))
    assert linked == documents
    assert {"de/cr-16-5-1.html", "en/ub-4-5.html"} < documents


def test_after_one_visit_a_lesson_a_game_and_a_card_list_need_no_server(files, open_page):
    page = open_page(files.url, width=390, lang="de")
    expect(notice(page, "stored")).to_contain_text("ohne Internet")
    expect(page.locator('a[href="?page=classroom"]')).to_have_count(0)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    files.server_close()
    devtools.send("Network.clearBrowserCache")

    def open_offline(query, **_):
        page.goto(files.url + query)
        page.locator("main .dt-panel").first.wait_for()
        return page

    test_lessons.finish_the_first_lesson(open_offline("?page=lessons"))
    page.locator(".dt-brand").click()
    page.locator('.dt-tile[href="?page=cards"]').click()
    expect(page.locator("[data-action=download]")).to_have_count(0)
    newer = json.dumps([aegis("BT90-001", effectText="[On Play] Gain 2 memory.")]).encode()
    file = {"name": "cards.json", "mimeType": "application/json", "buffer": newer}
    page.locator("#card-list-file").set_input_files(file)
    expect(page.get_by_text("New: 1.")).to_be_visible()

    page.add_init_script(HURRY)
    open_offline("?card=BT90-001&lang=de")
    expect(page.get_by_role("dialog")).to_contain_text("2 Speicher")
    page.keyboard.press("Escape")
    page.locator('.dt-nav a[href="?page=play"]').click()
    load(page, test_play.SHORT_DECKS)
    play_to_the_end(Taps(page))
    expect(page.locator(".dt-board-end h2")).to_be_visible()
    open_offline("de/cr-6-6-4.html")
    expect(page.locator("main")).to_contain_text("selbst wenn du gepasst hattest")


def test_a_link_from_the_server_opens_on_the_site_and_one_from_there_on_the_server(
    server, files, open_page
):
    def share(page, to):
        return open_page(to + "?" + test_sandbox.shared_link(page).partition("?")[2])

    served = open_page(server.url + "?s=" + links.encode(test_sandbox.DISPUTE))
    test_sandbox.attack_the_player(served, "ST1-03")
    on_site = share(served, files.url)
    on_site.locator("[data-verb=block]:not([data-refused])").first.click()
    expect(on_site.locator("[data-in$=battle][data-number=ST1-03]")).to_have_count(0)
    expect(test_sandbox.board(on_site)).to_have_attribute("data-state", "asking")
    again = share(on_site, server.url)
    expect(again.locator("[data-in$=battle][data-number]")).to_have_attribute(
        "data-number", "ST2-07"
    )


# A reload could hang if the workers changed during it.
HAS_WAITING_WORKER = "navigator.serviceWorker.getRegistration().then(({ waiting }) => !!waiting)"


def test_an_update_comes_whole_waits_for_the_game_and_keeps_all(
    site, tmp_path, open_page, problems
):
    shutil.copytree(site, tmp_path / "www")
    with FileServer(tmp_path / "www") as files:
        page = open_page(files.url + "?page=lessons")
        upload = page.locator('#app input[type="file"]')
        upload.set_input_files(test_lessons.SAMPLES / "progress-v1.json")
        page.locator('.dt-nav a[href="?page=play"]').click()
        page.locator("[data-action=start]").click()
        notice(page, "stored")
        go_home(page)
        old = version_of(page)

        publish_another_version(tmp_path / "www" / PATH)
        files.withheld = ("later.bin",)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        retry = notice(page, "not-stored").get_by_role("button", name="Try again")
        assert len(page.evaluate("caches.keys()")) == 1
        problems.clear()
        files.withheld = ()
        retry.click()
        expect(notice(page, "update")).to_be_visible()
        page.locator('.dt-nav a[href="?page=play"]').click()
        expect(page.locator("#notice")).to_be_hidden()
        page.reload()
        page.locator(".dt-board").wait_for()
        assert version_of(page) == old

        other = page.context.new_page()
        other.goto(files.url)
        expect(notice(other, "other-tabs")).to_be_visible()
        other.close()
        go_home(page)
        with page.expect_event("load"):
            page.get_by_role("button", name="Update now").click()
        page.locator('#app .dt-nav a[href="?page=lessons"]').click()
        assert version_of(page) == NEXT
        assert page.evaluate(HAS_WAITING_WORKER)
        expect(page.get_by_role("link", name="Done: Paying with memory")).to_be_visible()
        page.locator('.dt-nav a[href="?page=play"]').click()
        expect(page.locator(".dt-board")).to_be_visible()
        assert len(page.evaluate("caches.keys()")) == 1


def test_a_failed_download_says_so_and_can_be_retried(files, open_page, problems):
    files.withheld = ("python.bin", "later.bin")
    page = open_page(files.url + "?rule=6-6-4", lang="de")
    expect(notice(page, "download")).to_contain_text("nicht geklappt")
    expect(page.locator("#preview")).to_contain_text("selbst wenn du gepasst hattest")
    page.locator(".dt-brand").click()
    expect(page.locator("#preview .dt-hero")).to_be_visible()

    files.withheld = ("later.bin",)
    page.get_by_role("button", name="Noch einmal").click()
    deck = page.locator('#app .dt-tile[href="?page=deck"]')
    deck.click()
    expect(page.get_by_role("alert")).to_contain_text("noch nicht heruntergeladen")
    files.withheld = ()
    deck.click()
    expect(page.locator("#app .dt-app")).to_have_attribute("data-page", "deck")
    assert [line for line in problems if "503" not in line and "integrity" not in line] == []
    problems.clear()
