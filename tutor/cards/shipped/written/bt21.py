from tutor.cards.shipped.shorthand import (
    ONE_OF_YOURS,
    gains,
    may,
    named,
    on,
    trait,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import MAIN, When
from tutor.dcg.trees.grants import Ban, TreatAs
from tutor.dcg.trees.targets import (
    DIGIMON,
    Cards,
    Choose,
    Like,
    Pieces,
    Result,
)

LINES = {
    ("BT21-094", "effect", 2): on(
        When("card-trashed", yours(), card=trait("Armor Form"), out_of="top"),
        do.Delay(
            (
                may(
                    do.Digivolve(
                        ONE_OF_YOURS, Cards(("hand",), Like(DIGIMON, traits=("Armor Form",)))
                    )
                ),
            )
        ),
    ),
    ("BT21-096", "effect", 1): on(
        MAIN,
        do.Give(
            Choose(Pieces("you", named("Marcus Damon"))),
            (TreatAs(digimon=True, dp=12000), Ban("digivolve"), gains("Rush")),
            binds="a",
        ),
        may(do.Attack(Result("a"), "digimon", unsuspended_too=True)),
    ),
}
