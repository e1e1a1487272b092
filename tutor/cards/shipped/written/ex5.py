from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_YOURS,
    A,
    B,
    always,
    by,
    gains,
    give,
    if_,
    may,
    named,
    on,
    one_from,
    one_or_other,
    theirs,
    to_hand,
    token,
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
    START_OF_OPPONENTS_TURN,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    Keyword,
    When,
)
from tutor.dcg.trees.agents import BeingChecked
from tutor.dcg.trees.circumstances import CameFrom
from tutor.dcg.trees.conditions import Did, Has, Is
from tutor.dcg.trees.grants import Ban, Dp, Gains, Immune
from tutor.dcg.trees.kinship import Shares
from tutor.dcg.trees.targets import (
    DIGIMON,
    THAT,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Like,
    Per,
    Pieces,
    Player,
    Result,
    TopCard,
    Under,
    at_least,
    at_most,
)

_FANG_OR_CLAW = ("Light Fang", "Night Claw")
_DEVA = one_from("revealed", traits=("Deva", "Four Sovereigns"))
_FUJITSUMON = token(
    "Fujitsumon",
    "purple",
    3000,
    abilities=(always("any", THIS, Ban("unsuspend")), on(ON_DELETION, trash(one_from("hand")))),
)
_TOP_CARD_GOES_UNDER = on(
    MAIN,
    if_(Is(THIS, trait(*_FANG_OR_CLAW)), by(do.PlaceUnder(TopCard(THIS)), do.GainMemory(2))),
    per_turn=1,
)
_CHEAPER = on(
    (When("would-play", THIS_CARD), When("would-digivolve", THIS_CARD)),
    if_(Has(yours(sources=at_least(3), traits=(*_FANG_OR_CLAW, "Galaxy"))), do.ReduceCost(2)),
)

LINES = {
    ("EX5-001", "inherited", 1): on(
        When("placed-under", THIS, cause="effect", given=CameFrom("top")),
        may(do.Digivolve(THIS, Cards(("hand",), Like(DIGIMON)), 1)),
        during="you",
        per_turn=1,
    ),
    ("EX5-007", "inherited", 1): _TOP_CARD_GOES_UNDER,
    ("EX5-012", "effect", 1): _CHEAPER,
    ("EX5-016", "inherited", 1): _TOP_CARD_GOES_UNDER,
    ("EX5-020", "effect", 1): _CHEAPER,
    ("EX5-029", "effect", 1): on(
        WHEN_ATTACKING,
        by(
            trash(top_of("security")),
            give(
                Player("you"),
                Gains(on(When("would-digivolve", yours()), do.ReduceCost(2), per_turn=1)),
            ),
        ),
    ),
    ("EX5-033", "effect", 1): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        by(
            trash(top_of("security")),
            may(do.Play(one_from("hand", colors=("yellow",), level=at_most(4)), binds="a")),
            if_(Did("a"), give(Result("a"), gains("Rush"))),
        ),
        per_turn=1,
    ),
    ("EX5-033", "effect", 3): always(
        "opponent",
        theirs(level=at_least(Per(Cards(("security",), side="any")))),
        gains("Security A.", -2),
    ),
    ("EX5-050", "effect", 1): Keyword("Decoy", specified=(trait("Deva", "Four Sovereigns"),)),
    ("EX5-050", "inherited", 1): always(
        "opponent",
        THIS,
        gains("Blocker"),
        condition=Is(THIS, trait("Four Sovereigns", "God Beast")),
    ),
    ("EX5-053", "effect", 2): on(
        When("security-removed", whose="you", given=BeingChecked()),
        if_(Is(THAT, Like(DIGIMON, traits=("Deva",))), do.Play(THAT)),
        during="opponent",
        per_turn=1,
    ),
    ("EX5-058", "effect", 1): on(
        ARRIVING,
        do.If(
            Has(Pieces("any"), at_least(4)),
            (do.PlayToken(_FUJITSUMON, suspended=True),),
            (do.PlayToken(_FUJITSUMON, side="opponent", suspended=True),),
        ),
    ),
    ("EX5-060", "effect", 1): on(
        ARRIVING,
        do.Play(
            Choose(
                Cards(("trash",), Like(DIGIMON, level=at_most(4)), "opponent"), chooser="opponent"
            ),
            suspended=True,
            silent=True,
        ),
    ),
    # Q6037: for each that was deleted.
    ("EX5-063", "effect", 3): on(When("deleted", theirs()), do.GainMemory(Per(THAT))),
    ("EX5-064", "effect", 2): on(
        (ON_PLAY, MAIN),
        do.By(
            (
                do.Suspend(THIS),
                do.Pick(Choose(yours(traits=_FANG_OR_CLAW, sources=at_least(1))), binds="a"),
            ),
            (
                do.PlaceUnder(TopCard(Result("a")), Result("a")),
                may(do.Digivolve(ONE_OF_YOURS, Cards(("hand",), Like(DIGIMON)))),
            ),
        ),
    ),
    ("EX5-065", "effect", 1): on(
        When("placed-under", yours(), cause="effect", given=CameFrom("top")),
        by(do.Suspend(THIS), do.GainMemory(1)),
        during="you",
    ),
    ("EX5-065", "effect", 2): on(
        START_OF_OPPONENTS_TURN,
        may(
            do.Pick(Choose(yours(traits=("Night Claw", "Light Fang"))), binds="a"),
            do.Play(Choose(Under(A, Like(also=(Shares("level", A),)))), binds="b"),
            if_(
                Did("b"),
                may(do.DnaDigivolve((yours(), yours()), Cards(("hand",), Like(DIGIMON)))),
                do.Later("turn", (to_hand(B),)),
            ),
        ),
    ),
    ("EX5-069", "effect", 1): on(
        MAIN,
        by(
            do.Send(one_from("hand"), "trash", binds="a"),
            do.Delete(Choose(theirs(level=at_most(6)))),
            if_(Is(Result("a"), trait("Seven Great Demon Lords")), do.PlaceInBattleArea(THIS_CARD)),
        ),
    ),
    ("EX5-070", "inherited", 1): on(
        When("would-leave", THIS, cause="not-your-effect"),
        to_hand(Choose(Under(THIS, Like(DIGIMON)))),
        do.Send(Choose(Under(THIS, named("X Antibody"))), "security-top"),
    ),
    ("EX5-071", "effect", 2): on(
        MAIN,
        do.Reveal(
            3,
            (one_or_other(do.PlaceUnder(_DEVA, ONE_OF_YOURS), to_hand(_DEVA)),),
            "deck-top-or-bottom",
        ),
    ),
    ("EX5-074", "effect", 1): on(
        (ON_PLAY, WHEN_ATTACKING),
        by(
            do.Send(
                Choose(Cards(("trash",), trait("Deva", "Four Sovereigns")), 4, up_to=True),
                "deck-bottom",
                binds="a",
            ),
            give(theirs(), Dp(Per(Result("a"), -4000))),
        ),
    ),
    ("EX5-074", "effect", 3): always("any", THIS, Immune(DIGIMON)),
}
