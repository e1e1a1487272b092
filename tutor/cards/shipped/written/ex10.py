from tutor.cards.shipped.shorthand import (
    ONE_OF_THEIRS,
    by,
    give,
    on,
    trait,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
)
from tutor.dcg.trees.guises import LowerPlayCost
from tutor.dcg.trees.targets import (
    Choose,
    Per,
    Result,
    Under,
)

_ROCKS = ("Mineral", "Rock")
_ROCKS_BENEATH = Under(yours(), trait(*_ROCKS))


LINES = {
    ("EX10-033", "effect", 3): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        by(
            do.Send(Choose(_ROCKS_BENEATH, 3, up_to=True), "trash", binds="a"),
            do.Pick(ONE_OF_THEIRS, binds="b"),
            do.Repeat(
                Per(Result("a")), (give(Result("b"), LowerPlayCost(2), until="opponent-turn"),)
            ),
        ),
    ),
}
