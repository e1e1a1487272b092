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
    tamers,
    token,
    yours,
)
from tutor.dcg.terms import Kind
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    MAIN,
    ON_PLAY,
    START_OF_OPPONENTS_TURN,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.conditions import Did, Has
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.grants import DeletionLimit, Immune
from tutor.dcg.trees.shuffling import ShuffleSecurity
from tutor.dcg.trees.targets import (
    DIGIMON,
    OPTION,
    TAMER,
    THIS,
    Cards,
    Choose,
    Either,
    Like,
    Pieces,
    Under,
    at_most,
    exactly,
)

_ANGORAMON = Like(in_text=("Angoramon",))

_GYUUKIMON = token(
    "Gyuukimon", "purple", 3000, level=5, cost=7, traits=("Ultimate", "Virus", "Dark Animal")
)

_CATEGORIES: tuple[tuple[Kind, ...], ...] = ("egg",), DIGIMON, TAMER, OPTION  # Q4004

LINES = {
    ("LM-009", "effect", 1): on(
        (
            When("would-play", whose="you", card=_ANGORAMON),
            When("would-digivolve", yours(), card=_ANGORAMON),
        ),
        by(do.Suspend(THIS), do.ReduceCost(2)),
        during="you",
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
