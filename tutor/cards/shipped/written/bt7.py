from tutor.cards.shipped.shorthand import (
    WOULD_BE_PLAYED,
    A,
    always,
    by,
    give,
    if_,
    level,
    may,
    named,
    on,
    one_from,
    pieces,
    security_cards,
    theirs,
    trait,
    yours,
)
from tutor.dcg.definitions import Requirement
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    MAIN,
    ON_PLAY,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    Keyword,
    When,
)
from tutor.dcg.trees.conditions import Did, Has
from tutor.dcg.trees.grants import Ban, TreatAs
from tutor.dcg.trees.origins import FromTamer
from tutor.dcg.trees.prices import OpenWay, SetCost, UnsuspendToll
from tutor.dcg.trees.targets import (
    DIGIMON,
    OPTION,
    TAMER,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Like,
    Per,
    Under,
    at_least,
    at_most,
    exactly,
)

FACTS = {"BT7-083": {"other_names": ("Sistermon Noir (Awakened)",)}}  # Q1650

_HYBRID = trait("Hybrid")
_SECURITY = Cards(("security",))
_SPIRITS = Cards(("hand", "trash"), Like(either=(Like(TAMER), _HYBRID)))

LINES = {
    # Q1605: its stack goes to the trash by the rules, so it needs none.
    ("BT7-058", "effect", 1): on(
        WHEN_ATTACKING,
        by(
            do.PlaceUnder(Choose(yours(names=("DeadlyAxemon",)))),
            do.Digivolve(THIS, Cards(("hand",), named("DarkKnightmon"))),
        ),
    ),
    ("BT7-015", "effect", 1): on(
        WOULD_BE_PLAYED, do.ReduceCost(Per(Cards(("trash",), Like(OPTION), "any"))), place="hand"
    ),
    ("BT7-015", "effect", 2): on(
        ON_PLAY,
        do.Send(
            Cards(("trash",), Like(either=(trait("Three Musketeers"), Like(OPTION))), "any"),
            "deck-bottom",
            binds="a",
        ),
        if_(
            Has(A, at_least(7)),
            do.Delete(Choose(theirs(either=(trait("Three Musketeers"), Like(dp=at_most(8000)))))),
        ),
    ),
    ("BT7-039", "effect", 1): on(
        WHEN_DIGIVOLVING,
        if_(
            Has(Under(THIS), exactly(1)),
            may(
                do.PlaceUnder(
                    Choose(Cards(("hand",), Like(DIGIMON, ("yellow",), at_most(4))), 2, up_to=True),
                    binds="a",
                ),
                do.Draw(Per(A)),
            ),
        ),
    ),
    ("BT7-040", "effect", 1): on(
        When("would-digivolve", THIS_CARD),
        do.If(Has(_SECURITY), (SetCost(Per(_SECURITY), 5),), (SetCost(1, 5),)),
        place="hand",
    ),
    ("BT7-041", "effect", 1): on(
        WHEN_DIGIVOLVING,
        do.If(
            security_cards(at_least(3)),
            (do.GainMemory(2),),
            (may(do.Repeat(3, (if_(security_cards(at_most(2)), do.Recovery(1)),))),),
        ),
    ),
    ("BT7-055", "effect", 2): always("opponent", theirs(), UnsuspendToll()),
    ("BT7-064", "effect", 1): on(
        WHEN_DIGIVOLVING,
        by(
            do.PlaceUnder(one_from("hand", colors=("black",), traits=("X Antibody",))),
            give(THIS, Ban("be-deleted-by-effects"), Ban("lose-dp"), until="opponent-turn"),
        ),
    ),
    ("BT7-081", "effect", 2): on(
        When("digivolved", pieces("you"), given=FromTamer()),
        do.GainMemory(2),
        during="you",
        per_turn=1,
    ),
    ("BT7-085", "effect", 1): on(
        MAIN,
        by(
            do.PlaceUnder(Choose(Cards(("trash",), trait("Hybrid")), 5)),
            may(
                do.Digivolve(
                    THIS,
                    Cards(("hand",), named("EmperorGreymon")),
                    0,
                    as_if=TreatAs(True, colors=("red",), level=5),
                )
            ),
        ),
        per_turn=1,
    ),
    ("BT7-087", "effect", 1): on(
        MAIN,
        by(
            do.PlaceUnder(Choose(Cards(("hand",), trait("Hybrid")), 5)),
            may(
                do.Digivolve(
                    THIS,
                    Cards(("hand",), named("MagnaGarurumon")),
                    0,
                    as_if=TreatAs(True, colors=("blue",), level=5),
                )
            ),
        ),
        per_turn=1,
    ),
    ("BT7-088", "effect", 1): on(
        ON_PLAY,
        may(
            do.Search(
                (
                    do.Send(
                        one_from("security", traits=("Hybrid", "Ten Warriors")), "hand", binds="a"
                    ),
                    if_(Did("a"), do.Recovery(1)),
                )
            )
        ),
    ),
    ("BT7-096", "effect", 1): on(
        MAIN,
        may(
            do.Play(
                Choose(
                    Under(yours(), Like(either=(Like(TAMER), Like(DIGIMON, traits=("Hybrid",)))))
                )
            )
        ),
    ),
    ("BT7-100", "effect", 1): on(
        When("would-use", THIS_CARD), SetCost(Per(_SECURITY), 5), place="hand"
    ),
    ("BT7-109", "effect", 1): on(
        MAIN,
        do.Instead(
            (do.Play(Choose(Cards(("trash",), level(5, "purple")))),),
            Has(Cards(("trash",)), at_least(10)),
            (do.Play(one_from("trash", kinds=DIGIMON, in_name=("Lucemon",))),),
            optional=True,
        ),
    ),
    ("BT7-110", "effect", 2): on(
        MAIN,
        may(
            do.Digivolve(
                Choose(yours(level=exactly(4))),
                Cards(("hand",), Like(DIGIMON, traits=("Ten Warriors",))),
                0,
                ignore_level=True,
            )
        ),
    ),
    ("BT7-111", "effect", 1): (
        Requirement(named("Lucemon"), 7, is_effect=True),
        on(WOULD_BE_PLAYED, do.ReduceCost(Per(Cards(("trash",)), 3, 10)), place="hand"),
    ),
    ("BT7-112", "effect", 1): (
        Requirement(Like(TAMER), 7, Has(_SPIRITS, at_least(10)), is_effect=True, as_level=6),
        on(
            When("would-digivolve", THIS_CARD, other=Like((*DIGIMON, *TAMER))),
            by(do.Send(Choose(_SPIRITS, 10), "deck-bottom"), OpenWay(Like(TAMER))),
            place="hand",
        ),
        Keyword("Security A.", 2),
    ),
}
