"""A kept game reaches the browser sealed, and is lost to no restart, tab or release."""

import json
from pathlib import Path

import pytest

from tests.ui.pages.test_kept_game import PLAY, earlier, move, saved
from tests.ui.tabs import Browser
from tutor.hosts.jupyter.sealing import MARK, SECRET_FILE, FolderSeal
from tutor.ui.stores.kept_game import KEY

SAMPLES = Path(__file__).parents[1] / "samples"
UNSEALED = (SAMPLES / "play-game-1.json").read_text()


@pytest.fixture(autouse=True)
def secret(tmp_path, monkeypatch):
    monkeypatch.setenv("DIGIMON_TUTOR_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / SECRET_FILE


def tab_of(browser):
    return browser.tab(PLAY, seal=FolderSeal())


def test_an_earlier_release_s_game_goes_on_and_none_of_its_cards_is_sent():
    browser = Browser({KEY: UNSEALED})
    tab = tab_of(browser)
    move(tab, "pass")
    played = saved(tab)
    tab.page.act("start")
    assert len(tab.surface.unsaved) == 2
    assert "ST2-" not in json.dumps(tab.surface.unsaved)
    browser.sync(tab)
    again = tab_of(browser)
    assert saved(again) == saved(tab)
    again.page.act("earlier", earlier(again)[0]["data-value"])
    assert saved(again) == played


def test_a_tab_that_was_overtaken_sets_its_game_aside():
    browser = Browser({KEY: UNSEALED})
    first, second = tab_of(browser), tab_of(browser)
    move(first, "pass")
    move(second, "attack ST1-07 -> player")
    browser.sync(first, second, first)
    assert saved(second) == saved(first)
    assert len(earlier(second)) == 1
    assert "ST2-" not in json.dumps(browser.stored)


def test_a_stored_sample_opens_with_its_secret_and_waits_while_that_is_away(secret):
    browser = Browser({KEY: (SAMPLES / "play-game-sealed-1.txt").read_text()})
    tab = tab_of(browser)
    assert "another data folder" in tab.page.html()
    secret.write_text("sample\n")
    assert saved(tab_of(browser)) == saved(tab_of(Browser({KEY: UNSEALED})))


def test_a_game_that_was_replaced_while_its_secret_was_away_comes_back(secret):
    sealed = (SAMPLES / "play-game-sealed-1.txt").read_text()
    browser = Browser({KEY: sealed})
    tab = tab_of(browser)
    tab.page.act("start")
    browser.sync(tab)
    secret.write_text("sample")
    tab = tab_of(browser)
    tab.page.act("earlier", earlier(tab)[0]["data-value"])
    assert saved(tab) == saved(tab_of(Browser({KEY: UNSEALED})))


def test_without_a_place_for_a_secret_games_are_still_kept(secret):
    secret.parent.touch()
    sealed = FolderSeal().close("ST2-10")
    secret.parent.unlink()
    assert "ST2-10" not in sealed
    assert FolderSeal().open(sealed) == "ST2-10"


@pytest.mark.parametrize("rest", ["", "ä", "gAAAAA", "\ud800"])
def test_a_damaged_value_comes_back_as_it_is(rest):
    assert FolderSeal().open(MARK + rest) == MARK + rest
