from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    ARRIVING,
    ONE_OF_THEIRS,
    gains,
    give,
    may,
    on,
    one_from,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    SECURITY,
)
from tutor.dcg.trees.grants import Dp
from tutor.dcg.trees.targets import (
    Choose,
    Result,
    at_most,
)

LINES = {
    ("EX12-015", "effect", 2): on(
        ARRIVING,
        give(ONE_OF_THEIRS, Dp(-4000), until="opponent-turn"),
        may(
            do.Give(
                Choose(replace(yours(traits=("SW",)), other=True)), (gains("Alliance"),), binds="a"
            ),
            do.Attack(Result("a")),
        ),
    ),
    # The list has a play cost where TakaOtaku's has a level.
    ("EX12-069", "security", 1): on(
        SECURITY, may(do.Play(one_from("hand", "trash", level=at_most(5), traits=("VB",))))
    ),
}
# TakaOtaku's values. Aegis has a play cost that is less than its Assembly takes off.
FACTS = {"EX12-048": {"cost": 13, "dp": 13000}}
