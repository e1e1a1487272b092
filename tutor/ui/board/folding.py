"""Where a thing has more buttons than a phone shows, those of one group fold into one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.ui.board.scene import Action

FEW = 4
"""So many buttons are in sight at once."""


class Fold(NamedTuple):
    label: str
    numbers: list[int]
    """Of all the actions in it."""
    entries: list["int | Fold"]


def folded(numbers: Iterable[int], actions: Sequence[Action], depth: int = 0) -> list[int | Fold]:
    """A fold takes the place of its first action. Forbidden ones fold sooner, and apart."""
    numbers = list(numbers)
    legal = sum(actions[number].refusal is None for number in numbers)
    groups: dict[tuple[str, bool] | int, list[int]] = {}
    for number in numbers:
        group, is_legal = actions[number].group[depth:], actions[number].refusal is None
        folds = group and (legal if is_legal else len(numbers)) > FEW
        groups.setdefault((group[0], is_legal) if folds else number, []).append(number)
    return [
        Fold(actions[own[0]].group[depth], own, folded(own, actions, depth + 1))
        if len(own) > 1
        else own[0]
        for own in groups.values()
    ]
