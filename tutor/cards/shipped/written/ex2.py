from tutor.cards.shipped.shorthand import (
    ONE_OF_YOURS,
    WOULD_BE_PLAYED,
    by,
    if_,
    may,
    on,
    security_cards,
    tamers,
    theirs,
    top_of,
    trash,
    yours,
)
from tutor.dcg.terms import Side
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    MAIN,
    ON_PLAY,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.conditions import Has, Not
from tutor.dcg.trees.origins import ByACopy
from tutor.dcg.trees.prices import SetCost
from tutor.dcg.trees.targets import (
    DIGIMON,
    THAT,
    THIS_CARD,
    Cards,
    Choose,
    Chosen,
    FromEnd,
    Like,
    Per,
    Under,
    at_least,
    at_most,
    exactly,
)


def _down_to_five(side: Side) -> do.Action:
    hand = Cards(("hand",), side=side)
    return if_(Has(hand, at_least(6)), trash(Choose(hand, Per(hand, plus=-5), chooser=side)))


LINES = {
    # Q3328: one of them, unlike "that Digimon" on other cards.
    ("EX2-037", "effect", 2): on(
        When("unsuspended", theirs()),
        do.DeDigivolve(Choose(THAT), 1),
        during="opponent",
        per_turn=1,
    ),
    ("EX2-018", "effect", 1): on(
        ON_PLAY,
        do.Repeat(
            Per(theirs(sources=exactly(0))), (if_(security_cards(at_most(4)), do.Recovery(1)),)
        ),
    ),
    ("EX2-038", "effect", 2): on(
        WHEN_ATTACKING,
        do.Repeat(Per(tamers()), (do.ActivateOther(WHEN_DIGIVOLVING, THIS_CARD),)),
        per_turn=1,
    ),
    ("EX2-039", "effect", 1): on(
        When("card-trashed", THIS_CARD, out_of="deck"),
        if_(
            Not(ByACopy()),
            may(do.OneOf(tuple((trash(top_of("deck", count=count)),) for count in (1, 2, 3)))),
        ),
    ),
    ("EX2-043", "effect", 1): on(WHEN_DIGIVOLVING, _down_to_five("you"), _down_to_five("opponent")),
    ("EX2-055", "effect", 1): on(
        WOULD_BE_PLAYED,
        by(
            do.Send(
                FromEnd(
                    Under(Choose(yours(names=("Mother D-Reaper",), sources=at_least(7)))),
                    "bottom",
                    7,
                ),
                "trash",
                binds="a",
            ),
            SetCost(0, 20),
            do.Repeat(
                Per(Under(Chosen("a"))), (may(trash(FromEnd(Under(Chosen("a")), "bottom"))),)
            ),
        ),
    ),
    ("EX2-070", "effect", 2): on(
        MAIN,
        do.Draw(1),
        may(do.Digivolve(ONE_OF_YOURS, Cards(("hand",), Like(DIGIMON)), costing_at_most=3)),
    ),
    ("EX2-073", "effect", 2): on(
        WHEN_ATTACKING,
        trash(
            top_of(
                "security", "opponent", Per(Cards(("trash",), side="opponent"), every=10, plus=1)
            )
        ),
    ),
}
