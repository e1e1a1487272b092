from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    by,
    may,
    named,
    on,
    theirs,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    MAIN,
    WHEN_ATTACKING,
)
from tutor.dcg.trees.conditions import Is
from tutor.dcg.trees.predicates import Besides
from tutor.dcg.trees.targets import (
    DIGIMON,
    THIS,
    Cards,
    Choose,
    Either,
    Like,
    Pieces,
    Result,
    Under,
)

_SEVEN = Like(DIGIMON, traits=("Seven Code",))
_SEVEN_CARDS = Either(
    (
        Pieces("you", replace(_SEVEN, also=(Besides(Result("a")),))),
        Under(yours(), _SEVEN, links=True),
        Cards(("trash",), _SEVEN),
    )
)

LINES = {
    ("BT26-080", "effect", 4): on(
        WHEN_ATTACKING,
        do.If(
            Is(THIS, Like(suspended=True)),
            (do.Delete(Choose(theirs(suspended=True))),),
            (do.Delete(Choose(theirs(suspended=False))),),
        ),
        per_turn=1,
    ),
    ("BT26-102", "effect", 2): on(
        MAIN,
        do.Pick(Choose(Pieces("you", _SEVEN)), binds="a"),
        by(
            do.PlaceUnder(Choose(_SEVEN_CARDS, 6), Result("a")),
            may(
                do.Digivolve(
                    Result("a"), Cards(("hand",), named("Dantemon")), ignore_requirements=True
                )
            ),
        ),
    ),
}
