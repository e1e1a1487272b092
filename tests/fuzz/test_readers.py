"""Each reader ends in a result or in our own error, whatever became of a sound file."""

import json
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.cards.invented import aegis, takaotaku
from tests.dcg.rules.collection import FOLDER, read_yaml
from tests.fuzz.mangling import (
    assert_worded,
    mangled,
    mangled_yaml,
    result_or_our_error,
    reworded,
    scratched,
    times,
)
from tutor import Game, IllegalMoveError, InputError
from tutor.cards.compiler.cards import compile_card
from tutor.cards.lists.reading import read_card_list
from tutor.cards.lists.store import imported_rows, store_path
from tutor.classroom.answers import Answers
from tutor.classroom.database import Database
from tutor.classroom.export import answers_as_csv
from tutor.classroom.games import Games
from tutor.classroom.roster import Roster
from tutor.classroom.shared_game import SharedGame
from tutor.classroom.soundness import check_class
from tutor.classroom.stages import Stages
from tutor.core.files.documents import read_document
from tutor.learn.course import course
from tutor.learn.lessons.lesson import mistakes, read_lesson
from tutor.learn.progress import DAMAGED_KEY, Progress
from tutor.scenarios import links
from tutor.scenarios.expectations import misses
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.saves import open_game
from tutor.scenarios.script import Outcome
from tutor.scenarios.table import Table
from tutor.ultimate.kind import UltimateKind
from tutor.ultimate.notation.collection import read_collection

TESTS = Path(__file__).parents[1]
CHANCE = st.randoms(use_true_random=True)
DECKS = {"dcg": ("ST5", "ST6"), "ultimate-battle": ("UB", "UB")}
both_games = pytest.mark.parametrize("game", DECKS)


def sample(name):
    return (TESTS / "samples" / name).read_text(encoding="utf-8")


@cache
def scenarios(game):
    """Those of the rule tests that need no made-up card."""
    files = (FOLDER / "scenarios").glob("*.yaml") if game == "dcg" else ()
    found = []
    for file in sorted(files) or [TESTS / "ultimate/scenarios.yaml"]:
        for keys in read_yaml(file).values():
            for seat, child in (("you", "St-1"), ("opponent", "St-5")):
                if game != "dcg" and keys.get("phase") != "setup":
                    keys[seat] = {"boxes": [None, child, None], **keys.get(seat, {})}
            own = {k: v for k, v in keys.items() if k not in ("rules", "each", "never", "in_order")}
            text = json.dumps({"game": game, **own}).replace("CARD", keys.get("each", [""])[0])
            found += [] if '"_' in text or "/_" in text else [text]
    return found


@cache
def played(game, seed):
    """A game some way in, and the moves that were legal on the way."""
    chance, seen = Random(seed), []
    match = Game.new(*DECKS[game], seed=seed)
    while len(seen) < 60 * seed and match.legal_moves:
        seen += match.legal_moves
        match.do(chance.choice(match.legal_moves))
    return match, seen or match.legal_moves


def open_and_use(content):
    """All that `run` and the app do with a file. What opens can be saved and opened again."""
    with result_or_our_error():
        document = read_document(content)
        rules, match, refused, *_ = open_game(document, installed_kinds())
        table = Table(rules, match, "de")
        assert all(table.tell(step).text for step in match.steps)
        assert not refused or table.tell(refused.refusal).text
        expect = document.get("expect")
        misses(expect, Outcome(rules, match, refused), rules.report(match.state, match.decision))
        match.run_on()
        assert table.view() and (table.question is None) == (table.legal_moves == [])
        assert Game.from_text(table.save()).state == rules.report(match.state, match.decision)


@both_games
@given(CHANCE)
def test_moves(game, chance):
    start, seen = played(game, chance.randrange(8))
    match = start.fork()
    for _ in range(5):
        before = match.state
        try:
            match.do(reworded(chance.choice(match.legal_moves or seen), chance, seen))
        except (InputError, IllegalMoveError):
            assert match.state == before
            if match.legal_moves:
                match.do(chance.choice(match.legal_moves))


@both_games
@times(2)
@given(CHANCE)
def test_scenarios(game, chance):
    text, donor = chance.sample(scenarios(game), 2)
    open_and_use(mangled_yaml(text, chance, donor))


