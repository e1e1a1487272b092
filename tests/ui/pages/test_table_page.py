"""At the table: the gauge follows the rules, and the card reader knows the decks."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tutor.language.catalogue import LANGUAGES
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Table
from tutor.ui.app import App
from tutor.ui.stores.decks import KeptDeck
from tutor.ui.stores.tally import MOST_CARDS, PHASES, STAGES, Tally

SAMPLE = Path(__file__).parents[2] / "samples/table-1.json"


def opened(lang="en", **stored):
    app = App()
    app.storage.update(stored)
    app.act("hello", f"?page=table&lang={lang}")
    return app.page


def text(panel, selector):
    found = BeautifulSoup(panel.html(), "html.parser").select(selector)
    return [" ".join(one.get_text().split()) for one in found]


def go(page, *ways):
    for way in ways:
        assert way in page.tally.ways
        page.act("go", way)


def test_the_setup_is_told_until_the_game_begins():
    page = opened("de")
    assert "5 Handkarten" in text(page, ".dt-attable-setup")[0]
    go(page, "draw")
    assert not text(page, ".dt-attable-setup")


def test_a_turn_goes_on_at_zero_and_ends_beyond_it_unless_the_marker_returns():
    page = opened()
    go(page, "draw")
    assert "draws no card" in text(page, "[data-active] p")[0]
    go(page, "breeding", "main")
    assert "still your turn" in text(page, "[data-active] p")[0]
    page.act("mark", "1 2")
    assert page.tally.ways == ["hand-over"]
    far, near = text(page, ".dt-attable-news p")
    assert "at your 2" in far and "your opponent's 2" in near
    page.act("mark", "0 0")
    go(page, "pass", "hand-over", "draw")
    assert page.tally == Tally(turn=2, active=1, memory=-3, step="draw")
    assert "Draw 1 card" in text(page, '[data-seat="1"][data-active] p')[0]


def test_an_attack_is_finished_before_the_turn_passes():
    page = opened(table=Tally(step="main").written())
    go(page, "declaration")
    page.act("mark", "1 1")
    page.act("go", "hand-over")
    assert page.tally.ways == ["counter"]
    go(page, "counter", "block", "confirm", "battle", "security", "end", "main", "hand-over")
    assert page.tally.active == 1


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("memory", [-1, 0, 1])
@pytest.mark.parametrize("active", [0, 1])
def test_the_engine_agrees_on_whose_turn_comes_of_the_position(phase, memory, active):
    tally = Tally(turn=3, active=active, memory=memory, step=phase)
    state = Table.load(tally.scenario(), "en", installed_kinds()).match.state
    assert state.memory == memory
    assert (state.active != active) == (tally.ways == ["hand-over"])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_step_has_words_of_its_own(lang):
    page = opened(lang)
    said = set()
    for step in PHASES | STAGES:
        page.tally = Tally(turn=2, memory=1, step=step)
        said.add(text(page, "[data-active] p")[0])
    assert len(said) == len(PHASES | STAGES)


def test_a_reload_keeps_the_game_and_a_new_game_can_be_taken_back():
    page = opened(table=SAMPLE.read_text())
    kept = Tally(4, 1, -2, "block", ("ST1", "own"))
    assert page.tally == kept
    page.act("new")
    page.act("begin", "1")
    assert opened(**page.storage).tally == Tally(active=1, decks=kept.decks)
    page.act("undo")
    page.act("undo")
    assert opened(**page.storage).tally == kept


@pytest.mark.parametrize("stored", ["{", '{"version": 3}', '{"version": 1, "memory": 11}'])
def test_what_cannot_be_read_is_left_alone(stored):
    page = opened(table=stored)
    assert (page.tally, page.storage["table"]) == (Tally(), stored)


def test_the_decks_cards_come_first():
    reader = opened(deck=KeptDeck({"BT1-010": 4}).written()).reader
    reader.act("find", "agu")
    assert not text(reader, "[data-action=read]")[0].startswith("BT1-010")
    reader.act("deck", "own", seat="1")
    assert text(reader, "[data-action=read]")[0] == "BT1-010 Agumon in a deck"
    reader.act("deck", "ST2", seat="0")
    reader.act("find", "st2-0")
    assert text(reader, "[data-action=read] b")[:2] == ["ST2-01", "ST2-02"]


def test_a_card_is_read_in_german_with_its_keyword_explained():
    reader = opened("de").reader
    reader.act("read", "ST1-06")
    assert "Speicher" in text(reader, "dialog")[0]
    (note,) = text(reader, "dialog .dt-note")
    assert note.startswith("<Blocker>") and "das neue Ziel" in note


def lay(page, number, place):
    page.reader.act("read", number)
    page.reader.act("lay", place)


def into_the_sandbox(page):
    (link,) = BeautifulSoup(page.html(), "html.parser").select("a[href^='?s=']")
    page.parent.act("return", link["href"])
    return page.parent.page


def offered(editor):
    return text(editor, "[data-action=put] > small")


def test_the_cards_come_along_into_the_sandbox_stacked_by_level():
    page = opened(table=Tally(turn=4, memory=2, step="main", decks=("ST1", "ST2")).written())
    lay(page, "ST1-03", "0 battle")
    lay(page, "ST1-07", "0")
    lay(page, "ST2-07", "1 battle")
    lay(page, "ST2-13", "1 hand")
    page.act("take", "1")
    sample = opened(table=SAMPLE.with_name("table-2.json").read_text())
    assert page.tally.laid == sample.tally.laid
    lay(page, "ST1-01", "0 hand")
    lay(page, "ST1-01", "0")
    sandbox = into_the_sandbox(page)
    position = sandbox.bench.kit.write(sandbox.bench.draft)
    assert position["you"]["battle"] == ["ST1-07/ST1-03/ST1-01"]
    assert "hand" not in position["you"] and "battle" not in position["opponent"]
    assert position["opponent"]["hand"] == ["ST2-13"]
    assert (position["memory"], sandbox.tab) == (2, "build")


def test_the_sandbox_offers_what_was_read_and_then_each_players_deck():
    own = KeptDeck({"BT1-010": 4, "BT1-025": 2}).written()
    page = opened(deck=own, table=Tally(decks=("own", "ST4")).written())
    for number in ("ST4-08", "BT5-086"):
        page.reader.act("read", number)
    editor = into_the_sandbox(page).editor
    assert offered(editor)[:3] == ["BT5-086", "BT1-010", "BT1-025"]
    editor.act("put-typed", q="agumon")
    assert editor.bench.draft.thing(editor.spot).cards[0].number == "BT1-010"
    editor.act("spot", "1/battle")
    assert offered(editor)[:2] == ["BT5-086", "ST4-08"]
    page.parent.act("return", "?page=sandbox")
    assert "BT5-086" not in offered(editor)


def test_a_full_side_takes_no_more_and_still_opens():
    page = opened()
    for _ in range(MOST_CARDS + 1):
        lay(page, "ST1-03", "0 battle")
    assert len(opened(**page.storage).tally.laid) == MOST_CARDS
    assert len(into_the_sandbox(page).bench.draft.zones[0]["battle"].things) == MOST_CARDS
