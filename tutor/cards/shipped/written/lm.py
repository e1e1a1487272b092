from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    A,
    always,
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
    token,
    top_of,
    trash,
    yours,
)
from tutor.dcg.terms import Kind
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    MAIN,
    ON_PLAY,
    START_OF_OPPONENTS_TURN,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.conditions import Did, Has, Memory
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.grants import Ban, DeletionLimit, Dp, Immune
from tutor.dcg.trees.shuffling import ShuffleSecurity
from tutor.dcg.trees.targets import (
    DIGIMON,
    OPTION,
    TAMER,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Either,
    Like,
    Pieces,
    Under,
    ValueOf,
    at_least,
    at_most,
    exactly,
)

_ANGORAMON = Like(in_text=("Angoramon",))

_GYUUKIMON = token(
    "Gyuukimon", "purple", 3000, level=5, cost=7, traits=("Ultimate", "Virus", "Dark Animal")
)

_CATEGORIES: tuple[tuple[Kind, ...], ...] = ("egg",), DIGIMON, TAMER, OPTION  # Q4004

LINES = {
    ("LM-006", "effect", 1): on(
        MAIN,
        by(
            do.Send(Choose(tamers()), "deck-bottom", binds="a"),
            do.Play(THIS_CARD, ValueOf(A, "cost")),
        ),
        place="trash",
    ),
    ("LM-009", "effect", 1): on(
        (
            When("would-play", whose="you", card=_ANGORAMON),
            When("would-digivolve", yours(), card=_ANGORAMON),
        ),
        by(do.Suspend(THIS), do.ReduceCost(2)),
        during="you",
    ),
    ("LM-012", "inherited", 1): on(
        When("fells-in-battle", yours(in_text=("Angoramon",))),
        trash(top_of("security", "opponent")),
        per_turn=1,
    ),
    ("LM-017", "effect", 3): on(
        When("placed-under", THIS, cause="effect"),
        by(
            do.Delete(Choose(Pieces("any", Like(DIGIMON, level=at_most(4))))),
            may(do.Play(one_from("trash", kinds=DIGIMON, level=at_most(4)))),
        ),
        per_turn=1,
    ),
    ("LM-018", "effect", 1): on(
        ON_PLAY,
        do.Delete(Choose(Pieces("any", Like(DIGIMON, level=at_most(4)))), binds="a"),
        if_(Did("a"), may(do.PlayToken(_GYUUKIMON))),
    ),
    ("LM-020", "effect", 1): on(
        WHEN_DIGIVOLVING,
        by(
            do.Send(Choose(Pieces("any")), "security-top"),
            Flip(Cards(("security",), side="opponent")),
            do.Send(Choose(Cards(("security",), side="opponent")), "deck-top"),
            ShuffleSecurity("opponent"),
        ),
    ),
    ("LM-020", "effect", 2): on(
        START_OF_OPPONENTS_TURN,
        do.OneOf(
            tuple(
                (
                    do.Reveal(
                        1,
                        (
                            if_(
                                Has(Cards(("revealed",), Like(kind), "opponent")),
                                give(THIS, Immune(kind, own=True)),
                            ),
                        ),
                        "deck-top-or-bottom",
                        "opponent",
                    ),
                )
                for kind in _CATEGORIES
            )
        ),
    ),
    ("LM-021", "effect", 2): on(
        ARRIVING, do.Delete(Choose(theirs(), total=("dp", ValueOf(THIS, "dp"))))
    ),
    ("LM-023", "effect", 2): on(
        ARRIVING,
        may(
            do.Send(
                one_from(
                    "hand",
                    either=(
                        Like(TAMER, ("yellow",)),
                        Like(OPTION, cost=at_most(5), color_count=exactly(1)),
                    ),
                ),
                "security-top",
            )
        ),
    ),
    ("LM-023", "effect", 3): on(
        (When("option-used"), When("security-added")), give(ONE_OF_THEIRS, Dp(-6000)), per_turn=1
    ),
    ("LM-025", "effect", 2): on(
        ARRIVING,
        do.Reveal(
            5,
            (may(do.Play(one_from("revealed", kinds=TAMER, colors=("black",), cost=at_most(4)))),),
            "deck-top-or-bottom",
        ),
        if_(Has(tamers()), do.DeDigivolve(ONE_OF_THEIRS, 1)),
    ),
    ("LM-026", "effect", 3): on(
        When("would-leave", THIS),
        by(
            do.Play(
                Choose(
                    Either((Under(THIS, named("Guilmon")), Cards(("trash",), named("Guilmon"))))
                ),
                binds="a",
            ),
            do.PlaceUnder(THIS, A),
        ),
    ),
    ("LM-026", "inherited", 1): always("any", THIS, DeletionLimit(5000)),
    ("LM-041", "effect", 2): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        if_(Memory("you", at_least(1)), to_hand(top_of("security", "opponent"))),
        if_(
            Memory("you", at_most(1)),
            give(Choose(pieces("opponent")), Ban("suspend"), until="opponent-turn"),
        ),
        per_turn=1,
    ),
    ("LM-062", "effect", 3): on(
        MAIN,
        do.Delay(
            (
                may(
                    do.Digivolve(
                        ONE_OF_YOURS, Cards(("hand",), Like(DIGIMON, ("purple", "yellow"))), 2
                    )
                ),
            )
        ),
    ),
}
