from dataclasses import replace

from tutor.cards.shipped.shorthand import (
    BLOCKER,
    if_,
    may,
    on,
    one_from,
    token,
    yours,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    WHEN_ATTACKING,
    WHEN_DIGIVOLVING,
    Keyword,
)
from tutor.dcg.trees.conditions import Has, Not
from tutor.dcg.trees.kinship import Shares
from tutor.dcg.trees.targets import (
    DIGIMON,
    Like,
)

_TRIO = replace(
    token(
        "Atho, René & Por",
        "white",
        6000,
        abilities=(
            Keyword("Reboot"),
            BLOCKER,
            Keyword("Decoy", 0, (Like(colors=("red", "black")),)),
        ),
    ),
    number="TOKEN-Atho-René-Por",
)

LINES = {
    ("BT23-013", "effect", 3): on(
        (WHEN_DIGIVOLVING, WHEN_ATTACKING),
        may(
            do.OneOf(
                (
                    (if_(Not(Has(yours(names=(_TRIO.name,)))), do.PlayToken(_TRIO)),),
                    (
                        do.Play(
                            one_from(
                                "hand",
                                "trash",
                                kinds=DIGIMON,
                                in_name=("Sistermon",),
                                unless=Like(also=(Shares("name", yours()),)),
                            )
                        ),
                    ),
                )
            )
        ),
    ),
}
