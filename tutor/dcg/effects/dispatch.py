"""Choosing a function by the class of a tree's node."""

from collections.abc import Callable
from functools import cache, singledispatch, wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    from functools import _SingleDispatchCallable

_Answer = TypeVar("_Answer")


def by_kind(general: Callable[..., _Answer]) -> "_SingleDispatchCallable[_Answer]":
    """`singledispatch` in a third of its time. All kinds must register before the first call."""
    registry = singledispatch(general)
    function_for: Callable[[type], Callable[..., _Answer]] = cache(registry.dispatch)

    @wraps(registry)
    def call(node: object, *rest: Any, **named: Any) -> _Answer:
        return function_for(node.__class__)(node, *rest, **named)

    vars(call)["dispatch"] = function_for
    return cast("_SingleDispatchCallable[_Answer]", call)
