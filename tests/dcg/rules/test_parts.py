"""Each part that card text is built from, once where it applies and once where it doesn't."""

from dataclasses import replace

import pytest

from tests.dcg.rules.collection import knowing
from tests.dcg.rules.made_up import DRAW, GAIN, HAND, mon, spell, tamer
from tutor.cards.shipped.shorthand import (
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    always,
    give,
    if_,
    may,
    on,
    one_from,
    theirs,
    to_hand,
    top_of,
    trash,
    yours,
)
from tutor.cards.shipped.tokens import FAMILIAR
from tutor.core.files.documents import read_document
from tutor.dcg.definitions import Recipe, Slot
from tutor.dcg.trees import abilities as at
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import conditions as is_
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.conditions import Did, Fact, Has
from tutor.dcg.trees.grants import Ban, Dp, Shortcut
from tutor.dcg.trees.kinship import Shares
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.targets import (
    THIS,
    Cards,
    Like,
    Per,
    Pieces,
    Player,
    at_least,
    exactly,
)
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.scenario import read_scenario

X = "ST89-01"
SIGNAL = do.Send(top_of("eggs", "opponent"), "trash")
"""Something that nothing else here does."""


def run(card, you="", opponent="", moves=(), more=""):
    text = f"you: {{{you}}}\nopponent: {{eggs: [ST6-01], {opponent}}}\n{more}\n"
    text += f"moves: {list(moves)}"
    kinds = knowing(replace(card, number=X, name="Test"))
    return read_scenario(read_document(text.replace("CARD", X)), kinds).play()


def signals(*arguments, **more):
    outcome = run(*arguments, **more)
    assert outcome.refused is None
    return not outcome.match.state.areas[1].eggs


def hand(*cards):
    return f"hand: [CARD, {', '.join(cards)}]"


ALONE = hand()
BIRD, DOWN = "battle: [ST1-02]", "battle: [{cards: ST1-02, suspended: true}]"
WITH_BIRD, NO_DECK = f"{ALONE}, {BIRD}", f"{ALONE}, deck: 0"
DID = [
    # The action, then your areas and the opponent's where it happens, then where it doesn't.
    (DRAW, (ALONE, ""), (NO_DECK, "")),
    (do.Recovery(1), (ALONE, ""), (NO_DECK, "")),
    (do.Reveal(1, (GAIN,)), (ALONE, ""), (NO_DECK, "")),
    (do.Look(top_of("deck")), (ALONE, ""), (NO_DECK, "")),
    (do.GainMemory(Per(yours())), (WITH_BIRD, ""), (ALONE, "")),
    (do.Repeat(Per(yours()), (DRAW,)), (WITH_BIRD, ""), (ALONE, "")),
    (do.OneOf(((DRAW,),)), (ALONE, ""), (NO_DECK, "")),
    (do.Pick(ONE_OF_THEIRS), (ALONE, BIRD), (ALONE, "")),
    (do.Delete(ONE_OF_THEIRS), (ALONE, BIRD), (ALONE, "")),
    (to_hand(ONE_OF_THEIRS), (ALONE, BIRD), (ALONE, "")),
    (give(ONE_OF_THEIRS, Dp(1000)), (ALONE, BIRD), (ALONE, "")),
    (do.Suspend(ONE_OF_THEIRS), (ALONE, BIRD), (ALONE, DOWN)),
    (do.Unsuspend(ONE_OF_THEIRS), (ALONE, DOWN), (ALONE, BIRD)),
    (do.DeDigivolve(ONE_OF_THEIRS, 1), (ALONE, "battle: [ST1-05/ST1-02]"), (ALONE, BIRD)),
    (do.MoveBack(ONE_OF_THEIRS), (ALONE, BIRD), (ALONE, f"{BIRD}, breeding: ST1-01")),
    (
        do.MoveOut(Pieces("you", areas=("breeding",))),
        (f"{ALONE}, breeding: ST1-02", ""),
        (f"{ALONE}, breeding: ST1-01", ""),
    ),
    (do.Hatch(), (f"{ALONE}, eggs: [ST1-01]", ""), (f"{ALONE}, eggs: 1, breeding: ST1-01", "")),
    (do.Attack(ONE_OF_YOURS), (WITH_BIRD, ""), (f"{ALONE}, {DOWN}", "")),
    (trash(one_from("hand")), (hand("ST1-02"), ""), (ALONE, "")),
    (do.Play(one_from("hand")), (hand("ST1-02"), ""), (hand("ST1-13"), "")),
    (do.Play(one_from("hand"), 1), (hand("ST1-10"), ""), (hand("ST1-11"), "")),
    (do.Use(one_from("hand")), (f"{hand('ST1-13')}, {BIRD}", ""), (hand("ST1-13"), "")),
    (do.PlaceInBattleArea(one_from("hand")), (hand("P-035"), ""), (ALONE, "")),
    (do.PlayToken(FAMILIAR, Per(yours())), (WITH_BIRD, ""), (ALONE, "")),
    (
        do.PlaceUnder(one_from("hand"), ONE_OF_YOURS),
        (f"{hand('ST1-04')}, {BIRD}", ""),
        (hand("ST1-04"), ""),
    ),
    (
        do.Digivolve(ONE_OF_YOURS, HAND),
        (f"{hand('ST1-05')}, {BIRD}", ""),
        (f"{hand('ST1-08')}, {BIRD}", ""),
    ),
    (
        do.Digivolve(ONE_OF_YOURS, HAND, ignore_level=True),
        (f"{hand('ST1-08')}, {BIRD}", ""),
        (f"{hand('ST2-08')}, {BIRD}", ""),
    ),
    (
        do.DnaDigivolve((yours(colors=("blue",)), yours()), HAND),
        (f"{hand('ST9-05')}, battle: [ST2-05, ST4-07]", ""),
        (f"{hand('ST9-05')}, battle: [ST2-05]", ""),
    ),
    (
        do.Link(one_from("hand"), ONE_OF_YOURS),
        (f"{hand('P-190')}, battle: [BT24-053]", ""),
        (f"{hand('P-190')}, {BIRD}", ""),
    ),
    (
        do.ActivateOther(at.ON_PLAY, Cards(("trash",))),
        (f"{ALONE}, trash: [BT1-029]", ""),
        (f"{ALONE}, trash: [ST1-06]", ""),
    ),
]


