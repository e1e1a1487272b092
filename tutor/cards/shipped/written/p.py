from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_YOURS,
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
    security_cards,
    tamers,
    theirs,
    to_hand,
    top_of,
    trait,
    trash,
    yours,
)
from tutor.cards.shipped.tokens import FAMILIAR
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_ATTACK,
    END_OF_YOUR_TURN,
    MAIN,
    ON_DELETION,
    ON_PLAY,
    START_OF_YOUR_MAIN_PHASE,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    WHEN_MOVING,
    Keyword,
    When,
)
from tutor.dcg.trees.conditions import AllOf, Fact, Has, Is, Not
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.grants import Ban, Dp, Gains
from tutor.dcg.trees.kinship import SameLevel
from tutor.dcg.trees.showing import Show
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
    TopCard,
    Under,
    ValueOf,
    at_least,
    at_most,
    exactly,
)

_SAVING = Like(DIGIMON, in_text=("Save",))

_STONES = trait("Mineral", "Rock")
_SHOWN_STONE = Choose(Cards(("revealed",), _STONES))

_SEADRAMON = yours(in_text=("Seadramon",))

_FROZEN = ("Ice-Snow", "Mineral", "Rock")

_STACKED = yours(level=at_least(4), traits=("CS",), sources=at_least(1))

