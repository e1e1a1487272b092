from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    WOULD_BE_PLAYED,
    A,
    always,
    by,
    different,
    gains,
    give,
    may,
    on,
    one_from,
    pieces,
    theirs,
    to_hand,
    top_of,
    trait,
    trash,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    ON_PLAY,
    SECURITY,
    START_OF_YOUR_MAIN_PHASE,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.blind import PickBlind
from tutor.dcg.trees.grants import Ban, Dp
from tutor.dcg.trees.guises import LowerPlayCost
from tutor.dcg.trees.kinship import Shares
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    THAT,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Like,
    OneEach,
    Per,
    Pieces,
    Result,
    Under,
    ValueOf,
    at_least,
    at_most,
)
from tutor.dcg.trees.underlaying import Underlay

_ROCKS = ("Mineral", "Rock")
_ROCKS_BENEATH = Under(yours(), trait(*_ROCKS))
_THEIR_PIECES = theirs(kinds=DIGIMON + TAMER)
_BAGRA = ("Bagra Army",)
_LINK_TRASHED = When("card-trashed", yours(), cause="effect", out_of="link")


LINES = {
    ("EX10-036", "effect", 2): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        by(
            trash(Choose(Under(yours(), trait(*_ROCKS)), 3)),
            do.Delete(ONE_OF_THEIRS),
            trash(top_of("security", "opponent")),
        ),
    ),
    ("EX10-059", "effect", 1): on(
        ARRIVING,
        PickBlind(Choose(Cards(("hand",), side="opponent")), binds="a"),
        do.PlaceUnder(A, Choose(pieces("opponent"))),
        by(
            do.PlaceUnder(
                Choose(Cards(("trash",), Like(DIGIMON, traits=("Bagra Army",))), 3), end="top"
            ),
            do.Delete(Choose(pieces("opponent", sources=at_least(1)))),
        ),
    ),
    ("EX10-023", "effect", 4): always(
        "any", Pieces("any", Like(DIGIMON + TAMER), other=True), Ban("unsuspend-in-phase")
    ),
    ("EX10-032", "effect", 2): on(
        (*ARRIVING, WHEN_ATTACKING),
        by(
            trash(Choose(_ROCKS_BENEATH)),
            give(
                Choose(yours(traits=_ROCKS)),
                gains("Collision"),
                gains("Piercing"),
                Dp(3000),
                until="opponent-turn",
            ),
        ),
    ),
    ("EX10-033", "effect", 3): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        by(
            do.Send(Choose(_ROCKS_BENEATH, 3, up_to=True), "trash", binds="a"),
            do.Pick(ONE_OF_THEIRS, binds="b"),
            do.Repeat(
                Per(Result("a")), (give(Result("b"), LowerPlayCost(2), until="opponent-turn"),)
            ),
        ),
    ),
    ("EX10-037", "effect", 1): on(
        When("card-trashed", THIS_CARD, out_of="deck"),
        may(do.Delete(Choose(theirs(level=at_most(4))))),
    ),
    ("EX10-039", "effect", 1): on(
        START_OF_YOUR_MAIN_PHASE,
        may(
            do.PlaceUnder(
                one_from("hand", "trash", kinds=DIGIMON, traits=_BAGRA),
                Choose(yours(kinds=DIGIMON + TAMER, traits=_BAGRA)),
            )
        ),
    ),
    ("EX10-041", "effect", 1): on(
        (
            When("card-trashed", THIS_CARD, cause="effect", out_of="deck"),
            When("card-trashed", THIS_CARD, cause="effect", out_of="security"),
        ),
        give(ONE_OF_THEIRS, gains("Security A.", -1), until="opponent-turn"),
    ),
    ("EX10-055", "effect", 1): on(
        ARRIVING,
        may(
            do.Pick(ONE_OF_YOURS, binds="a"),
            do.Delete(OneEach((Result("a"), theirs(level=at_most(ValueOf(Result("a"), "level")))))),
        ),
    ),
    ("EX10-056", "effect", 1): on(
        ARRIVING, may(do.PlaceUnder(ONE_OF_THEIRS, Choose(_THEIR_PIECES)))
    ),
    ("EX10-056", "effect", 2): on(
        (When("digivolved", _THEIR_PIECES), When("placed-under", _THEIR_PIECES, cause="effect")),
        by(trash(Choose(Under(THIS), 2)), trash(top_of("security", "opponent"))),
        per_turn=1,
    ),
    ("EX10-070", "effect", 3): on(
        _LINK_TRASHED,
        do.Delay(
            (may(do.Link(one_from("trash", kinds=DIGIMON, traits=("Appmon",)), Choose(THAT))),)
        ),
    ),
    ("EX10-061", "effect", 1): on(
        WOULD_BE_PLAYED,
        by(
            Underlay(
                Cards(("security",), different("name", traits=("Dark Masters",), face_down=False)),
                binds="a",
            ),
            do.ReduceCost(Per(A, 4)),
        ),
    ),
    ("EX10-068", "effect", 2): on(
        ON_PLAY,
        do.Delete(Choose(theirs(cost=at_most(5)))),
        by(
            do.Send(Choose(Cards(("trash",), Like(DIGIMON), "opponent")), "deck-bottom", binds="a"),
            may(
                do.Play(
                    one_from(
                        "hand", "trash", kinds=DIGIMON, level=at_most(4), also=(Shares("color", A),)
                    )
                )
            ),
        ),
    ),
    ("EX10-072", "security", 1): on(
        SECURITY,
        may(do.Play(one_from("hand", "trash", kinds=DIGIMON, traits=("Dark Masters",)), binds="a")),
        to_hand(THIS_CARD),
        do.Later("turn", (do.Delete(A),)),
    ),
}
