from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ARRIVING,
    A,
    colors_of,
    different,
    give,
    if_,
    may,
    on,
    pieces,
    tamers,
    theirs,
    top_of,
    trait,
)
from tutor.dcg.definitions import Requirement
from tutor.dcg.terms import Color
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import START_OF_YOUR_MAIN_PHASE, When
from tutor.dcg.trees.conditions import Did
from tutor.dcg.trees.grants import Dp, TreatAs
from tutor.dcg.trees.measuring import HoldsSoMany
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    THIS,
    Cards,
    Choose,
    Like,
    Per,
    Result,
    Under,
    at_least,
    at_most,
)

_NOT_WHITE: tuple[Color, ...] = ("red", "blue", "yellow", "green", "black", "purple")


LINES = {
    ("BT18-054", "effect", 2): on(
        When("would-leave", THIS),
        may(
            do.Play(
                Choose(
                    Under(
                        THIS,
                        Like(
                            DIGIMON,
                            level=at_most(4),
                            either=(trait("Hybrid"), Like(in_traits=("Avian", "Bird", "Fairy"))),
                        ),
                    )
                )
            )
        ),
    ),
    ("BT18-068", "effect", 2): on(
        ARRIVING,
        do.OneOf(
            (
                (do.Reveal(5, (), "deck-top-or-bottom"),),
                (do.Reveal(5, (), "deck-top-or-bottom", "opponent"),),
            )
        ),
    ),
    ("BT18-078", "effect", 1): on(
        ARRIVING,
        do.Pick(Choose(theirs(kinds=DIGIMON + TAMER)), binds="a"),
        if_(
            Did("a"),
            do.OneOf(
                tuple(
                    (
                        give(
                            Result("a"),
                            TreatAs(colors=(color,), changes=True),
                            until="opponent-turn",
                        ),
                    )
                    for color in _NOT_WHITE
                )
            ),
        ),
    ),
    ("BT18-079", "effect", 1): on(
        ARRIVING,
        do.Send(top_of("deck", "any", colors_of(pieces("opponent"))), "trash", binds="a"),
        give(THIS, Dp(Per(A, 1000))),
    ),
    ("BT18-088", "effect", 2): on(
        START_OF_YOUR_MAIN_PHASE,
        may(
            do.PlaceUnder(
                Choose(
                    Cards(("trash",), different("name", traits=("Hybrid",))),
                    Per(replace(tamers(), other=True), 2, plus=1),
                    up_to=True,
                )
            )
        ),
    ),
    ("BT18-102", "requirement", 1): (
        Requirement(
            Like(
                names=("Takuya Kanbara", "Koji Minamoto"),
                also=(HoldsSoMany(trait("Hybrid"), at_least(10)),),
            ),
            6,
        ),
    ),
}
