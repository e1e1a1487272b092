from tutor.cards.shipped.shorthand import (
    on,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    When,
)
from tutor.dcg.trees.targets import (
    Like,
)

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
}
