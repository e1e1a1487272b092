from tutor.cards.shipped.shorthand import (
    ARRIVING,
    may,
    named,
    on,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    WHEN_DIGIVOLVING,
    WHEN_MOVING,
)
from tutor.dcg.trees.targets import (
    THIS,
    Cards,
    Choose,
    Either,
    Under,
)

_PART = named("Maquinamon")
_CALL_MAQUINAMON = may(
    do.Play(Choose(Either((Cards(("hand",), _PART), Under(THIS, _PART, links=True)))))
)

LINES = {
    ("EX11-033", "effect", 1): on((WHEN_MOVING, WHEN_DIGIVOLVING), _CALL_MAQUINAMON),
    ("EX11-042", "effect", 1): on(ARRIVING, _CALL_MAQUINAMON),
}
