from dataclasses import replace

from tutor.cards.compiler.meanings.lines import Materials
from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    by,
    gains,
    give,
    if_,
    may,
    named,
    on,
    one_from,
    theirs,
    top_of,
    trait,
    trash,
    yours,
)
from tutor.dcg.definitions import Recipe, Slot
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_ATTACK,
    MAIN,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.conditions import Fact, Has, Is
from tutor.dcg.trees.grants import Ban, Dp
from tutor.dcg.trees.predicates import Besides
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    THIS,
    Cards,
    Choose,
    Either,
    FromEnd,
    Like,
    Pieces,
    Result,
    TopCard,
    Under,
    ValueOf,
    at_least,
    at_most,
)


def _either(first: tuple[do.Action, ...], second: tuple[do.Action, ...]) -> do.OneOf:
    return do.OneOf((first, second), possible_first=True)


_TOP_SECURITY = trash(top_of("security"))
_UNDER_TAMERS = Under(yours(kinds=TAMER), Like(face_down=True))
_ONE_UNDER_A_TAMER = trash(
    FromEnd(replace(_UNDER_TAMERS, host=Choose(yours(kinds=TAMER))), "bottom")
)
_STRONGEST = do.Delete(Choose(replace(theirs(), highest="dp")))
_TS = yours(traits=("TS",))
_SEVEN = Like(DIGIMON, traits=("Seven Code",))
_SEVEN_CARDS = Either(
    (
        Pieces("you", replace(_SEVEN, also=(Besides(Result("a")),))),
        Under(yours(), _SEVEN, links=True),
        Cards(("trash",), _SEVEN),
    )
)

LINES = {
    ("BT26-029", "effect", 3): on(
        ARRIVING,
        by(
            _TOP_SECURITY,
            give(
                ONE_OF_YOURS,
                Ban("lose-dp-by-opponent"),
                Ban("have-stack-trashed"),
                Ban("have-stack-returned"),
                until="opponent-turn",
            ),
        ),
    ),
    ("BT26-031", "option", 2): on(
        MAIN,
        do.Give(ONE_OF_THEIRS, (Dp(-8000),), "opponent-turn", binds="a"),
        by(_TOP_SECURITY, give(Result("a"), Dp(-5000), until="opponent-turn")),
    ),
    ("BT26-048", "effect", 3): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        by(
            trash(FromEnd(Under(ONE_OF_YOURS, Like(face_down=True)), "bottom")),
            may(do.Play(one_from("hand", kinds=DIGIMON, dp=at_most(6000), traits=("Ver.4",)))),
        ),
    ),
    ("BT26-059", "effect", 2): on(
        (*ARRIVING, WHEN_ATTACKING),
        by(
            trash(one_from("hand")),
            if_(
                Fact("your-turn"),
                may(
                    do.Play(
                        one_from(
                            "trash", kinds=DIGIMON, traits=("Titan",), unless=named("Plutomon")
                        ),
                        7,
                    )
                ),
            ),
        ),
        per_turn=1,
    ),
    ("BT26-059", "effect", 3): on(
        When("card-trashed", out_of="hand"),
        may(do.Delete(Pieces("opponent", lowest="level"))),
        per_turn=1,
    ),
    ("BT26-060", "effect", 5): on(ARRIVING, do.Send(TopCard(Choose(theirs(), 3), 5), "deck-top")),
    ("BT26-072", "effect", 2): on(
        ARRIVING,
        by(
            _either(
                (trash(one_from("hand")),),
                (
                    do.PlaceUnder(
                        one_from("hand"),
                        Choose(Pieces("you", named("Keenan Crier"))),
                        face_down=True,
                    ),
                ),
            ),
            do.Delete(Choose(theirs(level=at_most(4)))),
        ),
    ),
    ("BT26-080", "effect", 4): on(
        WHEN_ATTACKING,
        do.If(
            Is(THIS, Like(suspended=True)),
            (do.Delete(Choose(theirs(suspended=True))),),
            (do.Delete(Choose(theirs(suspended=False))),),
        ),
        per_turn=1,
    ),
    ("BT26-082", "effect", 2): on(
        (WHEN_DIGIVOLVING, END_OF_ATTACK),
        do.If(
            Has(_UNDER_TAMERS, at_least(2)),
            (
                by(
                    _either((do.Delete(THIS),), (_ONE_UNDER_A_TAMER, _ONE_UNDER_A_TAMER)),
                    _STRONGEST,
                ),
            ),
            (by(do.Delete(THIS), _STRONGEST),),
        ),
    ),
    ("BT26-101", "effect", 2): on(
        MAIN,
        if_(
            Has(yours(kinds=TAMER, in_name=("Dan Yuki", "Kanan Yuki"))),
            give(_TS, gains("Blocker"), Dp(3000), until="opponent-turn"),
        ),
        do.OneOf(
            (
                (
                    do.Pick(Choose(_TS), binds="a"),
                    do.Delete(Choose(theirs(dp=at_most(ValueOf(Result("a"), "dp"))))),
                ),
                (do.Unsuspend(Choose(_TS)),),
            )
        ),
    ),
    ("BT26-102", "effect", 2): on(
        MAIN,
        do.Pick(Choose(Pieces("you", _SEVEN)), binds="a"),
        by(
            do.PlaceUnder(Choose(_SEVEN_CARDS, 6), Result("a")),
            may(
                do.Digivolve(
                    Result("a"), Cards(("hand",), named("Dantemon")), ignore_requirements=True
                )
            ),
        ),
    ),
    ("BT26-085", "requirement", 1): (
        Materials(
            "assembly",
            Recipe(
                5, (Slot(Like(either=(Like(in_text=("Chronomon",)), trait("Shaman"))), 5),), "level"
            ),
        ),
    ),
}
