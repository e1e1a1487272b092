"""The bot's use of DNA, DigiXros, Link and optional effects, and its games with recent decks."""

import pytest

from tests.analysis.helpers import choices, duel, written
from tests.dcg.decks import tournament_decks
from tutor.analysis.opponent import Bot
from tutor.analysis.simulation import play_out
from tutor.core.match import Match
from tutor.dcg.rules.game import RULES
from tutor.dcg.rules.setup import new_game


def turn(sides, memory):
    """The bot's moves until the other player has to decide."""
    table, moves = duel(sides, head=f"memory: {memory}"), []
    for choice in choices(table.match, (Bot(), Bot())):
        if table.match.decision.player:
            break
        moves.append(written(table, choice.move))
    return moves


def test_it_wins_most_mirror_games_with_decks_of_2026(shared):
    def wins(seed, cards):
        match = Match(RULES, new_game((cards, cards), seed))
        return play_out(match, (Bot(), None), seed)[0] == 0

    decks = tournament_decks(2026)[::7]
    assert sum(wins(seed, deck.cards) for seed, deck in enumerate(decks)) >= len(decks) - 2


def test_it_attacks_with_both_materials_before_a_dna_digivolution():
    prey = "{cards: ST1-03, suspended: true}"
    moves = turn(f"hand: [ST9-05], battle: [ST2-06, ST4-07] | battle: [{prey}, {prey}]", 1)
    assert [move.split()[0] for move in moves[:4]] == ["attack", "attack", "dna", "attack"]


def test_it_links():
    assert turn("hand: [BT21-047], battle: [BT21-018] | ", 2)[0] == "link BT21-047 to BT21-018"


def test_it_takes_cards_from_the_hand_for_a_digixros():
    first = turn("hand: [BT10-013, BT10-008, BT10-049, BT10-034] | ", 4)[0]
    assert first.startswith("play BT10-013")
    assert all(number in first for number in ("BT10-008", "BT10-049", "BT10-034"))


@pytest.mark.parametrize(("victim", "answer"), [("ST6-13", "no"), ("ST6-02", "yes")])
def test_it_pays_for_an_effect_only_with_a_small_digimon(victim, answer):
    assert f"{answer} BT2-077" in turn(f"hand: [BT2-077], battle: [{victim}] | battle: [ST1-02]", 9)


def test_it_risks_no_material_and_keeps_the_card_for_a_dna_digivolution():
    moves = turn("hand: [ST9-05], battle: [ST2-06, ST4-07] | ", 5)
    assert moves[0] == "dna ST2-06 + ST4-07 into ST9-05"


def test_it_plays_the_missing_material_and_then_dna_digivolves():
    moves = turn("hand: [ST9-05, ST4-07], battle: [ST2-06] | ", 6)
    assert moves.index("play ST4-07") < moves.index("dna ST2-06 + ST4-07 into ST9-05")


def test_it_links_what_an_app_fusion_needs_and_then_fuses():
    moves = turn("hand: [BT21-018, BT21-047], battle: [BT21-009] | ", 3)
    assert [move.split()[0] for move in moves[:2]] == ["link", "fuse"]
