"""The engine's shortcuts only save time: without them, a game has the same steps and moves.

A vocabulary that holds every key turns most of them off, and `the_long_way` the rest.
"""

import random
from collections import Counter
from contextlib import contextmanager
from dataclasses import fields, replace
from itertools import pairwise
from unittest.mock import patch

import pytest

from tests.catalogues import TEACHING_POOL
from tests.dcg.decks import deck_around, game_under_way
from tests.dcg.invariants import play_on, play_random, random_deck, snapshot
from tests.dcg.rules.collection import cases, play
from tests.dcg.rules.made_up import MADE_UP
from tutor.cards.shipped import BUILT_IN, STARTER_DECKS
from tutor.core.decisions import Decision
from tutor.dcg import words as dcg  # noqa: F401  (registers how its facts are worded)
from tutor.dcg.effects import triggers
from tutor.dcg.rules import digivolution, lookup, rule_checks
from tutor.dcg.trees.targets import Like
from tutor.language.narration import tell_step


class EveryKey(frozenset):
    """But BY_HAND, which is no shortcut: it lets players move cards themselves."""

    def __contains__(self, key):
        return key != lookup.BY_HAND or super().__contains__(key)

    def isdisjoint(self, keys):
        return False

    def __le__(self, keys):
        return False

    def __or__(self, keys):
        return self


def everything(cards):
    keys = EveryKey(lookup.vocabulary(cards).keys)
    return lookup.Vocabulary(*(keys for _ in fields(lookup.Vocabulary)))


def record(game, vocabulary):
    with patch("tutor.dcg.state.vocabulary", vocabulary):
        match = game()
        told = [
            (item.player, item.kind, list(item.moves))
            if isinstance(item, Decision)
            else (item.rule, tell_step(item, "en", 0))
            for item, _ in match.replay()
        ]
        return [*told, snapshot(match)]


@contextmanager
def the_long_way():
    never, nothing = property(lambda like: False), property(lambda like: {})
    with (
        patch.multiple(Like, known_cards=nothing, known_pieces=nothing),
        patch.multiple(Like, goes_by_print=never, goes_by_information=never),
        patch.object(digivolution, "plain_costs", digivolution.PlainCosts),
        patch("tutor.dcg.state.areas_at_home", lambda *cards: ()),
        patch.object(rule_checks, "_was_placed", lambda piece: False),
        patch.object(triggers, "_with_the_timing", lambda state, *question: state.pieces()),
        patch.object(triggers, "_is_about_others", lambda *question: False),
    ):
        yield


def both_ways(game, vocabulary=lookup.vocabulary):
    quick = record(game, vocabulary)
    with the_long_way():
        return quick, record(game, everything)


def scenario(name):
    return lambda: play(cases()[name])[0].match


def seeded(decks, seed):
    return lambda: play_random(decks, seed, check=lambda match: None)


def narrow_deck(cards, rng):
    """Few different cards, so that one card's key doesn't stand in for another's."""
    deck = random_deck(cards, rng)
    eggs = [card for card in deck if "egg" in card.kinds]
    main = [card for card in deck if card not in eggs]
    return Counter(eggs[:1] * 4 + (main[:5] * 50)[:50])


@pytest.mark.parametrize("chapter", sorted({name.split(":")[0] for name in cases()}))
def test_scenarios(chapter):
    for name in cases():
        if name.startswith(chapter):
            quick, thorough = both_ways(scenario(name))
            assert quick == thorough, name


@pytest.mark.parametrize("pair", list(pairwise(STARTER_DECKS)), ids="-".join)
def test_starter_decks(pair):
    quick, thorough = both_ways(seeded(tuple(STARTER_DECKS[name].cards for name in pair), 1))
    assert quick == thorough


@pytest.mark.parametrize("seed", range(12))
def test_narrow_decks(seed):
    rng = random.Random(seed)
    cards = [card for card in {*TEACHING_POOL.values(), *MADE_UP.values()} if card.colors]
    quick, thorough = both_ways(seeded((narrow_deck(cards, rng), narrow_deck(cards, rng)), seed))
    assert quick == thorough


@pytest.mark.parametrize("seed", range(16))
def test_decks_of_all_sets(seed):
    def game():
        rng = random.Random(seed)
        stars = [BUILT_IN[number] for number in rng.sample(sorted(BUILT_IN), 14)]
        decks = deck_around(stars[:7], rng), deck_around(stars[7:], rng)
        return play_on(game_under_way(decks, seed, rng), seed, check=lambda match: None)

    quick, thorough = both_ways(game)
    assert quick == thorough


@pytest.mark.parametrize(
    ("part", "key", "name"),
    [
        ("keys", "Jamming", "16-keywords: Jamming survives a Security Digimon BT1-016"),
        ("gained", "Security A.", "16-keywords: Alliance lends DP and a check for the attack"),
        ("off_field", "counter", "16-keywords: Blast Digivolve costs nothing"),
        ("permissions", "Ban suspend", "12-blocking: A Blocker that can't suspend can't block"),
    ],
)
def test_a_forgotten_key_shows(part, key, name):
    def forgetful(cards):
        whole = lookup.vocabulary(cards)
        return replace(whole, **{part: getattr(whole, part) - {key}})

    quick, thorough = both_ways(scenario(name), forgetful)
    assert quick != thorough


def test_an_ability_that_is_not_overheard_shows():
    game = scenario("16-keywords: Reboot unsuspends once and with the turn player's cards")
    with patch("tutor.dcg.state.overheard", lambda card, part: frozenset()):
        quick, thorough = both_ways(game)
    assert quick != thorough
