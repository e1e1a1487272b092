from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ARRIVING,
    BLOCKER,
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    always,
    by,
    give,
    if_,
    may,
    named,
    on,
    one_from,
    theirs,
    to_hand,
    token,
    trait,
    trash,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    MAIN,
    ON_DELETION,
    SECURITY,
    START_OF_YOUR_MAIN_PHASE,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    Keyword,
    When,
)
from tutor.dcg.trees.agents import Among, WentTo
from tutor.dcg.trees.conditions import AllOf, Did, Fact, Has, Is, Memory, Not
from tutor.dcg.trees.grants import Ban, Dp, Gains, TreatAs
from tutor.dcg.trees.targets import (
    DIGIMON,
    FOE,
    TAMER,
    THAT,
    THIS,
    Cards,
    Choose,
    Either,
    Like,
    Per,
    Pieces,
    Player,
    Result,
    Under,
    ValueOf,
    at_least,
    at_most,
    exactly,
)

_AMON = token("Amon of Crimson Flame", "red", 6000, abilities=(Keyword("Rush"),))
_UMON = token("Umon of Blue Thunder", "yellow", 6000, abilities=(BLOCKER,))
_THEIR_REVEALED = Cards(("revealed",), Like(DIGIMON), "opponent")
_DARK = Like(traits=("Dark Animal", "SoC"))
_SMALL_AND_DARK = Cards(("trash",), replace(_DARK, level=at_most(4)))
_DINOSAUR = Like(either=(Like(in_name=("Tyrannomon",)), trait("Dinosaur", "Ceratopsian")))

LINES = {
    ("BT14-006", "inherited", 1): on(
        When("card-trashed", whose="you", card=replace(_DARK, kinds=DIGIMON), out_of="hand"),
        may(do.Digivolve(THIS, Cards(("trash",), Like(also=(Among(THAT),))), 0)),
        during="you",
    ),
    ("BT14-013", "effect", 1): on(
        START_OF_YOUR_MAIN_PHASE,
        give(THIS, Gains(on(When("would-digivolve", THIS, card=_DINOSAUR), do.ReduceCost(1)))),
    ),
    ("BT14-017", "effect", 2): (
        always(
            "any",
            Player("opponent"),
            Ban("play", Like(DIGIMON, dp=at_most(6000))),
            condition=Memory("opponent", at_least(1)),
        ),
        always("any", THIS, Dp(4000), condition=Memory("opponent", at_least(1))),
    ),
    ("BT14-018", "effect", 1): on(ARRIVING, do.PlayToken(_AMON, along=_UMON)),
    ("BT14-018", "effect", 2): on(
        (When("would-digivolve", THIS), When("would-leave", THIS)),
        do.Delete(yours(names=(_AMON.name, _UMON.name)), binds="a"),
        if_(Did("a"), do.Recovery(1)),
    ),
    ("BT14-030", "effect", 1): on(
        ARRIVING,
        by(
            do.Send(Choose(Either((theirs(level=exactly(3)), yours()))), "hand", binds="a"),
            to_hand(Choose(theirs(level=at_most(ValueOf(Result("a"), "level"))))),
        ),
    ),
    ("BT14-030", "effect", 2): on(
        When("returned", Pieces("any", other=True), given=WentTo("hand")),
        do.Recovery(1),
        during="you",
        per_turn=1,
    ),
    ("BT14-048", "effect", 1): on(
        WHEN_ATTACKING,
        if_(
            AllOf((Fact("attacking-digimon"), Not(Is(FOE, Like(dp=at_most(ValueOf(THIS, "dp"))))))),
            may(
                do.Digivolve(
                    THIS,
                    Cards(("hand",), Like(DIGIMON, level=exactly(6), in_name=("Leomon",))),
                    cost=6,
                    ignore_requirements=True,
                )
            ),
        ),
    ),
    ("BT14-063", "effect", 1): on(
        ON_DELETION,
        do.Reveal(
            3,
            (
                to_hand(one_from("revealed", in_name=("Monzaemon",))),
                do.Play(one_from("revealed", kinds=DIGIMON, in_name=("Numemon",))),
            ),
        ),
    ),
    ("BT14-065", "effect", 1): on(
        ARRIVING,
        do.Reveal(
            3,
            (
                if_(
                    Has(_THEIR_REVEALED),
                    do.Pick(ONE_OF_THEIRS, binds="a"),
                    do.Repeat(Per(_THEIR_REVEALED), (do.DeDigivolve(Result("a"), 1),)),
                ),
            ),
            "deck-top-or-bottom",
            "opponent",
        ),
    ),
    ("BT14-067", "effect", 1): on(
        ARRIVING,
        do.Reveal(
            3,
            (
                do.Pick(Choose(_THEIR_REVEALED), binds="a"),
                if_(
                    Did("a"),
                    do.Delete(Choose(theirs(), total=("cost", ValueOf(Result("a"), "cost")))),
                ),
            ),
            "deck-top-or-bottom",
            "opponent",
        ),
    ),
    ("BT14-081", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.Instead(
            (may(do.Play(Choose(_SMALL_AND_DARK))),),
            Is(THIS, Like(holding=named("Eiji Nagasumi"))),
            (may(do.Play(Choose(_SMALL_AND_DARK, 3, up_to=True))),),
        ),
    ),
    ("BT14-081", "effect", 2): on(
        WHEN_ATTACKING,
        by(do.Delete(Choose(theirs(level=at_most(Per(yours(), plus=3))))), do.Unsuspend(THIS)),
        per_turn=1,
    ),
    ("BT14-091", "effect", 1): on(
        MAIN,
        trash(Choose(Under(theirs()), 2)),
        if_(
            Has(yours(kinds=TAMER, in_name=("Joe Kido",))),
            do.Pick(ONE_OF_YOURS, binds="a"),
            if_(
                Not(Has(theirs(sources=at_least(Per(Under(Result("a"))))))),
                do.Unsuspend(Result("a")),
            ),
        ),
    ),
    # With no Digimon of your own there is nothing to compare with.
    ("BT14-092", "effect", 1): on(
        MAIN,
        do.Pick(ONE_OF_YOURS, binds="a"),
        if_(
            Did("a"),
            give(
                Choose(theirs(sources=at_most(Per(Under(Result("a"))))), 3),
                Ban("attack"),
                Ban("block"),
                until="opponent-turn",
            ),
        ),
    ),
    ("BT14-097", "security", 1): on(
        SECURITY,
        give(
            ONE_OF_THEIRS,
            TreatAs(name="Sukamon", colors=("white",), dp=3000, changes=True),
            until="your-turn",
        ),
    ),
}
