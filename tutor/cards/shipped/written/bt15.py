from tutor.cards.shipped.shorthand import (
    always,
    give,
    on,
    theirs,
)
from tutor.dcg.trees.abilities import (
    WHEN_DIGIVOLVING,
)
from tutor.dcg.trees.grants import Ban
from tutor.dcg.trees.guises import WhileRevealed
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    THIS_CARD,
    Choose,
)

LINES = {
    ("BT15-060", "effect", 1): always("any", THIS_CARD, WhileRevealed(name="Omnimon")),
    ("BT15-101", "effect", 3): on(
        WHEN_DIGIVOLVING,
        give(Choose(theirs(kinds=DIGIMON + TAMER), 3), Ban("suspend"), until="opponent-turn"),
    ),
}
