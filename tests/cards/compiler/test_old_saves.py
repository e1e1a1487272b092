"""Saves from when a card with any unknown line was played wholly by hand."""

from pathlib import Path

import pytest
import yaml

from tests.cards.invented import aegis
from tests.ui.pages.deck.reading import store
from tutor import Game
from tutor.scenarios.games import installed_kinds
from tutor.ui.stores.kept_game import KeptGame

SAMPLES = Path(__file__).parents[2] / "samples"
OLD = (SAMPLES / "dcg-save-by-hand-1.yaml").read_text(encoding="utf-8")
PLAYED = ["play BT90-001", "memory +2", "decline"]


@pytest.fixture(autouse=True)
def partly_known_card(tmp_path, monkeypatch):
    monkeypatch.setenv("DIGIMON_TUTOR_HOME", str(tmp_path))
    store(aegis(effectText="[On Play] Gain 2 memory.\n[On Deletion] Sing."))


def kept(*moves):
    start = yaml.safe_load(OLD) | {"moves": []}
    del start["checkpoint"]
    return KeptGame("easy", yaml.safe_dump(start), list(moves)).table("en", installed_kinds())


def test_an_action_that_was_half_done_by_hand_is_not_done_twice():
    game = Game.from_text(OLD)
    assert (game.state["memory"], game.state["you"]["hand"]) == (4, [])
    assert game.legal_moves == ["decline"]
    game.do("decline")
    assert game.state["memory"] == 4


def test_a_kept_game_opens_at_its_position():
    state = kept(*PLAYED, *PLAYED).match.state
    assert (state.memory, len(state.areas[0].battle)) == (4, 2)


def test_it_opens_in_the_breeding_phase_too():
    match = kept("memory -6", *PLAYED).match
    assert (match.decision.kind, match.state.memory) == ("breeding", -1)


def test_a_finished_game_stays_finished_when_it_is_saved_again():
    state = Game.from_text(kept(*PLAYED, "concede opponent").save()).state
    assert (state["winner"], state["memory"]) == ("you", 5)


def test_a_save_of_version_2_opens_in_the_middle_of_its_answer():
    game = Game.load(SAMPLES / "dcg-save-2.yaml")
    assert (game.state["memory"], game.legal_moves, game.notices) == (6, ["decline"], [])
    assert yaml.safe_load(game.to_text())["version"] == 3
