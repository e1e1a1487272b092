from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    always,
    by,
    if_,
    named,
    on,
    one_from,
    security_cards,
    trait,
    trash,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import MAIN, WHEN_ATTACKING, WHEN_DIGIVOLVING, When
from tutor.dcg.trees.grants import Ban
from tutor.dcg.trees.measuring import HoldsSoMany
from tutor.dcg.trees.targets import (
    THIS,
    Choose,
    Chosen,
    FromEnd,
    Like,
    Per,
    Under,
    at_least,
    at_most,
)

_FACE_DOWN, _NEGAMON = Like(face_down=True), named("Negamon")
_OWN_FACE_DOWN = Per(Under(THIS, _FACE_DOWN))
_DM = yours(traits=("DM",))

LINES = {
    ("EX9-005", "effect", 2): always(
        "any", THIS, Ban("digivolve"), Ban("be-deleted"), Ban("be-trashed"), place="breeding"
    ),
    ("EX9-029", "effect", 2): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        by(
            do.PlaceUnder(one_from("hand"), face_down=True),
            if_(security_cards(at_most(_OWN_FACE_DOWN)), do.Recovery(1)),
        ),
        per_turn=1,
    ),
    ("EX9-071", "effect", 3): on(
        MAIN,
        do.Delay(
            (
                by(
                    do.Send(
                        FromEnd(
                            Under(
                                Choose(
                                    replace(
                                        _DM,
                                        like=replace(
                                            _DM.like, also=(HoldsSoMany(_FACE_DOWN, at_least(2)),)
                                        ),
                                    )
                                ),
                                _FACE_DOWN,
                            ),
                            "bottom",
                            2,
                        ),
                        "trash",
                        binds="a",
                    ),
                    do.Unsuspend(Chosen("a")),
                ),
            )
        ),
    ),
    ("EX9-073", "effect", 2): on(
        When("would-leave", THIS),
        by(
            trash(FromEnd(Under(THIS, Like(either=(_FACE_DOWN, trait("Cyborg")))), "bottom", 2)),
            do.Prevent(),
        ),
    ),
}
