"""All shipped cards: reach, wording, random games, and cards that are easy to get wrong."""

import json
import os
import random
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from tests.catalogues import kinds_with
from tests.dcg.invariants import play_random, random_deck
from tutor.analysis.coach.advice import tip, warning
from tutor.analysis.opponent import LEVELS, Bot
from tutor.cards.compiler import by_hand
from tutor.cards.compiler.lines import compile_line
from tutor.cli import main
from tutor.core.match import Match
from tutor.dcg.rules.game import RULES
from tutor.dcg.rules.setup import new_game
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import WHEN_DIGIVOLVING
from tutor.dcg.trees.targets import DIGIMON, TAMER, Like
from tutor.dcg.words.cards import card_text
from tutor.language.catalogue import LANGUAGES
from tutor.language.narration import tell_step
from tutor.scenarios.table import Table

LONG = "COMPILED_GAMES" in os.environ
GAMES = int(os.environ.get("COMPILED_GAMES", "16"))
SCENARIOS = [
    scenario
    for file in sorted(Path(__file__).parent.glob("*.yaml"))
    for scenario in yaml.safe_load(file.read_text(encoding="utf-8"))
]


def test_reach():
    coverage = json.loads(CliRunner().invoke(main, ["cards", "coverage", "--json"]).output)
    assert (coverage["cards"], coverage["automated"]) == (4388, 4386)


def test_every_name_and_trait_that_an_effect_asks_for_exists(cards):
    """A misread or misspelt one would silently match nothing."""
    every = [node for card in cards for node in walk(card)]
    faces = [node for node in every if hasattr(node, "other_names")]
    names = {name for card in faces for name in (card.name, *card.other_names)}
    traits = {trait for card in faces for trait in card.traits}
    likes = {n for card in cards if card.automated for n in walk(card) if isinstance(n, Like)}
    assert {name for like in likes for name in like.names} <= names
    assert {trait for like in likes for trait in like.traits} <= traits


@pytest.mark.parametrize("lang", LANGUAGES)
def test_cards_can_be_worded(cards, lang):
    for card in cards if LONG else cards[LANGUAGES.index(lang) :: 6]:
        lines = card_text(card, lang)
        assert lines or not (card.automated and (card.abilities or card.inherited)), card
        assert not any("text-" in line.text or "{$" in line.text for line in lines), card


@pytest.mark.parametrize("seed", range(GAMES))
def test_random_games_keep_the_engines_checks(cards, seed):
    rng = random.Random(seed)
    automated = [card for card in cards if card.automated]
    decks = [random_deck(automated, rng) for _ in range(2)]
    match = play_random(decks, seed, thorough=seed % 8 == 0)
    assert all(tell_step(step, LANGUAGES[seed % 2]) for step in match.steps)


def with_an_unknown_line(card):
    """Our own words for its first effect, as if the compiler couldn't read them."""
    texts = [line.text for line in card_text(card, "en") if line.section in ("effect", "security")]
    line, effects = by_hand.unknown(texts[0], "effect")
    abilities = card.abilities[1:] + effects
    return replace(card, abilities=abilities, unknown=(line,), automated=False)


@pytest.mark.parametrize("seed", range(GAMES))
def test_bots_and_the_coach_get_through_games_with_unknown_text(cards, seed):
    rng = random.Random(seed)
    suitable = [card for card in cards if card.abilities and card.kinds in (DIGIMON, TAMER)]
    unknown = list(map(with_an_unknown_line, rng.sample(suitable, 30)))
    kinds = kinds_with(*unknown)
    match = Match(RULES, new_game([random_deck(unknown, rng) for _ in range(2)], seed))
    table = Table(kinds.named("dcg"), match, LANGUAGES[seed % 2])
    bot = Bot(LEVELS[seed % 3], seed)
    while match.decision and len(match.answers) < 2000:
        move = bot.choose(match).move
        if match.decision.kind == "by-hand":
            assert match.decision.facts["card"].name in table.question.text
            assert tip(match).text(table.lang)
            assert warning(match, move) is None
        match.play(move)
    assert match.decision is None
    assert all(table.tell(step).text for step in match.steps)
    assert Table.load(table.save(), "en", kinds).notices == ()


def test_the_lines_of_a_token_are_not_its_makers(cards):
    (maker,) = (card for card in cards if card.number == "BT24-017")
    timings = [one for effect in maker.abilities for one in getattr(effect, "timings", ())]
    assert timings == [WHEN_DIGIVOLVING]


def test_spliced_lines_give_a_result_or_none(full_list):
    rng = random.Random(1)
    lines = [line.split() for row in full_list.values() for line in row.effect.splitlines()]
    results = []
    for _ in range(1000):
        first, second = rng.sample(lines, 2)
        words = first[: rng.randrange(len(first) + 1)] + second[rng.randrange(len(second)) :]
        results.append(compile_line(" ".join(words)))
    assert None in results and any(results)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["title"])
def test_tricky_cards(scenario, tmp_path):
    file = tmp_path / "scenario.yaml"
    file.write_text(json.dumps(scenario), encoding="utf-8")
    result = CliRunner().invoke(main, ["run", str(file), "--lang", "en"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
