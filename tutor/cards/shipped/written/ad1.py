from tutor.cards.shipped.shorthand import (
    ONE_MORE_CHECK,
    always,
    by,
    colors_of,
    if_,
    on,
    tamers,
    theirs,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
)
from tutor.dcg.trees.conditions import Has
from tutor.dcg.trees.grants import Dp, Gains
from tutor.dcg.trees.targets import (
    DIGIMON,
    THIS,
    Cards,
    Choose,
    Like,
    ValueOf,
    at_least,
    at_most,
)

_GAMMAMONS = Cards(("hand", "trash"), Like(DIGIMON, in_text=("Gammamon",)))
_AT_EITHER_END = do.OneOf(
    ((do.PlaceUnder(Choose(_GAMMAMONS), end="top"),), (do.PlaceUnder(Choose(_GAMMAMONS)),))
)

LINES = {
    ("AD1-004", "effect", 4): always(
        "any",
        THIS,
        Dp(colors_of(tamers(), 1000)),
        Gains(ONE_MORE_CHECK, colors_of(tamers(), every=3)),
    ),
    ("AD1-007", "effect", 4): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        if_(
            Has(_GAMMAMONS, at_least(3)),
            by(
                do.Repeat(3, (_AT_EITHER_END,)),
                do.Delete(Choose(theirs(dp=at_most(ValueOf(THIS, "dp"))))),
            ),
        ),
        per_turn=1,
    ),
}
