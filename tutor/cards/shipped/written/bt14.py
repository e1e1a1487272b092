from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ARRIVING,
    BLOCKER,
    ONE_OF_THEIRS,
    by,
    give,
    if_,
    may,
    named,
    on,
    theirs,
    token,
    trait,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    SECURITY,
    START_OF_YOUR_MAIN_PHASE,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    Keyword,
    When,
)
from tutor.dcg.trees.agents import Among
from tutor.dcg.trees.conditions import AllOf, Did, Fact, Has, Is, Not
from tutor.dcg.trees.grants import Gains, TreatAs
from tutor.dcg.trees.targets import (
    DIGIMON,
    FOE,
    THAT,
    THIS,
    Cards,
    Choose,
    Like,
    Per,
    Result,
    ValueOf,
    at_most,
    exactly,
)

_AMON = token("Amon of Crimson Flame", "red", 6000, abilities=(Keyword("Rush"),))
_UMON = token("Umon of Blue Thunder", "yellow", 6000, abilities=(BLOCKER,))
_THEIR_REVEALED = Cards(("revealed",), Like(DIGIMON), "opponent")
_DARK = Like(traits=("Dark Animal", "SoC"))
_SMALL_AND_DARK = Cards(("trash",), replace(_DARK, level=at_most(4)))
_DINOSAUR = Like(either=(Like(in_name=("Tyrannomon",)), trait("Dinosaur", "Ceratopsian")))

LINES = {
    ("BT14-006", "inherited", 1): on(
        When("card-trashed", whose="you", card=replace(_DARK, kinds=DIGIMON), out_of="hand"),
        may(do.Digivolve(THIS, Cards(("trash",), Like(also=(Among(THAT),))), 0)),
        during="you",
    ),
    ("BT14-013", "effect", 1): on(
        START_OF_YOUR_MAIN_PHASE,
        give(THIS, Gains(on(When("would-digivolve", THIS, card=_DINOSAUR), do.ReduceCost(1)))),
    ),
    ("BT14-018", "effect", 1): on(ARRIVING, do.PlayToken(_AMON, along=_UMON)),
    ("BT14-048", "effect", 1): on(
        WHEN_ATTACKING,
        if_(
            AllOf((Fact("attacking-digimon"), Not(Is(FOE, Like(dp=at_most(ValueOf(THIS, "dp"))))))),
            may(
                do.Digivolve(
                    THIS,
                    Cards(("hand",), Like(DIGIMON, level=exactly(6), in_name=("Leomon",))),
                    cost=6,
                    ignore_requirements=True,
                )
            ),
        ),
    ),
    ("BT14-065", "effect", 1): on(
        ARRIVING,
        do.Reveal(
            3,
            (
                if_(
                    Has(_THEIR_REVEALED),
                    do.Pick(ONE_OF_THEIRS, binds="a"),
                    do.Repeat(Per(_THEIR_REVEALED), (do.DeDigivolve(Result("a"), 1),)),
                ),
            ),
            "deck-top-or-bottom",
            "opponent",
        ),
    ),
    ("BT14-067", "effect", 1): on(
        ARRIVING,
        do.Reveal(
            3,
            (
                do.Pick(Choose(_THEIR_REVEALED), binds="a"),
                if_(
                    Did("a"),
                    do.Delete(Choose(theirs(), total=("cost", ValueOf(Result("a"), "cost")))),
                ),
            ),
            "deck-top-or-bottom",
            "opponent",
        ),
    ),
    ("BT14-081", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.Instead(
            (may(do.Play(Choose(_SMALL_AND_DARK))),),
            Is(THIS, Like(holding=named("Eiji Nagasumi"))),
            (may(do.Play(Choose(_SMALL_AND_DARK, 3))),),  # As Q2111.
        ),
    ),
    ("BT14-081", "effect", 2): on(
        WHEN_ATTACKING,
        by(do.Delete(Choose(theirs(level=at_most(Per(yours(), plus=3))))), do.Unsuspend(THIS)),
        per_turn=1,
    ),
    ("BT14-097", "security", 1): on(
        SECURITY,
        give(
            ONE_OF_THEIRS,
            TreatAs(name="Sukamon", colors=("white",), dp=3000, changes=True),
            until="your-turn",
        ),
    ),
}
