from tutor.cards.shipped.shorthand import (
    A,
    by,
    different,
    give,
    on,
    one_from,
    trash,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import MAIN, ON_PLAY, When
from tutor.dcg.trees.grants import Gains
from tutor.dcg.trees.kinship import Shares
from tutor.dcg.trees.targets import DIGIMON, THAT, Cards, Choose, Per, Player, exactly

LINES = {
    ("EX1-071", "effect", 2): on(
        MAIN,
        give(
            Player("you"),
            Gains(
                on(
                    When("would-digivolve", yours()),
                    by(
                        trash(one_from("hand", kinds=DIGIMON, also=(Shares("color", THAT),))),
                        do.ReduceCost(4),
                    ),
                    per_turn=1,
                )
            ),
        ),
    ),
    ("EX1-073", "effect", 1): on(
        ON_PLAY,
        by(
            do.PlaceUnder(
                Choose(
                    Cards(
                        ("hand", "trash"),
                        different(
                            "number", level=exactly(5), colors=("red", "black"), traits=("Cyborg",)
                        ),
                    ),
                    5,
                    up_to=True,
                ),
                binds="a",
            ),
            do.GainMemory(Per(A)),
        ),
    ),
}
