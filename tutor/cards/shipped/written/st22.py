from tutor.cards.shipped.shorthand import (
    WOULD_BE_PLAYED,
    if_,
    on,
    trash,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_YOUR_TURN,
)
from tutor.dcg.trees.conditions import AnyOf, Has
from tutor.dcg.trees.targets import (
    Cards,
    Choose,
    Pieces,
    at_least,
    at_most,
)

_THEIR_HAND = Cards(("hand",), side="opponent")

LINES = {
    ("ST22-14", "effect", 1): on(
        WOULD_BE_PLAYED,
        if_(
            AnyOf(
                (
                    Has(_THEIR_HAND, at_least(10)),
                    Has(Cards(("trash",), side="opponent"), at_least(10)),
                )
            ),
            do.ReduceCost(5),
        ),
    ),
    ("ST22-14", "effect", 3): on(
        END_OF_YOUR_TURN,
        if_(Has(_THEIR_HAND, at_least(6)), trash(Choose(_THEIR_HAND, chooser="opponent"))),
        if_(Has(_THEIR_HAND, at_most(5)), do.Delete(Choose(Pieces("opponent", lowest="level")))),
        per_turn=1,
    ),
}
