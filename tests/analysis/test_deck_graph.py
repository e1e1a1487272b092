from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tests.catalogues import TEACHING_POOL
from tutor.analysis.graphs.deck_graph import DeckGraph
from tutor.cards.shipped import BUILT_IN, STARTER_DECKS
from tutor.dcg.definitions import Dna, Requirement
from tutor.dcg.trees.conditions import Has
from tutor.dcg.trees.targets import DIGIMON, Cards, Like, at_least, at_most
from tutor.pictures.evolution import graph_svg, ways_in_words
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Table
from tutor.ultimate.teaching_set import CARDS, DECKS

AGUMON = Like(DIGIMON, names=("Agumon",))


def graph_of(*cards, copies=4):
    return DeckGraph({BUILT_IN[card] if isinstance(card, str) else card: copies for card in cards})


def ways(graph, method):
    return {(w.source, w.target, w.cost, w.partner) for w in graph.ways if w.method == method}


def test_the_edges_are_the_digivolutions_that_a_game_allows_at_their_cost():
    deck = {**STARTER_DECKS["ST1"].cards, BUILT_IN["ST2-06"]: 1, BUILT_IN["BT4-011"]: 4}
    allowed = set()
    for base in (card for card in deck if "option" not in card.kinds):
        area = f"breeding: {base.number}" if "egg" in base.kinds else f"battle: [{base.number}]"
        hand = ", ".join(card.number for card in deck if "digimon" in card.kinds)
        table = Table.load(f"memory: 10\nyou: {{hand: [{hand}], {area}}}", "en", installed_kinds())
        for move in table.legal_moves:
            if move.startswith("digivolve"):
                after = table.fork()
                after.do(move)
                allowed.add((base.number, move.split()[3], 10 - after.view().memory, None))
    assert ("ST1-12", "BT4-011", 2, None) in allowed
    assert ways(DeckGraph(deck), "plain") == allowed


def test_the_cheapest_lines_of_a_starter_deck():
    lines = DeckGraph(STARTER_DECKS["ST1"].cards).cheapest_lines()
    assert {number: line.cost for number, line in lines.items()} == {"ST1-10": 7, "ST1-11": 9}
    assert [BUILT_IN[number].level for number in lines["ST1-10"].numbers] == [2, 3, 4, 5, 6]


def test_a_line_without_an_egg_begins_by_playing_a_card():
    graph = graph_of("ST1-07", "ST1-09", "ST2-01", "ST2-11")
    line = graph.cheapest_line("ST1-09")
    assert (line.opening_cost, line.cost) == (5, 8)
    assert graph.unreachable() == ["ST1-07", "ST2-11"]
    assert graph.cheapest_line("ST2-11") is None


def test_dna_digivolution_needs_both_halves():
    assert ways(graph_of("ST2-06", "ST9-05"), "dna") == set()
    graph = graph_of("ST2-06", "ST4-06", "ST9-05")
    assert ways(graph, "dna") == {
        ("ST2-06", "ST9-05", 0, "ST4-06"),
        ("ST4-06", "ST9-05", 0, "ST2-06"),
    }
    assert [step.method for step in graph.cheapest_line("ST9-05").steps] == ["plain"]
    assert ways_in_words(graph, "ST9-05", "de")[0].startswith("DNA-Digitation aus Garurumon + ")


def test_a_card_that_counts_as_another_for_one_dna_digivolution_is_a_half():
    graph = graph_of("EX3-020", "EX3-041", "EX3-074")
    assert ("EX3-020", "EX3-074", 0, "EX3-041") in ways(graph, "dna")


def test_a_card_is_its_own_partner_only_with_two_copies():
    twin = replace(BUILT_IN["ST1-09"], requirements=(), dna=(Dna((AGUMON, AGUMON), 1),))
    assert graph_of("ST1-03", twin, copies=1).unreachable() == ["ST1-03", "ST1-09"]
    line = graph_of("ST1-03", twin, copies=2).cheapest_line("ST1-09")
    assert [step.method for step in line.steps] == ["dna"]


def test_burst_digivolution_needs_its_tamer():
    yoshino = next(card for card in TEACHING_POOL.values() if card.name == "Yoshino Fujieda")
    assert ways(graph_of("ST4-12", "ST1-12", "BT13-060"), "burst") == set()
    found = ways(graph_of("ST4-12", yoshino, "BT13-060"), "burst")
    assert found == {("ST4-12", "BT13-060", 0, yoshino.number)}


def test_app_fusion_needs_two_different_names():
    assert ways(graph_of("BT21-047", "BT21-018"), "fusion") == set()
    found = ways(graph_of("BT21-047", "P-190", "BT21-018"), "fusion")
    assert ("BT21-047", "BT21-018", 0, "P-190") in found


@pytest.mark.parametrize(
    "requirement",
    [
        Requirement(replace(AGUMON, sources=at_least(2)), 4),
        # This one holds on an empty table, but not on every table.
        Requirement(AGUMON, 4, Has(Cards(("security",)), at_most(2))),
    ],
)
def test_a_way_that_depends_on_the_table_is_conditional(requirement):
    graph = graph_of("ST1-02", "ST1-03", replace(BUILT_IN["ST1-11"], requirements=(requirement,)))
    assert [(way.source, way.method) for way in graph.ways] == [("ST1-03", "conditional")]
    assert ">4*<" in graph_svg(graph, "en")


def test_ultimate_lines_count_their_cards():
    graph = DeckGraph(Counter(DECKS["UB"]))
    line = graph.cheapest_line("St-61")
    assert (line.numbers, line.cost) == (["St-1", "St-2", "Bo-1", "St-61"], 4)
    assert graph.unreachable() == []
    assert ways_in_words(graph, "St-6", "en") == ["From Gabumon. Cost: ××"]


def test_an_ultimate_line_needs_the_card_that_it_names():
    deck = {CARDS[number]: 1 for number in ("ST-1", "ST-2", "BO-1")}
    assert DeckGraph(deck).unreachable() == ["Bo-1"]
    assert DeckGraph(deck | {CARDS["ST-59"]: 1}).unreachable() == []


def test_the_picture_has_each_digimon_and_lights_the_cheapest_line():
    graph = DeckGraph(STARTER_DECKS["ST1"].cards)
    root = ElementTree.fromstring(graph_svg(graph, "en", "ST1-09", "pick"))
    cards = {card.get("data-value") for card in root.findall(".//*[@data-action]")}
    assert cards == {f"ST1-{n:02}" for n in range(1, 12)}
    assert len(root.findall(".//*[@class='way lit']")) == 3


def test_a_deck_without_digimon_has_an_empty_picture():
    picture = graph_svg(DeckGraph({BUILT_IN["ST1-16"]: 4}), "de")
    assert ElementTree.fromstring(picture).find(".//{*}text") is None
