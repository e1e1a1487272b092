from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_YOURS,
    A,
    by,
    give,
    if_,
    may,
    on,
    one_from,
    theirs,
    to_hand,
    token,
    trait,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_YOUR_TURN,
    MAIN,
    ON_PLAY,
    Keyword,
    When,
)
from tutor.dcg.trees.conditions import AllOf, Did, Has, Not
from tutor.dcg.trees.differences import CostsMore, Surplus
from tutor.dcg.trees.grants import Dp, Gains
from tutor.dcg.trees.targets import (
    ATTACKER,
    DIGIMON,
    TAMER,
    THAT,
    Cards,
    Choose,
    Like,
    Per,
    Pieces,
    Result,
    Under,
    ValueOf,
    at_most,
    exactly,
)

_HEROES = (
    token("WarGrowlmon", "red", 6000),
    token("Taomon", "yellow", 6000),
    token("Rapidmon", "green", 6000),
)

_MOTHER = do.Pick(Choose(yours(names=("Mother D-Reaper",))), binds="a")
_WEAKER_FOR_EACH = Dp(Per(Under(Result("a")), -1000))
_AS_LOW = Choose(theirs(level=at_most(ValueOf(Result("a"), "level"))))
_ON_THE_TEAM = yours(kinds=DIGIMON + TAMER)

LINES = {
    ("BT19-027", "effect", 3): on(
        END_OF_YOUR_TURN,
        by(do.Send(ONE_OF_YOURS, "deck-bottom", binds="a"), do.Send(_AS_LOW, "deck-bottom")),
        per_turn=1,
    ),
    ("BT19-076", "effect", 1): on(
        ON_PLAY,
        do.Reveal(
            3, (to_hand(one_from("revealed", traits=("Xros Heart", "Blue Flare", "Twilight"))),)
        ),
        may(do.Play(one_from("hand", kinds=TAMER, cost=at_most(4)))),
    ),
    ("BT19-091", "effect", 2): on(
        MAIN,
        do.PlayToken(_HEROES[0], along=_HEROES[1], third=_HEROES[2], only_new_names=True),
        do.Give(Choose(yours(level=exactly(5))), (Gains(Keyword("Alliance"), 2),), binds="a"),
        do.Attack(A),
    ),
    ("BT19-094", "effect", 2): on(
        MAIN,
        do.Delete(Choose(theirs(), Surplus(theirs(), Cards(("security",)))), binds="a"),
        if_(Did("a"), do.Recovery(1)),
    ),
    ("BT19-099", "effect", 2): on(
        When("would-leave", yours(in_name=("Millenniummon",))),
        do.Delay(
            (
                may(
                    do.Play(
                        one_from(
                            "hand",
                            "trash",
                            kinds=DIGIMON,
                            traits=("Wicked God",),
                            also=(CostsMore(THAT, 1),),
                        )
                    )
                ),
            )
        ),
    ),
    # Q3178: it takes at least one.
    ("BT19-100", "effect", 1): on(
        When("attacks", theirs()),
        if_(
            AllOf(
                (
                    Has(_ON_THE_TEAM),
                    Not(Has(yours(kinds=DIGIMON + TAMER, unless=trait("D-Reaper")))),
                )
            ),
            _MOTHER,
            give(ATTACKER, _WEAKER_FOR_EACH),
        ),
        during="opponent",
        place="security",
    ),
    # The list lost the number and the terms. A card that is played as a cost is one, for free.
    ("BT19-102", "effect", 1): on(
        ARRIVING,
        do.Pick(Choose(Pieces("any", other=True)), binds="a"),
        by(do.Play(Choose(Under(A, Like(DIGIMON, level=at_most(4))))), do.Delete(A)),
    ),
}
