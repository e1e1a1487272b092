from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ARRIVING,
    A,
    always,
    by,
    different,
    gains,
    if_,
    may,
    named,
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
from tutor.dcg.definitions import Requirement
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_OPPONENTS_TURN,
    START_OF_YOUR_MAIN_PHASE,
    WHEN_ATTACKING,
    When,
)
from tutor.dcg.trees.conditions import Did, Has, Is
from tutor.dcg.trees.grants import Ban
from tutor.dcg.trees.overrides import ChecksReversed
from tutor.dcg.trees.targets import (
    DIGIMON,
    THIS,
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
)

_SINS = ("Seven Great Demon Lords",)
_NAMES_BENEATH = Under(THIS, different("name"))

_DEMON_LORD = trait("Seven Great Demon Lords")
_IS_RAGNA = Is(THIS, named("RagnaLoardmon"))

LINES = {
    ("EX6-006", "effect", 1): on(
        START_OF_YOUR_MAIN_PHASE,
        do.PlaceUnder(top_of("eggs")),
        do.Delete(yours(), binds="a"),
        if_(Did("a"), do.PlaceUnder(Choose(Cards(("trash",), _DEMON_LORD)))),
        place="breeding",
    ),
    ("EX6-006", "effect", 2): on(
        END_OF_OPPONENTS_TURN,
        if_(
            Has(_NAMES_BENEATH, at_least(7)),
            by(do.Delete(THIS), may(do.Play(one_from("trash", names=("Ogudomon",))))),
        ),
        place="breeding",
    ),
    ("EX6-006", "inherited", 1): on(
        When("would-play", whose="you", card=Like(DIGIMON, traits=_SINS)),
        do.If(
            Has(_NAMES_BENEATH, at_least(5)),
            (may(do.OneOf(((do.ReduceCost(3),), (do.ReduceCost(4),)))),),
            (may(do.ReduceCost(3)),),
        ),
        during="you",
        per_turn=1,
        place="breeding",
    ),
    ("EX6-010", "inherited", 2): always(
        "you", THIS, Ban("activate-checked-cards"), condition=_IS_RAGNA
    ),
    ("EX6-015", "effect", 1): on(
        ARRIVING,
        may(
            do.PlaceUnder(
                Choose(replace(yours(colors=("blue",)), other=True), 3, up_to=True), binds="a"
            )
        ),
        to_hand(Pieces("any", Like(DIGIMON, level=at_most(Per(Result("a"), plus=4))), other=True)),
    ),
    ("EX6-021", "inherited", 1): always(
        "opponent", yours(traits=("Angel", "Archangel", "Three Great Angels")), gains("Blocker")
    ),
    ("EX6-031", "effect", 3): always("you", yours(), ChecksReversed()),
    ("EX6-035", "requirement", 1): (
        Requirement(named("Antylamon"), 3),
        Requirement(Like(colors=("purple",), names=("Cherubimon",)), 1),
    ),
    ("EX6-044", "inherited", 2): always(
        "opponent", THIS, Ban("leave-by-others"), condition=_IS_RAGNA
    ),
    ("EX6-058", "effect", 2): on(
        ARRIVING,
        do.Delete(Choose(replace(theirs(), lowest="dp")), binds="a"),
        if_(Did("a"), trash(top_of("deck", count=ValueOf(Result("a"), "level")))),
    ),
    ("EX6-073", "effect", 2): on(
        WHEN_ATTACKING,
        by(
            do.Send(Choose(Under(THIS, different("name", traits=_SINS)), 7), "deck-bottom"),
            do.Delete(Choose(pieces("opponent"), 7), binds="a"),
            trash(top_of("security", "opponent", Per(A, -1, plus=7))),
        ),
    ),
}
