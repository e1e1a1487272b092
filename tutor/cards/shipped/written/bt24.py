from tutor.cards.compiler.meanings.lines import Materials
from tutor.cards.shipped.shorthand import (
    ARRIVING,
    A,
    if_,
    may,
    named,
    on,
    one_from,
    one_or_other,
    to_hand,
    trait,
    trash,
    yours,
)
from tutor.dcg.definitions import Recipe, Slot
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import ON_PLAY, WHEN_DIGIVOLVING, When
from tutor.dcg.trees.blind import PickBlind
from tutor.dcg.trees.conditions import AllOf, Did, Owned
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    THAT,
    THIS,
    Cards,
    Choose,
    Like,
    Pieces,
    Result,
    at_least,
)

_BIRDS = yours(either=(Like(in_traits=("Avian", "Bird")), trait("Vortex Warriors")))
_MACHINES = "Machine", "Cyborg", "TS"
_PARTS = one_from("revealed", kinds=DIGIMON + TAMER, traits=_MACHINES)
_DARK = one_from(
    "revealed",
    either=(trait("Evil", "Dark Dragon", "Evil Dragon", "Dark Knight"), Like(TAMER, ("purple",))),
)
_TITAN = Like(DIGIMON, level=at_least(4), traits=("Demon", "Titan"))

LINES = {
    ("BT24-007", "inherited", 1): on(
        When("card-trashed", whose="you", card=_TITAN, out_of="hand"),
        may(do.Play(Choose(THAT), discount=2)),
        during="you",
        per_turn=1,
    ),
    ("BT24-018", "effect", 5): on(
        WHEN_DIGIVOLVING,
        may(PickBlind(Choose(Cards(("security",), side="opponent")), binds="a"), trash(A)),
        may(do.Unsuspend(THIS)),
    ),
    ("BT24-047", "effect", 1): on(
        ARRIVING,
        may(do.Suspend(Choose(Pieces("any")), binds="a")),
        if_(AllOf((Did("a"), Owned(Result("a"), "you"))), do.Unsuspend(Choose(_BIRDS), binds="b")),
        if_(Did("b"), may(do.Attack(Result("b")))),
    ),
    ("BT24-058", "effect", 1): on(
        ARRIVING,
        do.Reveal(
            3,
            (
                one_or_other(
                    to_hand(_PARTS), do.PlaceUnder(_PARTS, Choose(yours(traits=_MACHINES)))
                ),
            ),
            "deck-top-or-bottom",
        ),
    ),
    ("BT24-062", "requirement", 1): (
        Materials(
            "assembly",
            Recipe(2, (Slot(Like(either=(named("Blimpmon"), Like(TAMER, traits=("TS",))))),)),
        ),
    ),
    ("BT24-066", "effect", 1): on(
        ON_PLAY, do.Reveal(3, (to_hand(_DARK), trash(_DARK))), trash(one_from("hand"))
    ),
}
