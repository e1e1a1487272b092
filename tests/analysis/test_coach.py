"""Tips, warnings, the bot's reasons afterwards, and turning points."""

import pytest

from tests.analysis.helpers import choices, duel, finished, new_match, read
from tutor.analysis.coach.advice import tip, warning
from tutor.analysis.coach.review import bots_reasons, turn_of, turning_points
from tutor.analysis.opponent import Bot
from tutor.language.catalogue import LANGUAGES
from tutor.learn.course import course

GAMES = [("ST1", "ST2"), ("ST5", "ST4"), ("UB", "UB")]
GUARDED = "battle: [ST1-06], security: 0"


def warned_of(table, move):
    risk = warning(table.match, read(table, move))
    if risk is None:
        return None
    assert len({risk.reason.text(lang) for lang in LANGUAGES}) == len(LANGUAGES)
    return risk.reason.message.removeprefix("coach-risk-")


@pytest.mark.parametrize(
    ("sides", "move", "expected"),
    [
        ("hand: [ST1-09] | ", "play ST1-09", "much-memory"),
        ("hand: [ST1-08] | ", "play ST1-08", None),
        ("battle: [ST1-02] | ", "pass", None),
        ("battle: [ST1-02] | security: 0", "pass", "misses-win"),
        ("battle: [ST1-02] | security: 0, battle: [ST2-07]", "pass", None),
        (
            "battle: [ST1-02], hand: [ST1-05], deck: 1 | ",
            "digivolve ST1-02 into ST1-05",
            "empties-deck",
        ),
        (f"{GUARDED} | battle: [ST2-02]", "attack ST1-06 -> player", "can-be-beaten"),
        (f"{GUARDED} | security: 0, battle: [ST2-02]", "attack ST1-06 -> player", None),
        ("hand: [ST1-06], security: 0 | battle: [ST2-02]", "pass", "can-be-beaten"),
        ("hand: [ST1-06], security: 0 | battle: [ST2-02]", "play ST1-06", None),
        ("hand: [ST1-02], security: 0 | battle: [ST2-02]", "pass", None),
    ],
)
def test_main_phase_warnings(sides, move, expected):
    assert warned_of(duel(sides), move) == expected


def test_the_warning_counts_the_memory():
    table = duel("hand: [ST1-10] | ")
    risk = warning(table.match, read(table, "play ST1-10"))
    assert "hands your opponent 8 memory" in risk.reason.text("en")


@pytest.mark.parametrize(("security", "expected"), [(0, "no-block"), (1, None)])
def test_not_blocking_is_warned_of_when_it_loses(security, expected):
    sides = f"battle: [ST2-10] | battle: [ST1-06], security: {security}"
    assert warned_of(duel(sides, moves=["attack ST2-10 -> player"]), "decline") == expected


AGUMON = "boxes: [null, St-1, null]"
PLANNED = f"{AGUMON}, plans: [[], [St-2], []]"


@pytest.mark.parametrize(
    ("phase", "sides", "move", "expected"),
    [
        ("evolution", f"{PLANNED} | boxes: [null, St-3, null]", "done", "ub-plan-is-lost"),
        ("evolution", f"{PLANNED} | boxes: [null, St-3, null]", "evolve 2", None),
        ("evolution", f"{PLANNED}, lp: 10 | boxes: [null, St-3, null]", "done", "ub-can-be-beaten"),
        (
            "evolution",
            "boxes: [null, St-4/St-3, null], lp: 10 | boxes: [null, St-1, null]",
            "move 2 to 1",
            "ub-can-be-beaten",
        ),
        (
            "preparation",
            "boxes: [null, St-2/St-1, null], hand: [St-3] | ",
            "place St-3 in 2",
            "ub-replaces-evolved",
        ),
        ("preparation", "boxes: [null, St-2/St-1, null], hand: [St-3] | ", "place St-3 in 1", None),
        ("preparation", f"{AGUMON}, hand: [St-8] | ", "plan St-8 on 2", "ub-plan-unfit"),
        ("preparation", f"{AGUMON}, hand: [St-8, P-UB-08] | ", "plan St-8 on 2", None),
        ("preparation", f"{AGUMON}, hand: [St-2] | ", "plan St-2 on 2", None),
    ],
)
def test_ultimate_battle_warnings(phase, sides, move, expected):
    assert warned_of(duel(sides, head=f"game: ultimate-battle\nphase: {phase}"), move) == expected


@pytest.mark.parametrize(("lp", "expected"), [(10, "ub-misses-win"), (20, None)])
def test_holding_back_a_winning_direct_attack_is_warned_of(lp, expected):
    head = "game: ultimate-battle\nphase: evolution"
    table = duel(f"boxes: [St-1, null, null] | lp: {lp}", head=head, moves=["done", "done"])
    assert warned_of(table, "hold 1") == expected


def test_a_tip_says_what_and_why():
    advice = tip(duel("battle: [ST1-02] | security: 0").match)
    assert advice.text("de").startswith("Greif deinen Gegner mit Biyomon an. Es ist keine")


@pytest.mark.parametrize("seed", range(4))
def test_every_ultimate_battle_tip_has_words(seed):
    match = new_match(("UB", "UB"), seed)
    for _ in choices(match, (Bot("real"), Bot(("real", "random")[seed % 2]))):
        assert len({tip(match).text(lang) for lang in LANGUAGES}) == len(LANGUAGES)


def test_turning_points_name_the_blunder_and_the_battle_that_followed():
    moves = ["play ST1-11", "attack ST2-10 -> ST1-09", "concede you"]
    table = duel(
        "hand: [ST1-11], battle: [{cards: ST1-09/ST1-07, suspended: true}] | battle: [ST2-10]",
        moves=moves,
    )
    blunder, battle, end = turning_points(table.match, 0)
    assert (blunder.kind, blunder.risk.facts) == ("risk", {"memory": 10})
    assert blunder.better.move.verb == "digivolve"
    assert (battle.kind, battle.rule, turn_of(table.match, battle.at)) == ("loss", "CR 14-2-1-1", 4)
    assert (end.kind, end.rule) == ("end", "CR 1-2-4")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("decks", GAMES)
def test_each_turning_point_has_a_lesson(decks, seed):
    match = finished(decks, seed, (Bot("random", seed), Bot("easy", seed)))
    points = turning_points(match, 0)
    assert len(points) >= 4
    assert [point.at for point in points] == sorted(point.at for point in points)
    assert [point.rule for point in points if not course().lesson_for(point.rule)] == []


@pytest.mark.parametrize("decks", GAMES)
def test_the_reasons_afterwards_are_those_of_the_moment(decks):
    match, bot, given = new_match(decks, 5), Bot("easy"), []
    for choice in choices(match, (Bot("real"), bot)):
        given += [(len(match.steps), choice.reason)] * match.decision.player
    shown = len(match.steps) // 2
    earlier = iter(reason for at, reason in reversed(given) if at < shown)
    explained = bots_reasons(match, bot, 1, shown)
    assert len(explained) > 3
    assert all(one.why in earlier for one in explained)
    assert "why-ub-no-option" not in {one.why.message for one in explained}
