from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    always,
    by,
    colors_of,
    gains,
    give,
    if_,
    may,
    on,
    theirs,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import MAIN, WHEN_ATTACKING, WHEN_DIGIVOLVING
from tutor.dcg.trees.conditions import Has, Is, Not
from tutor.dcg.trees.grants import Ban, Dp
from tutor.dcg.trees.predicates import Besides
from tutor.dcg.trees.targets import (
    DIGIMON,
    THIS,
    Choose,
    Chosen,
    Like,
    Per,
    Pieces,
    Result,
    Under,
    ValueOf,
    at_least,
)

_ROCKS = yours(traits=("Mineral", "Rock"))
_HARDENED = (
    gains("Collision"),
    gains("Piercing"),
    gains("Reboot"),
    Ban("be-returned-by-opponent"),
    Dp(3000),
)


LINES = {
    ("EX8-043", "effect", 1): on(
        ARRIVING,
        may(do.Suspend(Choose(Pieces("any")))),
        if_(
            Is(THIS, Like(suspended=True)),
            do.DeDigivolve(ONE_OF_THEIRS, 1),
            give(
                THIS, Ban("be-returned-by-opponent"), Ban("be-de-digivolved"), until="opponent-turn"
            ),
        ),
    ),
    ("EX8-044", "effect", 2): on(
        ARRIVING,
        may(
            do.Suspend(
                Choose(Pieces("any", Like(DIGIMON, suspended=False)), 3, up_to=True), binds="a"
            )
        ),
        do.GainMemory(Per(theirs(suspended=True, unless=Like(also=(Besides(Result("a")),))))),
    ),
    ("EX8-070", "effect", 1): on(
        MAIN,
        by(
            do.Send(Choose(Under(Choose(_ROCKS))), "trash", binds="a"),
            give(Chosen("a"), *_HARDENED, until="opponent-turn"),
        ),
    ),
    ("EX8-045", "effect", 2): (
        always("you", THIS, Dp(colors_of(Under(THIS), 1000))),
        always(
            "you",
            THIS,
            gains("Piercing"),
            gains("Security A.", 1),
            condition=Not(Has(theirs(dp=at_least(ValueOf(THIS, "dp"))))),
        ),
    ),
    ("EX8-054", "effect", 4): on(
        WHEN_ATTACKING,
        do.ActivateOther(
            WHEN_DIGIVOLVING, Choose(Under(THIS, Like(DIGIMON, in_name=("Justimon",))))
        ),
        per_turn=1,
    ),
}
