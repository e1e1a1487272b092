from tutor.cards.shipped.shorthand import (
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    A,
    always,
    by,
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
    MAIN,
    ON_DELETION,
    ON_PLAY,
    SECURITY,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.agents import PlayedAlone
from tutor.dcg.trees.blind import TrashOnSight
from tutor.dcg.trees.conditions import AllOf, AnyOf, Did, DigiXrosing, Has, Is
from tutor.dcg.trees.grants import Allow, Ban, Dp, Gains
from tutor.dcg.trees.lending import Invoke
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.shuffling import ShuffleSecurity
from tutor.dcg.trees.targets import (
    DIGIMON,
    OPTION,
    TAMER,
    THAT,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Chosen,
    Like,
    OneEach,
    Per,
    Pieces,
    Under,
    ValueOf,
    at_least,
    at_most,
    exactly,
)
from tutor.dcg.trees.underlaying import Underlay

_XROS_HEART, _BLUE_FLARE = ("Xros Heart",), ("Blue Flare",)
_PLUG_IN = Like(OPTION, in_name=("Plug-In",))
_FEWER_CHECKS = gains("Security A.", -1)
_PLANTS = ("Vegetation", "Plant", "Fairy")  # By an erratum that the list lacks (Q1979, Q1980).
_RESTING_PLANTS = yours(suspended=True, in_traits=_PLANTS)
_SPROUTS = by(
    do.Suspend(Choose(yours(colors=("green",)))),
    may(do.Play(one_from("hand", kinds=DIGIMON, dp=at_most(3000), in_traits=_PLANTS))),
)
_FROM_UNDER_TAMERS = on(
    When(
        "would-play",
        whose="you",
        card=Like(DIGIMON, also=(HasEffect("xros"),)),
        given=PlayedAlone(),
    ),
    by(do.Suspend(THIS), do.MoreMaterials(Under(tamers()))),
    during="you",
)


LINES = {
    ("BT10-008", "effect", 1): on(
        ON_PLAY,
        do.Reveal(
            3,
            (
                to_hand(
                    OneEach(
                        tuple(
                            Cards(("revealed",), Like(kind, traits=_XROS_HEART))
                            for kind in (DIGIMON, TAMER)
                        )
                    )
                ),
            ),
        ),
    ),
    ("BT10-019", "effect", 1): on(
        ON_PLAY,
        do.Instead(
            (do.Reveal(4, (to_hand(Choose(Cards(("revealed",), Like(traits=_BLUE_FLARE)), 2)),)),),
            Has(Pieces("you", named("Kiriha Aonuma"))),
            (to_hand(one_from("trash", names=("MetalGreymon",))),),
            optional=True,
        ),
    ),
    ("BT10-024", "effect", 2): on(
        ON_PLAY,
        give(THIS, gains("Rush")),
        if_(
            DigiXrosing(),
            give(
                Choose(theirs(sources=at_most(Per(Under(THIS)))), 3),
                Ban("attack"),
                Ban("block"),
                until="opponent-turn",
            ),
        ),
    ),
    ("BT10-025", "effect", 1): on(
        MAIN,
        if_(
            Has(yours(traits=_BLUE_FLARE)),
            by(
                do.PayMemory(3),
                do.PlaceUnder(THIS_CARD, Choose(yours(traits=_BLUE_FLARE)), binds="a"),
                do.Unsuspend(Chosen("a")),
            ),
        ),
        place="hand",
    ),
    ("BT10-039", "effect", 1): on(
        WHEN_DIGIVOLVING, may(do.Use(Choose(Cards(("hand",), _PLUG_IN)), any_color=True))
    ),
    ("BT10-041", "effect", 1): on(
        WHEN_DIGIVOLVING,
        may(
            do.Use(
                one_from(
                    "hand",
                    kinds=OPTION,
                    either=(Like(in_name=("Plug-In",)), Like(colors=("yellow",), cost=at_most(5))),
                ),
                any_color=True,
                to_security=True,
            )
        ),
    ),
    ("BT10-042", "effect", 2): (
        always("opponent", THIS, Ban("be-attacked", Like(keywords=("Security A.",)))),
        always(
            "opponent",
            theirs(keywords=("Security A.",)),
            Ban("activate-when-attacking"),
            Ban("activate-when-digivolving"),
        ),
    ),
    ("BT10-046", "effect", 1): on(
        ON_PLAY,
        do.Reveal(
            4,
            (
                to_hand(
                    OneEach(
                        (
                            Cards(("revealed",), Like(in_traits=("Vegetation", "Plant"))),
                            Cards(("revealed",), Like(in_traits=("Fairy",))),
                        )
                    )
                ),
            ),
        ),
    ),
    ("BT10-048", "effect", 1): on(WHEN_DIGIVOLVING, _SPROUTS),
    ("BT10-053", "effect", 1): on(MAIN, _SPROUTS, per_turn=1),
    ("BT10-056", "effect", 2): always(
        "opponent",
        Pieces("you", Like(DIGIMON, in_traits=_PLANTS), other=True),
        Gains(
            on(
                ON_DELETION,
                do.GainMemory(2),
                to_hand(one_from("trash", kinds=DIGIMON, dp=at_most(3000))),
            )
        ),
    ),
    ("BT10-057", "effect", 1): on(
        WHEN_DIGIVOLVING,
        may(do.Suspend(ONE_OF_YOURS)),
        do.GainMemory(Per(_RESTING_PLANTS), binds="a"),
        if_(
            AllOf((Did("a"), Has(_RESTING_PLANTS, at_least(2)))),
            do.Unsuspend(THIS),
            give(THIS, gains("Piercing")),
        ),
    ),
    ("BT10-058", "effect", 1): on(
        ON_PLAY,
        do.Reveal(
            4,
            (
                to_hand(
                    Choose(
                        Cards(
                            ("revealed",),
                            Like(
                                either=(
                                    Like(colors=("black",), in_name=("Knightmon", "DeadlyAxemon")),
                                    trait("Twilight"),
                                )
                            ),
                        ),
                        2,
                    )
                ),
            ),
        ),
    ),
    ("BT10-061", "effect", 2): on(
        ON_PLAY,
        do.Reveal(
            3,
            (
                to_hand(
                    one_from(
                        "revealed",
                        either=(Like(in_name=("Knightmon",)), named("DeadlyAxemon", "Nene Amano")),
                    )
                ),
            ),
            "trash",
        ),
        if_(DigiXrosing(2), do.Delete(Choose(theirs(cost=at_most(4))))),
    ),
    ("BT10-067", "effect", 2): on(
        WHEN_ATTACKING,
        if_(
            Has(tamers()),
            may(
                do.Digivolve(
                    THIS,
                    Cards(
                        ("hand",),
                        Like(
                            DIGIMON, in_name=("Justimon",), unless=named("Justimon: Critical Arm")
                        ),
                    ),
                    cost=2,
                    ignore_requirements=True,
                )
            ),
        ),
    ),
    ("BT10-068", "effect", 2): on(
        WHEN_DIGIVOLVING,
        may(do.Play(one_from("hand", "trash", kinds=DIGIMON, in_name=("Sistermon",)))),
        if_(
            AnyOf((Is(THIS, Like(holding=named("Gankoomon"))), Has(yours(in_name=("Sistermon",))))),
            give(
                yours(),
                Dp(2000),
                Ban("be-returned-by-opponent"),
                Ban("lose-dp"),
                until="opponent-turn",
            ),
        ),
    ),
    ("BT10-069", "effect", 1): on(
        WHEN_DIGIVOLVING,
        to_hand(
            one_from(
                "trash",
                kinds=DIGIMON,
                colors=("black", "purple"),
                unless=named("DarkKnightmon (X Antibody)"),
            )
        ),
        if_(
            Is(THIS, Like(holding=named("DarkKnightmon", "X Antibody"))),
            do.Delete(Choose(tamers("any"))),
            do.Unsuspend(THIS),
        ),
    ),
    ("BT10-077", "effect", 1): on(
        When("added-to-hand", whose="opponent", cause="effect"),
        by(
            trash(Choose(Under(THIS))),
            trash(Choose(Cards(("hand",), side="opponent"), Per(THAT), chooser="opponent")),
        ),
        during="opponent",
        per_turn=1,
    ),
    ("BT10-084", "effect", 1): on(
        ON_PLAY,
        may(
            do.Play(
                Choose(
                    Cards(("trash",), Like(DIGIMON, level=at_most(4), traits=("Bagra Army",))), 2
                ),
                binds="a",
            ),
            give(A, gains("Blocker"), until="opponent-turn"),
        ),
    ),
    ("BT10-086", "effect", 3): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        by(
            do.Send(
                Choose(Under(THIS, Like(either=(named("X Antibody"), Like(level=exactly(6)))))),
                "deck-bottom",
            ),
            TrashOnSight("security"),
            ShuffleSecurity("opponent"),
        ),
        per_turn=1,
    ),
    ("BT10-087", "effect", 2): _FROM_UNDER_TAMERS,
    ("BT10-088", "effect", 2): _FROM_UNDER_TAMERS,
    ("BT10-091", "effect", 2): on(
        When("attacks", yours(either=(Like(in_name=("Angoramon",)), Like(level=at_least(5))))),
        by(do.Suspend(THIS), do.Suspend(Choose(theirs(dp=at_most(5000))))),
        during="you",
    ),
    ("BT10-093", "effect", 1): (
        on(
            When("placed-under", THIS, card=Like(colors=("purple",))),
            do.Draw(1),
            do.GainMemory(1),
            per_turn=1,
        ),
        on(
            When(
                "would-play",
                whose="you",
                card=Like(DIGIMON, level=at_least(4), traits=("Bagra Army",)),
            ),
            by(
                Underlay(
                    Choose(Under(tamers(), Like(DIGIMON, ("purple",))), 3, up_to=True), binds="a"
                ),
                do.ReduceCost(Per(A, 2)),
            ),
            during="you",
            per_turn=1,
        ),
    ),
    ("BT10-094", "security", 1): on(
        SECURITY, may(do.Play(one_from("hand", "trash", names=("Gammamon",))))
    ),
    ("BT10-099", "effect", 1): on(
        MAIN,
        do.Instead(
            (give(ONE_OF_THEIRS, _FEWER_CHECKS, until="opponent-turn"),),
            Has(yours(names=("Venusmon",))),
            (give(Choose(theirs(), 3), _FEWER_CHECKS, until="opponent-turn"),),
        ),
    ),
    # The name counts among the digivolution cards too.
    ("BT10-102", "effect", 1): on(
        MAIN,
        give(ONE_OF_YOURS, gains("Piercing")),
        if_(
            Has(yours(either=(Like(in_name=("Angoramon",)), Like(holding=named("Angoramon"))))),
            do.Suspend(ONE_OF_THEIRS),
        ),
    ),
    ("BT10-104", "effect", 2): on(
        MAIN,
        trash(top_of("deck", count=3)),
        may(do.Play(one_from("trash", names=("DarkKnightmon",)), 0, xros_from_trash=True)),
    ),
    ("BT10-106", "effect", 2): on(
        MAIN,
        may(do.Play(one_from("hand", kinds=DIGIMON, in_name=("Justimon",)), binds="a")),
        if_(Did("a"), do.Delete(Choose(theirs(cost=at_most(ValueOf(A, "cost")))))),
    ),
    ("BT10-108", "effect", 2): on(
        MAIN,
        do.Instead(
            (do.Delete(Choose(theirs(level=at_most(6)))),),
            Has(Cards(("trash",)), at_least(10)),
            (do.Delete(Choose(theirs(level=at_most(7)))),),
        ),
    ),
    ("BT10-111", "effect", 2): on(
        ON_PLAY,
        to_hand(one_from("trash", also=(HasEffect("xros"),))),
        give(THIS, Allow("replace-material")),
    ),
    ("BT10-110", "effect", 2): on(
        MAIN,
        do.Unsuspend(ONE_OF_YOURS, binds="a"),
        if_(Is(A, named("Jesmon GX")), Invoke(A, (WHEN_DIGIVOLVING,))),
    ),
    ("BT10-112", "effect", 1): on(
        WHEN_DIGIVOLVING,
        may(
            do.PlaceUnder(
                one_from("hand", "trash", traits=("Royal Knight",), cost=at_most(13)), binds="a"
            ),
            do.ActivateOther(WHEN_DIGIVOLVING, A),
        ),
        do.Blitz(),
    ),
}
