from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    A,
    by,
    different,
    gains,
    give,
    if_,
    may,
    on,
    one_from,
    theirs,
    to_hand,
    top_of,
    trash,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_OPPONENTS_TURN,
    MAIN,
    START_OF_YOUR_MAIN_PHASE,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.blind import PickBlind, TrashOnSight
from tutor.dcg.trees.conditions import Did, Has, Is
from tutor.dcg.trees.fighting import Compel
from tutor.dcg.trees.grants import Ban, Gains, Immune, TreatAs
from tutor.dcg.trees.showing import Show
from tutor.dcg.trees.targets import (
    DIGIMON,
    OPTION,
    TAMER,
    THAT,
    THIS,
    Cards,
    Choose,
    Either,
    Like,
    Per,
    Pieces,
    Under,
    ValueOf,
    at_least,
    at_most,
)

_BREEDING = Pieces("you", areas=("breeding",))

_KNIGHT = ("Royal Knight",)
_BREEDING = replace(yours(), areas=("breeding",))
_HAND_OF_THEIRS = Cards(("hand",), side="opponent")


LINES = {
    ("BT13-007", "effect", 3): on(
        START_OF_YOUR_MAIN_PHASE,
        Show(top_of("eggs")),
        do.PlaceUnder(Either((top_of("eggs"), yours(traits=_KNIGHT)))),
        place="breeding",
    ),
    ("BT13-020", "effect", 1): on(
        WHEN_DIGIVOLVING,
        may(
            do.Play(one_from("hand", kinds=TAMER, names=("Marcus Damon",)), binds="a"),
            give(A, TreatAs(digimon=True, dp=12000), Ban("digivolve"), gains("Rush")),
        ),
    ),
    ("BT13-033", "effect", 2): on(
        WHEN_ATTACKING,
        if_(
            Has(_HAND_OF_THEIRS, at_least(9)),
            may(
                PickBlind(Choose(_HAND_OF_THEIRS, Per(_HAND_OF_THEIRS, plus=-8)), binds="a"),
                do.Send(A, "deck-bottom"),
                do.Unsuspend(THIS),
            ),
        ),
    ),
    ("BT13-046", "effect", 1): on(
        ARRIVING,
        if_(
            Has(Cards(("security",), side="any"), at_most(6)),
            do.GainMemory(3),
            Show(one_from("hand"), binds="a"),
            if_(Is(A, Like(colors=("yellow",))), do.Send(A, "security-top")),
        ),
    ),
    ("BT13-056", "effect", 2): on(
        When("played", replace(yours(), other=True)),
        give(
            yours(either=(Like(colors=("green",)), Like(traits=_KNIGHT))),
            gains("Blocker"),
            until="opponent-turn",
        ),
    ),
    ("BT13-092", "effect", 1): on(
        WHEN_DIGIVOLVING,
        TrashOnSight("hand"),
        if_(Has(_HAND_OF_THEIRS, at_most(7)), to_hand(top_of("security", "opponent"))),
    ),
    ("BT13-108", "effect", 1): on(
        MAIN,
        give(
            ONE_OF_YOURS,
            Gains(
                on(
                    When("suspended", THIS),
                    do.Delete(theirs(cost=at_most(ValueOf(THIS, "cost")))),
                    during="opponent",
                )
            ),
            Immune(OPTION, in_their_turn=True),
            until="opponent-turn",
        ),
    ),
    # Q2316: the player may choose none.
    ("BT13-077", "effect", 3): on(END_OF_OPPONENTS_TURN, may(Compel(ONE_OF_THEIRS))),
    ("BT13-112", "effect", 1): on(
        ARRIVING,
        may(
            do.OneOf(
                (
                    (do.Delete(ONE_OF_THEIRS),),
                    (
                        do.Play(
                            Under(
                                _BREEDING,
                                different("name", kinds=DIGIMON, traits=("Royal Knight",)),
                            ),
                            binds="a",
                        ),
                        if_(Did("a"), trash(_BREEDING), give(yours(), gains("Rush"))),
                    ),
                )
            )
        ),
    ),
    # The list names no place. Blue cards of that time all take such a card from the hand.
    ("BT13-096", "effect", 2): on(
        When("played", yours(colors=("blue",))),
        by(
            do.Suspend(THIS),
            may(
                do.PlaceUnder(
                    one_from("hand", kinds=DIGIMON, colors=("blue",), level=at_most(4)),
                    Choose(THAT),
                )
            ),
        ),
    ),
}
