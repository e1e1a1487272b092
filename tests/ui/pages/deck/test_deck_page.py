import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.cards.invented import aegis
from tests.catalogues import TEACHING_POOL
from tests.ui.pages.deck.reading import UNREADABLE_EFFECT, store, words
from tutor.cards.lists import download
from tutor.cards.lists.store import imported_rows, store_path
from tutor.learn.course import course
from tutor.learn.progress import Progress
from tutor.scenarios.games import installed_kinds
from tutor.ui.pages.deck.page import DeckPage
from tutor.ui.stores.kept_game import KEY, KeptGame
from tutor.ultimate.notation.collection import EXAMPLE

SAMPLES = Path(__file__).parents[3] / "samples"


@pytest.fixture
def page(frame):
    page = DeckPage(frame)
    page.open({})
    return page


def listed(cards):
    return "\n".join(f"{copies} {number}" for number, copies in cards.items())


@pytest.mark.parametrize("lang", ["de", "en"])
@pytest.mark.parametrize("deck", ["ST1", "ST2", "ST3", "ST4", "ST5", "ST6", "ub"])
def test_each_starter_deck_is_legal_and_has_its_graph(frame, page, deck, lang):
    frame._lang = lang
    page.open({"deck": deck})
    assert 'id="deck-verdict" class="dt-note dt-good"' in page.html()
    assert 'class="dt-evolution"' in page.html()


@pytest.mark.parametrize("name", ["Muffin", "ST1", "own", "<b>Süß & Co"])
def test_an_own_ultimate_battle_deck_has_its_graph_and_can_be_played(page, name):
    file = EXAMPLE.read_text(encoding="utf-8").replace("Muffin:", f'"{name}":')
    page.storage["ultimate-cards"] = file
    page.open({"deck": f"UB:{name}"})
    page.act("pick", "My-2")
    assert "Muffinmon → Brezelmon" in words(page)
    assert "?card=St-1" in page.html() and "?card=My-1" not in page.html()
    assert "<b>Süß" not in page.html()
    page.act("play")
    assert "Brezelmon" in KeptGame.read(page.storage[KEY]).table("en", installed_kinds()).save()


def test_unreadable_ultimate_battle_cards_leave_the_other_decks_usable(page):
    page.storage["ultimate-cards"] = "version: 99"
    page.open({"deck": "UB"})
    assert 'class="dt-evolution"' in page.html()


def test_a_wrong_name_is_noted_until_its_card_is_changed(page):
    page.act("paste", list="4 Agumon ST1-07\n2 Biyomon ST1-04")
    assert "Line 1: The name is Agumon, but ST1-07 is Greymon." in words(page)
    page.act("fewer", "ST1-07")
    assert "Line 1" not in words(page)
    assert "Line 2: The name is Biyomon" in words(page)
    page.open({"deck": "ST1"})
    assert "Line 2" not in words(page)


def test_the_chances_are_shown(page):
    page.open({"deck": "ST1"})
    assert "First hand 76.3% With the redraw 94.4%" in words(page)


def test_the_study_plan_has_the_lesson_for_a_keyword_and_ticks_it_off(frame, page):
    page.act("paste", list="4 Coredramon ST1-06")
    (lesson,) = page.report.plan
    assert "Blocker" in course().lesson(lesson).topics["keywords"]
    assert f'href="?lesson={lesson}"' in page.html()
    assert "(done)" not in words(page)
    Progress(frame.storage).finish("lesson", lesson)
    assert "<Blocker> (done)" in words(page)


def test_faults_and_restrictions_are_reported_apart(page):
    page.act("paste", list="5 Agumon ST1-03\n2 Hammer Spark ST2-13")
    assert "There are 5 copies of Agumon (ST1-03)" in words(page)
    assert "Hammer Spark (ST2-13) has been limited to 1 copy" in words(page)
    assert "For a game, the deck needs 20 to 100 cards" in words(page)


def test_an_unreadable_list_stays_in_its_field_and_the_old_deck_is_kept(frame, page):
    page.act("paste", list="4 ST1-03")
    kept = dict(frame.storage)
    page.act("edit")
    page.act("paste", list="4 ST1-03\n4 <b>Agumon</b> BT1-10")
    assert "Line 2" in words(page)
    assert "4 &lt;b&gt;Agumon&lt;/b&gt; BT1-10</textarea>" in page.html()
    assert dict(frame.storage) == kept


@pytest.mark.parametrize(("version", "name"), [(1, "My deck"), (2, "Rote Glut")])
def test_a_stored_deck_opens(frame, page, version, name):
    frame.storage["deck"] = (SAMPLES / f"own-deck-v{version}.json").read_text(encoding="utf-8")
    page.open({"deck": "own"})
    assert page.deck.cards == {"ST1-01": 4, "ST1-03": 4, "ST1-07": 2}
    assert f"{name} Deck: 6 · Digi-Eggs: 4" in words(page)


