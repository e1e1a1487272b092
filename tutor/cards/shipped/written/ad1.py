from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_MORE_CHECK,
    always,
    by,
    colors_of,
    gains,
    give,
    if_,
    may,
    named,
    on,
    one_from,
    tamers,
    theirs,
    to_hand,
    top_of,
    trait,
    trash,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_ATTACK,
    END_OF_YOUR_TURN,
    ON_DELETION,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.conditions import Has, Is
from tutor.dcg.trees.grants import Dp, Gains, Immune
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.targets import (
    DIGIMON,
    OPTION,
    TAMER,
    THIS,
    Cards,
    Choose,
    Either,
    Like,
    OneEach,
    Pieces,
    Under,
    ValueOf,
    at_least,
    at_most,
)

_COMRADES = Under(THIS, Like(DIGIMON, traits=("Xros Heart", "Blue Flare")))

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
    # The name is asked of this Digimon, and not of the one that it deletes.
    ("AD1-004", "inherited", 1): on(
        WHEN_ATTACKING,
        if_(
            Is(THIS, Like(in_name=("Greymon", "Omnimon"))),
            do.Delete(Choose(theirs(dp=at_most(ValueOf(THIS, "dp"))))),
        ),
        per_turn=1,
    ),
    ("AD1-008", "effect", 6): always(
        "you", THIS, Immune(), Dp(5000), condition=Is(THIS, Like(holding=named("Takato Matsuki")))
    ),
    ("AD1-013", "inherited", 1): always(
        "any",
        THIS,
        Dp(colors_of(Under(THIS), 1000)),
        condition=Is(THIS, trait("Blue Flare", "Xros Heart")),
    ),
    ("AD1-003", "inherited", 1): on(
        When(
            "would-leave",
            THIS,
            cause="not-your-effect",
            given=Is(THIS, Like(in_name=("Gallantmon",))),
        ),
        may(
            do.Play(OneEach((Under(THIS, named("Takato Matsuki")), Under(THIS, named("Guilmon")))))
        ),
    ),
    ("AD1-006", "effect", 2): on(
        When("would-leave", THIS, cause="not-digixros"),
        may(
            do.PlaceUnder(Choose(_COMRADES, 4, up_to=True), Choose(tamers())),
            do.Play(Choose(_COMRADES)),
        ),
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
    ("AD1-012", "effect", 3): on(
        (*ARRIVING, WHEN_ATTACKING),
        may(to_hand(Choose(Pieces("opponent", lowest="level")))),
        may(do.Unsuspend(THIS), do.Unsuspend(Choose(yours(in_name=("Greymon",))))),
        per_turn=1,
    ),
    ("AD1-015", "effect", 3): on(
        (END_OF_ATTACK, ON_DELETION),
        may(
            do.Play(
                one_from(
                    "hand",
                    "trash",
                    kinds=TAMER,
                    colors=("yellow", "black", "purple"),
                    also=(HasEffect("inherited"),),
                )
            )
        ),
        by(
            do.PlaceUnder(
                one_from("hand", traits=("Hybrid", "Ten Warriors")),
                Choose(Either((THIS, tamers()))),
            ),
            do.Draw(2),
        ),
    ),
    ("AD1-020", "inherited", 1): on(
        END_OF_YOUR_TURN,
        if_(
            Is(THIS, trait("Hybrid", "Ten Warriors")),
            by(do.Attack(), give(THIS, gains("Security A.", 1), until="attack")),
        ),
        per_turn=1,
    ),
    ("AD1-025", "effect", 5): on(
        When("leaves", theirs()),
        trash(Choose(Pieces("opponent", Like(OPTION)))),
        trash(top_of("security", "opponent")),
        per_turn=1,
    ),
}
