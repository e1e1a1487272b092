from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ONE_OF_THEIRS,
    always,
    by,
    give,
    if_,
    may,
    named,
    on,
    one_from,
    theirs,
    trait,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_YOUR_TURN,
    ON_PLAY,
    START_OF_YOUR_MAIN_PHASE,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.conditions import Has, Is
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.grants import Dp
from tutor.dcg.trees.partnering import CountsFor
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    THIS,
    Cards,
    Choose,
    FromEnd,
    Like,
    Per,
    Result,
    Under,
    at_least,
    at_most,
)

_CHRONICLE = Cards(("hand", "trash"), Like(DIGIMON, traits=("Chronicle",)))
_HATCHLING = replace(yours(level=at_least(3)), areas=("breeding",))
_HAND = Cards(("hand",))
_SEEKERS = yours(kinds=TAMER, either=(Like(in_text=("Pulsemon",)), trait("SoC", "SEEKERS")))
_SLAYER = When("fells-in-battle", yours(in_text=("Dracomon", "Examon")))
_SLAYING = on(_SLAYER, do.Delete(Choose(theirs(kinds=DIGIMON + TAMER, suspended=True))), per_turn=1)

LINES = {
    ("BT20-003", "inherited", 1): on(
        END_OF_YOUR_TURN,
        if_(Is(THIS, Like(unless=Like(holding=Like(TAMER)))), may(do.PlaceUnder(Choose(_SEEKERS)))),
        per_turn=1,
    ),
    ("BT20-025", "effect", 2): always("any", THIS, CountsFor("Examon", 6, "Slayerdramon")),
    ("BT20-028", "effect", 4): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        if_(
            Is(THIS, Like(holding=named("MetalSeadramon", "X Antibody"))),
            may(do.Play(Choose(Under(THIS, Like(DIGIMON, level=at_most(5)))))),
        ),
        per_turn=1,
    ),
    ("BT20-042", "effect", 2): always("any", THIS, CountsFor("Examon", 6, "Breakdramon")),
    ("BT20-044", "effect", 3): _SLAYING,
    ("BT20-044", "inherited", 1): _SLAYING,
    ("BT20-077", "effect", 2): on(
        (ON_PLAY, WHEN_DIGIVOLVING),
        if_(
            Has(_HAND, at_least(5)), do.Send(Choose(_HAND, Per(_HAND, plus=-4)), "trash", binds="a")
        ),
        do.Play(one_from("trash", kinds=DIGIMON, dp=at_most(Per(Result("a"), -2000, plus=8000)))),
    ),
    ("BT20-085", "effect", 2): on(
        END_OF_YOUR_TURN,
        by(
            do.Suspend(THIS),
            do.Suspend(ONE_OF_THEIRS),
            give(Choose(yours(traits=("Vortex Warriors",))), Dp(2000), until="opponent-turn"),
        ),
    ),
    ("BT20-095", "effect", 2): on(
        When("deleted", yours(traits=("Chronicle",))),
        do.Delay(
            (
                by(
                    do.MoveOut(Choose(_HATCHLING), binds="a"),
                    may(do.Digivolve(Result("a"), _CHRONICLE)),
                ),
            )
        ),
    ),
    ("BT20-086", "effect", 2): on(
        START_OF_YOUR_MAIN_PHASE,
        by(
            do.PlaceUnder(
                one_from(
                    "hand",
                    "trash",
                    kinds=DIGIMON,
                    colors=("black",),
                    traits=("Cyborg", "Machine"),
                    cost=at_most(4),
                ),
                Choose(yours(traits=("Cyborg", "Machine"))),
            ),
            Flip(FromEnd(Cards(("security",), Like(face_down=True), "opponent"))),
        ),
    ),
}
