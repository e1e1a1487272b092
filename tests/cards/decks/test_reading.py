import base64
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzz.mangling import times
from tutor.cards.decks.reading import MAX_BYTES, read_deck
from tutor.core.errors import InputError

DECK = {"ST1-01": 4, "BT10-009": 2, "EX2-046": 12, "P-035": 1}
NAMES = {
    "ST1-01": "Koromon",
    "BT10-009": "Shoutmon X4",
    "EX2-046": "ADR-02 Searcher",
    "P-035": "Käpt'n, Tai & Co. (EX6)",
}


def written(form):
    return "".join(
        form.format(count=count, name=NAMES[number], number=number) + "\n"
        for number, count in DECK.items()
    )


PLAIN = written("{count} {name} {number}")


def refusal_of(content):
    with pytest.raises(InputError) as raised:
        read_deck(content)
    return raised.value


def code(body, version=1):
    data = bytes([version << 4, sum(body) % 256, 0, *body])
    return "DCG" + base64.urlsafe_b64encode(data).decode().rstrip("=")


def test_the_exports_of_real_sites(shared):
    expected = json.loads((shared / "decks/expected.json").read_text())
    assert len(expected) == 27
    for file, deck in expected.items():
        text = (shared / "decks" / file).read_text(encoding="utf-8")
        saved = [text, text.replace("\n", "\r\n").encode("utf-16"), f"Mein Deck für 2026\n\n{text}"]
        if "-dcg-" not in file:
            saved += [text.lower(), text.replace("-", "–").replace(" ", "\xa0").encode("cp1252")]
        for content in saved:
            assert read_deck(content) == deck["cards"], file


@pytest.mark.parametrize(
    "form",
    [
        "{count} {name} {number}",
        "{count} {number} {name}",
        "{number} {name} {count}",
        "{number} {count} {name}",
        "{name} {count} {number}",
        "{name} {number} {count}",
        "{count}x {name} ({number})",
        "x{count} {number} {name}",
        "{count} × {name} {number}_P1-J",
        "{count}x{number}",
        "{number}x{count}",
        "{name} {number} x{count}",
        "{number} {name} x {count}",
        "{name} [{number}] ({count})",
        "{number}: {count}",
        "- {count} Stk. {name} - {number}  // 3 more?",
        "7. {count} {name} {number}",
        "{count}\t{name}\t{number}",
        '{count},"{name}",{number}',
        '"{count}","{name}","{number}"',
        '"{number}";"{name}";"{count}";;',
        "{number};{name};{count},0",
        "{number};{name};{count};Rot",
        "| {count} | {name} | {number} |",
        "{count} {name}\n  and more {number}",
    ],
)
def test_ways_to_write_a_line(form):
    assert read_deck(written(form)) == DECK
    assert read_deck(written(form).lower()) == DECK


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        ("vier ST1-03", 4),
        ("Four Agumon ST1-03", 4),
        ("dreimal Agumon ST1-03", 3),
        ("Agumon ST1-03 (two copies)", 2),
        ("Agumon;FÜNF;ST1-03", 5),
        ("Anzahl;Nummer\nzwei;ST1-03", 2),
        ("2 Trial of the Four Great Dragons ST1-03 (one is foil)", 2),
        ("Seven Heavens ST1-03", 1),
        ("4ST1-03", 4),
        ("ST1-03 // 4x", 4),
        ("2 ST1-03 // 4x", 2),
        ("2 Agumon ST1-03 Level 3", 2),
        ("ST1-03, ST1-03, ST1-03_P1", 3),
        ("4,ST1-03,Agumon,ST1-03_P1.png", 4),
    ],
)
def test_ways_to_give_a_count(text, copies):
    assert read_deck(text) == {"ST1-03": copies}


@pytest.mark.parametrize(
    ("text", "line", "found"),
    [
        ("ST1-03\n4\nST1-04\n2", 2, "4"),
        ("4 of each\nST1-03\nST1-04", 1, "4 of each"),
        ("4x ST1-03, ST1-04", 1, "ST1-04"),
        ("2 ST1-03\nvier Gaia Force", 2, "vier Gaia Force"),
    ],
)
def test_a_count_that_has_no_one_card_is_named(text, line, found):
    error = refusal_of(text)
    assert (error.line, error.facts["found"]) == (line, found)


