from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    WOULD_BE_PLAYED,
    A,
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
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.agents import PlayedAlone
from tutor.dcg.trees.blind import TrashOnSight
from tutor.dcg.trees.conditions import AnyOf, Did, DigiXrosing, Has, Not
from tutor.dcg.trees.grants import Ban, Dp, Gains, Immune, TreatAs
from tutor.dcg.trees.guises import MaterialName
from tutor.dcg.trees.kinship import KeptLevel, Shares
from tutor.dcg.trees.lending import Invoke
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.targets import (
    DIGIMON,
    INTO,
    OPTION,
    THAT,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Either,
    Like,
    Per,
    Pieces,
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


def _play_revealed(like: Like, cost: int) -> tuple[do.Action]:
    return (may(do.Play(Choose(Cards(("revealed",), like), total=("cost", cost)))),)


LINES = {
    ("BT11-012", "effect", 3): on(
        ON_PLAY,
        do.Reveal(
            3, (to_hand(Choose(Cards(("revealed",), trait("Xros Heart", "Blue Flare")), 2)),)
        ),
    ),
    ("BT11-015", "effect", 1): always("any", THIS_CARD, MaterialName("Shoutmon")),
    ("BT11-016", "effect", 2): on(
        ON_DELETION,
        may(
            do.Play(
                one_from(
                    "hand",
                    kinds=DIGIMON,
                    colors=("red",),
                    dp=at_most(Per(tamers(colors=("red",)), 2000, plus=3000)),
                    in_traits=("Avian", "Bird", "Beast", "Animal", "Sovereign"),
                )
            )
        ),
    ),
    ("BT11-033", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.Send(Choose(theirs(level=at_most(5))), "hand", binds="a"),
        if_(Not(Did("a")), to_hand(top_of("security", "opponent"))),
    ),
    ("BT11-041", "effect", 1): on(
        ARRIVING,
        by(
            trash(Choose(Either((Cards(("hand",), _SUKAMON), Under(THIS, _SUKAMON))))),
            give(ONE_OF_THEIRS, Dp(-3000), gains("Security A.", -1), until="opponent-turn"),
        ),
    ),
    ("BT11-042", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.Search(
            (
                may(
                    do.Send(
                        one_from("security", traits=("Angel", "Archangel", "Fallen Angel")),
                        "hand",
                        binds="a",
                    )
                ),
                if_(Did("a"), do.Recovery(1)),
            )
        ),
    ),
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
    ("BT11-044", "effect", 1): on(
        ARRIVING,
        do.Reveal(
            4, _play_revealed(Like(DIGIMON, in_name=("Chuumon", "Sukamon", "Etemon")), 7), "trash"
        ),
    ),
    ("BT11-056", "effect", 2): on(
        WHEN_ATTACKING,
        do.Reveal(
            Per(tamers(colors=("green", "black"))),
            _play_revealed(Like(DIGIMON, ("green", "black")), 10),
        ),
        per_turn=1,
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
    ("BT11-082", "effect", 2): always("any", Pieces("you", named("Yuu Amano")), Ban("be-deleted")),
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
    ("BT11-087", "effect", 2): on(
        When("moved", theirs()),
        by(trash(Choose(Under(THIS))), give(THAT, Gains(on(WHEN_ATTACKING, do.GainMemory(-3))))),
        during="opponent",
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
    ("BT11-095", "effect", 2): on(
        When(
            "would-play",
            whose="you",
            card=Like(DIGIMON, also=(HasEffect("xros"),)),
            given=PlayedAlone(),
        ),
        by(do.Suspend(THIS), do.MoreMaterials(Under(tamers()))),
        during="you",
    ),
    ("BT11-107", "effect", 2): on(
        MAIN,
        do.Pick(_GREYMON, binds="a"),
        if_(Did("a"), do.Delete(Choose(pieces("opponent"), total=("cost", ValueOf(A, "cost"))))),
        may(do.Attack(_GREYMON, "player")),
    ),
    ("BT11-109", "effect", 1): on(
        MAIN,
        may(
            do.PlaceUnder(
                Choose(Cards(("trash",), Like(DIGIMON, traits=("Bagra Army",))), 3, up_to=True),
                Choose(pieces("you")),
            )
        ),
        if_(Has(pieces("you", traits=("Bagra Army",))), _ONE_UNDER_ANOTHER),
    ),
    ("BT11-029", "inherited", 1): on(
        WHEN_ATTACKING, Invoke(Choose(tamers(names=("Rina Shinomiya",))), (ON_PLAY,)), per_turn=1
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
    ("BT11-097", "effect", 1): on(
        MAIN,
        do.Delete(Choose(theirs(dp=at_most(8000)))),
        if_(
            Has(tamers(colors=("red",))),
            Invoke(Choose(yours(colors=("red",), traits=("Vaccine",))), (ON_DELETION,)),
        ),
    ),
}
