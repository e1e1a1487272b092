"""Phrases that hide a condition or a choice of their own, and "such"."""

from collections import deque
from dataclasses import replace
from typing import Any

from tutor.cards.compiler import drafts
from tutor.cards.compiler.drafts import (
    IT_OR_THEY,
    ITS,
    RESULT,
    Actions,
    Doing,
    Picking,
    Such,
    ThisIf,
    UnclearError,
    Unplaced,
    mentions,
    need,
    nodes_of,
    rewritten,
    swapped,
)
from tutor.cards.compiler.likes import both
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.conditions import Is
from tutor.dcg.trees.targets import THIS, Cards, Choose, Pieces, Ref, Under


def unpacked(action: do.Action, following: deque[do.Action]) -> Actions:
    """With that condition or choice in front. Empty where it has none."""
    if described := set(nodes_of(_head(action), ThisIf)):
        need(len(described) == 1)
        this, about_it = described.pop(), [action]
        while following and mentions(_head(following[0]), this, IT_OR_THEY, ITS):
            about_it.append(following.popleft())
        return (do.If(Is(THIS, this.like), swapped(tuple(about_it), this, THIS)),)
    if _head(action) is action and (picks := set(nodes_of(action, Picking))):
        need(len(picks) == 1)
        pick = picks.pop()
        return do.Pick(Choose(pick.among)), do.If(Doing(), (swapped(action, pick, RESULT),))
    return ()


def with_models(actions: Actions) -> Actions:
    """ "1 such card" is described as the target before it."""
    models: list[object] = [None]

    def modelled(node: object) -> object:
        if not (isinstance(node, Cards | Under | Pieces) and Such() in node.like.also):
            return node
        model = models[-1]
        if not isinstance(model, Cards | Under | Pieces):
            raise UnclearError
        like = both(
            model.like, replace(node.like, also=tuple(p for p in node.like.also if p != Such()))
        )
        if isinstance(node, Pieces) and node.side == "any":
            need(isinstance(model, Pieces))
            return replace(model, like=like)
        need(not isinstance(node, Unplaced) or isinstance(model, Cards | Under))
        return replace(model if isinstance(node, Unplaced) else node, like=like)

    def change(node: Any) -> object:
        if not isinstance(node, do.Targeted | do.Give):
            return node
        target: Any = rewritten(node.target, modelled)
        action = replace(node, target=target)
        if not isinstance(action.target, Ref):
            models.append(getattr(action.target, "among", None))
        return action

    return rewritten(actions, change) if mentions(actions, Such()) else actions


def _head(action: do.Action) -> object:
    """What it does first. Its other parts are unpacked in their turn."""
    match action:
        case do.By(costs):
            return costs
        case do.May(then):
            return _head(then[0])
        case do.Gate() | do.Later() | drafts.Options():
            return ()
    return action
