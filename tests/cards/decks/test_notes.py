import json

import pytest

from tutor import Game, deck
from tutor.cards.decks.notes import notes_on
from tutor.cards.decks.reading import read_list
from tutor.cards.installed import shipped_catalogue

MISNAMED = (
    "Line 2: The name is Agumon, but ST1-07 is Greymon. The number counts, so the deck has Greymon."
    " For Agumon, write ST1-03."
)


def notes(text, lang="en"):
    return notes_on(read_list(text).lines, shipped_catalogue(), lang)


@pytest.mark.parametrize(
    "line",
    [
        "4 Agumon ST1-07",
        "vier agumon st1-07",
        "ST1-07 Agumon x4",
        "- 4x Agumon (Alt Art) [ST1-07_P1] SR",
        "4 ST1-07 (Agumon)",
        '4,"Agumon",ST1-07,Red',
        "ST1-07;4;Agumon",
    ],
)
def test_the_name_of_another_card_is_noted(line):
    assert notes(f"4 Koromon ST1-01\n{line}") == [MISNAMED]


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("4 Greymon ST1-09", "Greymon"),
        ("4 Metal Greymon ST1-07", "MetalGreymon"),
        ("4 Agumon (X Antibody) ST1-03", "Agumon (X Antibody)"),
    ],
)
def test_a_name_within_another_is_told_apart(line, written):
    (note,) = notes(line, "de")
    assert note.startswith(f"Zeile 1: Hier steht {written}, aber ST1-0")


@pytest.mark.parametrize(
    "text",
    [
        "4 Metal-Greymon ACE ST1-09 # statt Agumon",
        "4 Piyomon ST1-02 (Agumon)",
        "4 ST1-07 gegen Agumon",
        "4 Agumon BT9-008",
        "4 Gururumon ST2-06",
        "4 Agumon BT90-001",
        "Omnimon;4;Agumon;ST1-03",
        "Omnimon;4;ST1-02\nOmnimon;4;ST1-03\nOmnimon;4;ST1-04",
        "Agumon ST1-03\nAgumon ST1-03\nST1-04",
    ],
)
def test_what_may_well_be_meant_is_not(text):
    assert notes(text) == []


@pytest.mark.parametrize(
    ("written", "name"),
    [("Scorpiomon", "SkullScorpiomon"), ("WarGreymon (Black)", "BlackWarGreymon")],
)
def test_a_japanese_name_is_not_taken_for_an_english_one(written, name):
    card = next(one for one in shipped_catalogue().summaries.values() if one.name == name)
    assert notes(f"4 {written} {card.number}") == []


def test_real_exports_have_no_notes(shared):
    files = sorted((shared / "decks").glob("*.txt"))
    assert files
    assert [note for file in files for note in notes(file.read_bytes())] == []


@pytest.mark.parametrize("line", ["veir ST1-03", "IV Agumon ST1-03", "4. ST1-03", "zwölf ST1-03"])
def test_words_that_may_hide_a_count_are_noted(line):
    (note,) = notes(f"ST1-02\n{line}\nxx ST1-04")
    assert note.startswith(f'Line 2: "{line}" has no count')
    assert "So does 1 more line." in note


def test_many_wrong_names_are_counted():
    *named, rest = notes("1 Agumon ST1-07\n" * 12)
    assert (len(named), rest[:15]) == (10, "In 2 more lines")


def test_the_commands_and_the_api_give_the_notes(tutor, tmp_path):
    file = tmp_path / "deck.txt"
    file.write_text("4 Koromon ST1-01\n4 Agumon ST1-07")
    assert MISNAMED in tutor("deck", "check", file).stdout
    assert json.loads(tutor("deck", "check", file, "--json").stdout)["notes"] == [MISNAMED]
    exported = tutor("deck", "export", file)
    assert MISNAMED in exported.stderr and "Agumon" not in exported.stdout
    assert deck(file).notices == [MISNAMED]


def test_a_new_game_and_a_simulation_give_the_notes(tutor, tmp_path):
    file = tmp_path / "deck.txt"
    lines = [f"{copies} {number}" for number, copies in deck("ST1").cards.items()]
    lines.remove("2 ST1-07")
    file.write_text("\n".join([lines[0], "2 Agumon ST1-07", *lines[1:]]))
    assert Game.new(file, deck(file)).notices == [MISNAMED]
    assert MISNAMED in tutor("simulate", file, "ST2", "--games", "1").stderr


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_level_or_a_cost_is_no_count(delimiter):
    def read(*rows):
        return read_list("\n".join(row.replace(",", delimiter) for row in rows))

    cards, lines = read("Nummer,Name,Level", "ST1-03,Agumon,3", "ST1-07,Greymon,4")
    assert cards == {"ST1-03": 1, "ST1-07": 1}
    assert "has no count" in notes_on(lines, shipped_catalogue(), "en")[0]
    assert read("Karte,Spielkosten,Wie oft", "ST1-03,3,4").cards == {"ST1-03": 4}
