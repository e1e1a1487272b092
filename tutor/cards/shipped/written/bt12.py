from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    WOULD_BE_PLAYED,
    A,
    B,
    always,
    by,
    colors_of,
    gains,
    give,
    if_,
    level,
    may,
    named,
    on,
    one_from,
    pieces,
    tamers,
    theirs,
    top_of,
    trash,
    yours,
)
from tutor.dcg.definitions import Requirement
from tutor.dcg.terms import Color
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_YOUR_TURN,
    MAIN,
    ON_PLAY,
    START_OF_YOUR_MAIN_PHASE,
    WHEN_DIGIVOLVING,
    Effect,
    When,
)
from tutor.dcg.trees.conditions import Did, Fact, Has, Is
from tutor.dcg.trees.grants import Allow, Ban, Dp, TreatAs
from tutor.dcg.trees.lending import Borrows
from tutor.dcg.trees.targets import (
    DIGIMON,
    OPTION,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Chosen,
    Either,
    Like,
    OneEach,
    Per,
    Pieces,
    Under,
    ValueOf,
    at_least,
    at_most,
)
from tutor.dcg.trees.underlaying import Underlay

_SAVE = Like(DIGIMON, in_text=("Save",))
_ALL_OTHERS = replace(pieces("any"), other=True)
_BLUE_ONE = Choose(yours(colors=("blue",)))
_HAS_FOUR = Is(THIS, Like(sources=at_least(4)))
# The list has the wrong turn, in which nothing can be blocked.
_SAVERS_BLOCK = always(
    "opponent", THIS, gains("Blocker"), condition=Is(THIS, Like(in_text=("Save",)))
)
_QUARTZMON = named("Quartzmon")


def _gains_for_dna(color: Color) -> Effect:
    timing = When("would-digivolve", THIS, card=Like(DIGIMON, (color,)), given=Fact("dna"))
    return on(timing, do.GainMemory(1), during="you")


def _in_trash(*names: str) -> tuple[Cards, ...]:
    return tuple(Cards(("trash",), named(name)) for name in names)


