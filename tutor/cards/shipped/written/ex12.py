from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    A,
    by,
    colors_of,
    gains,
    give,
    if_,
    may,
    on,
    one_from,
    theirs,
    top_of,
    trait,
    trash,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_YOUR_TURN,
    SECURITY,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
)
from tutor.dcg.trees.conditions import Did, Is
from tutor.dcg.trees.grants import Ban, Dp
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    THIS,
    Cards,
    Choose,
    Like,
    Per,
    Pieces,
    Result,
    Target,
    Under,
    at_most,
)


def _at_either_end(cards: Choose, host: Target) -> do.OneOf:
    return do.OneOf(
        ((do.PlaceUnder(cards, host, "top"),), (do.PlaceUnder(cards, host),)), binds="a"
    )


_OTHERS = replace(yours(), other=True)
_GAMMAMON = Like(either=(Like(in_text=("Gammamon",)), trait("VB")))
_MACHINES = Cards(("hand", "trash"), Like(level=at_most(5), traits=("Machine", "Cyborg", "ME")))

LINES = {
    ("EX12-001", "inherited", 1): on(
        END_OF_YOUR_TURN,
        if_(
            Is(THIS, trait("VB")),
            may(
                do.DnaDigivolve(
                    (THIS, _OTHERS), Cards(("hand",), Like(DIGIMON, traits=("VB",))), binds="a"
                )
            ),
        ),
        if_(Did("a"), may(do.Attack(Result("a")))),
    ),
    ("EX12-015", "effect", 2): on(
        ARRIVING,
        give(ONE_OF_THEIRS, Dp(-4000), until="opponent-turn"),
        may(
            do.Give(
                Choose(replace(yours(traits=("SW",)), other=True)), (gains("Alliance"),), binds="a"
            ),
            do.Attack(Result("a")),
        ),
    ),
    ("EX12-018", "effect", 4): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        may(
            _at_either_end(
                Choose(Cards(("hand", "trash"), replace(_GAMMAMON, kinds=DIGIMON)), 2, up_to=True),
                THIS,
            )
        ),
        if_(Did("a"), give(ONE_OF_THEIRS, Dp(Per(Under(THIS), -2000)), until="opponent-turn")),
        per_turn=1,
    ),
    ("EX12-037", "effect", 4): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        do.Delete(ONE_OF_THEIRS),
        do.Repeat(
            Per(Under(THIS), every=5),
            (
                do.OneOf(
                    (
                        (give(ONE_OF_THEIRS, Dp(-13000), until="opponent-turn"),),
                        (trash(top_of("security", "opponent")), do.Recovery(1)),
                    )
                ),
            ),
        ),
        per_turn=1,
    ),
    ("EX12-059", "effect", 4): on(
        (*ARRIVING, WHEN_ATTACKING),
        do.DeDigivolve(ONE_OF_THEIRS, 3),
        by(
            do.PlaceUnder(Choose(_MACHINES, 2)),
            give(yours(), Ban("have-stack-trashed"), until="opponent-turn"),
        ),
        per_turn=1,
    ),
    # The list has a play cost where TakaOtaku's has a level.
    ("EX12-069", "security", 1): on(
        SECURITY, may(do.Play(one_from("hand", "trash", level=at_most(5), traits=("VB",))))
    ),
    ("EX12-077", "effect", 3): on(
        ARRIVING,
        by(
            _at_either_end(Choose(Cards(("hand", "trash"), _GAMMAMON), 2), ONE_OF_YOURS),
            do.Delete(Choose(theirs(kinds=DIGIMON + TAMER))),
        ),
    ),
    ("EX12-047", "effect", 4): on(
        ARRIVING,
        do.Delete(Choose(Pieces("opponent", lowest="dp"))),
        by(
            do.Send(Choose(Cards(("trash",), side="opponent"), 2), "deck-bottom", binds="a"),
            give(THIS, Dp(6000)),
            give(ONE_OF_THEIRS, Dp(colors_of(A, -5000))),
        ),
    ),
}
# TakaOtaku's values. Aegis has a play cost that is less than its Assembly takes off.
FACTS = {"EX12-048": {"cost": 13, "dp": 13000}}
