from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    A,
    always,
    by,
    different,
    gains,
    give,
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
    MAIN,
    ON_PLAY,
    ON_USE,
    START_OF_YOUR_MAIN_PHASE,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.conditions import Did, DigiXrosing, Fact, Has, Is
from tutor.dcg.trees.grants import Ban
from tutor.dcg.trees.overrides import ChecksReversed
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Chosen,
    FromEnd,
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

_SINS = ("Seven Great Demon Lords",)
_NAMES_BENEATH = Under(THIS, different("name"))

_DEMON_LORD = trait("Seven Great Demon Lords")
_GATE = replace(yours(names=("Gate of Deadly Sins",)), areas=("breeding",))
_IS_RAGNA = Is(THIS, named("RagnaLoardmon"))
_THEIR_SECURITY = Cards(("security",), side="opponent")
_THEIR_HAND = Cards(("hand",), side="opponent")
_PILGRIMS = ("Gokuumon", "Sagomon", "Cho-Hakkaimon", "Shakamon")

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
    ("EX6-025", "effect", 1): on(
        (ON_PLAY, WHEN_ATTACKING),
        may(give(Choose(Pieces("any")), gains("Security A.", -1), until="opponent-turn")),
        if_(
            DigiXrosing(),
            do.Reveal(
                4,
                (to_hand(OneEach(tuple(Cards(("revealed",), named(name)) for name in _PILGRIMS))),),
            ),
        ),
        per_turn=1,
    ),
    ("EX6-029", "effect", 2): on(
        ARRIVING,
        may(
            do.Play(
                one_from(
                    "hand",
                    "trash",
                    kinds=DIGIMON,
                    level=at_most(5),
                    traits=("Angel", "Archangel", "Fallen Angel"),
                )
            )
        ),
        if_(
            Fact("dna"),
            do.Send(Choose(Pieces("any", other=True)), "security-bottom"),
            if_(
                Has(_THEIR_SECURITY, at_least(5)),
                trash(FromEnd(_THEIR_SECURITY, count=Per(_THEIR_SECURITY, plus=-4))),
            ),
        ),
    ),
    ("EX6-031", "effect", 3): always("you", yours(), ChecksReversed()),
    ("EX6-035", "requirement", 1): (
        Requirement(named("Antylamon"), 3),
        Requirement(Like(colors=("purple",), names=("Cherubimon",)), 1),
    ),
    ("EX6-044", "effect", 1): on(
        MAIN,
        do.By(
            (
                do.PayMemory(3),
                do.PlaceUnder(
                    THIS_CARD,
                    Choose(yours(either=(Like(level=exactly(6)), trait("Legend-Arms")))),
                    binds="a",
                ),
            ),
            (do.DeDigivolve(theirs(dp=at_most(ValueOf(Chosen("a"), "dp"))), 1),),
        ),
        place="hand",
    ),
    ("EX6-044", "inherited", 2): always(
        "opponent", THIS, Ban("leave-by-others"), condition=_IS_RAGNA
    ),
    # The list lost who picks the card. On EX6-049 and EX6-050 its owner does.
    ("EX6-051", "effect", 1): on(
        ARRIVING,
        if_(Has(_THEIR_HAND, at_most(5)), do.Delete(Choose(theirs(level=at_most(4))))),
        if_(Has(_THEIR_HAND, at_least(7)), trash(Choose(_THEIR_HAND, chooser="opponent"))),
    ),
    ("EX6-058", "effect", 2): on(
        ARRIVING,
        do.Delete(Choose(replace(theirs(), lowest="dp")), binds="a"),
        if_(Did("a"), trash(top_of("deck", count=ValueOf(Result("a"), "level")))),
    ),
    ("EX6-059", "effect", 3): on(
        When("card-trashed", whose="opponent", out_of="hand"),
        may(
            do.Play(
                one_from(
                    "trash",
                    colors=("purple",),
                    cost=at_most(Per(Cards(("hand",), side="opponent"), -1, plus=10)),
                )
            )
        ),
        per_turn=1,
    ),
    ("EX6-060", "effect", 1): on(
        ARRIVING,
        may(
            do.Send(Choose(Cards(("hand",)), 3, up_to=True), "trash", binds="a"),
            do.Suspend(Choose(theirs(level=at_most(5)), Per(Result("a")))),
        ),
        do.Delete(replace(theirs(suspended=True), lowest="cost")),
    ),
    ("EX6-060", "effect", 2): on(
        When("would-leave", THIS, cause="not-battle"),
        do.PlaceUnder(Choose(Cards(("trash",), _DEMON_LORD)), Choose(_GATE)),
    ),
    ("EX6-061", "effect", 1): on(
        (When("played", theirs()), When("played", yours(traits=_DEMON_LORD.traits))),
        by(
            trash(one_from("hand")),
            do.Send(FromEnd(Under(ONE_OF_THEIRS), "bottom", 3), "deck-bottom"),
            if_(
                Has(theirs(kinds=DIGIMON + TAMER), at_most(Per(yours(kinds=DIGIMON + TAMER)))),
                do.Delete(Choose(theirs(sources=exactly(0)))),
            ),
        ),
        per_turn=1,
    ),
    ("EX6-069", "effect", 1): on(
        ON_USE,
        may(
            do.PlaceUnder(
                Choose(Cards(("hand", "trash"), replace(_DEMON_LORD, kinds=DIGIMON))), Choose(_GATE)
            )
        ),
        do.PlaceInBattleArea(THIS_CARD),
    ),
    ("EX6-069", "effect", 2): on(
        When("deleted", yours(traits=_DEMON_LORD.traits)),
        do.Delay((may(do.Play(Choose(Under(_GATE, replace(_DEMON_LORD, kinds=DIGIMON))))),)),
    ),
    ("EX6-073", "effect", 1): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        may(
            do.PlaceUnder(
                Choose(Cards(("trash",), different("name", traits=_SINS)), 7, up_to=True), binds="a"
            )
        ),
        if_(Has(A, at_least(4)), do.Delete(Choose(pieces("opponent")))),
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
