from datetime import UTC, datetime, timedelta

import pytest
from markupsafe import escape

from tests.ui.tabs import Browser
from tutor.core.errors import InputError
from tutor.learn.drills.choosing import mixed
from tutor.learn.drills.rounds import LENGTH
from tutor.learn.progress import Progress
from tutor.rulebook.explanations import explain
from tutor.ui.pages.drills.page import DrillsPage
from tutor.ui.panel import Panel


def opened(page=None, **query):
    page = page or DrillsPage(Panel(lang="en"))
    page.open(query)
    return page


def answer(page, *, right):
    drill = page.inside.round.drill
    option = drill.question.right if right else next(iter(drill.beliefs))
    page.inside.note.act("answer", str(option))


def missed_yesterday(page, *rules):
    Progress(page.storage, lambda: datetime.now(UTC) - timedelta(days=1)).record(rules, right=False)


def test_a_wrong_answer_names_the_belief_and_the_rule_and_counts_once():
    page = opened(drill=next(mixed(["CR 16-9"], "1")))
    belief = next(iter(page.inside.round.drill.beliefs.values()))
    assert escape(belief.text("en")) not in page.inside.note.html()
    answer(page, right=False)
    answer(page, right=True)
    assert escape(belief.text("en")) in page.inside.note.html()
    assert f'data-value="{belief.rule}"' in page.inside.note.html()
    page.inside.note.act("rule", belief.rule)
    assert escape(explain(belief.rule, "en").text) in page.inside.board.html()
    standing = Progress(page.storage).standings()["CR 16-9"]
    assert (standing.right, standing.wrong) == (0, 1)


def test_the_board_holds_the_moves_only_once_they_are_predicted_and_replays_them():
    page = opened(rules="14-2")
    assert not page.inside.board.playback.has_more
    answer(page, right=True)
    page.inside.board.show_all()
    assert page.inside.board.playback.shown == len(page.inside.round.drill.question.after.steps)
    page.inside.note.act("replay")
    assert page.inside.board.playback.has_more


def test_a_round_keeps_the_streak_and_ends_with_what_was_missed():
    page = opened(rules="")
    for number in range(LENGTH):
        assert page.inside.board.html()
        answer(page, right=number != 5)
        page.inside.note.act("go-on")
    ending = page.inside.html()
    assert "7 of 8 right" in ending
    assert "Your best streak: 5" in ending
    assert f"?drill={page.inside.round.plan.results[5].seed}" in ending
    page.inside.act("again")
    assert (page.inside.round.plan.streak, page.inside.round.plan.results) == (2, [])


def test_a_late_or_made_up_tap_does_nothing():
    page = opened(drill="1")
    for action, value in (("answer", "9"), ("answer", "x"), ("go-on", "")):
        page.inside.note.act(action, value)
    page.inside.note.act("answer", "0", **{"for": "another/0"})
    assert (page.inside.round.drill.seed, page.inside.round.plan.results) == ("1", [])


def test_a_review_asks_what_is_due_and_leaves_the_rest_to_a_lesson():
    page = opened()
    missed_yesterday(page, "CR 16-7-4", "CR 1-4-1-2", "CR 99")
    assert "Review 1 rule" in page.html()
    assert 'href="?lesson=decks"' in page.html()
    opened(page, review="1")
    assert (page.inside.round.drill.rule, page.inside.round.length) == ("CR 16-7", 1)
    answer(page, right=True)
    assert "CR 16-7-4" not in Progress(page.storage).due()
    page.inside.note.act("go-on")
    assert "1 of 2 right" in opened(page, review="1").html()


def test_the_map_and_the_drills_offer_a_review_of_as_many_rules_as_it_asks():
    tab = Browser().tab("?page=lessons")
    assert "Time to review" not in tab.page.html()
    missed_yesterday(tab, "CR 1-4-1-2", *(f"CR 16-{n}" for n in range(4, 20)))
    assert tab.page.html().count('class="dt-chip" href="?lesson=decks"') == 1
    assert "?page=drills&amp;review=1" in tab.page.html()
    drills = opened(DrillsPage(tab))
    assert all(f"Review {LENGTH} rules" in page.html() for page in (tab.page, drills))
    assert opened(drills, review="1").inside.round.length == LENGTH


@pytest.mark.parametrize("query", [{"drill": "9" * 41}, {"drill": ""}, {"rules": "77"}])
def test_a_bad_address_is_an_input_error(query):
    with pytest.raises(InputError):
        opened(**query)
