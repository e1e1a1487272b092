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
    on,
    one_from,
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
    Keyword,
    When,
)
from tutor.dcg.trees.agents import BeingChecked
from tutor.dcg.trees.conditions import Did, Has, Is
from tutor.dcg.trees.grants import Ban, Gains, Immune
from tutor.dcg.trees.kinship import Shares
from tutor.dcg.trees.targets import (
    DIGIMON,
    THAT,
    THIS,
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
)

_FANG_OR_CLAW = ("Light Fang", "Night Claw")
_FUJITSUMON = token(
    "Fujitsumon",
    "purple",
    3000,
    abilities=(always("any", THIS, Ban("unsuspend")), on(ON_DELETION, trash(one_from("hand")))),
)

LINES = {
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
    ("EX5-074", "effect", 3): always("any", THIS, Immune(DIGIMON)),
}
