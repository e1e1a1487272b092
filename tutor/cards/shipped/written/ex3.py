from dataclasses import replace

from tutor.cards.compiler.meanings.lines import Materials
from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    A,
    B,
    always,
    by,
    different,
    gains,
    give,
    may,
    named,
    on,
    one_from,
    theirs,
    to_hand,
    trait,
    trash,
    yours,
)
from tutor.dcg.definitions import Recipe, Requirement, Slot
from tutor.dcg.terms import Color
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import MAIN, ON_PLAY, WHEN_DIGIVOLVING, Effect
from tutor.dcg.trees.conditions import AnyOf, Has
from tutor.dcg.trees.grants import Ban
from tutor.dcg.trees.predicates import TraitPart
from tutor.dcg.trees.targets import (
    DIGIMON,
    THIS,
    Cards,
    Choose,
    Like,
    OneEach,
    Per,
    Pieces,
    Under,
    at_most,
    exactly,
)

_OTHERS = replace(yours(), other=True)
_TRIAL = named("Trial of the Four Great Dragons")
_ANGELS = Like(
    colors=("yellow",),
    also=(
        TraitPart(
            ("Angel", "Cherub", "Throne", "Authority", "Seraph", "Virtue"), "Three Great Angels"
        ),
    ),
)
_IMPERIAL = one_from(
    "revealed", colors=("purple", "red"), either=(trait("Free"), Like(in_name=("Imperialdramon",)))
)


def _from_the_trash_or_by_dna(color: Color) -> Effect:
    free = Cards(("trash",), Like(DIGIMON, (color,), exactly(4), traits=("Free",)))
    from_the_trash = do.Digivolve(Choose(_OTHERS), free, 0)
    by_dna = do.DnaDigivolve((THIS, _OTHERS), Cards(("hand",), Like(DIGIMON)))
    return on(WHEN_DIGIVOLVING, do.OneOf(((may(from_the_trash),), (may(by_dna),))))


LINES = {
    ("EX3-014", "requirement", 1): (
        Materials(
            "xros",
            Recipe(
                2, (Slot(Like(DIGIMON, in_traits=("Dragon", "saur", "Ceratopsian")), 5),), "name"
            ),
        ),
    ),
    ("EX3-013", "effect", 1): on(
        ARRIVING,
        by(
            do.PlaceUnder(
                Choose(
                    Cards(
                        ("hand", "trash"),
                        different(
                            "number", level=exactly(5), colors=("red", "black"), traits=("Cyborg",)
                        ),
                    ),
                    3,
                    up_to=True,
                ),
                binds="a",
            ),
            do.Pick(ONE_OF_THEIRS, binds="b"),
            do.Repeat(Per(A), (do.DeDigivolve(B, 1),)),
        ),
    ),
    ("EX3-008", "effect", 1): _from_the_trash_or_by_dna("purple"),
    ("EX3-058", "effect", 1): _from_the_trash_or_by_dna("red"),
    ("EX3-014", "effect", 2): on(
        ON_PLAY,
        do.Delete(
            Choose(
                theirs(
                    dp=at_most(
                        Per(
                            Under(THIS, Like(in_traits=("Dragon", "saur", "Ceratopsian"))),
                            2000,
                            plus=3000,
                        )
                    )
                )
            )
        ),
    ),
    ("EX3-028", "effect", 1): on(
        ON_PLAY,
        do.Reveal(
            4,
            (
                to_hand(
                    OneEach(
                        (
                            Cards(("revealed",), _ANGELS),
                            Cards(("revealed",), trait("Four Great Dragons")),
                        )
                    )
                ),
            ),
        ),
    ),
    ("EX3-030", "effect", 1): on(
        ON_PLAY,
        do.Reveal(
            4,
            (
                to_hand(
                    OneEach(
                        (
                            Cards(("revealed",), _ANGELS),
                            Cards(("revealed",), trait("Four Great Dragons")),
                        )
                    )
                ),
            ),
        ),
    ),
    ("EX3-033", "effect", 2): always(
        "opponent",
        THIS,
        gains("Blocker"),
        condition=AnyOf((Has(yours(traits=("Four Great Dragons",))), Has(Pieces("you", _TRIAL)))),
    ),
    # Q3424: the colours go for both sorts.
    ("EX3-055", "effect", 1): on(ON_PLAY, do.Reveal(3, (to_hand(_IMPERIAL), trash(_IMPERIAL)))),
    ("EX3-062", "requirement", 1): Requirement(
        Like(DIGIMON, level=exactly(4), in_name=("Growlmon",)), 3
    ),
    ("EX3-069", "effect", 2): on(
        MAIN,
        do.Delay(
            (
                do.Play(one_from("hand", kinds=DIGIMON, traits=("Four Great Dragons",)), binds="a"),
                give(A, Ban("digivolve", Like(level=exactly(7))), until="leaving"),
                do.Later("opponent-turn", (do.Delete(A),)),
            )
        ),
    ),
    ("EX3-073", "effect", 2): on(
        WHEN_DIGIVOLVING,
        by(
            do.Send(Choose(Under(THIS, named("Imperialdramon: Dragon Mode"))), "deck-bottom"),
            give(yours(), Ban("activate-checked-cards")),
        ),
    ),
}
