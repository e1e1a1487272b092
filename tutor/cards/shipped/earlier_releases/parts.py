"""Keeps the numbers of a card's parts as they were, however its tree has changed since."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.cards.shipped.earlier_releases import recorded
from tutor.dcg.definitions import Definition
from tutor.dcg.notation.ongoing import effects_of, gifts_of
from tutor.dcg.trees.grants import Grant


def with_parts_as_numbered(card: Definition) -> Definition:
    gifts, limits = recorded("parts").get(card.number, ((), ()))
    return replace(
        card,
        gift_order=_order(gifts, [label_of(grant) for _, grant in gifts_of(card)]),
        effect_order=_order(limits, [bool(effect.per_turn) for effect in effects_of(card)]),
    )


def label_of(grant: Grant) -> str:
    """The keyword that it gives, or else its kind."""
    return getattr(getattr(grant, "ability", None), "name", type(grant).__name__)


def _order(then: Sequence[object], now: Sequence[object]) -> tuple[int, ...]:
    """Each part is the next with its label. Failing that, it is one that is left, or merged."""
    left = list(range(len(now)))
    order: list[int | None] = []
    for label in then:
        order.append(place := next((one for one in left if now[one] == label), None))
        left = [one for one in left if one != place]

    def stand_in(label: object) -> int:
        return now.index(label) if label in now else left.pop(0) if left else 0

    found = [stand_in(label) if at is None else at for label, at in zip(then, order, strict=True)]
    whole = (*found, *left)
    return () if not now or whole == tuple(range(len(now))) else whole
