from tutor.cards.shipped.shorthand import (
    if_,
    may,
    named,
    on,
    theirs,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    START_OF_YOUR_MAIN_PHASE,
    WHEN_DIGIVOLVING,
)
from tutor.dcg.trees.conditions import Has, Is
from tutor.dcg.trees.kinship import LevelPairs
from tutor.dcg.trees.targets import (
    THIS,
    Cards,
    Choose,
    FromEnd,
    Result,
    Under,
    at_least,
)

_MOTHER = named("Mother Eater")
_TOP_EGG = FromEnd(Cards(("eggs",)))

LINES = {
    ("BT22-007", "effect", 1): on(
        START_OF_YOUR_MAIN_PHASE,
        do.Look(_TOP_EGG, binds="a"),
        if_(Is(Result("a"), _MOTHER), may(do.PlaceUnder(Result("a"), THIS, "top"))),
        if_(Has(Under(THIS), at_least(10)), may(do.Play(Choose(Under(THIS, _MOTHER), 3)))),
        place="breeding",
    ),
    ("BT22-015", "effect", 5): on(
        WHEN_DIGIVOLVING,
        do.Send(Choose(theirs(), LevelPairs(THIS)), "deck-bottom"),
        may(do.Attack()),
    ),
}
