from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_YOURS,
    A,
    by,
    give,
    if_,
    may,
    named,
    on,
    one_from,
    pieces,
    tamers,
    theirs,
    to_hand,
    top_of,
    trait,
    trash,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_ATTACK,
    END_OF_YOUR_TURN,
    MAIN,
    ON_PLAY,
    START_OF_YOUR_MAIN_PHASE,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    Keyword,
    When,
)
from tutor.dcg.trees.conditions import AllOf, Has, Is
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.grants import Dp, Gains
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
    at_least,
    at_most,
    exactly,
)

_SAVING = Like(DIGIMON, in_text=("Save",))

_STONES = trait("Mineral", "Rock")
_SHOWN_STONE = Choose(Cards(("revealed",), _STONES))


_STACKED = yours(level=at_least(4), traits=("CS",), sources=at_least(1))

LINES = {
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
    ("P-078", "effect", 1): on(
        ON_PLAY,
        Show(top_of("security", "opponent"), binds="a"),
        if_(Is(A, Like(DIGIMON)), do.Draw(1)),
        if_(Is(A, Like(face_down=False)), Flip(A, face_up=False)),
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
    ("P-143", "effect", 1): on(END_OF_YOUR_TURN, may(do.MoveBack(THIS)), per_turn=1),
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
    ("P-214", "effect", 1): Keyword("Decode", 0, (named("Betamon", "ModokiBetamon"),)),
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
}
