from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    WOULD_BE_PLAYED,
    A,
    always,
    by,
    colors_of,
    give,
    if_,
    may,
    named,
    on,
    one_from,
    one_or_other,
    pieces,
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
    MAIN,
    ON_DELETION,
    ON_PLAY,
    When,
)
from tutor.dcg.trees.blind import TrashOnSight
from tutor.dcg.trees.conditions import AnyOf, Did, DigiXrosing, Has
from tutor.dcg.trees.grants import Dp, Immune, TreatAs
from tutor.dcg.trees.guises import MaterialName
from tutor.dcg.trees.kinship import KeptLevel, Shares
from tutor.dcg.trees.targets import (
    DIGIMON,
    INTO,
    OPTION,
    THAT,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Like,
    Under,
    ValueOf,
    at_least,
    at_most,
)

_SUKAMON = Like(in_name=("Sukamon",))
_MACHINE = one_from("revealed", traits=("Cyborg", "Machine"))
_GREYMON = Choose(yours(in_name=("Greymon",)))
_ONE_UNDER_ANOTHER = do.PlaceUnder(ONE_OF_THEIRS, ONE_OF_THEIRS)
_SMALL_ALLIES = Cards(
    ("trash",),
    Like(DIGIMON, level=at_most(4), either=(Like(colors=("purple",)), trait("Xros Heart"))),
)


LINES = {
    ("BT11-012", "effect", 3): on(
        ON_PLAY,
        do.Reveal(
            3, (to_hand(Choose(Cards(("revealed",), trait("Xros Heart", "Blue Flare")), 2)),)
        ),
    ),
    ("BT11-015", "effect", 1): always("any", THIS_CARD, MaterialName("Shoutmon")),
    ("BT11-043", "effect", 1): on(
        ARRIVING,
        if_(
            AnyOf(
                (
                    Has(Cards(("trash",), side="opponent"), at_least(16)),
                    Has(Cards(("trash",), _SUKAMON), at_least(3)),
                )
            ),
            give(
                ONE_OF_THEIRS,
                TreatAs(name="Sukamon", colors=("white",), dp=3000, changes=True),
                until="opponent-turn",
            ),
        ),
    ),
    ("BT11-071", "effect", 3): on(
        ON_DELETION,
        to_hand(Choose(Cards(("trash",), Like(DIGIMON, ("black", "purple"))), 2, up_to=True)),
    ),
    ("BT11-072", "effect", 1): on(
        ARRIVING,
        do.Reveal(
            5,
            (
                to_hand(one_from("revealed", names=("Analogman",))),
                one_or_other(to_hand(_MACHINE), do.PlaceUnder(_MACHINE)),
            ),
            "trash",
        ),
    ),
    ("BT11-086", "effect", 1): on(WOULD_BE_PLAYED, do.MoreMaterials(Cards(("trash",)))),
    ("BT11-086", "effect", 2): on(
        ARRIVING,
        do.Instead(
            (may(do.Play(Choose(_SMALL_ALLIES))),),
            DigiXrosing(),
            (may(do.Play(Choose(_SMALL_ALLIES, 2))),),
        ),
    ),
    # Q2112: only after adding a card.
    ("BT11-087", "effect", 1): on(
        ON_PLAY,
        trash(top_of("deck", count=4)),
        do.Send(
            Choose(Cards(("trash",), Like(in_traits=("Bagra Army",))), 2, up_to=True),
            "hand",
            binds="a",
        ),
        if_(
            Did("a"),
            do.PlaceUnder(
                Choose(Cards(("trash",), Like(DIGIMON, traits=("Bagra Army",))), 2, up_to=True),
                Choose(tamers()),
            ),
        ),
    ),
    ("BT11-088", "effect", 1): on(
        ARRIVING,
        do.If(Has(theirs(), at_most(1)), (TrashOnSight("hand"),), (_ONE_UNDER_ANOTHER,)),
    ),
    ("BT11-088", "effect", 2): on(
        (When("digivolved", theirs()), When("placed-under", theirs(), cause="effect")),
        by(trash(Choose(Under(THIS))), trash(top_of("security", "opponent"))),
        per_turn=1,
    ),
    ("BT11-107", "effect", 2): on(
        MAIN,
        do.Pick(_GREYMON, binds="a"),
        if_(Did("a"), do.Delete(Choose(pieces("opponent"), total=("cost", ValueOf(A, "cost"))))),
        may(do.Attack(_GREYMON, "player")),
    ),
    ("BT11-064", "effect", 1): on(
        When("would-digivolve", THIS, card=Like(in_name=("Greymon",))),
        do.ReduceCost(colors_of(INTO)),
        during="you",
    ),
    ("BT11-093", "effect", 2): on(
        When("digivolved", yours(), card=Like(DIGIMON, in_name=("Greymon",))),
        by(
            do.Suspend(THIS),
            give(THAT, Dp(2000), until="opponent-turn"),
            if_(KeptLevel(), give(THAT, Immune(OPTION), until="opponent-turn")),
        ),
        during="you",
    ),
    ("BT11-094", "effect", 2): on(
        When("digivolved", yours(), card=named("Angewomon", "LadyDevimon")),
        if_(
            Has(yours(), at_most(1)),
            by(
                do.Suspend(THIS),
                may(
                    do.Play(
                        one_from(
                            "hand",
                            names=("Angewomon", "LadyDevimon"),
                            unless=Like(also=(Shares("name", INTO),)),
                        )
                    )
                ),
            ),
        ),
        during="you",
    ),
}
