import re
import unicodedata

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from tests.ultimate.helpers import OWN_CARDS, SAMPLES, scenario, table_at
from tutor.cli import main
from tutor.core.errors import InputError
from tutor.core.files.documents import write_document
from tutor.core.match import Match
from tutor.language.catalogue import LANGUAGES
from tutor.language.narration import tell_error
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import IllegalMoveError, Table
from tutor.ultimate.cards import Cost, Line
from tutor.ultimate.kind import UltimateKind
from tutor.ultimate.notation.collection import MAX_DECK_SIZE, read_collection
from tutor.ultimate.notation.faces import write_face
from tutor.ultimate.notation.moves import FORMS

TEXT = OWN_CARDS.read_text(encoding="utf-8")


def line_of(part):
    return TEXT[: TEXT.index(part)].count("\n") + 1


def error_of(action):
    with pytest.raises(InputError) as caught:
        action()
    assert all(tell_error(caught.value, lang) for lang in LANGUAGES)
    return caught.value


def check(tmp_path, text, lang="en"):
    file = tmp_path / "cards.yaml"
    file.write_text(text, encoding="utf-8")
    return CliRunner().invoke(main, ["ultimate", "check", str(file), "--lang", lang])


def test_the_stored_sample_opens():
    collection = read_collection(OWN_CARDS.read_bytes())
    assert (collection.own_decks, collection.faults, collection.warnings) == (["Bakery"], (), ())
    face = collection.catalogue["MY-2"]
    assert (face.power, face.mobility) == ((430, 350, 190), ("swimming",))
    assert face.lines[1] == Line("Krümelmon", Cost(1, 0, ("Oven Timer",)))


def test_an_umlaut_matches_in_either_encoding():
    decomposed = TEXT.replace("Krümelmon", unicodedata.normalize("NFD", "Krümelmon"), 1)
    assert read_collection(decomposed) == read_collection(TEXT)


def test_the_examples_in_the_manual_hold(tmp_path):
    page = (SAMPLES.parents[1] / "docs/using/ultimate-battle.md").read_text(encoding="utf-8")
    example, cards = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    (tmp_path / "example.yaml").write_text(example, encoding="utf-8")
    assert CliRunner().invoke(main, ["run", str(tmp_path / "example.yaml")]).exit_code == 0
    assert len(read_collection(cards).own_cards) == 2


def test_written_cards_read_back_alike():
    cards = read_collection(TEXT).own_cards
    written = write_document({"cards": [write_face(face) for face in cards]})
    assert read_collection(written).own_cards == cards


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("version: 1", "version: 2", "newer-version"),
        ("number: My-2", "number: st-1", "ub-number-taken"),
        ("number: My-2", "number: 12", "ub-bad-number"),
        ("name: Kuchenmon", "name: " + "n" * 61, "ub-bad-name"),
        ("level: adult", "level: champion", "expected-one-of"),
        ("level: adult", "levl: adult", "unknown-key"),
        ("type: C", "type: D", "expected-one-of"),
        ("340/260/140", "340/260", "ub-row-length"),
        ("340/260/140", "340/26O/140", "expected-number"),
        ("cost: xx", "cost: 2", "ub-bad-cost"),
        ("- swimming", "- singing", "expected-one-of"),
        ("- support: 20", "- support", "ub-value-missing"),
        ("- support: 20", "- {support: 20, gain_on_winning: 1}", "ub-one-keyword"),
        (", with: X-Antibody", "", "ub-with-or-without"),
        (", kind: program}", "}", "ub-level-or-kind"),
        ("Bakery", "ub", "ub-deck-name-taken"),
        ("My-7: 3", "My-77: 3", "unknown-card"),
        ("My-7: 3", "My-7:", "expected-number"),
        ("My-7: 3", "My-6: 3", "doubled-key"),
    ],
)
def test_a_mistake_names_its_line(old, new, problem):
    error = error_of(lambda: read_collection(TEXT.replace(old, new, 1)))
    assert (error.problem, error.line) == (problem, line_of(old))


def test_the_deck_check_reports_every_fault_and_the_deck_cannot_be_played():
    collection = read_collection("decks:\n  Odd:\n    St-2: 2\n    St-61: 9\n")
    assert [(fault.line, fault.why.reason) for fault in collection.faults] == [
        (2, "ub-deck-small"),
        (2, "ub-deck-no-child"),
        (4, "ub-deck-copies"),
    ]
    assert [warning.why.reason for warning in collection.warnings] == ["ub-deck-ultimates"]
    error = error_of(lambda: UltimateKind(collection).new_game(("odd", "UB"), 1))
    assert error.problem == "ub-illegal-deck"


def test_names_count_across_card_numbers():
    (fault,) = read_collection(TEXT + "    St-9: 3\n    St-111: 1\n").faults
    assert (fault.why.rule, fault.why.facts["name"]) == ("UB 7-1", "Palmon")


def test_the_command_tells_by_its_exit_status(tmp_path):
    good = check(tmp_path, TEXT.replace("from: Agumon, cost: xx", "from: Agumom, cost: xx"))
    assert good.exit_code == 0
    assert 'The deck "Bakery" is legal' in good.output
    assert f"Line {line_of('cost: xx')}: Note:" in good.output and '"Agumon"?' in good.output
    illegal = check(tmp_path, TEXT.replace("St-1: 3", "St-1: 4"), "de")
    assert illegal.exit_code == 1 and f"Zeile {line_of('St-1: 3')}:" in illegal.output
    assert check(tmp_path, "cards: [").exit_code == 2


