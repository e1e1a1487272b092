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
from tutor.dcg.trees.blind import TrashOnSight
from tutor.dcg.trees.conditions import AllOf, Did, Has
from tutor.dcg.trees.diverting import LoseSourcesInstead
from tutor.dcg.trees.grants import Allow, Ban, Gains
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.shuffling import ShuffleSecurity
from tutor.dcg.trees.targets import (
    DIGIMON,
    OPTION,
    TAMER,
    THAT,
    THIS,
    Cards,
    Choose,
    Like,
    OneEach,
    Per,
    Pieces,
    Under,
    at_least,
    at_most,
    exactly,
)
from tutor.dcg.trees.underlaying import Underlay

_XROS_HEART, _BLUE_FLARE = ("Xros Heart",), ("Blue Flare",)
_FEWER_CHECKS = gains("Security A.", -1)
_PLANTS = ("Vegetation", "Plant", "Fairy")  # By an erratum that the list lacks (Q1979, Q1980).
_RESTING_PLANTS = yours(suspended=True, in_traits=_PLANTS)
_SPROUTS = by(
    do.Suspend(Choose(yours(colors=("green",)))),
    may(do.Play(one_from("hand", kinds=DIGIMON, dp=at_most(3000), in_traits=_PLANTS))),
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
    ("BT10-077", "effect", 1): on(
        When("added-to-hand", whose="opponent", cause="effect"),
        by(
            trash(Choose(Under(THIS))),
            trash(Choose(Cards(("hand",), side="opponent"), Per(THAT), chooser="opponent")),
        ),
        during="opponent",
        per_turn=1,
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
    ("BT10-111", "effect", 2): on(
        ON_PLAY,
        to_hand(one_from("trash", also=(HasEffect("xros"),))),
        give(THIS, Allow("replace-material")),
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
    ("BT10-084", "effect", 2): on(
        When("would-lose-sources", Pieces("you", other=True), cause="effect"),
        may(LoseSourcesInstead()),
        during="opponent",
    ),
}
