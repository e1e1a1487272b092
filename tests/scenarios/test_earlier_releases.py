"""Games that earlier releases stored, with cards that have been automated or corrected since."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from tests.catalogues import kinds_with
from tutor.cards.shipped import BUILT_IN
from tutor.cards.shipped.earlier_releases import recorded
from tutor.cards.shipped.earlier_releases.parts import label_of, with_parts_as_numbered
from tutor.dcg.notation.ongoing import effects_of, gifts_of
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.links import decode, encode
from tutor.scenarios.table import Table
from tutor.ui.stores.kept_game import KeptGame

SAMPLES = Path(__file__).parents[1] / "samples"
SAVES = [one for n in (1, 2) for one in json.loads((SAMPLES / f"dcg-saves-{n}.json").read_bytes())]
each_save = pytest.mark.parametrize("save", SAVES, ids=range(len(SAVES)))


def without_dp(report):
    """A lasting effect that is automated now shows in it."""
    if isinstance(report, dict):
        return {key: without_dp(value) for key, value in report.items() if key != "dp"}
    return [*map(without_dp, report)] if isinstance(report, list) else report


def position(table):
    return without_dp(table.kind.report(table.match.state, None))


def load(text):
    return Table.load(text, "en", installed_kinds())


@each_save
def test_a_save_opens_at_its_position_and_so_does_the_next_one(save):
    table = load(decode(encode(save["saved"])))
    assert (position(table), table.stopped_by) == (without_dp(save["report"]), None)
    again = load(table.save())
    assert (position(again), again.notices) == (position(table), ())


@each_save
def test_a_kept_game_opens_at_its_position(save):
    saved = yaml.safe_load(save["saved"])
    after = saved.get("checkpoint", {"after": 0})["after"]
    saved["moves"], later = saved["moves"][:after], saved["moves"][after:]
    table = KeptGame("easy", yaml.safe_dump(saved), later).table("en", installed_kinds())
    assert position(table) == without_dp(save["report"])


def test_todays_cards_take_over_once_the_action_has_ended():
    table = load((SAMPLES / "dcg-save-earlier-2.yaml").read_text(encoding="utf-8"))
    match, chance = table.match, random.Random(1)

    def are_todays():
        return all(card.definition is BUILT_IN[card.number] for card in match.state.cards.values())

    assert match.decision.kind == "by-hand" and not are_todays()
    while not match.decision.checkpoint:
        match.play(chance.choice(match.decision.moves))
    assert are_todays()
    assert position(load(table.save())) == position(table)
    assert table.undo() and not are_todays()


def test_a_part_keeps_its_number_when_a_tree_is_rearranged():
    card = BUILT_IN["ST1-13"]
    turned = with_parts_as_numbered(replace(card, abilities=card.abilities[::-1]))
    assert [label_of(grant) for _, grant in gifts_of(turned)] == ["Dp", "Security A."]


def test_each_limited_effect_of_then_is_one_today():
    for number, (_, limits) in recorded("parts").items():
        effects = effects_of(BUILT_IN[number]) if limits else []
        assert all(effects[n].per_turn for n, limited in enumerate(limits) if limited), number


@pytest.mark.parametrize(("by_hand", "dp"), [(4000, 16000), (5000, 17000), (-1000, 15000)])
def test_dp_that_was_added_by_hand_for_a_lasting_effect_counts_once(by_hand, dp):
    """AD1-002 passes on 4000 DP, which 0.1.0 left to the players."""
    moves = f"[dp ST1-10 {by_hand:+}]"
    table = load(f"version: 1\nexact: true\nyou: {{battle: [ST1-10/AD1-002]}}\nmoves: {moves}")
    for opened in (table, load(table.save())):
        assert opened.view().sides[0].battle[0].dp == dp


def test_it_counts_once_after_an_attack_that_was_under_way_too():
    table = load(
        "version: 1\nexact: true\nyou: {battle: [ST1-10/AD1-002]}\nopponent: {battle: [ST1-06]}\n"
        "moves: [dp ST1-10 +4000, attack ST1-10 -> player]"
    )
    assert table.view().sides[0].battle[0].dp == 16000
    table.do("decline")
    assert table.match.decision.checkpoint and table.view().sides[0].battle[0].dp == 16000


def test_a_save_of_version_3_opens():
    table = load((SAMPLES / "dcg-save-3.yaml").read_text(encoding="utf-8"))
    assert (table.match.decision.kind, table.notices) == ("block", ())


def test_an_effect_that_a_corrected_card_no_longer_has_is_dropped():
    then = load(
        "you: {battle: [ST1-03], hand: [ST1-13]}\nmemory: 3\nmoves: [use ST1-13]"
    ).match.state
    corrected = kinds_with(replace(BUILT_IN["ST1-13"], abilities=())).named("dcg")
    assert len(installed_kinds().named("dcg").renewed(then).lasting) == 1
    assert corrected.renewed(then).lasting == []


def test_an_immunity_that_was_given_to_all_by_mistake_stays_with_its_digimon():
    table = load(
        "version: 2\nexact: true\nyou: {battle: [EX6-011, ST1-03]}\nlasting: [{card: EX6-011, "
        "by: you, of: you 1, kinds: [digimon], part: 1, until: 4, amount: 1}]"
    )
    assert [len(piece.grants) for piece in table.view().sides[0].battle] == [1, 0]


def test_a_keyword_that_was_given_by_hand_for_a_lasting_effect_counts_once():
    """Version 2 didn't give ST12-13's <Reboot> to a Royal Knight."""
    table = load(
        "version: 2\nexact: true\nyou: {battle: [BT13-090, ST12-13]}\nlasting: [{card: BT13-090, "
        "by: you, of: you 1, part: by-hand-reboot, on: you 1, until: 3, amount: 1}]"
    )
    assert [one.keyword.name for one in table.view().sides[0].battle[0].keywords] == ["Reboot"]


TEN_TAMERS = f"[{', '.join(['ST2-12'] * 10)}]"


@pytest.mark.parametrize(("base", "trash"), [("ST1-10", 10), ("ST1-12", 0)])
def test_a_digivolution_that_was_under_way_goes_on_without_an_offer_that_is_new(base, trash):
    table = load(
        f"version: 2\nexact: true\nmemory: 10\nopponent: {{battle: [ST1-02, ST1-03]}}\n"
        f"you: {{hand: [BT7-112], battle: [{base}], trash: {TEN_TAMERS}}}\n"
        f"moves: [digivolve {base} into BT7-112]"
    )
    table.do("choose ST1-03")
    yours, theirs = position(table)["you"], position(table)["opponent"]
    assert (yours["battle"][0]["cards"], len(yours["trash"])) == (f"BT7-112/{base}", trash)
    assert theirs["trash"] == ["ST1-03"]


@pytest.mark.parametrize("version", [2, 3])
def test_a_new_offer_just_before_the_checkpoint_costs_no_history(version):
    table = load(
        f"memory: 10\nyou: {{hand: [BT7-112], battle: [ST1-10], trash: {TEN_TAMERS}}}\n"
        "moves: [digivolve ST1-10 into BT7-112, no BT7-112]"
    )
    saved = yaml.safe_load(table.save())
    saved |= {"version": version, "moves": saved["moves"][:1]}
    saved["checkpoint"]["after"] = 1
    opened = load(yaml.safe_dump(saved))
    assert (position(opened), opened.notices) == (position(table), ())
