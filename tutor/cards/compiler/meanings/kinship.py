"""The meanings of kinship.lark."""

from dataclasses import replace
from typing import Any

from tutor.cards.compiler.drafts import Actions, need, nodes_of, rewritten
from tutor.cards.compiler.likes import both
from tutor.cards.compiler.meanings.lines import slot
from tutor.cards.compiler.nouns import Noun, Phrase, marked, ref_of, whole_group
from tutor.dcg.definitions import ANY_NUMBER, Slot
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.conditions import Is
from tutor.dcg.trees.kinship import Different, SameLevel, Shares, TwinLevels
from tutor.dcg.trees.targets import Cards, Choose, Either, Like, Pieces, Ref, Under

_ALL_OF_YOURS = Either((Pieces("you", Like()), Cards(("trash",))))

FIXED = {
    "named_like_any_of_yours": Like(also=(Shares("name", _ALL_OF_YOURS),)),
    "differently_colored": Like(also=(Different("color"),)),
    "differently_named": Like(also=(Different("name"),)),
    "same_level": Like(also=(SameLevel(),)),
    "of_same_level": marked("described", like=Like(also=(SameLevel(),))),
    "twin_levels": Like(also=(TwinLevels(),)),
}
_ASPECTS: dict[str, Any] = {"card numbers": "number"}


def any_copies(like: Like) -> Slot:
    return slot(ANY_NUMBER, like)


def differing(aspect: str) -> Like:
    return Like(also=(Different(_ASPECTS.get(aspect, aspect)),))


def sharing(aspect: str, others: Phrase) -> Like:
    need(aspect not in _ASPECTS and all(item.count in (None, 1) for item in others.items))
    # The level of one thing is a number like any other.
    need(aspect != "level" or not ref_of(others))
    return Like(also=(Shares(_ASPECTS.get(aspect, aspect), whole_group(others)),))


def of_same_color(others: Phrase) -> Noun:
    return marked("described", like=sharing("color", others))


def has_twin_levels(piece: Ref) -> Is:
    return Is(piece, Like(also=(TwinLevels(),)))


def playing_no_such(actions: Actions, like: Like) -> Actions:
    return _playing_only(actions, Like(unless=like))


def playing_different_levels(actions: Actions) -> Actions:
    return _playing_only(actions, differing("level"))


def _playing_only(actions: Actions, like: Like) -> Actions:
    need(not nodes_of(actions, do.PlayToken))

    def narrowed(node: object) -> object:
        return (
            replace(node, like=both(node.like, like)) if isinstance(node, Cards | Under) else node
        )

    def change(node: object) -> object:
        if isinstance(node, do.Play) and isinstance(node.target, Choose):
            among = rewritten(node.target.among, narrowed)
            return replace(node, target=replace(node.target, among=among))
        return node

    changed = rewritten(actions, change)
    need(changed != actions)
    return changed
