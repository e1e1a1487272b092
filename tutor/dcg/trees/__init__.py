"""Card text as values. One tree runs an effect, words it, and is what printed text compiles to."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import TypeVar

_Node = TypeVar("_Node")
_Answer = TypeVar("_Answer")


def walk(tree: object) -> Iterator[object]:
    """Every node and plain value of a tree, parents first, in a fixed order."""
    pending = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, tuple):
            pending += reversed(node)
        elif node is not None:
            yield node
            for name in reversed(getattr(node, "__dataclass_fields__", ())):
                pending.append(getattr(node, name))


def once_per_node(question: Callable[[_Node], _Answer]) -> Callable[[_Node], _Answer]:
    """A cache that is kept on the node, since hashing a tree takes longer than most answers."""
    name = f"{question.__module__}.{question.__name__}"

    @wraps(question)
    def remembered(node: _Node) -> _Answer:
        known: dict[str, _Answer] = node.__dict__
        if name not in known:
            known[name] = question(node)
        return known[name]

    return remembered
