from tutor.cards.shipped.shorthand import (
    by,
    give,
    on,
    one_from,
    trash,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import ON_PLAY, WHEN_DIGIVOLVING
from tutor.dcg.trees.grants import Ban
from tutor.dcg.trees.targets import DIGIMON, Like, Player, at_most

_SMALL = Like(DIGIMON, dp=at_most(6000))

LINES = {
    ("EX7-014", "effect", 2): on(
        WHEN_DIGIVOLVING,
        give(Player("opponent"), Ban("play", _SMALL), Ban("move", _SMALL), until="opponent-turn"),
    ),
    ("EX7-042", "effect", 1): on(
        ON_PLAY, by(trash(one_from("hand", traits=("Rock Dragon", "Earth Dragon"))), do.Draw(2))
    ),
}
