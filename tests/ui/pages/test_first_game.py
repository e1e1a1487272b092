"""The quick start, and the guided game with a deck of one's own."""

from itertools import pairwise

import pytest

from tests.ui.tabs import Browser
from tutor.cards.decks.legality import judge
from tutor.dcg.events.turns import TurnEnding
from tutor.learn.course import QUICK_START, course
from tutor.learn.guide import Topic, topics, topics_of
from tutor.learn.progress import Progress
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Table
from tutor.ui.pages.guided.game import TOLD_KEY
from tutor.ui.stores.decks import KEY, KeptDeck

TAPS_A_MOVE = 2


def test_the_start_page_leads_to_the_quick_start_and_then_to_the_course():
    tab = Browser().tab()
    assert f'href="?lesson={QUICK_START}"' in tab.page.html()
    assert course().next_lesson("dcg", set()).id == QUICK_START
    assert course().next_lesson("dcg", {QUICK_START}).id == "table"
    Progress(tab.storage).finish("lesson", "table")
    assert QUICK_START not in tab.page.html()
    assert course().next_lesson("dcg", {"table"}).id == "setup"


def test_the_quick_start_is_one_game_of_legal_decks_in_at_most_80_gestures():
    screens = course().lesson(QUICK_START).screens
    assert all(after.start is before.end for before, after in pairwise(screens))
    start, end = screens[0].start.state, screens[-1].end.state
    assert (start.turn, start.memory, end.winner) == (1, 0, 0)
    for areas in start.areas:
        numbers = [card.number for card in (*areas.hand, *areas.deck, *areas.security, *areas.eggs)]
        deck = {number: numbers.count(number) for number in numbers}
        assert judge(deck, Browser().tab().catalogue).legal
    assert not any(screen.find or not (screen.task or screen.question) for screen in screens)
    assert sum(1 + (TAPS_A_MOVE * len(screen.route) or 1) for screen in screens) <= 80


@pytest.fixture
def browser(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 3)
    return Browser()


def follow(game, moves):
    """Reads all that the guide has to say and takes its tips. Returns what it explained."""
    told = []
    for _ in range(moves):
        game.board.show_all()
        while topic := game.note.context()["topic"]:
            assert topic.text("de") != topic.text("en")
            assert game.note.html()
            told.append(topic.name)
            game.note.act("got-it", topic.name)
        if game.board.asking is None:
            break
        assert game.board.play(game.board.options.hint) is None
    return told


def test_an_own_deck_is_guided_to_the_end_and_each_keyword_is_explained_once(browser):
    tab = browser.tab("?page=guided")
    deck = next(one for one in tab.catalogue.playable_starters() if one.card_set == "ST5")
    assert 'data-value="own"' not in tab.page.html()
    tab.storage[KEY] = KeptDeck(deck.cards).written()
    tab.page.act("start", "own")
    game = tab.page.game
    told = follow(game, 300)
    steps = game.board.table.match.steps
    assert game.board.table.match.decision is None
    assert len(told) == len(set(told))
    assert {"redraw", "hatch", "memory", "digivolve", "attack", "security"} <= set(told)
    used = {step.rule.split("-")[1] for step in steps if step.rule.startswith("CR 16-")}
    assert used
    assert used <= {rule.split("-")[1] for rule in map(rule_of, told)}
    assert "whole game" in game.note.html()


def test_the_game_stops_at_the_step_that_is_new_and_going_on_counts_as_read(browser):
    tab = browser.tab("?page=guided")
    tab.page.act("start", "ST1")
    game = tab.page.game
    board, playback = game.board, game.board.playback
    follow(game, 6)
    board.show_all()
    tab.storage[TOLD_KEY] = ""
    steps = board.table.match.steps
    at, again, *_ = (n for n, step in enumerate(steps) if isinstance(step.event, TurnEnding))
    assert (board.is_stop(steps[at]), board.is_stop(steps[again])) == (True, False)
    playback.seek(at + 1)
    assert game.note.context()["topic"].name == "turn-end"
    board.show_all()
    game.note.html()
    assert "turn-end" in game.told


@pytest.mark.parametrize(
    ("position", "move", "topic"),
    [
        ("{hand: [ST3-15], battle: [ST3-02]}", "use ST3-15", "Security A."),
        ("{hand: [ST9-05], battle: [ST2-05, ST4-07]}", "dna ST2-05 + ST4-07 into ST9-05", "CR 8-2"),
        ("{battle: [ST2-09/ST2-06]}", "attack ST2-09 -> player", "CR 15-3"),
    ],
)
def test_a_keyword_that_is_given_and_a_mechanic_are_explained_too(position, move, topic):
    other = "{battle: [ST1-05/ST1-03]}"
    text = f"memory: 5\nyou: {position}\nopponent: {other}\nmoves: [{move}]"
    steps = Table.load(text, "de", installed_kinds()).match.steps
    (found,) = {one for step in steps for one in topics_of(step) if one.name == topic}
    assert found.title("de").startswith("Neu")
    assert len(found.text("de")) > 40


@pytest.mark.parametrize(("target", "topic"), [("player", "attack"), ("ST2-03", "attack-digimon")])
def test_an_attack_is_explained_by_the_target_that_the_tip_names(target, topic):
    text = "you: {battle: [ST1-05]}\nopponent: {battle: [{cards: ST2-03, suspended: true}]}"
    table = Table.load(text, "de", installed_kinds())
    match = table.match
    move = table.kind.move_for(f"attack ST1-05 -> {target}", match.state, match.decision)
    names = [one.name for one in topics((), table.view(), match.decision, move)]
    assert [name for name in names if name.startswith("attack")] == [topic]


def test_a_keyword_on_the_other_side_is_said_to_be_the_opponents():
    text = "you: {battle: [BT4-038]}\nopponent: {battle: [ST2-07]}"
    view = Table.load(text, "en", installed_kinds()).view()
    titles = {one.name: one.title("en") for one in topics((), view, None, None)}
    assert "opponent's Grizzlymon" in titles["Blocker"]
    assert "opponent" not in titles["Rush"]


def rule_of(name):
    rule = Topic(name).rule
    return rule if rule.startswith("CR 16") else "-"


def test_a_reload_goes_on_with_the_game_and_repeats_nothing(browser):
    tab = browser.tab("?page=guided")
    tab.page.act("start", "ST1")
    told = follow(tab.page.game, 4)
    tab.page.game.board.show_all()
    browser.sync(tab)
    again = browser.tab("?page=guided&on=1").page.game
    again.board.show_all()
    assert again.board.table.save() == tab.page.game.board.table.save()
    assert not set(told) & set(follow(again, 2))
