"""Named decks: built, corrected, printed and played."""

import re

import pytest

from tests.ui.pages.deck.reading import words
from tests.ui.tabs import Browser
from tutor.core.errors import InputError
from tutor.ui.stores.decks import MOST_DECKS


@pytest.fixture
def app():
    return Browser().tab("?page=deck")


def visit(page, /, **query):
    page.go(**query)
    return page.parent.page


def dealt(page, seat):
    return [one.number for one in page.game.table.match.state.cards.values() if one.owner == seat]


def test_a_deck_is_built_card_by_card(app):
    page = app.page
    page.act("find", "st1-07")
    assert 'aria-label="One more Greymon (ST1-07)"' in page.html()
    for action, number in [("more", "ST1-07")] * 3 + [("fewer", "ST1-07"), ("more", "ST1-03")]:
        page.act(action, number)
    for action, number in ("more", "ST99-99"), ("more", "<b>"), ("fewer", "ST1-04"):
        page.act(action, number)
    assert page.decks.kept("own").cards == {"ST1-07": 2, "ST1-03": 1}
    for number in "ST1-07", "ST1-07", "ST1-03":
        page.act("fewer", number)
    assert (page.deck.cards, 'id="deck-find"' in page.html()) == ({}, True)


def test_a_card_keeps_its_row_at_zero_until_the_next_visit(app):
    def rows():
        return re.findall(r'data-action="more" data-value="([^"]+)"', page.html())

    page = visit(app.page, page="deck", deck="ST23", change="1")
    before = rows()
    for _ in range(5):
        page.act("fewer", "ST23-05")
    assert "ST23-05" not in page.deck.cards
    assert rows() == before
    visit(page, page="deck", deck="ST23", change="1")
    assert rows() == [number for number in before if number != "ST23-05"]


def test_names_stay_text_and_apart(app):
    page = app.page
    page.act("paste", list="4 ST1-03")
    page.act("rename", name=" <b>Süß\n& rot\ud800 ")
    page.act("copy")
    assert [deck.name for deck in page.decks.own().values()] == ["<b>Süß & rot", "<b>Süß & rot 2"]
    assert "<b>Süß" not in page.html()
    page.act("rename", name="x" * 500)
    assert page.deck.name == "x" * 40


def test_a_deleted_deck_comes_back_beside_the_others(app):
    page = app.page
    page.act("paste", list="4 ST1-03")
    page.act("rename", name="Red")
    page.act("delete")
    page.act("paste", list="4 ST2-03")
    assert "Red: 4 cards" in words(page)
    page.act("earlier", *page.decks.earlier())
    assert [deck.name for deck in page.decks.own().values()] == ["My deck", "Red"]
    assert not page.decks.earlier()


def test_the_number_of_decks_is_limited(app):
    app.page.act("paste", list="4 ST1-03")
    for _ in range(MOST_DECKS - 1):
        app.page.act("copy")
    with pytest.raises(InputError, match="own-decks-full"):
        app.page.act("copy")


def test_guessed_counts_are_corrected_played_and_reset(app):
    page = visit(app.page, page="deck", deck="ST22")
    assert "is a guess" in words(page)
    guessed = page.deck.cards["ST22-02"]
    page.act("fewer", "ST22-02")
    assert "is a guess" not in words(page)
    play = visit(page, page="play", deck="ST22")
    play.act("start")
    assert dealt(play, 0).count("ST22-02") == guessed - 1
    visit(page, page="deck", deck="ST22").act("delete")
    assert (page.deck.cards["ST22-02"], page.deck.counts_are_likely) == (guessed, True)


def test_known_counts_change_only_in_a_copy(app):
    page = visit(app.page, page="deck", deck="ST1")
    page.act("fewer", "ST1-03")
    assert page.deck.cards["ST1-03"] == 4
    page.act("copy")
    page.act("fewer", "ST1-03")
    assert (page.deck.name, page.deck.cards["ST1-03"]) == ("Gaia Red", 3)


@pytest.mark.parametrize("opponent", ["easy", "person"])
def test_own_decks_sit_in_either_seat(app, opponent):
    page, ids = app.page, []
    for listed in "30 ST1-03", "25 BT1-010", "4 ST1-03":
        visit(page, page="deck", deck="new").act("paste", list=listed)
        ids.append(page.choice)
    play = visit(page, page="play")
    assert "can’t be played yet: My deck 3" in words(play)
    for seat, deck in zip("101", ids, strict=True):
        play.act("deck", deck, seat=seat)
    play.act("opponent", opponent)
    play.act("start")
    assert (dealt(play, 0), dealt(play, 1)) == (["BT1-010"] * 25, ["ST1-03"] * 30)
    visit(page, page="deck", deck=ids[0]).act("delete")
    assert "Cocytus Blue" in words(visit(page, page="play", new="1"))


def test_the_sheet_has_every_card_in_the_chosen_languages(app):
    app.page.act("paste", list="4 ST1-03\n2 BT90-001")
    sheets = {
        sheet: words(visit(app.page, page="deck", deck="own", sheet=sheet))
        for sheet in ("de", "en", "both")
    }
    assert all("4× Agumon ST1-03" in one and "2× BT90-001" in one for one in sheets.values())
    said = [("Dieses Digimon" in one, "This Digimon" in one) for one in sheets.values()]
    assert said == [(True, False), (False, True), (True, True)]
