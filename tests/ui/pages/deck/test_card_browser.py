import re

import pytest

from tests.cards.invented import aegis
from tests.ui.pages.deck.reading import UNREADABLE_EFFECT, store, words
from tutor.cards.lists.store import store_path
from tutor.cards.shipped import BUILT_IN
from tutor.rulebook.articles import article
from tutor.ui.pages.cards.page import CardsPage
from tutor.ultimate.teaching_set import CARDS


@pytest.fixture
def page(frame):
    page = CardsPage(frame)
    page.open({})
    return page


def shown(page):
    return re.findall(r'data-action="card" data-value="([^"]+)"', page.html())


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("st01–07", "ST1-07"),
        ("st2306", "ST23-06"),
        ("st23-6", "ST23-06"),
        ("23.6", "ST23-06"),
        ("GREYMON", "ST1-07"),
        ("coredrmon", "ST1-06"),
        ("<Blocker>", "ST1-06"),
        ("dinosaur greymon", "ST1-07"),
    ],
)
def test_the_search_takes_what_people_type(page, query, first):
    page.act("search", query)
    assert shown(page)[0] == first


def test_filters_add_up_and_are_kept_in_the_address(frame, page):
    page.act("filter", "blue", filter="colour")
    page.act("filter", "Blocker", filter="keyword")
    page.act("filter", "ST2", filter="set")
    assert shown(page) == ["ST2-07"]
    again = CardsPage(frame)
    again.open(frame.address)
    assert shown(again) == ["ST2-07"]
    page.act("filter", "egg", filter="kind")
    assert "No card fits" in words(page)
    page.act("reset")
    assert len(shown(page)) == 24


def test_paging_reaches_every_card_once_and_built_in_cards_win(page):
    store(aegis("ST1-03", nameEn="Impostor"), *(aegis(f"BT90-{n:03}") for n in range(1, 31)))
    page.open({})
    found = shown(page)
    while 'aria-label="Next page" disabled' not in page.html():
        page.act("turn", "next")
        found += shown(page)
    assert len(found) == len(set(found)) == len(BUILT_IN) + 30
    page.act("search", "Impostor")
    assert shown(page) == []


def test_a_card_opens_in_words_with_its_rules(frame, page):
    frame._lang = "de"
    page.open({"card": "st1-06"})
    assert "Speicher" in words(page)
    assert 'href="?rule=CR+16-5-1"' in page.html()


def test_an_imported_card_that_is_not_automated_shows_its_text_as_text(page):
    store(aegis(nameEn="<i>Testmon", effectText=UNREADABLE_EFFECT))
    page.open({"card": "BT90-001", "keyword": "Rush", "set": "BT90"})
    assert shown(page) == ["BT90-001"]
    assert "not automated" in words(page) and "Sing a song" in words(page)
    assert "<i>Testmon" not in page.html()


def test_ultimate_cards_have_their_own_list(page):
    page.open({"card": "P-UB-04"})
    assert f"{len(CARDS)} cards" in words(page)
    assert "made up for this tutor" in words(page)
    assert 'href="?rule=UB+7-10"' in page.html()
    assert article("UB 7-10", "en").origin in words(page)


def test_a_wrong_address_shows_the_cards_anyway(frame, page):
    page.open({"card": "XX9-999", "sheet": "99", "colour": "pink"})
    assert "XX9-999" in frame.notices[0]
    assert shown(page)


def test_a_damaged_card_list_leaves_the_built_in_cards(page):
    store(aegis())
    store_path().write_text("{")
    page.open({})
    assert "The stored card list" in words(page)
    assert shown(page)[0] == "ST1-01"


def test_the_other_game_has_the_same_name_as_in_every_address(page):
    assert "game=ultimate-battle" in page.html()
    page.open({"game": "ultimate-battle"})
    assert shown(page)
    assert {number.upper() for number in shown(page)} <= set(CARDS)
