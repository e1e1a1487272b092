"""Phrases mean the same wherever they stand: a made-up line, and a plainer one that equals it."""

import pytest

from tutor.cards.compiler.lines import compile_line
from tutor.cards.shipped.shorthand import (
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    A,
    by,
    gains,
    give,
    if_,
    may,
    on,
    one_from,
    tamers,
    theirs,
    to_hand,
    trash,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import ON_PLAY, When
from tutor.dcg.trees.conditions import Did, Has, Is, Not
from tutor.dcg.trees.grants import Immune
from tutor.dcg.trees.targets import (
    DIGIMON,
    THIS,
    Choose,
    Either,
    FromEnd,
    Like,
    Under,
    ValueOf,
    at_least,
    at_most,
)

SAME = {
    "a place in front": (
        "From your trash and without paying the cost, you may play 7 [Sample] trait cards.",
        "You may play 7 [Sample] trait cards from your trash without paying the cost.",
    ),
    "among them, and such": (
        "Reveal the top 7 cards of your deck. Among them, play 1 white card without paying the "
        "cost and trash 1 such card. Trash the rest.",
        "Reveal the top 7 cards of your deck. Play 1 white card among them without paying the "
        "cost and trash 1 white card among them. Trash the rest.",
    ),
    "one target for two ways": (
        "Trash 7 cards in your hand or place them under this Digimon.",
        "Trash 7 cards in your hand, or place 7 cards in your hand under this Digimon.",
    ),
    "one place and price for two ways": (
        "Play 1 white card or use 1 red card from your trash with the cost reduced by 7.",
        "Play 1 white card from your trash with the cost reduced by 7 or use 1 red card from your "
        "trash with the cost reduced by 7.",
    ),
    "a described this": (
        "By deleting this [Sample] trait Digimon, <Draw 7>.",
        "If this Digimon has the [Sample] trait, by deleting this Digimon, <Draw 7>.",
    ),
    "a described yardstick": (
        "Suspend 1 of their Digimon with as much or less DP as this Digimon with [Test] "
        "in its name.",
        "If this Digimon has [Test] in its name, suspend 1 of their Digimon with as much or less "
        "DP as this Digimon.",
    ),
    "one of each": (
        "Play 1 each of [Testmon] and [Othermon] from your trash without paying the cost.",
        "Play 1 [Testmon] and 1 [Othermon] from your trash without paying the cost.",
    ),
    "either pile alone": (
        "If you have 7 or more cards in either your hand or trash, <Draw 7>.",
        "If you have 7 or more cards in your hand or you have 7 or more cards in your "
        "trash, <Draw 7>.",
    ),
    "no more than": (
        "If you have no more security cards than your opponent, <Draw 7>.",
        "If the number of cards in your security stack is less than or equal to your opponent's, "
        "<Draw 7>.",
    ),
    "as many or more": (
        "If they have as many or more cards in their hand as you, <Draw 7>.",
        "If they have no fewer cards in their hand than you, <Draw 7>.",
    ),
    "the number in any pile": (
        "If the number of cards in your trash is more than or equal to your opponent's, <Draw 7>.",
        "If you have as many or more cards in your trash as your opponent, <Draw 7>.",
    ),
    "both stacks together": (
        "If you and your opponent have 7 or fewer total security cards, <Draw 7>.",
        "If there are 7 or fewer total cards in both players' security stacks, <Draw 7>.",
    ),
    "any stack as a second place": (
        "Trash 7 white cards from your hand or any of your Digimon's digivolution cards.",
        "Trash 7 white cards from your hand or your Digimon's digivolution cards.",
    ),
    "a count that is left out": (
        "If you have 7 or more memory, <Draw 7> If you have 7 or less, gain 7 memory.",
        "If you have 7 or more memory, <Draw 7>. If you have 7 or less memory, gain 7 memory.",
    ),
}
TREES = {
    "Play 1 card from your trash without paying the cost. Then, suspend 1 of their Digimon. The "
    "Digimon this effect played gains <Raid> for the turn.": (
        do.Play(one_from("trash"), binds="a"),
        do.Suspend(ONE_OF_THEIRS),
        give(A, gains("Raid")),
    ),
    "Choose 1 of your Digimon. By playing 1 card from your trash without paying the cost, delete "
    "the chosen Digimon.": (
        do.Pick(ONE_OF_YOURS, binds="a"),
        by(do.Play(one_from("trash")), do.Delete(A)),
    ),
    "Trash up to 7 cards in your hand. <Draw 7>. If this effect trashed 6 or more cards, "
    "gain 7 memory.": (
        do.Send(Choose(one_from("hand").among, 7, up_to=True), "trash", binds="a"),
        do.Draw(7),
        if_(Has(A, at_least(6)), do.GainMemory(7)),
    ),
    "Return 1 card from your trash to the hand. If a white card was returned by this "
    "effect, <Draw 7>.": (
        do.Send(one_from("trash"), "hand", binds="a"),
        if_(Is(A, Like(colors=("white",))), do.Draw(7)),
    ),
    "Suspend 1 of their Digimon with as high or lower a level as 1 of your Digimon.": (
        do.Pick(ONE_OF_YOURS, binds="a"),
        if_(Did("a"), do.Suspend(Choose(theirs(level=at_most(ValueOf(A, "level")))))),
    ),
    "<Draw 7>. By trashing 1 card in your hand, <Draw 8> instead.": (
        do.By((trash(one_from("hand")),), (do.Draw(8),), binds="a"),
        if_(Not(Did("a")), do.Draw(7)),
    ),
    "If you have a Tamer, choose 1 of their Digimon. Return it to the hand.": (
        if_(Has(tamers()), to_hand(ONE_OF_THEIRS)),
    ),
    "Delete 7 of your Tamers and all of their Digimon.": (
        do.Pick(Choose(tamers(), 7), binds="a"),
        do.Delete(Either((A, theirs()))),
    ),
    "You may unsuspend this Digimon or 1 of your Tamers.": (
        may(do.Unsuspend(Choose(Either((THIS, tamers()))))),
    ),
    "Trash 7 cards from any of your Digimon's digivolution cards.": (
        trash(Choose(Under(yours()), 7)),
    ),
    "Trash any of your Digimon's bottom digivolution card.": (
        trash(FromEnd(Under(ONE_OF_YOURS), "bottom")),
    ),
    "For the turn, their Digimon effects don't affect any of your Digimon.": (
        give(yours(), Immune(DIGIMON)),
    ),
}
UNCLEAR = {
    "one Digimon, but not which": "Digimon gets +1000 DP for the turn.",
    "no place anywhere": "Trash 1 white card.",
    "a place for nothing": "From your trash, <Draw 7>.",
    "such as nothing": "Trash 1 such card in your hand.",
    "a result of nothing": "<Draw 7>. The Digimon this effect played gains <Raid> for the turn.",
    "two actions with that verb": "By deleting 1 of your Tamers, delete 1 of their Tamers. For "
    "each Tamer deleted by this effect, <Draw 7>.",
    "the DP of what has left": "Delete 1 of your Digimon. Suspend 1 of their Digimon with as much "
    "or less DP as the deleted Digimon.",
    "it, after what has left": "Delete 1 of their Digimon. It gains <Raid> for the turn.",
    "them, after a count": "Suspend 7 of their Digimon. If they have 8 or more Digimon, "
    "delete 1 of them.",
}


@pytest.mark.parametrize(("text", "plain"), SAME.values(), ids=SAME)
def test_it_means_what_the_plain_line_means(text, plain):
    assert compile_line(f"[On Play] {text}") == compile_line(f"[On Play] {plain}") is not None


@pytest.mark.parametrize(("text", "actions"), TREES.items())
def test_what_a_phrase_points_at(text, actions):
    assert compile_line(f"[On Play] {text}") == (on(ON_PLAY, *actions),)


@pytest.mark.parametrize("text", UNCLEAR.values(), ids=UNCLEAR)
def test_nothing_is_guessed(text):
    assert compile_line(f"[On Play] {text}") is None


def test_a_trigger_lists_its_verbs_and_its_pieces():
    line = (
        "[All Turns] When effects suspend or delete this Tamer or any of their Digimon, <Draw 7>."
    )
    timings = tuple(
        When(event, subject, cause="effect")
        for event in ("suspended", "deleted")
        for subject in (THIS, theirs())
    )
    assert compile_line(line) == (on(timings, do.Draw(7)),)


@pytest.mark.parametrize(
    ("trigger", "plain"),
    [
        ("cards are added to your hand by effects", "effects add cards to your hand"),
        ("effects place cards in your security stack", "effects add to your security stack"),
        ("this Digimon checks a security card", "this Digimon checks your opponent's security"),
        ("your or your opponent's hands are trashed from", "hands are trashed from"),
        ("you use an Option card or play a Tamer", "you use an Option card or you play a Tamer"),
        ("you play a Tamer or use an Option card", "you play a Tamer or you use an Option card"),
    ],
)
def test_a_trigger_means_what_the_plain_one_means(trigger, plain):
    first, second = (compile_line(f"[All Turns] When {one}, <Draw 7>.") for one in (trigger, plain))
    assert first == second is not None