LINES = {
    ("P-072", "inherited", 1): on(
        (
            When(
                "would-be-deleted",
                THIS,
                cause="effect",
                given=Is(THIS, Like(in_name=("Greymon", "Omnimon"))),
            ),
            When(
                "would-be-returned",
                THIS,
                cause="effect",
                given=Is(THIS, Like(in_name=("Greymon", "Omnimon"))),
            ),
        ),
        by(trash(Choose(Under(THIS, Like(also=(SameLevel(),))), 2)), do.Prevent()),
    ),
    ("P-073", "inherited", 1): on(
        When(
            "would-be-deleted",
            THIS,
            cause="battle",
            given=Is(THIS, Like(in_name=("Garurumon", "Omnimon"))),
        ),
        by(trash(Choose(Under(THIS, Like(also=(SameLevel(),))), 2)), do.Prevent()),
    ),
    ("P-012", "effect", 1): on(
        MAIN,
        if_(
            Has(yours(in_name=("Veedramon",))),
            by(do.Suspend(THIS), do.OneOf(((do.Draw(1),), (give(ONE_OF_YOURS, Dp(1000)),)))),
        ),
    ),
    # Once it has digivolved, it no longer has this effect.
    ("P-075", "effect", 1): on(
        When("would-digivolve", THIS, card=trait("Insectoid")),
        give(
            theirs(), Gains(on(When("suspended", THIS), do.GainMemory(-1))), until="opponent-turn"
        ),
        during="you",
    ),
    ("P-147", "effect", 1): on(
        WHEN_ATTACKING,
        by(
            do.PlaceUnder(one_from("hand", level=exactly(4), in_text=("Pulsemon",)), binds="a"),
            do.ActivateOther(WHEN_DIGIVOLVING, A),
        ),
        per_turn=1,
    ),
    # One Mother counts, and not all of them.
    ("P-158", "effect", 2): on(
        MAIN,
        by(
            do.Send(THIS, "deck-bottom"),
            do.Pick(Choose(yours(names=("Mother D-Reaper",))), binds="a"),
            may(
                do.Play(
                    one_from(
                        "hand",
                        kinds=DIGIMON,
                        cost=at_most(Per(Under(A), plus=3)),
                        traits=("D-Reaper",),
                    )
                )
            ),
        ),
    ),
    ("P-220", "effect", 4): on(
        ON_DELETION,
        by(
            do.Send(
                Choose(Cards(("trash",), trait("Composite", "Wicked God", "DM")), 3), "deck-bottom"
            ),
            may(
                do.Play(
                    Choose(
                        Cards(
                            ("trash",),
                            different(
                                "level",
                                kinds=DIGIMON,
                                level=at_most(6),
                                traits=("Composite", "Ver.3", "Ver.5"),
                            ),
                        ),
                        2,
                    )
                )
            ),
        ),
    ),
    ("P-011", "inherited", 1): on(
        WHEN_ATTACKING,
        by(
            do.Send(Choose(Cards(("trash",), Like(unless=Like(("egg",)))), 3), "deck-bottom"),
            do.Draw(1),
        ),
    ),
    ("P-022", "effect", 1): on(
        MAIN,
        if_(
            AllOf(
                (
                    Has(Pieces("you", named("Davis Motomiya"))),
                    Has(Pieces("you", named("Ken Ichijoji"))),
                )
            ),
            by(
                do.Send(
                    OneEach(
                        (Cards(("hand",), named("ExVeemon")), Cards(("hand",), named("Stingmon")))
                    ),
                    "deck-bottom",
                ),
                do.Play(one_from("hand", names=("Paildramon",))),
            ),
        ),
    ),
    ("P-023", "effect", 1): on(
        MAIN,
        if_(
            Has(Pieces("you", named("T.K. Takaishi"))),
            do.Send(Choose(yours(names=("Patamon",))), "security-bottom"),
        ),
    ),
    ("P-024", "effect", 1): on(
        MAIN,
        if_(
            Has(Pieces("you", named("Tai Kamiya"))),
            by(do.Send(Choose(yours(names=("Agumon",))), "deck-bottom"), do.Draw(3)),
        ),
    ),
    ("P-033", "inherited", 1): always(
        "you",
        THIS,
        gains("Security A.", 1),
        condition=Is(THIS, Like(colors=("black",), dp=at_least(13000))),
    ),
    ("P-074", "inherited", 1): on(
        WHEN_ATTACKING, if_(security_cards(exactly(3)), do.Unsuspend(THIS)), per_turn=1
    ),
    ("P-077", "inherited", 1): on(
        WHEN_ATTACKING, may(do.Send(one_from("hand", colors=("purple",)), "deck-top"))
    ),
    ("P-078", "effect", 1): on(
        ON_PLAY,
        Show(top_of("security", "opponent"), binds="a"),
        if_(Is(A, Like(DIGIMON)), do.Draw(1)),
        if_(Is(A, Like(face_down=False)), Flip(A, face_up=False)),
    ),
    ("P-085", "effect", 1): on(
        ON_PLAY,
        if_(
            AllOf((Has(tamers(colors=("purple",))), Fact("your-turn"))),
            may(
                do.Digivolve(
                    THIS, Cards(("trash",), Like(DIGIMON, traits=("Undead", "Dark Animal"))), 0
                )
            ),
        ),
    ),
    ("P-088", "effect", 2): on(
        WHEN_ATTACKING,
        do.Instead(
            (do.Delete(Choose(theirs(dp=at_most(6000)))),),
            Is(THIS, Like(dp=at_least(12000))),
            (do.Delete(Choose(theirs(dp=at_most(6000)), 2)),),
        ),
    ),
    ("P-094", "effect", 1): on(
        ARRIVING,
        do.Delete(
            Choose(pieces("opponent"), total=("cost", Per(Under(THIS, named("Vemmon")), plus=3)))
        ),
    ),
    ("P-096", "effect", 2): on(
        MAIN,
        by(
            do.PlaceUnder(
                Choose(
                    Either((Under(tamers(), _SAVING), Cards(("trash",), _SAVING))), 2, up_to=True
                ),
                Choose(Pieces("you", _SAVING)),
                binds="a",
            ),
            give(Chosen("a"), Dp(Per(A, 1000))),
        ),
    ),
    ("P-097", "effect", 1): on(
        ON_PLAY,
        by(
            do.PlaceUnder(THIS, Choose(replace(yours(), other=True))),
            do.Reveal(3, (), "deck-top-or-bottom"),
            if_(Has(yours(traits=("Legend-Arms",))), do.GainMemory(2)),
        ),
    ),
    ("P-115", "inherited", 1): always(
        "you",
        THIS,
        gains("Security A.", 1),
        condition=Is(THIS, Like(level=at_least(5), traits=("Bagra Army", "Twilight"))),
    ),
    # Q4224: all three, on either side.
    ("P-116", "effect", 1): on(
        When("would-use", THIS_CARD),
        if_(
            AllOf(
                tuple(
                    Has(Pieces("any", named(name))) for name in ("Agumon", "Pulsemon", "Gammamon")
                )
            ),
            do.ReduceCost(2, itself=True),
        ),
        place="hand",
    ),
    ("P-123", "effect", 1): on(
        When("moved", yours()), may(do.Hatch()), do.GainMemory(1), during="you", per_turn=1
    ),
    ("P-141", "effect", 3): on(When("suspended", theirs()), may(do.Unsuspend(THIS)), per_turn=1),
    ("P-141", "inherited", 1): on(When("suspended", theirs()), may(do.Unsuspend(THIS)), per_turn=1),
    ("P-143", "effect", 1): on(END_OF_YOUR_TURN, may(do.MoveBack(THIS)), per_turn=1),
    ("P-144", "effect", 2): always(
        "you", THIS, Ban("attack"), condition=Not(Has(Under(THIS, named("Gotsumon", "X Antibody"))))
    ),
    ("P-153", "effect", 2): on(
        WHEN_DIGIVOLVING,
        to_hand(OneEach(tuple(theirs(level=exactly(number)) for number in (3, 4, 5)))),
    ),
    ("P-153", "effect", 3): on(
        END_OF_ATTACK, by(do.Send(TopCard(THIS), "security-top"), do.Unsuspend(THIS))
    ),
    ("P-155", "effect", 3): on(
        MAIN,
        do.Delay(
            (
                by(
                    trash(Choose(Pieces("you", Like(OPTION, unless=Like(colors=("red",)))))),
                    do.GainMemory(1),
                ),
            )
        ),
    ),
    ("P-162", "effect", 1): on(
        ARRIVING,
        give(
            Choose(yours(traits=("DS",))),
            Ban("lose-dp"),
            Ban("be-de-digivolved-by-opponent"),
            until="opponent-turn",
        ),
    ),
    ("P-165", "effect", 1): on(
        ARRIVING, do.PlayToken(FAMILIAR, binds="a"), do.Later("opponent-turn", (do.Delete(A),))
    ),
    ("P-167", "effect", 1): on(
        (START_OF_YOUR_MAIN_PHASE, WHEN_DIGIVOLVING),
        by(
            trash(Choose(Under(yours(), _STONES))),
            do.Reveal(
                3,
                (
                    do.OneOf(
                        ((to_hand(_SHOWN_STONE),), (do.PlaceUnder(_SHOWN_STONE),)),
                        possible_first=True,
                    ),
                ),
                "deck-top-or-bottom",
            ),
        ),
    ),
    ("P-199", "effect", 2): on(
        When("would-play", whose="you", card=Like(DIGIMON, traits=("TS",))),
        by(do.Suspend(THIS), do.ReduceCost(1)),
        during="you",
    ),
    ("P-212", "effect", 2): on(
        ON_PLAY,
        do.Draw(1),
        do.Send(one_from("hand"), "trash", binds="a"),
        if_(Is(A, trait("Three Musketeers", "TS")), do.Delete(Choose(theirs(level=exactly(3))))),
    ),
    ("P-214", "effect", 1): Keyword("Decode", 0, (named("Betamon", "ModokiBetamon"),)),
    ("P-214", "effect", 2): on(
        ARRIVING,
        by(
            do.PlaceUnder(THIS, Choose(replace(_SEADRAMON, other=True))),
            do.Pick(Choose(_SEADRAMON), binds="a"),
            do.Send(Choose(theirs(level=at_most(ValueOf(A, "level")))), "deck-bottom"),
        ),
    ),
    ("P-215", "effect", 1): on(
        (WHEN_MOVING, *ARRIVING),
        by(
            do.PlaceUnder(one_from("hand", "trash", level=at_most(4), traits=_FROZEN)),
            give(
                Choose(yours(traits=_FROZEN)),
                Ban("be-returned-by-opponent"),
                Ban("be-de-digivolved-by-opponent"),
                until="opponent-turn",
            ),
        ),
    ),
    ("P-219", "effect", 2): on(
        MAIN,
        do.Delete(Choose(theirs(level=at_most(6)))),
        by(
            do.Delete(Choose(yours(traits=("Evil", "Fallen Angel")))),
            may(
                do.Play(one_from("trash", names=("Creepymon",)), binds="a"),
                give(A, gains("Rush"), gains("Blocker"), until="opponent-turn"),
            ),
        ),
    ),
    ("P-225", "effect", 3): on(
        MAIN,
        do.Delay(
            (
                if_(
                    Has(_STACKED),
                    may(
                        do.Pick(Choose(_STACKED), binds="a"),
                        do.PlaceUnder(TopCard(A), A),
                        do.GainMemory(2),
                    ),
                ),
            )
        ),
    ),
    ("P-234", "effect", 2): on(
        When("card-trashed", yours(), cause="effect", out_of="link"),
        by(
            do.Suspend(THIS),
            may(
                do.Link(
                    one_from("hand", traits=("System", "Navi", "Tool", "Leviathan")),
                    ONE_OF_YOURS,
                    2,
                )
            ),
        ),
        during="you",
    ),
    ("P-239", "effect", 2): on(
        ON_DELETION,
        by(
            do.PlaceUnder(THIS_CARD, Choose(yours(in_text=("Myotismon",))), binds="a"),
            may(do.Digivolve(Chosen("a"), Cards(("hand",), Like(DIGIMON, in_name=("Myotismon",))))),
        ),
    ),
    ("P-244", "effect", 2): on(
        When("placed-under", yours(), cause="effect", card=named("Vemmon")),
        do.Delay(
            (
                may(
                    do.Digivolve(
                        Choose(yours(in_text=("Vemmon",))),
                        Cards(("hand", "trash"), Like(DIGIMON, in_text=("Vemmon",))),
                        3,
                    )
                ),
            )
        ),
    ),
}
