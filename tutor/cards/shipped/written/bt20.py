from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    A,
    B,
    by,
    gains,
    give,
    may,
    on,
    one_from,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    MAIN,
    START_OF_YOUR_MAIN_PHASE,
    When,
)
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.kinship import LevelsAddUp, OnePerLevel
from tutor.dcg.trees.targets import (
    DIGIMON,
    Cards,
    Choose,
    FromEnd,
    Like,
    Result,
    at_least,
    at_most,
)

_CHRONICLE = Cards(("hand", "trash"), Like(DIGIMON, traits=("Chronicle",)))
_HATCHLING = replace(yours(level=at_least(3)), areas=("breeding",))

LINES = {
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
    ("BT20-098", "effect", 1): on(
        MAIN,
        by(
            do.Send(
                Cards(("trash",), Like(DIGIMON, also=(LevelsAddUp(9),)), "opponent"),
                "deck-bottom",
                binds="a",
            ),
            may(
                do.Play(
                    Cards(("trash",), Like(DIGIMON, traits=("Ghost",), also=(OnePerLevel(A),))),
                    binds="b",
                ),
                give(B, gains("Rush"), gains("Blocker"), until="opponent-turn"),
            ),
        ),
    ),
}
