"""The parts of a card's text, as `effect N` counts them, and the steps that show one at work."""

from typing import Literal, TypeAlias, cast

from tutor.core.steps import Card, Step
from tutor.ultimate import cards
from tutor.ultimate.cards import Ability, AnyCard, Face
from tutor.ultimate.events.evolution import UbSupported, UbUsesMobility
from tutor.ultimate.events.lanes import UbBonus, UbGained, UbGuarded
from tutor.ultimate.events.options import UbUsed

Part: TypeAlias = Ability | Literal["mobility", "guard", "effect"]


def parts_of(face: Face) -> list[Part]:
    if isinstance(face, cards.Option):
        return ["effect"]
    mobility: list[Part] = ["mobility"] if face.mobility else []
    guard: list[Part] = ["guard"] if face.guard else []
    return [*mobility, *face.abilities, *guard]


def activation(step: Step) -> tuple[str, int] | None:
    """The card's number, and the part's place on it."""
    match step.event:
        case UbUsed(card=card):
            return _placed(card, "effect")
        case UbUsesMobility(card=card):
            return _placed(card, "mobility")
        case UbGuarded(other=card):
            return _placed(card, "guard")
        case UbSupported(card=card):
            return _placed(card, cards.Support)
        case UbBonus(card=card, own=True):
            return _placed(card, cards.PowerAgainst)
        case UbGained(card=card):
            on_winning = step.rule == "UB 5-5"
            return _placed(card, cards.GainOnWinning if on_winning else cards.GainOnEvolving)
    return None


def _placed(card: Card, wanted: str | type) -> tuple[str, int] | None:
    parts = enumerate(parts_of(cast(AnyCard, card).face), 1)
    return next(((card.number, n) for n, part in parts if wanted in (part, type(part))), None)
