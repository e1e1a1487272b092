import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.core.errors import InputError
from tutor.rulebook.explanations import exists
from tutor.rulebook.glossary import glossary
from tutor.rulebook.search import MAX_QUERY_LENGTH
from tutor.rulebook.search import search as search_with
from tutor.scenarios.games import installed_kinds


def search(query, *book):
    return search_with(query, lambda: installed_kinds().catalogue, *book)


def found(query, *book):
    return [hit.rule for hit in search(query, *book).hits]


BEST = {
    "CR 6-6-4": ["6-6-4", "cr 6.6.4", "CR6–6–4", " Regel 6 6 4. ", "(CR 06-6-4)", "６-６-４"],
    "UB 4-5": ["UB 4-5", "ub4.5", "direct attack", "Direktangriff"],
    "CR 4-5": ["4-5"],
    "CR 16-5": ["Blocker", "<blocker>", "＜Blocker＞", "blokcer"],
    "CR 16-5-1": ["was macht Blocker?"],
    "CR 4-13": ["quer legen", "querlegen", "quer legn", "tappen", "suspenden", "suspend"],
    "CR 6-6": ["Zugende", "Zugnde", "end of turn", "Endphase"],
    "CR 16-4": ["security attack", "<Security A. +1>", "Security Attack -1", "secruity atack"],
    "CR 5-2-1-4": ["Mulligan", "redraw"],
    "CR 13-1": ["Sicherheitsprüfung", "Sicherheitspruefung", "sicherheitsprufung"],
    "CR 16-6": ["<Recovery +1 (Deck)>"],
    "CR 16-7": ["peircing", "Durchschlag"],
    "CR 16-19-1": ["Rüstung"],
    "CR 4-14": ["draw", "ziehen"],
    "CR 16-8": ["<Draw 1>"],
    "CR 15-16-2": ["on play", "beim Ausspielen"],
    "CR 17-1-3-1-1": ["0 DP"],
    "CR 6-1-4-1": ["Wann endet mein Zug?", "WAN ENDET MEIN ZUG"],
    "CR 12-1-1": ["mus ich blokn"],
    "CR 8-1-3-1": ["Garurumon auf Gabumon?"],
    "CR 7-1-2-1": ["darf ich angreifen, wenn ich es grad gespielt hab"],
    "CR 1-4-1-2-2": ["How many copies of one card can I play?"],
}


@pytest.mark.parametrize(("query", "rule"), [(q, r) for r, asked in BEST.items() for q in asked])
def test_what_people_type(query, rule):
    assert found(query)[0] == rule


def test_each_keyword_and_icon_is_found_as_printed_and_in_german():
    for term in glossary()["keywords"] + glossary()["timings"]:
        assert found(term.english)[0] == term.rule
        assert term.rule in found(term.german)[:2]


@pytest.mark.parametrize(
    ("query", "suggested"),
    [("6-6-9", "CR 6-6"), ("664", "CR 6-6-4"), ("7-19", "UB 7-19"), ("UB 16-5", "CR 16-5")],
)
def test_an_unknown_number_gets_suggestions(query, suggested):
    findings = search(query)
    assert not findings.hits
    assert findings.suggestions[0] == suggested


@pytest.mark.parametrize("query", ["xyzzy", "banana milkshake", "???", "99-99"])
def test_nonsense_is_no_hit(query):
    assert search(query).hits == ()


@pytest.mark.parametrize("query", ["", " \t", "a" * (MAX_QUERY_LENGTH + 1)])
def test_an_empty_or_overlong_query_is_refused(query):
    with pytest.raises(InputError):
        search(query)


def test_the_card_game_comes_first_unless_the_question_or_the_page_says_otherwise():
    question = "what is the max hand size"
    assert found(question)[0] == "CR 3-5-1"
    assert found(question, "UB")[0] == found(f"{question} in Ultimate Battle")[0] == "UB 0-3"
    assert found("may St-3 move")[0] == "UB 3-7"


def test_only_a_number_or_a_name_is_exact():
    exact = [search(one).is_exact for one in ("6-6-4", "blokcer", "ST1-03", "must i block him")]
    assert exact == [True, True, True, False]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("can st01–06 block", ["ST1-06"]),
        ("Was macht Gaia Force?", ["ST1-16"]),
        ("metal greymon against Grizlymon", ["ST1-09", "ST2-07"]),
        ("does Agumon BT1-010 draw", ["BT1-010"]),
        ("darf St-1 fliegen", ["St-1"]),
        ("can my digimon use training", []),
        ("can I summon a common digmon or ST99-01", []),
    ],
)
def test_the_cards_that_a_question_names(query, numbers):
    assert [one.numbers[0] for one in search(query).cards] == numbers


@given(st.text(max_size=MAX_QUERY_LENGTH) | st.text("0123456789-. crub", max_size=12))
def test_any_text_leads_only_to_rules_that_exist(text):
    findings = search(text[:-1] + "1")
    assert all(map(exists, [*(hit.rule for hit in findings.hits), *findings.suggestions]))