def test_a_game_of_the_largest_decks_of_own_cards_reopens_without_their_file():
    model = write_face(read_collection(TEXT).catalogue["MY-1"])
    numbers = [f"Big-{n}" for n in range(2 * MAX_DECK_SIZE)]
    cards = [{**model, "number": number, "name": number} for number in numbers]
    decks = {"A": dict.fromkeys(numbers[::2], 1), "B": dict.fromkeys(numbers[1::2], 1)}
    game = UltimateKind(read_collection(yaml.safe_dump({"cards": cards, "decks": decks})), 50)
    table = Table(game, Match(game.rules, game.new_game(("A", "B"), 3)))
    for move in ("choose Big-0", "choose Big-1", "done"):
        table.do(move)
    loaded = Table.load(table.save(), "en", installed_kinds())
    assert (loaded.save(), loaded.notices) == (table.save(), ())
    assert loaded.view().starting_lp == 50


def test_the_stored_save_opens_and_outlives_its_moves():
    text = (SAMPLES / "ultimate-save-1.yaml").read_text(encoding="utf-8")
    table = Table.load(text, "en", installed_kinds())
    assert table.notices == () and table.view().round == 2
    derailed = Table.load(re.sub(r"seed: \d+", "seed: 99", text, count=1), "en", installed_kinds())
    assert derailed.notices == ("notice-from-checkpoint",)
    assert derailed.legal_moves == table.legal_moves


@pytest.mark.parametrize(
    ("right", "typo", "cause"),
    [
        ("deck: [My-1,", "deck: [Ny-1,", "Ny-1"),
        ("phase: setup", "phase: setpu", "setup"),
        ("[choose My-1,", "[chose My-1,", "chose"),
        ("[choose My-1,", "[choose My-2,", "one Child from your deck"),
        ("hand: [My-6, My-2,", "hand: [My-6, My-3,", 'another "hand"'),
    ],
)
def test_a_typo_before_a_saves_checkpoint_is_named_with_its_line(right, typo, cause):
    text = (SAMPLES / "ultimate-save-1.yaml").read_text(encoding="utf-8")
    line = text[: text.index(right)].count("\n") + 1
    table = Table.load(text.replace(right, typo, 1), "en", installed_kinds())
    (notice,) = table.notice_texts()
    assert cause in notice and re.search(rf"[Ll]ine {line}\b", notice)
    assert table.view().round == 2


def test_a_forbidden_move_in_a_scenario_is_named_with_its_line_reason_and_rule():
    text = "game: ultimate-battle\nyou: {hand: [St-2]}\nmoves:\n- draw\n- place St-2 in 1"
    table = Table.load(text, "en", installed_kinds())
    (notice,) = table.notice_texts()
    assert re.search("“place St-2 in 1” in line 5.*Greymon.*UB 7-6", notice)
    assert "line" not in table.without_lines().notice_texts()[0]


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"you": {"boxes": ["St-1"]}}, "ub-three-boxes"),
        ({"you": {"boxes": ["St-50", None, None]}}, "ub-expected-digimon"),
        ({"you": {"slots": ["St-1"]}}, "ub-expected-option"),
        ({"you": {"hand": ["St-1"] * 7}}, "too-many"),
        ({"you": {"hand": ["ST1-02"]}}, "unknown-card"),
        ({"you": {"net_ocean": 300, "dark_area": 300}}, "too-many-cards"),
        ({"you": {"lp": 201}}, "expected-number"),
        ({"phase": "setup", "you": {"deck": ["St-2", "St-4"]}}, "ub-no-starter"),
        ({"moves": ["evolv 2"]}, "unknown-move"),
        ({"moves": ["place St-1"]}, "malformed-move"),
        ({"moves": ["set St-999"]}, "unknown-card"),
    ],
)
def test_a_mistake_in_a_scenario_names_a_line(keys, problem):
    error = error_of(lambda: Table.load(scenario(**keys), "en", installed_kinds()))
    assert error.problem == problem and error.line > 1


@given(
    st.sampled_from(["preparation", "evolution", "battle"]),
    st.lists(
        st.tuples(
            st.sampled_from([form for forms in FORMS.values() for form in forms]),
            st.sampled_from(["St-2", "St-3", "St-53", "P-UB-08", "P-UB-09", "St-61", "No-1"]),
            st.sampled_from("012349"),
            st.sampled_from("012349"),
        ),
        min_size=20,
        max_size=30,
    ),
)
def test_any_move_is_made_or_explained(phase, moves):
    you = {"hand": ["St-2", "St-3", "St-53", "P-UB-08"], "slots": ["P-UB-09"]}
    table = table_at(phase=phase, you=you, exact=True)
    for form, card, n, m in moves:
        parts = {"CARD": card, "CARDS": card, "N": n, "M": m}
        before = table.view()
        try:
            table.do(" ".join(parts.get(word, word) for word in form.split()))
        except (IllegalMoveError, InputError):
            assert table.view() == before
