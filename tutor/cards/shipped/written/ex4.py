from dataclasses import replace

from tutor.cards.compiler.meanings.lines import Addition
from tutor.cards.shipped.shorthand import (
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    A,
    always,
    by,
    colors_of,
    give,
    if_,
    level,
    may,
    on,
    one_from,
    theirs,
    to_hand,
    top_of,
    trait,
    trash,
    yours,
)
from tutor.dcg.definitions import Requirement
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    MAIN,
    ON_PLAY,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.conditions import Did, Has, Is, Not
from tutor.dcg.trees.grants import Allow, Dp
from tutor.dcg.trees.kinship import NamedAfter, Shares
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    THAT,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Like,
    Per,
    Pieces,
    Result,
    Under,
    ValueOf,
    at_least,
    at_most,
    exactly,
)

_RAVEMON_RETURNS = do.Later("opponent-turn", (do.Play(one_from("trash", names=("Ravemon",))),))
_OTHERS = replace(yours(), other=True)
_UP_TO_SIX = Choose(theirs(), total=("cost", 6))


def _green_pair_or(name: str, rank: int, cost: int) -> tuple[Requirement]:
    """Q3484: the level is meant for both."""
    ways = Like(in_name=(name,)), Like(colors=("green",), color_count=exactly(2))
    return (Requirement(replace(level(rank), either=ways), cost),)


def _partner(grown: str, played: str) -> do.Action:
    play = do.Play(one_from("hand", "trash", names=(played,)))
    return if_(Is(THAT, Like(in_name=(grown,))), may(play))


LINES = {
    # Of several that were deleted together, any one gives the level.
    ("EX4-052", "effect", 1): on(
        When("deleted", theirs()),
        by(trash(one_from("hand", also=(Shares("level", THAT),))), do.Draw(2)),
        during="you",
        per_turn=1,
    ),
    ("EX4-014", "effect", 1): on(
        When("played", Pieces("any", trait("Blue Flare", "Twilight"))),
        if_(Is(THAT, trait("Blue Flare")), do.Draw(1)),
        if_(
            Is(THAT, trait("Twilight")),
            to_hand(one_from("trash", kinds=DIGIMON, also=(HasEffect("xros"),))),
        ),
        during="you",
        per_turn=1,
    ),
    ("EX4-015", "effect", 1): on(ON_PLAY, do.Draw(1, "any")),
    ("EX4-023", "effect", 1): on(
        When("played", theirs()),
        may(do.Send(one_from("hand", also=(Shares("level", THAT),)), "security-top")),
        during="opponent",
        per_turn=1,
    ),
    ("EX4-036", "requirement", 1): _green_pair_or("Gargomon", 4, 3),
    ("EX4-037", "requirement", 1): _green_pair_or("Rapidmon", 5, 4),
    ("EX4-049", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.OneOf(
            (
                (do.Send(_UP_TO_SIX, "deck-bottom"),),
                (
                    do.Digivolve(
                        Choose(_OTHERS),
                        Cards(("hand",), Like(DIGIMON, level=at_most(6), in_name=("Greymon",))),
                    ),
                ),
                (may(do.DnaDigivolve((THIS, _OTHERS), Cards(("hand",), Like(DIGIMON)))),),
            )
        ),
    ),
    ("EX4-061", "effect", 2): on(
        When("digivolved", yours()),
        if_(
            Has(yours(), at_most(1)),
            _partner("Greymon", "Gabumon"),
            _partner("Garurumon", "Agumon"),
        ),
        during="you",
        per_turn=1,
    ),
    ("EX4-065", "effect", 1): on(
        MAIN,
        do.If(
            Not(Has(theirs(dp=at_least(13000)))),
            (do.Delete(Choose(replace(theirs(), highest="dp"))),),
            (
                do.Delete(Choose(replace(theirs(), highest="dp")), binds="a"),
                if_(Did("a"), trash(top_of("security", "opponent"))),
            ),
        ),
    ),
    ("EX4-068", "effect", 2): on(
        MAIN, do.Repeat(colors_of(yours(), plus=1), (give(ONE_OF_THEIRS, Dp(-6000)),))
    ),
    ("EX4-071", "effect", 1): on(
        MAIN,
        by(
            do.Delete(ONE_OF_YOURS, binds="a"),
            do.Delete(Choose(theirs(level=at_most(ValueOf(Result("a"), "level"))))),
            if_(Is(Result("a"), Like(in_name=("Ravemon",))), _RAVEMON_RETURNS),
        ),
    ),
    ("EX4-072", "effect", 1): (
        Addition("name_parts", ("Plug-In",)),
        always("any", THIS_CARD, Allow("ignore-color"), condition=Has(yours(kinds=TAMER))),
    ),
    # Q3515, Q3517: any level 6, where the list names three.
    ("EX4-072", "effect", 2): on(
        MAIN,
        do.Pick(Choose(yours(level=exactly(6))), binds="a"),
        may(
            do.Digivolve(
                A,
                Cards(("hand",), Like(DIGIMON, level=exactly(6), also=(NamedAfter(A),))),
                ignore_requirements=True,
            )
        ),
    ),
    ("EX4-073", "effect", 2): on(
        WHEN_ATTACKING,
        by(
            do.Send(
                Choose(Under(THIS, Like(level=at_least(6))), 3, up_to=True), "trash", binds="a"
            ),
            do.Repeat(
                Per(Result("a")),
                (do.Delete(Choose(replace(theirs(kinds=DIGIMON + TAMER), lowest="cost"))),),
            ),
            if_(Has(Result("a"), at_least(3)), trash(top_of("security", "opponent", 2))),
        ),
    ),
}