@pytest.mark.parametrize(("action", "yes", "no"), DID, ids=[type(a[0]).__name__ for a in DID])
def test_if_you_do(action, yes, no):
    card = spell(replace(action, binds="a"), if_(Did("a"), SIGNAL))
    assert [signals(card, *areas, ["use CARD"]) for areas in (yes, no)] == [True, False]


@pytest.mark.parametrize(
    ("action", "did", "memory"),
    [
        (do.SetMemory(3), True, 3),
        (do.PayMemory(10), True, -10),
        (do.PayMemory(11), False, 0),
        (do.GainMemory(-1), True, -1),
        (do.Later("turn", (GAIN,)), True, 0),
        (do.Later("attack", (GAIN,)), False, 0),
        (give(yours(), Dp(1000)), True, 0),
        (give(yours(), Dp(1000), until="attack"), False, 0),
        (do.EndAttack(), False, 0),
        (do.Redirect(Player("opponent")), False, 0),
        (do.MoreMaterials(HAND), False, 0),
    ],
)
def test_if_you_do_on_an_empty_table(action, did, memory):
    state = run(
        spell(replace(action, binds="a"), if_(Did("a"), SIGNAL)), ALONE, "", ["use CARD"]
    ).match.state
    assert (not state.areas[1].eggs, state.memory) == (did, memory)


@pytest.mark.parametrize(
    ("actions", "is_offered"),
    [
        ((do.Delete(ONE_OF_THEIRS), DRAW), True),
        ((do.Delete(ONE_OF_THEIRS), do.Suspend(ONE_OF_THEIRS)), False),
        ((do.Delete(ONE_OF_THEIRS, binds="a"), if_(Did("a"), DRAW)), False),
    ],
)
def test_a_may_is_offered_if_some_part_can_be_done(actions, is_offered):
    outcome = run(spell(may(*actions)), ALONE, "", ["use CARD", "yes CARD"])
    assert (outcome.refused is None) == is_offered


