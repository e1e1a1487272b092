from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    A,
    by,
    gains,
    give,
    if_,
    may,
    on,
    one_from,
    theirs,
    top_of,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import END_OF_ATTACK, ON_PLAY, WHEN_DIGIVOLVING, When
from tutor.dcg.trees.conditions import Did, Has, Is
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.grants import Ban, Dp
from tutor.dcg.trees.showing import Show, Sink
from tutor.dcg.trees.targets import (
    DIGIMON,
    THAT,
    THIS,
    Choose,
    Like,
    ValueOf,
    at_least,
    at_most,
    exactly,
)

LINES = {
    ("RB1-023", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.Suspend(Choose(theirs(dp=at_most(ValueOf(THIS, "dp")))), binds="a"),
        if_(Did("a"), give(A, Ban("unsuspend"), until="opponent-turn")),
    ),
    ("RB1-027", "effect", 1): on(
        ARRIVING,
        Show(top_of("security", "opponent"), binds="a"),
        if_(
            Has(A),
            do.If(Is(A, Like(DIGIMON)), (do.GainMemory(1),), (do.Draw(1),)),
            may(Sink(A)),
            if_(Is(A, Like(face_down=False)), Flip(A, face_up=False)),
        ),
    ),
    # The list joins two effects in one line.
    ("RB1-018", "effect", 1): (
        on(
            ON_PLAY,
            by(
                do.PlaceUnder(one_from("trash", kinds=DIGIMON, in_name=("Numemon",))),
                do.GainMemory(2),
            ),
        ),
        on(
            ARRIVING,
            give(ONE_OF_THEIRS, Dp(-3000), gains("Security A.", -1), until="opponent-turn"),
        ),
    ),
    ("RB1-029", "effect", 1): on(
        END_OF_ATTACK,
        by(
            do.Delete(THIS), do.Delete(Choose(theirs(dp=at_most(ValueOf(THIS, "dp", shared=True)))))
        ),
    ),
    ("RB1-035", "effect", 2): on(
        When("played", theirs()),
        by(
            do.Suspend(THIS),
            if_(Is(THAT, Like(level=at_least(4))), do.GainMemory(1)),
            if_(Is(THAT, Like(level=exactly(3))), do.Draw(1)),
        ),
    ),
}
