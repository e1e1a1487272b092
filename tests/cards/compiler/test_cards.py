"""Whole cards from made-up rows, and how they are stored."""

import json
import subprocess
import sys
from dataclasses import fields, replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.cards.invented import aegis
from tests.ui.pages.deck.reading import store
from tutor import Game
from tutor.cards.compiler.cards import compile_card
from tutor.cards.compiler.tree_json import as_json, from_json
from tutor.cards.installed import installed_catalogue
from tutor.cards.lists import compiled
from tutor.cards.lists.rows import Row
from tutor.cards.shipped import BUILT_IN
from tutor.cards.shipped.shorthand import on
from tutor.cli import main
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import MAIN, ON_DELETION, ON_PLAY, ON_USE, Keyword

TESTMON = Row("BT90-001", "Testmon", ("digimon",), ("red",), 3, 3, dp=1000)
DRAWS = "[On Play] <Draw 7>."
PLAYS_TOKEN = "[On Play] Play 1 [Test Dummy] Token. (Digimon/White/7000 DP/<Raid>)"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DIGIMON_TUTOR_HOME", str(tmp_path / "home"))


@pytest.fixture
def import_cards(tmp_path):
    def run(*entries):
        file = tmp_path / "list.json"
        file.write_text(json.dumps(entries), encoding="utf-8")
        assert cards_command("import", str(file)).exit_code == 0

    return run


def cards_command(*arguments):
    return CliRunner().invoke(main, ["cards", *arguments, "--lang", "en"], catch_exceptions=False)


def test_only_an_unknown_line_is_left_to_the_player():
    card = compile_card(
        replace(
            TESTMON,
            requirements=("[Digivolve] [Othermon]: Cost 7",),
            effect=f"<Blocker>\n{DRAWS}\n[On Deletion] Sing for [Tester].",
        )
    )
    assert not card.automated
    (line,) = card.unknown
    assert line.text == "[On Deletion] Sing for [Tester]."
    assert card.abilities[0] == Keyword("Blocker")
    assert [one.timings for one in card.abilities[1:]] == [(ON_PLAY,), (ON_DELETION,)]
    assert [one.actions == (do.ByHand(line),) for one in card.abilities[1:]] == [False, True]
    assert [one.cost for one in card.requirements] == [7]
    assert "Tester" in card.text


def test_a_damaged_row_is_never_automated():
    row = replace(TESTMON, effect=f"<Blocker>\n{DRAWS}")
    assert compile_card(row).automated
    card = compile_card(replace(row, damage=("keywords-lost",)))
    assert (card.automated, card.abilities) == (False, compile_card(row).abilities)
    doubtful = compile_card(replace(row, damage=("text-doubtful",)))
    assert [line.text for line in doubtful.unknown] == ["<Blocker>", DRAWS]


def test_only_an_options_first_main_effect_comes_with_using_it():
    text = "[Main] <Delay> ・Gain 7 memory.\n[Main] <Draw 7>.\n[Main] <Draw 8>."
    card = compile_card(Row("BT90-002", "Trick", ("option",), ("red",), use_cost=1, effect=text))
    assert [effect.timings for effect in card.abilities] == [(MAIN,), (ON_USE,), (MAIN,)]


def test_a_trait_that_lost_its_word_is_not_taken_for_a_name(import_cards):
    import_cards(aegis(effectText="[On Play] Trash 7 [Sample] cards from your hand."))
    like = installed_catalogue().card("BT90-001").abilities[0].actions[0].target.among.like
    assert (like.traits, like.names) == (("Sample",), ())


def test_coverage_counts_by_set(import_cards):
    shipped = json.loads(cards_command("coverage", "--json").output)
    assert shipped["cards"] == len(BUILT_IN)
    import_cards(aegis(effectText=DRAWS), aegis("BT90-002", effectText="Sing."), aegis("EX90-001"))
    newer = {"BT90": {"cards": 2, "automated": 1}, "EX90": {"cards": 1, "automated": 1}}
    assert json.loads(cards_command("coverage", "--json").output) == {
        "cards": shipped["cards"] + 3,
        "automated": shipped["automated"] + 2,
        "sets": shipped["sets"] | newer,
    }


def later_start():
    """The card's actions in a new process, and whether that loaded the compiler."""
    program = (
        "import sys; from tutor.cards.installed import installed_catalogue;"
        "print(installed_catalogue().card('BT90-001').abilities[0].actions, 'lark' in sys.modules)"
    )
    return subprocess.check_output([sys.executable, "-c", program], text=True).strip()


def test_a_later_start_needs_no_compiler(import_cards):
    import_cards(aegis(effectText=DRAWS))
    assert later_start() == f"{(do.Draw(7),)} False"


def test_a_card_that_is_compiled_on_demand_is_kept_and_other_releases_go():
    store(aegis(effectText=DRAWS))
    (compiled.cache_folder() / f"v{compiled.VERSION}-other").mkdir(parents=True)
    assert [later_start(), later_start()] == [f"{(do.Draw(7),)} {was}" for was in (True, False)]
    (row,) = compiled.imported_rows().values()
    path = compiled.cache_path(row)
    assert set(compiled.cache_folder().rglob("*")) == {path.parent, path}


def test_a_new_list_drops_the_compiled_cards_of_the_old_one(import_cards):
    import_cards(aegis(effectText=DRAWS), aegis("BT90-002"))
    import_cards(aegis())
    rows = compiled.imported_rows().values()
    assert set(compiled.cache_folder().glob("*/*")) == set(map(compiled.cache_path, rows))


def test_cards_compile_where_the_cache_cannot_be_written():
    store(aegis(effectText=DRAWS))
    compiled.cache_folder().write_text("in the way")
    assert cards_command("coverage").exit_code == 0
    (row,) = compiled.imported_rows().values()
    assert compiled.compiled.__wrapped__(row).abilities == (on(ON_PLAY, do.Draw(7)),)


def test_a_card_stored_in_version_1_opens():
    sample = Path(__file__).parents[2] / "samples/compiled-card-v1.json"
    assert from_json(sample.read_text()).abilities == (on(ON_PLAY, do.Draw(9)),)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:50],
        lambda text: text.replace("Draw", "system"),
        lambda text: text.replace("count", "amount_of"),
    ],
    ids=["cut off", "unknown node", "unknown field"],
)
def test_a_cache_that_does_not_fit_is_renewed(import_cards, spoil):
    import_cards(aegis(effectText=DRAWS))
    (row,) = compiled.imported_rows().values()
    path = compiled.cache_path(row)
    sound = path.read_text()
    path.write_text(spoil(sound))
    assert compiled.compiled.__wrapped__(row).abilities == (on(ON_PLAY, do.Draw(7)),)
    assert path.read_text() == sound


def test_a_definition_survives_json():
    row = replace(TESTMON, requirements=("[DigiXros -1] 7 [Testmon]",), effect=DRAWS)
    card = compile_card(row)
    again = from_json(as_json(card))
    assert all(getattr(again, one.name) == getattr(card, one.name) for one in fields(card))


def test_a_game_with_a_compiled_token_can_be_saved(import_cards):
    import_cards(aegis(effectText=PLAYS_TOKEN))
    game = Game.from_text("memory: 5\nyou: {hand: [BT90-001]}")
    game.do("play BT90-001")
    assert game.state["you"]["battle"][1] == {
        "cards": "TOKEN-Test-Dummy",
        "suspended": False,
        "dp": 7000,
        "links": [],
    }
    assert Game.from_text(game.to_text()).state == game.state
    assert Game.from_text("you: {battle: [TOKEN-Test Dummy]}").state["you"]["battle"][0]["dp"]