RED_AND_GREEN = "battle: [CARD, ST18-02]"


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        (Fact("your-turn"), True),
        (Fact("opponent-turn"), False),
        (Fact("main-phase"), True),
        (Fact("unsuspend-phase"), False),
        (Fact("attacking"), True),
        (Fact("attacking-player"), True),
        (Fact("attacking-digimon"), False),
        (Fact("by-effect"), False),
        (Fact("dna"), False),
        (Fact("digivolved-this-turn"), False),
        (is_.Owned(THIS, "you"), True),
        (is_.Owned(THIS, "opponent"), False),
        (is_.AnyOf((Fact("dna"), Fact("attacking"))), True),
        (is_.AllOf((Fact("dna"), Fact("attacking"))), False),
        (Has(yours(), exactly(2), colors=True), True),
        (Has(yours(), at_least(3), colors=True), False),
        (Has(yours(color_count=exactly(2)), exactly(1)), True),
        (Has(yours(also=(Shares("name", THIS),)), exactly(1)), True),
        (Has(yours(also=(HasEffect("on-deletion"),))), False),
        (Has(yours(unless=Like(also=(HasEffect("on-deletion"),))), exactly(2)), True),
        (Has(Pieces("you", lowest="dp", like=Like(dp=at_least(0))), exactly(1)), True),
        (Has(Cards(("security",), Like(colors=("red",)))), False),
        (Has(Cards(("trash",), Like(dp=exactly(3000))), exactly(1)), True),
        (Has(Cards(("trash",), Like(also=(HasEffect("on-deletion"),))), exactly(1)), True),
        (Has(Cards(("trash",), Like(suspended=False))), False),
    ],
)
def test_conditions_during_an_attack_on_the_player(condition, holds):
    card = mon(on(at.WHEN_ATTACKING, if_(condition, SIGNAL)))
    areas = f"{RED_AND_GREEN}, trash: [ST1-02, BT5-043]"
    assert signals(card, areas, "", ["attack CARD -> player"]) == holds


@pytest.mark.parametrize(("area", "counts"), [("battle", True), ("breeding", False)])
def test_a_digivolution_is_remembered_for_the_turn(area, counts):
    card = spell(if_(Fact("digivolved-this-turn"), SIGNAL))
    moves = ["digivolve ST1-02 into ST1-05", "use CARD"]
    assert signals(card, f"{hand('ST1-05')}, {area}: [ST1-02]", "", moves, "memory: 5") == counts


ATTACK = "attack ST1-10 -> player"
BLOCKED = [ATTACK, "block ST2-07"]
RECOVERS, DRAWS = ["digivolve ST3-06 into ST3-09"], ["play BT1-029"]
BURSTS, RETURNS = ["activate BT4-026"], ["use ST2-16"]


@pytest.mark.parametrize(
    ("timing", "yes", "no"),
    [
        (When("security-added", whose="you"), RECOVERS, [ATTACK]),
        (When("security-removed", whose="opponent"), [ATTACK], RECOVERS),
        (When("added-to-hand", cause="effect"), DRAWS, ["digivolve ST3-06 into ST3-08"]),
        (When("added-to-hand", whose="opponent"), RETURNS, DRAWS),
        (When("added-to-hand", whose="you"), ["use ST3-13", "choose ST1-10", *DRAWS], RETURNS),
        (When("returned", theirs()), RETURNS, BLOCKED),
        (When("checks", yours()), [ATTACK], BLOCKED),
        (When("blocks", theirs()), BLOCKED, [ATTACK]),
        (When("suspended", theirs()), BLOCKED, [ATTACK]),
        (When("target-changed"), BLOCKED, [ATTACK]),
        (When("deleted", theirs(), cause="battle"), BLOCKED, ["use ST1-16"]),
        (When("deleted", theirs(), cause="your-effect"), ["use ST1-16"], BLOCKED),
        (When("digi-burst", yours()), BURSTS, DRAWS),
        (When("card-trashed", out_of="under"), BURSTS, BLOCKED),
        (When("option-used", card=Like(colors=("blue",))), RETURNS, ["use ST1-16"]),
        (When("played", yours(), out_of="hand"), DRAWS, ["use ST2-15"]),
        (When("played", yours(), cause="effect"), ["use ST2-15"], DRAWS),
    ],
    ids=lambda value: getattr(value, "event", ""),
)
def test_triggers(timing, yes, no):
    areas = (
        "hand: [ST3-09, ST3-08, ST3-13, BT1-029, ST2-16, ST2-15, ST1-16], security: 3,"
        " battle: [CARD, ST1-10, ST3-06, BT4-026/ST2-02/ST2-01]"
    )
    card = tamer(on(timing, SIGNAL))
    found = [signals(card, areas, "battle: [ST2-07]", moves, "memory: 10") for moves in (yes, no)]
    assert found == [True, False]


