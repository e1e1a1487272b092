"""A whole game of each kind by drags, by taps and by keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import HURRY, Drags, Keys, Taps, load, play_to_the_end

GAMES = {
    "dcg": """
phase: breeding
memory: 2
you: {hand: [ST1-03, ST1-07], eggs: [ST1-01], battle: [ST1-10], deck: 4, security: [ST1-02, ST1-11]}
opponent: {hand: [ST6-15], deck: [ST2-02, ST2-02, ST2-02, ST2-02, ST2-10], security: [ST2-03]}
""",
    "ultimate-battle": """
game: ultimate-battle
you: {lp: 90, boxes: [null, St-2/St-1, null], hand: [St-3, St-5], net_ocean: []}
opponent:
  lp: 20
  boxes: [null, St-7, null]
  hand: [St-61]
""",
}
NEVER_SEEN = {
    "dcg": "ST1-11|WarGreymon|ST6-15|Death Claw|ST2-10|Plesiomon",
    "ultimate-battle": "St-61|WarGreymon",
}


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_in_each_way_and_no_hidden_card_is_sent(open_app, game):
    page, heard = open_app("?page=play", width=360, lang="de"), []
    page.set_viewport_size({"width": 360, "height": 640})
    page.add_init_script(HURRY)
    page.on("websocket", lambda line: line.on("framereceived", lambda one: heard.append(one)))
    page.reload()
    for way in (Drags, Taps, Keys):
        load(page, GAMES[game])
        hand = way(page)
        play_to_the_end(hand)
        expect(page.locator(".dt-board-end h2")).to_have_text("Du gewinnst!")
        assert hand.aimed >= 2
        hand.press(page.get_by_role("link", name="Neues Spiel"))
    sent = [one if isinstance(one, str) else one.decode(errors="replace") for one in heard]
    assert all(word in "".join(sent) for word in ("Greymon", "data-scene", "play-game"))
    # The page that starts a game shows a card of each starter deck, whatever is played.
    sent = [one for one in sent if "dt-play-star" not in one]
    stored = page.evaluate("JSON.stringify(localStorage)")
    assert not re.findall(NEVER_SEEN[game], "".join(sent) + stored)
