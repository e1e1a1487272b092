"""A few of the games of `make all-cards`."""

import random
from typing import get_args

import pytest

from tests.dcg import invariants
from tests.dcg.ability_use import AbilityUse, abilities_of
from tests.dcg.decks import deck_around, game_under_way, tournament_decks
from tests.dcg.directed.cues import CUES
from tests.dcg.directed.trials import excuses, play_rare_positions, put_to_work
from tutor import Game
from tutor.cards.shipped import BUILT_IN
from tutor.dcg.trees.abilities import Event


@pytest.mark.parametrize("seed", range(12))
def test_tournament_decks_play_to_the_end(shared, seed):
    decks = tuple(deck.cards for deck in random.Random(seed).sample(tournament_decks(), 2))
    check = None if seed else invariants.check_all
    match = invariants.play_random(decks, seed, check=check, thorough=not seed)
    invariants.check_words(match)
    assert match.state.winner is not None


@pytest.mark.parametrize("seed", range(12))
def test_decks_around_any_card_play_to_the_end(seed):
    rng = random.Random(seed)
    stars = [BUILT_IN[number] for number in rng.sample(sorted(BUILT_IN), 8)]
    decks = deck_around(stars[:4], rng), deck_around(stars[4:], rng)
    match = invariants.play_on(game_under_way(decks, seed, rng), seed)
    invariants.check_words(match)
    assert match.state.winner is not None


def test_only_the_abilities_at_work_count_as_used():
    use, coredramon, agumon = AbilityUse(), BUILT_IN["ST1-06"], BUILT_IN["ST1-03"]
    assert use.unused(coredramon) == abilities_of(coredramon)
    with use.watching_rules():
        game = Game.from_text(
            "you: {battle: [ST1-06/ST1-03]}\nopponent: {security: [ST1-02]}\n"
            "moves: [attack ST1-06 -> player]"
        )
    use.note_steps(game._table.match.steps)
    assert [str(one) for one in use.unused(coredramon)] == ["own 1 (<Blocker>)"]
    assert abilities_of(agumon)
    assert not use.unused(agumon)


def test_an_effect_that_changes_nothing_has_not_been_at_work():
    use, gaia_force = AbilityUse(), BUILT_IN["ST1-16"]
    for foes, unused in (("[]", 2), ("[ST1-02]", 1)):
        game = Game.from_text(
            f"you: {{battle: [ST1-02], hand: [ST1-16]}}\nopponent: {{battle: {foes}}}\n"
            "moves: [use ST1-16]"
        )
        use.note_steps(game._table.match.steps)
        assert len(use.unused(gaia_force)) == unused


def test_directed_runs_put_any_ability_to_work():
    use, cards = AbilityUse(), [BUILT_IN[number] for number in sorted(BUILT_IN)[::60]]
    with use.watching_rules():
        play_rare_positions(use)
        for card in cards:
            for one in abilities_of(card):
                put_to_work(card, one, use)
    unused = {f"{card.number} {one}" for card in cards for one in use.unused(card)}
    assert unused <= excuses().keys()


def test_each_trigger_can_be_staged():
    assert CUES.keys() == set(get_args(Event))