@both_games
@times(0.5)
@given(CHANCE)
def test_saved_games(game, chance):
    saved = yaml.safe_load(played(game, chance.randrange(1, 8))[0].to_text())
    part = chance.choice([key for key in ("checkpoint", "moves", "you") if key in saved])
    donor = json.loads(chance.choice(scenarios(game)))
    open_and_use(yaml.safe_dump(saved | mangled({part: saved[part]}, chance, donor)))


@given(CHANCE)
def test_scratched_files_in_links(chance):
    content = scratched(chance.choice(scenarios("dcg")).encode(), chance)
    open_and_use(content)
    code = links.encode(content.decode(errors="ignore"))
    with result_or_our_error():
        open_and_use(links.scenario_in(reworded(f"https://example.org/?s={code}&a=b", chance, [])))


@both_games
@times(0.5)
@given(CHANCE)
def test_lessons(game, chance):
    files = [course().files[lesson.id] for lesson in course().of_game(game)]
    lesson, donor = map(read_yaml, chance.sample(files, 2))
    first = chance.choice([n for n, one in enumerate(lesson["screens"]) if "position" in one])
    screens = [screen | {"say": "a", "then": "b"} for screen in lesson["screens"][first:][:2]]
    text = yaml.safe_dump(lesson | {"screens": mangled(screens, chance, donor)})
    found = mistakes(text, course().lessons, installed_kinds())
    for mistake in found:
        assert_worded(mistake)
        assert mistake.line
    for screen in () if found else read_lesson(text, installed_kinds()).screens:
        assert all(screen.table("de").tell(step).text for step in screen.end.steps)
        assert not screen.question or screen.question.option_texts("de")[screen.question.right]


@given(CHANCE)
def test_own_ultimate_battle_cards(chance):
    text = sample("ultimate-cards-1.yaml")
    with result_or_our_error():
        rules = UltimateKind(read_collection(mangled_yaml(text, chance, text)))
        state = rules.new_game((rules.deck_names()[-1], "UB"), 1)
        assert Game.from_text(yaml.safe_dump({"game": rules.game, **rules.write_position(state)}))


@times(2)
@given(CHANCE)
def test_progress_files(chance):
    progress = Progress(storage := {})
    with result_or_our_error():
        progress.take_in(json.dumps(mangled(json.loads(sample("progress-v1.json")), chance)))
    progress.record(list(progress.standings()), right=chance.random() < 0.5)
    Progress({}).take_in(progress.exported())
    assert DAMAGED_KEY not in storage


@given(CHANCE)
def test_card_lists(chance):
    text = "[On Play] <Draw 1>. Then, gain 2 memory.\n[Digivolve] [Testmon]: Cost 2"
    entry = chance.choice((aegis(effectText=text), takaotaku(effect=text)))
    with result_or_our_error():
        for row in read_card_list(json.dumps(mangled([entry], chance))).rows:
            assert compile_card(row).number == row.number


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DIGIMON_TUTOR_HOME", str(home := tmp_path_factory.mktemp("fuzz")))
        yield home


@given(CHANCE)
def test_the_stored_card_list(folder, chance):
    store_path().write_text(json.dumps(mangled(json.loads(sample("card-store-v1.json")), chance)))
    try:
        with result_or_our_error():
            for row in imported_rows().values():
                assert compile_card(row).number == row.number
    finally:
        store_path().unlink()


@cache
def class_file():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(sample("class-1.sql"))
        return db.serialize()


@given(CHANCE)
def test_class_files(folder, chance):
    for file in folder.glob("class.sqlite*"):
        file.unlink()
    (file := folder / "class.sqlite").write_bytes(scratched(class_file(), chance))
    with result_or_our_error(), closing(Database(file)) as db:
        check_class(db, file)
        assert Stages(db).current() and Stages(db).place_in_plan()
        assert answers_as_csv(db, "de") and Answers(db).weaknesses() is not None
        for pairing in Games(db).pairings():
            assert SharedGame(db, pairing, pairing.first, installed_kinds()).table.view()
        Roster(db).join("Newcomer", "token")