def test_hatching_triggers():
    card, areas = tamer(on(When("hatched"), SIGNAL)), "battle: [CARD], eggs: [ST1-01]"
    assert [signals(card, areas, "", [m], "phase: breeding") for m in ("hatch", "skip")] == [1, 0]


def test_a_returned_card_is_added_to_the_hand():
    card = tamer(on(When("added-to-hand"), SIGNAL))
    areas = "battle: [CARD], hand: [ST6-04], trash: [ST6-15]"
    assert signals(card, areas, "", ["play ST6-04", "yes ST6-04"], "memory: 3")


@pytest.mark.parametrize(
    ("target", "what", "moves"),
    [
        (yours(), "attack-player", [ATTACK]),
        (yours(), "attack-digimon", ["attack ST1-10 -> ST1-05"]),
        (yours(), "be-blocked", BLOCKED),
        (yours(), "be-redirected", BLOCKED),
        (yours(), "digivolve", RECOVERS),
        (yours(), "activate-when-digivolving", RECOVERS),
        (yours(), "activate-checked-cards", [ATTACK]),
        (theirs(), "be-deleted-in-battle", BLOCKED),
        (theirs(), "be-deleted-by-opponent", ["use ST1-16", "choose ST2-07"]),
        (theirs(), "be-returned-by-opponent", ["use ST2-16", "choose ST2-07"]),
        (theirs(), "be-de-digivolved", ["play EX8-049", "choose ST1-05"]),
        (theirs(), "be-de-digivolved-by-opponent", ["play EX8-049", "choose ST1-05"]),
        (theirs(), "lose-dp", ["use ST3-14", "choose ST2-07"]),
        (theirs(), "suspend", ["use ST4-15", "choose ST2-07"]),
        (theirs(), "unsuspend-in-phase", ["pass"]),
        (Player("you"), "use-options", ["use ST3-14", "choose ST2-07"]),
        (Player("you"), "play-by-effect", ["use ST2-15"]),
        (Player("you"), "reduce-digivolution-cost", ["digivolve EX12-039 into EX12-043"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_ban_changes_the_outcome_and_another_ban_does_not(target, what, moves):
    def outcome(*grants):
        played = run(
            tamer(always("any", target, Dp(0), *grants)),
            "hand: [ST3-09, ST1-16, ST2-16, ST2-15, EX8-049, ST3-14, ST4-15, EX12-043],"
            " security: 3, battle: [CARD, ST1-10, ST3-06, ST2-05/ST2-02, ST4-02, EX12-039]",
            "security: [ST1-16], battle: [ST2-07, {cards: ST1-05/ST1-02, suspended: true}]",
            moves,
            "memory: 10",
        )
        return played.refused is None, installed_kinds().named("dcg").report(
            played.match.state, None
        )

    assert outcome()[0]
    assert outcome(Ban(what)) != outcome() == outcome(Ban("gain-memory-but-by-tamers"))


def test_a_shortcut_digivolves_into_its_card_alone():
    card = mon(always("you", THIS, Shortcut(Like(names=("Phoenixmon",)), 4)))
    areas = "battle: [CARD], hand: [ST1-10, ST1-11]"
    into = [run(card, areas, "", [f"digivolve CARD into {n}"]) for n in ("ST1-10", "ST1-11")]
    assert (into[0].match.state.memory, into[1].refused.refusal.rule) == (-4, "CR 8-1-3-1")


@pytest.mark.parametrize(("area", "memory"), [("hand", 4), ("trash", 3)])
def test_the_materials_decide_between_digixros_and_assembly(area, memory):
    slots = (Slot(Like(names=("Biyomon",))),)
    card = mon(cost=3, xros=Recipe(2, slots), assembly=Recipe(1, slots))
    areas = hand("ST1-02") if area == "hand" else f"{ALONE}, trash: [ST1-02]"
    played = run(card, areas, "", ["play CARD with ST1-02"], "memory: 5")
    assert played.match.state.memory == memory


@pytest.mark.parametrize(("what", "memory", "security"), [("memory", 3, 5), ("security", 5, 3)])
def test_a_price_of_any_size_repeats_its_reward(what, memory, security):
    card = spell(do.Spend(what=what, limit=3, then=(DRAW,)))
    state = run(card, ALONE, "", ["use CARD", "declare 2"], "memory: 5").match.state
    you = state.areas[0]
    assert (state.memory, len(you.security), len(you.hand)) == (memory, security, 2)