def test_a_long_name_may_wrap_before_the_count():
    assert read_deck(written("{number} {name}\n  and more {count}")) == DECK


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n"])
def test_ways_to_save_a_file(encoding, line_end):
    text = PLAIN.replace("\n", line_end).replace("-", "–").replace(" ", "\xa0")
    assert read_deck(text.encode(encoding)) == DECK


@pytest.mark.parametrize(
    "heading",
    [
        "Mein ST1-Deck",
        "Ein rotes Deck",
        "Vier Digi-Eier",
        "ST-1 Gaia Red",
        "1. Platz, 25.12.2026",
        "Digi-Eier (4)",
        "4 Digi-Eggs",
        "Hauptdeck: 50 Karten",
        "Digimon: 32",
        "Level 3",
        "Zähmer (4)",
        "50 Karten im Deck",
        "Insgesamt: 54 Karten",
        "Optionskarten 8",
        "Summe;54",
        "sep=;",
        "[Rot] DCG-Turnier-Liste-Dezember",
        "Quelle: https://example.com/deck/12",
        "Name: BT1-085 und Freunde",
        "// 4 Agumon ST1-03",
    ],
)
def test_titles_and_headings_change_nothing(heading):
    assert read_deck(f"{heading}\n{PLAIN}{heading}\n") == DECK


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_heading_row_tells_the_count_from_other_numbers(delimiter):
    rows = "Meine Karten;;\nLevel;Nummer;Name;Anzahl\n" + written('3;{number};"{name}";{count}')
    assert read_deck(rows.replace(";", delimiter) + delimiter * 3) == DECK


def test_a_cell_may_have_several_lines():
    rows = 'Anzahl;Notiz;Nummer\n4;"Agumon,\n2 davon ""alt""\n";ST1-03\n2;;ST1-07\n'
    assert read_deck(rows) == {"ST1-03": 4, "ST1-07": 2}
    assert refusal_of(rows + "1;;ST1-O4").line == 6
    assert read_deck('"4 Agumon ST1-03\n2 Greymon ST1-07"') == {"ST1-03": 4, "ST1-07": 2}


def test_set_and_number_in_columns_of_their_own():
    assert read_deck("Qty,Set,Number\n4,ST1,1\n2,BT10,9") == {"ST1-01": 4, "BT10-009": 2}


def test_repeats_add_up_and_the_sideboard_is_left_out():
    text = "2 ST01-01\nST1-01_P2\n0 ST1-04\nSideboard (2)\n2 ST1-02\n"
    text += "Main\n1 P-035, 1 P-036\nSB: 1 P-035"
    assert read_deck(text) == {"ST1-01": 3, "P-035": 1, "P-036": 1}


@pytest.mark.parametrize(
    "line",
    [
        "4 Agumon",
        "Agumon x4",
        "4 Ballistamon",
        "Deckerdramon x4",
        "4x ???",
        "4;Agumon;",
        "4 Agumon ST1-O3",
        "4 Agumon BT1-",
        "Agumon BT1010",
        "4 Agumon BT1-10",
        "4 Agumon ST1-0333",
        "veir Agumon ST1-03",
        "vier Agumon",
        "AgumonST1-03",
        "4. ST1-03",
        "|||| ST1-03",
        "2x2 ST1-03",
        "3 (+1) ST1-03",
        "4 Agumon x2 ST1-03",
        "ST1-03 ST1-03",
        "2 ST1-03 2 ST1-03_P1",
        "ST1-03;Agumon;4;3",
        "ST1-03;Agumon;4;Ordner 2",
        "#N/A;Agumon;ST1-03",
        "-1 ST1-03",
        "1.5 ST1-03",
        "4 ST1-03 2",
        "4 ST1-03 ST1-04",
        "40000 ST1-03",
    ],
)
def test_a_card_that_cannot_be_read_is_named(line):
    for text, place in ((f"{line}\n{PLAIN}", 1), (f"{PLAIN}{line}", 5)):
        error = refusal_of(text)
        assert (error.line, error.facts["found"]) == (place, line)


def test_further_unreadable_lines_are_named_too():
    error = refusal_of("Anzahl;Nummer\n;ST1-02\n4;ST1-03\n2;ST1-O4\n1;Gaia Force\n7;Summe")
    assert (error.line, error.facts["others"]) == (2, "2;ST1-O4 · 1;Gaia Force")


