from tutor.cards.shipped.shorthand import (
    ONE_OF_THEIRS,
    A,
    B,
    always,
    by,
    give,
    if_,
    named,
    on,
    tamers,
    theirs,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    MAIN,
    SECURITY,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.conditions import Did, Fact, Has
from tutor.dcg.trees.grants import Ban, Dp
from tutor.dcg.trees.kinship import KeptLevel
from tutor.dcg.trees.targets import (
    DIGIMON,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Either,
    Like,
    Per,
    Player,
    Under,
    at_least,
    at_most,
    exactly,
)

_MEGAS = Under(THIS, Like(level=exactly(6)))
_THEIR_TAMERS = Per(tamers("opponent"), shared=True)

LINES = {
    ("BT9-092", "effect", 2): on(
        When("digivolved", yours(), card=Like(DIGIMON, traits=("X Antibody",)), given=KeptLevel()),
        by(do.Suspend(THIS), do.GainMemory(1), do.Draw(1)),
        during="you",
    ),
    ("BT9-018", "effect", 1): on(
        WHEN_DIGIVOLVING, do.Suspend(Choose(theirs(), _THEIR_TAMERS)), do.GainMemory(_THEIR_TAMERS)
    ),
    ("BT9-067", "effect", 2): on(
        WHEN_ATTACKING,
        if_(Has(_MEGAS, at_least(3), colors=True), give(THIS, Dp(3000), until="opponent-turn")),
        if_(Has(_MEGAS, at_least(4), colors=True), do.DeDigivolve(ONE_OF_THEIRS, 1)),
    ),
    ("BT9-074", "security", 1): on(SECURITY, do.Later("battle", (do.Play(THIS_CARD),))),
    ("BT9-082", "effect", 1): on(
        WHEN_DIGIVOLVING,
        if_(
            Fact("dna"),
            do.Pick(Choose(theirs(level=at_least(6))), binds="a"),
            do.Delete(Either((A, theirs(level=at_most(5)))), binds="b"),
            do.Recovery(Per(B)),
        ),
    ),
    ("BT9-103", "effect", 1): on(
        MAIN,
        give(theirs(cost=at_most(7)), Ban("attack-player"), until="opponent-turn"),
        give(Player("opponent"), Ban("add-security"), until="opponent-turn"),
    ),
    ("BT9-107", "effect", 1): on(
        MAIN,
        do.Send(Choose(Cards(("hand",)), 3, up_to=True), "trash", binds="a"),
        if_(
            Did("a"), do.Pick(ONE_OF_THEIRS, binds="b"), do.Repeat(Per(A), (do.DeDigivolve(B, 1),))
        ),
        do.Delete(Choose(theirs(level=at_most(4)))),
    ),
    ("BT9-109", "inherited", 1): always("any", THIS, Ban("lose-source", named("X Antibody"))),
}
