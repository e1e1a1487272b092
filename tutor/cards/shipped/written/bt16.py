from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ARRIVING,
    BLOCKER,
    ONE_OF_THEIRS,
    always,
    give,
    if_,
    may,
    named,
    on,
    one_from,
    security_cards,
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
    ON_PLAY,
    WHEN_DIGIVOLVING,
    Keyword,
    When,
)
from tutor.dcg.trees.agents import ByThisPiece, JustSuspended
from tutor.dcg.trees.conditions import Did, Fact, Is
from tutor.dcg.trees.grants import Ban, Dp, Immune
from tutor.dcg.trees.guises import LowerPlayCost
from tutor.dcg.trees.overrides import AlsoAtAttackEnd
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Like,
    OneEach,
    Per,
    Pieces,
    Result,
    at_least,
    at_most,
    exactly,
)

_SECURITY = Cards(("security",))
_KOHAGURUMON = token(
    "KoHagurumon",
    "black",
    1000,
    abilities=(
        BLOCKER,
        Keyword("Decoy", specified=(Like(colors=("black",)),)),
        always("you", THIS, Ban("attack")),
    ),
)
_DRAGON = trait("Four Great Dragons")
_AS_LOW_AS_SECURITY = tuple(
    Like(level=at_most(Per(one))) for one in (_SECURITY, replace(_SECURITY, side="opponent"))
)


def _revealed_either(*likes: Like) -> Cards:
    return Cards(("revealed",), Like(either=likes))


LINES = {
    ("BT16-015", "effect", 2): always(
        "you",
        THIS,
        AlsoAtAttackEnd(),
        condition=Is(THIS, Like(holding=named("Phoenixmon", "X Antibody"))),
    ),
    ("BT16-029", "effect", 1): on(
        ON_PLAY,
        do.Reveal(
            3,
            (
                to_hand(
                    OneEach(
                        (
                            Cards(("revealed",), trait("Light Fang")),
                            _revealed_either(trait("Night Claw"), Like(color_count=exactly(2))),
                        )
                    )
                ),
            ),
        ),
    ),
    ("BT16-046", "effect", 2): on(
        ARRIVING,
        do.Suspend(Choose(theirs(kinds=DIGIMON + TAMER), 2)),
        give(
            Choose(theirs(kinds=DIGIMON + TAMER, also=(JustSuspended(),)), 2),
            Ban("unsuspend-in-phase"),
            until="opponent-next-turn",
        ),
        do.Delete(Choose(theirs(kinds=TAMER, suspended=True))),
    ),
    ("BT16-052", "effect", 1): on(WHEN_DIGIVOLVING, may(do.PlayToken(_KOHAGURUMON))),
    ("BT16-060", "effect", 1): on(
        ARRIVING,
        do.Reveal(
            3,
            (
                do.Repeat(
                    Per(Cards(("revealed",), trait("D-Brigade", "DigiPolice"))),
                    (give(theirs(), LowerPlayCost(1)),),
                ),
            ),
            "deck-top-or-bottom",
        ),
        do.Delete(Choose(theirs(cost=at_most(4)))),
    ),
    ("BT16-061", "inherited", 1): on(
        (
            When("deletes-in-battle", THIS),
            When("deleted", Pieces("any", other=True), cause="effect", given=ByThisPiece()),
        ),
        may(do.Play(one_from("trash", traits=("X Antibody", "SoC"), cost=at_most(5)))),
        per_turn=1,
    ),
    ("BT16-063", "effect", 2): on(
        WHEN_DIGIVOLVING,
        give(THIS, Immune(DIGIMON), until="opponent-turn"),
        if_(Fact("dna"), do.Send(Choose(theirs(either=_AS_LOW_AS_SECURITY)), "security-bottom")),
    ),
    ("BT16-074", "effect", 1): on(
        WHEN_DIGIVOLVING,
        if_(security_cards(at_least(3)), do.Draw(2), trash(one_from("hand"))),
        if_(
            security_cards(at_most(3)),
            may(
                do.Play(
                    one_from("trash", kinds=DIGIMON, in_text=("Pulsemon",), dp=at_most(6000)),
                    binds="a",
                ),
                do.Later("opponent-turn", (do.Delete(Result("a")),)),
            ),
        ),
    ),
    ("BT16-090", "effect", 2): on(
        MAIN,
        do.By(
            (
                do.Delete(Choose(yours(names=("Ukkomon",)))),
                trash(Choose(replace(yours(), areas=("breeding",)))),
            ),
            (may(do.Play(one_from("hand", names=("Big Ukkomon",)), area="breeding", cost=3)),),
        ),
        per_turn=1,
    ),
    ("BT16-094", "effect", 2): on(
        MAIN,
        do.Delay(
            (
                do.OneOf(
                    (
                        (
                            do.PlaceInBattleArea(
                                one_from("hand", names=("Trial of the Four Great Dragons",))
                            ),
                        ),
                        (may(trash(Choose(Cards(("hand",), _DRAGON)))),),
                    ),
                    binds="a",
                ),
                if_(Did("a"), give(ONE_OF_THEIRS, Dp(-7000))),
            )
        ),
    ),
    ("BT16-100", "effect", 2): on(
        When("would-use", THIS_CARD), may(do.Spend("security", 3, (do.ReduceCost(2),)))
    ),
}