ST1_BODY = [0x9C, 0x9D, 0x01, 0x42, 3, 1, 1, 2]
"""The set ST1, with two entries of two digits: 4 copies of 01, and 2 of 03."""


@pytest.mark.parametrize(
    "text",
    [
        code(ST1_BODY),
        f"https://digimoncard.dev/p/{code(ST1_BODY)}",
        code(ST1_BODY * 3)[:22] + "\n" + code(ST1_BODY * 3)[22:],
        "https://example.com/?deck=ST1-01%3A4%2CST1-03%3A2&type=digimon",
        "[“ST1-01”, “ST1-03”]",
        '{"cards": [{"id": "ST1-01", "count": 4}, {"id": "ST1-03", "count": 2}], "side": ["P-01"]}',
    ],
)
def test_codes_links_and_json_as_they_are_passed_around(text):
    assert list(read_deck(text)) == ["ST1-01", "ST1-03"]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (" \n", "empty"),
        ("Hello", "deck-no-cards"),
        (b"PK\x03\x04\0\0 a spreadsheet file", "not-text"),
        ("https://digimoncard.io/deck/red-12345", "deck-link-without-cards"),
        ("digimoncard.dev/deckbuilder/0f3a?deck=12", "deck-link-without-cards"),
        ("https://www.bandai-tcg-plus.com/deck_code_recipe/AbCdEfGh12345678", "deck-link-tcg-plus"),
        ("https://example.com/?deck=ST1-01:4,ST1-0", "deck-unreadable-entry"),
        ('["Exported", "ST1-01", "ST1-O2"]', "deck-unreadable-entry"),
        ('["ST1-O2", "ST1-01"]', "deck-unreadable-entry"),
        ('["ST1-01", "ST1', "deck-broken-json"),
        ('["ST1-01"]\n["ST1-02"]', "deck-several"),
        ('["ST1-01"]\n4 ST1-02', "deck-several"),
        (f"4 ST1-02\n{code(ST1_BODY)}", "deck-several"),
        (code(ST1_BODY * 2)[:-3], "deck-broken-code"),
        (code(ST1_BODY * 2, version=6), "deck-newer-code"),
        pytest.param("a\n" * 5001, "deck-too-many-lines", id="long"),
        ("999 ST1-01\n999 ST1-02", "deck-too-many-cards"),
        pytest.param(PLAIN + " " * MAX_BYTES, "too-large", id="large"),
        pytest.param("ä" * (MAX_BYTES // 2 + 1), "too-large", id="large-in-bytes"),
    ],
)
def test_what_is_no_deck_gets_its_own_advice(content, problem):
    assert refusal_of(content).problem == problem


FRAGMENTS = [
    *["ST1-01", "BT1-0", "4", "x", "Agumon", "Anzahl", "Set", "Nr", "Sideboard", "//", "DCG"],
    *["https://example.com/?deck=", "&dg=", '["', '{"cards":', '"count":', *'\n ,;:"[]{}\t-²٣'],
]


@times(8)
@given(
    st.binary()
    | st.text()
    | st.lists(st.sampled_from(FRAGMENTS), max_size=20).map("".join)
    | st.builds(code, st.binary(min_size=12), st.integers(0, 6))
)
def test_anything_is_a_deck_or_an_input_error(content):
    with suppress(InputError):
        cards = read_deck(content)
        assert min(cards.values()) > 0
        assert read_deck(json.dumps({"cards": cards})) == cards


@pytest.mark.parametrize(
    ("card", "problem"),
    [
        ('{"name": "Patamon", "code": "ST3-04", "qty": 4}', "deck-unknown-keys"),
        ('{"name": "Patamon", "id": "ST3-04"}', "deck-unknown-keys"),
        ('{"count": null, "id": "ST3-04", "name": "Patamon"}', "deck-unreadable-entry"),
        ("null", "deck-unreadable-entry"),
    ],
)
def test_an_entry_in_json_is_quoted_as_it_was_written(card, problem):
    with pytest.raises(InputError, match=problem) as caught:
        read_deck(f'{{"cards": ["ST3-01", {card}]}}')
    assert caught.value.facts["found"] == card
