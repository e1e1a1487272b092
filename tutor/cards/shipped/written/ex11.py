from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    always,
    by,
    if_,
    may,
    named,
    on,
    one_from,
    to_hand,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    END_OF_YOUR_TURN,
    ON_PLAY,
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    When,
)
from tutor.dcg.trees.conditions import Is
from tutor.dcg.trees.grants import Ban
from tutor.dcg.trees.restraints import DpFloor
from tutor.dcg.trees.targets import (
    THAT,
    THIS,
    Cards,
    Choose,
    Either,
    Like,
    OneEach,
    Per,
)

_MAQUINAMON, _ABOUT_IT = named("Maquinamon"), Like(in_text=("Maquinamon",))

LINES = {
    ("EX11-004", "inherited", 1): on(
        (
            When("security-added", whose="opponent", card=Like(face_down=False)),
            When("security-flipped", whose="opponent"),
        ),
        do.Draw(1),
        during="you",
        per_turn=1,
    ),
    ("EX11-066", "effect", 2): on(
        (When("played", yours()), When("digivolved", yours())),
        if_(
            Is(THAT, Like(in_text=("Vemmon",))),
            by(
                do.Suspend(THIS),
                do.Reveal(
                    2,
                    (do.PlaceUnder(Cards(("revealed",), named("Vemmon")), Choose(THAT)),),
                    "trash",
                ),
            ),
        ),
    ),
    ("EX11-070", "inherited", 1): always(
        "any", THIS, DpFloor(1000), Ban("have-stack-trashed"), condition=Is(THIS, _ABOUT_IT)
    ),
    ("EX11-027", "effect", 1): on(
        ON_PLAY,
        do.Reveal(
            3,
            (
                to_hand(
                    OneEach((Cards(("revealed",), _MAQUINAMON), Cards(("revealed",), _ABOUT_IT)))
                ),
            ),
        ),
        may(
            do.Link(
                Choose(Either((THIS, Cards(("hand",), _MAQUINAMON)))),
                Choose(replace(yours(), other=True)),
            )
        ),
    ),
    ("EX11-070", "effect", 2): on(
        END_OF_YOUR_TURN,
        may(do.DnaDigivolve((yours(), yours()), Cards(("hand",), named("ExMaquinamon")))),
        may(do.MindLink(yours(in_text=("Maquinamon",)))),
    ),
    ("EX11-034", "effect", 2): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        may(
            do.Play(
                one_from("hand", in_text=("Royal Base",)),
                Per(Cards(("security",), Like(face_down=False))),
            )
        ),
        per_turn=1,
    ),
}
