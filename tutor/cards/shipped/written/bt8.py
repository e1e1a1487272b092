from typing import get_args

from tutor.cards.shipped.shorthand import (
    ONE_MORE_CHECK,
    ONE_OF_YOURS,
    A,
    B,
    always,
    by,
    give,
    if_,
    on,
    one_from,
    pieces,
    tamers,
    theirs,
)
from tutor.dcg.terms import Color
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import MAIN, WHEN_DIGIVOLVING, When
from tutor.dcg.trees.conditions import Did, Has, Is
from tutor.dcg.trees.grants import Ban, Dp, Gains, TreatAs
from tutor.dcg.trees.guises import ColorsOfSources
from tutor.dcg.trees.origins import ByCardNamed
from tutor.dcg.trees.predicates import Besides
from tutor.dcg.trees.targets import (
    DIGIMON,
    THAT,
    THIS,
    THIS_CARD,
    Choose,
    Like,
    Per,
    Pieces,
    Player,
    Under,
    at_least,
)

_MANY_COLORS = Like(color_count=at_least(2))
_RED_BENEATH, _BLACK_BENEATH = (
    Has(Under(THIS, Like(colors=("red",)))),
    Has(Under(THIS, Like(colors=("black",)))),
)


def _worth_six(group: Pieces) -> tuple[do.Action]:
    return (do.Delete(Choose(group, total=("cost", 6))),)


LINES = {
    ("BT8-019", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.Pick(Choose(theirs(), chooser="opponent"), binds="a"),
        do.Delete(Pieces("any", Like(DIGIMON, also=(Besides(A),)), other=True), binds="b"),
        do.GainMemory(Per(B)),
    ),
    ("BT8-019", "effect", 2): on(
        When("deleted", theirs()), give(THIS, Gains(ONE_MORE_CHECK, Per(THAT))), during="you"
    ),
    ("BT8-040", "effect", 1): on(
        WHEN_DIGIVOLVING,
        by(
            do.Send(one_from("hand"), "trash", binds="a"),
            *(
                if_(Is(A, Like(colors=(color,))), give(THIS, TreatAs(colors=(color,))))
                for color in get_args(Color)
            ),
        ),
        if_(Is(THIS, _MANY_COLORS), do.Draw(2)),
    ),
    ("BT8-059", "effect", 1): always("any", Player("any"), Ban("ignore-requirements")),
    ("BT8-070", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.If(
            _RED_BENEATH,
            (do.If(_BLACK_BENEATH, _worth_six(pieces("opponent")), _worth_six(theirs())),),
            (do.If(_BLACK_BENEATH, _worth_six(tamers("opponent"))),),
        ),
    ),
    ("BT8-081", "inherited", 1): on(
        When("card-trashed", THIS_CARD, out_of="under", given=ByCardNamed("Rasenmon")),
        do.Unsuspend(ONE_OF_YOURS, binds="a"),
        give(A, Dp(3000)),
        during="you",
    ),
    ("BT8-084", "effect", 2): (
        always("you", THIS, ColorsOfSources()),
        always("you", THIS, Dp(4000), condition=Is(THIS, Like(color_count=at_least(4)))),
    ),
    ("BT8-102", "effect", 1): on(
        MAIN,
        by(
            do.Suspend(ONE_OF_YOURS),
            do.Suspend(Choose(pieces("opponent")), binds="a"),
            if_(Did("a"), give(A, Ban("unsuspend"), until="opponent-turn")),
        ),
    ),
}