LINES = {
    # The list names no place, and the card means the hand.
    ("BT12-009", "effect", 1): on(
        ON_PLAY, by(trash(one_from("hand", kinds=DIGIMON, traits=("Hybrid",))), do.Draw(2))
    ),
    ("BT12-060", "inherited", 1): _SAVERS_BLOCK,
    ("BT12-064", "inherited", 1): _SAVERS_BLOCK,
    ("BT12-112", "effect", 2): on(
        ON_PLAY,
        do.Pick(ONE_OF_THEIRS, binds="a"),
        do.Send(Under(A), "deck-bottom"),
        do.Send(A, "deck-bottom"),
    ),
    ("BT12-014", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.Delete(Choose(theirs(), total=("dp", Per(Under(THIS), 3000, every=2, plus=4000)))),
    ),
    ("BT12-015", "effect", 1): on(
        MAIN,
        by(
            do.PlaceUnder(
                OneEach(_in_trash("Agunimon", "BurningGreymon")),
                Choose(tamers(names=("Takuya Kanbara",))),
                binds="a",
            ),
            do.Digivolve(
                Chosen("a"), THIS_CARD, 0, as_if=TreatAs(digimon=True, colors=("red",), level=4)
            ),
        ),
        place="hand",
    ),
    ("BT12-030", "effect", 1): on(
        WHEN_DIGIVOLVING,
        if_(Is(THIS, Like(holding=Like(colors=("blue",)))), do.Unsuspend(THIS)),
        if_(Is(THIS, Like(holding=Like(colors=("green",)))), do.Suspend(ONE_OF_THEIRS)),
    ),
    ("BT12-050", "effect", 1): _gains_for_dna("blue"),
    ("BT12-057", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.Suspend(_ALL_OTHERS),
        do.GainMemory(Per(pieces("any", suspended=True), every=2)),
    ),
    ("BT12-057", "effect", 2): always("any", _ALL_OTHERS, Ban("unsuspend")),
    ("BT12-081", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.Instead(
            (
                may(
                    do.Play(
                        Choose(Under(tamers(), Like(DIGIMON, level=at_most(4), keywords=("Save",))))
                    )
                ),
            ),
            _HAS_FOUR,
            (
                do.Digivolve(
                    THIS, Either((Cards(("hand",), _QUARTZMON), Under(tamers(), _QUARTZMON))), 3
                ),
            ),
            optional=True,
        ),
    ),
    ("BT12-081", "requirement", 1): (
        Requirement(named("Psychemon"), 5),
        Requirement(replace(level(4, "yellow", "green", "purple"), in_text=("Save",)), 3),
    ),
    ("BT12-083", "effect", 2): on(
        END_OF_YOUR_TURN, if_(_HAS_FOUR, may(do.Attack(without_suspending=True))), per_turn=1
    ),
    ("BT12-089", "effect", 2): on(
        MAIN,
        by(
            do.PlaceUnder(
                OneEach((THIS, *_in_trash("Growlmon", "WarGrowlmon"))),
                Choose(yours(names=("Guilmon",))),
                binds="a",
            ),
            may(
                do.Digivolve(
                    Chosen("a"),
                    Cards(("hand",), named("Gallantmon")),
                    0,
                    ignore_level=True,
                    binds="b",
                )
            ),
            if_(Did("b"), give(B, Dp(2000))),
        ),
        per_turn=1,
    ),
    ("BT12-092", "effect", 1): on(
        START_OF_YOUR_MAIN_PHASE,
        if_(
            Has(yours(in_name=("Agumon", "Greymon"))),
            by(do.PayMemory(1), give(THIS, TreatAs(digimon=True, dp=3000), Ban("digivolve"))),
        ),
    ),
    ("BT12-099", "effect", 1): on(
        MAIN,
        do.Delete(Choose(theirs(dp=at_most(6000)))),
        do.Give(Choose(yours(traits=("Hybrid",))), (Dp(3000),), binds="a"),
        may(do.Attack(A, "player")),
    ),
    ("BT12-102", "effect", 1): on(
        When("would-use", THIS_CARD),
        by(do.PlaceUnder(_BLUE_ONE, _BLUE_ONE), do.ReduceCost(3)),
        place="hand",
    ),
    ("BT12-106", "effect", 2): on(
        MAIN,
        do.Suspend(pieces("opponent")),
        give(pieces("opponent"), Ban("unsuspend-in-phase"), until="opponent-next-turn"),
    ),
    ("BT12-108", "effect", 2): on(
        MAIN,
        do.Pick(Choose(yours(traits=("Machine", "Cyborg"))), binds="a"),
        if_(Did("a"), do.Delete(OneEach((theirs(dp=at_most(ValueOf(A, "dp"))), A)))),
    ),
    ("BT12-109", "effect", 1): (
        always("any", THIS_CARD, Allow("ignore-color"), condition=Has(tamers(traits=("Hunter",)))),
        on(MAIN, do.Digivolve(ONE_OF_YOURS, Under(tamers(), _SAVE), 0)),
    ),
    ("BT12-112", "effect", 3): always("you", yours(), Ban("activate-checked-cards", Like(OPTION))),
    # Q2168: both count the colours underneath.
    ("BT12-031", "effect", 2): (
        always("any", THIS, Dp(colors_of(Under(THIS), 1000))),
        always(
            "any",
            THIS,
            gains("Security A.", 1),
            gains("Blocker"),
            condition=Has(Under(THIS), at_least(2), colors=True),
        ),
    ),
    ("BT12-072", "effect", 2): always(
        "any", THIS, Borrows(Like(in_name=("Machinedramon", "Chaosdramon")))
    ),
    ("BT12-072", "effect", 3): on(
        When("deleted", THIS, in_words=True), trash(top_of("security", "opponent")), per_turn=1
    ),
    ("BT12-112", "effect", 1): on(
        WOULD_BE_PLAYED,
        by(
            Underlay(Choose(Pieces("you", named("Shoutmon")))),
            do.ReduceCost(1),
            do.MoreMaterials(Cards(("trash",))),
        ),
        place="hand",
    ),
    # The list names no end of the deck. Nearly all such effects mean the bottom.
    ("BT12-102", "effect", 2): on(MAIN, do.Send(ONE_OF_THEIRS, "deck-bottom")),
}
