from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    A,
    always,
    give,
    if_,
    may,
    named,
    on,
    one_from,
    theirs,
    trash,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_ATTACK,
    MAIN,
    SECURITY,
    START_OF_YOUR_TURN,
    WHEN_DIGIVOLVING,
    Effect,
    When,
)
from tutor.dcg.trees.circumstances import CameFrom
from tutor.dcg.trees.conditions import AnyOf, Condition, Did, Fact, Has, Is, Not
from tutor.dcg.trees.grants import Ban, Dp
from tutor.dcg.trees.guises import NamesOfSources, WhileRevealed
from tutor.dcg.trees.kinship import Shares
from tutor.dcg.trees.targets import (
    TAMER,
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
    Result,
    Under,
    ValueOf,
    at_least,
    at_most,
    exactly,
)

_CLOCK = named("Doomsday Clock")
_WHITE_TAMER = Like(TAMER, ("white",), cost=at_most(4))
_THEIR_TAMER = do.May(
    (do.Play(Choose(Cards(("hand",), Like(TAMER), "opponent"), chooser="opponent")),),
    "opponent",
    binds="theirs",
)
_ARGOMON = named("Argomon")


def _over_or_from_trash(name: str) -> Condition:
    return AnyOf((Is(THIS, Like(holding=named(name))), CameFrom("trash", "digivolved")))


def _draw_or_delete(name: str, cost: int) -> Effect:
    """Q2820: only the draw is replaced."""
    deletion = do.Delete(Choose(theirs(cost=at_most(cost))))
    return on(
        WHEN_DIGIVOLVING,
        trash(one_from("hand")),
        do.Instead((do.Draw(1),), _over_or_from_trash(name), (deletion,)),
    )


LINES = {
    ("BT17-050", "effect", 1): on(
        MAIN,
        do.By(
            (
                do.PayMemory(4),
                do.PlaceUnder(THIS_CARD, Choose(yours(level=at_least(5))), binds="a"),
            ),
            (may(do.Suspend(ONE_OF_THEIRS), do.Attack(Chosen("a"), "digimon")),),
        ),
        place="hand",
    ),
    ("BT17-065", "effect", 2): _draw_or_delete("Dorugamon", 4),
    ("BT17-067", "effect", 2): _draw_or_delete("DoruGreymon", 6),
    ("BT17-067", "inherited", 1): on(
        END_OF_ATTACK,
        may(
            do.Pick(ONE_OF_YOURS, binds="a"),
            do.Delete(OneEach((Result("a"), theirs(level=at_most(ValueOf(Result("a"), "level")))))),
        ),
        per_turn=1,
    ),
    ("BT17-068", "effect", 1): always("any", THIS_CARD, WhileRevealed(level=6)),
    ("BT17-075", "effect", 1): on(
        ARRIVING,
        _THEIR_TAMER,
        if_(Not(Did("theirs")), may(do.Play(Choose(Cards(("hand",), _WHITE_TAMER))))),
        if_(
            Has(Pieces("any", Like(TAMER)), at_least(2)),
            do.Pick(ONE_OF_THEIRS, binds="a"),
            do.Repeat(Per(Pieces("any", Like(TAMER)), every=2), (do.DeDigivolve(Result("a"), 1),)),
        ),
    ),
    ("BT17-077", "effect", 2): on(
        ARRIVING,
        trash(Under(theirs())),
        do.OneOf(
            (
                (do.Send(Cards(("trash",)), "deck-bottom", binds="a"),),
                (do.Send(Cards(("trash",), side="opponent"), "deck-bottom", binds="a"),),
            )
        ),
        if_(Is(Result("a"), Like(colors=("white",), level=exactly(7))), do.GainMemory(3)),
    ),
    ("BT17-078", "effect", 4): on(
        ARRIVING,
        if_(
            Fact("dna"),
            do.Pick(ONE_OF_THEIRS, binds="a"),
            do.Send(Either((A, theirs(also=(Shares("level", A),)))), "deck-bottom"),
        ),
        do.Delete(ONE_OF_THEIRS),
    ),
    ("BT17-089", "effect", 2): on(
        When("suspended", THIS),
        do.GainMemory(1),
        if_(
            Has(yours(either=(_ARGOMON, Like(colors=("yellow",), in_name=("Agumon", "Greymon"))))),
            do.Draw(1),
        ),
        during="you",
    ),
    ("BT17-092", "effect", 2): always(
        "any", theirs(kinds=TAMER), Ban("activate-on-play"), condition=Has(yours(names=("Eosmon",)))
    ),
    ("BT17-099", "security", 1): on(
        SECURITY,
        may(do.Play(one_from("hand", "trash", names=("Marcus Damon", "Rhythm")))),
        do.PlaceInBattleArea(THIS_CARD),
    ),
    ("BT17-100", "effect", 2): on(
        START_OF_YOUR_TURN, if_(Has(Pieces("you", _CLOCK), at_least(4)), do.Win())
    ),
    ("BT17-101", "effect", 2): on(
        WHEN_DIGIVOLVING,
        give(ONE_OF_THEIRS, Dp(-16000)),
        if_(Fact("dna"), may(do.SetMemory(-3))),
        if_(Has(Under(THIS, Like(TAMER))), do.GainMemory(1), do.Recovery(1)),
    ),
    ("BT17-102", "effect", 2): always("any", THIS, NamesOfSources(Like(level=at_most(3)))),
}