@pytest.mark.parametrize(
    ("stored", "said"),
    [
        ('{"version": 3}', "A newer tutor"),
        ("{", "can’t be read"),
        ('{"version": 1, "cards": []}', "can’t be read"),
        ('{"version": 1, "cards": {"ST1-03": "4"}}', "can’t be read"),
        ('{"version": 1, "cards": {"ST1-03": 99999999}}', "can’t be read"),
    ],
)
def test_a_stored_deck_that_cannot_be_read_is_named_and_left_alone(frame, page, stored, said):
    frame.storage["deck"] = stored
    page.open({})
    assert said in words(page)
    assert frame.storage["deck"] == stored


def test_an_unknown_deck_name_gets_a_notice(frame, page):
    page.open({"deck": "ST99"})
    assert "ST99" in frame.notices[0]
    assert "Paste your deck list" in words(page)


def test_a_huge_list_is_checked_but_not_graphed(page):
    page.act("paste", list=listed(dict.fromkeys(TEACHING_POOL, 1)))
    assert "too many for the graph" in words(page)


def test_a_card_that_is_not_automated_is_marked(page):
    store(aegis(effectText=UNREADABLE_EFFECT))
    page.act("paste", list="4 BT90-001")
    assert "1 card is not wholly automated" in words(page)
    assert "Sing a song" in words(page)
    assert "<Rush> Testmon" in words(page)


def test_a_deck_is_not_said_to_lack_what_unknown_text_may_give(page):
    store(aegis(effectText="[Digivolve] Any singer: Cost 1"))
    page.act("paste", list="4 BT90-001\n4 ST2-05")
    page.act("pick", "BT90-001")
    assert "Nothing digivolves into these Ikkakumon Only text" in words(page)
    assert "could lead to these Testmon" in words(page)
    assert "No card of this deck" not in words(page)
    assert "This deck has none" not in words(page)
    page.act("pick", "ST2-05")
    assert "No card of this deck" in words(page)


def test_a_damaged_card_list_is_named_and_can_be_replaced(page):
    store(aegis())
    store_path().write_text("{")
    page.act("paste", list="4 BT90-001")
    assert "The stored card list" in words(page)
    page.offer.act("part", "first", json.dumps([aegis()]).encode())
    page.offer.act("whole")
    assert "4× Testmon" in words(page)


def test_an_upload_adds_to_the_list(page):
    for number in ("BT90-001", "BT90-002"):
        page.offer.act("part", "first", json.dumps([aegis(number)]).encode())
        page.offer.act("whole")
    assert list(imported_rows()) == ["BT90-001", "BT90-002"]


class BusyOrList(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(429 if self.path == "/takaotaku" else 200)
        self.end_headers()
        self.wfile.write(json.dumps([aegis()]).encode())


@pytest.fixture
def sources(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), BusyOrList) as server:
        for name in download.ADDRESSES:
            monkeypatch.setitem(
                download.ADDRESSES, name, f"http://127.0.0.1:{server.server_port}/{name}"
            )
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield download.ADDRESSES
        server.shutdown()


def test_the_download_is_offered_when_needed_and_tries_the_other_source(page, sources):
    page.act("paste", list="4 ST1-03")
    assert "data-slot" not in page.html()
    page.act("paste", list="4 ST1-03\n4 BT90-001")
    assert "data-slot" in page.html()
    assert "4× Agumon" in words(page)
    page.offer.act("download", "takaotaku")
    assert "Downloading" in words(page.offer)
    page.offer.act("fetch")
    assert "too many requests" in words(page.offer)
    assert 'data-value="aegis"' in page.offer.html()
    page.offer.act("download", "aegis")
    page.offer.act("fetch")
    assert "4× Testmon" in words(page)


def test_visitors_of_a_shared_server_cannot_replace_its_list(page, sources, monkeypatch):
    monkeypatch.setenv("DIGIMON_TUTOR_SHARED", "1")
    assert "cards update" in words(page.offer)
    page.offer.act("download", "aegis")
    page.offer.act("fetch")
    assert len(imported_rows()) == 0


def test_the_browser_cannot_name_an_address_to_download(page, sources):
    page.offer.act("download", sources["aegis"])
    page.offer.act("fetch")
    assert len(imported_rows()) == 0


def test_the_game_has_the_pasted_deck_and_the_chosen_opponent(frame, page):
    store(aegis())
    cards = {**page.decks.starters()["ST1"].cards, "BT90-001": 4}
    del cards["ST1-02"]
    page.act("paste", list=listed(cards))
    page.act("play", against="ST4", bot="real")
    kept = KeptGame.read(frame.storage[KEY])
    dealt = list(kept.table("en", installed_kinds()).match.state.cards.values())
    assert sum(card.number == "BT90-001" and card.owner == 0 for card in dealt) == 4
    assert {card.number[:3] for card in dealt if card.owner == 1} == {"ST4"}
    assert (kept.opponent, frame.address) == ("real", {"page": "play"})


def test_the_ultimate_deck_starts_an_ultimate_battle(frame, page):
    page.open({"deck": "UB"})
    page.act("play")
    assert (
        KeptGame.read(frame.storage[KEY]).table("en", installed_kinds()).kind.game
        == "ultimate-battle"
    )
