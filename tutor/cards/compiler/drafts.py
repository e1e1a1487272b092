"""What a piece of text means before the rest of its effect is known. None reaches the engine."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import cache
from operator import is_
from typing import Any, Literal, TypeVar, cast

from tutor.dcg.definitions import Definition
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.conditions import Check, Condition, Did
from tutor.dcg.trees.grants import Gains
from tutor.dcg.trees.targets import (
    THIS,
    Amount,
    Cards,
    Chosen,
    Group,
    Like,
    Measure,
    Predicate,
    Ref,
    Result,
    Under,
)

T = TypeVar("T")
Actions = tuple[do.Action, ...]


class UnclearError(Exception):
    """This reading makes no sense, or says what the trees can't."""


def need(condition: object) -> None:
    if not condition:
        raise UnclearError


class Draft:
    """Must be gone from an effect before that counts as compiled."""


@dataclass(frozen=True)
class Pronoun(Ref, Draft):
    word: Literal["it", "its", "some", "piece", "card", "result", "done", "subject", "rest"]
    verb: str | None = field(default=None, compare=False)
    """Of a "result", which this effect brought about, or of what was "done" by anything."""


IT_OR_THEY = Pronoun("result", "it")
SOME_OF_THEM = Pronoun("that", "it")
SOME_PIECES = Pronoun("that", "some")
THEIRS = Pronoun("that", "subject")
"""Of each of several subjects."""
ITS = Pronoun("result", "its")
THAT_PIECE = Pronoun("result", "piece")
THAT_CARD = Pronoun("result", "card")
THE_REVEALED = Pronoun("that", "card")
RESULT = Pronoun("result", "result")
"""What this effect played, trashed or deleted."""
SUBJECT = Pronoun("result", "subject")
THE_REST = Pronoun("result", "rest")

IT, PICKED, DID = Result(""), Chosen(""), Did("")
"""Of the latest action that has such a thing, until `bindings` has given that a name."""


def result_of(verb: str) -> Pronoun:
    return replace(RESULT, verb=verb)


@dataclass(frozen=True)
class ThisIf(Ref, Draft):
    """ "This [A] trait Digimon": what is said of it holds only if it is like that."""

    like: Like


@dataclass(frozen=True)
class Picking(Ref, Draft):
    """ "1 of your Digimon" as a yardstick, which has to be chosen first."""

    among: Group


@dataclass(frozen=True)
class Unplaced(Cards, Draft):
    """Cards whose place stands at the front of the sentence."""

    stacked: bool = False


@dataclass(frozen=True)
class Spanning(Under, Draft):
    """ "Any of your Digimon's digivolution cards": several may come from different stacks."""


@dataclass(frozen=True)
class Such(Predicate, Draft):
    """Described as the last target was."""


@dataclass(frozen=True)
class Doing(Check, Draft):
    """ "If you do", or with a `verb`, "if this effect deleted"."""

    verb: str | None = None


@dataclass(frozen=True)
class Undated(do.Give, Draft):
    """It lasts as a later part of the sentence says, or is a persistent effect."""


@dataclass(frozen=True)
class Options(do.OneOf, Draft):
    """Each is a text of its own."""


@dataclass(frozen=True)
class Revealing(do.Action, Draft):
    count: Amount


@dataclass(frozen=True)
class Searching(do.Action, Draft):
    pass


@dataclass(frozen=True)
class Shuffling(do.Action, Draft):
    pass


@dataclass(frozen=True)
class Silencing(do.Action, Draft):
    """The [On Play] effects of what was just played don't activate."""


@dataclass(frozen=True)
class SourcesTrashed(do.Action, Draft):
    """Early cards repeat that a returned Digimon's digivolution cards go to the trash (4-7-8)."""


@dataclass(frozen=True)
class Otherwise(do.Action, Draft):
    then: Actions


@dataclass(frozen=True)
class Replacing(do.Action, Draft):
    condition: Condition
    then: Actions
    optional: bool = False


@dataclass(frozen=True)
class PayingInstead(do.Action, Draft):
    costs: Actions
    then: Actions


@dataclass(frozen=True)
class Raising(do.Action, Draft):
    """Adds to a limit of the action before, or to the change of DP or cost that it makes."""

    what: Measure | Literal["dp-change", "discount"]
    amount: Amount


def rewritten(tree: T, change: Callable[[Any], Any]) -> T:
    """With each node passed through `change`, children first. Finished effects are left alone."""
    node: Any = tree
    if type(node) is tuple:
        items: Any = tuple([rewritten(item, change) for item in node])
        return tree if all(map(is_, items, node)) else cast(T, items)
    if (names := _parts_of(node.__class__)) is None:
        return tree
    parts = {
        name: new
        for name in names
        if (old := getattr(node, name)) and (new := rewritten(old, change)) is not old
    }
    result: T = change(replace(node, **parts) if parts else node)
    return result


def nodes_of(tree: object, kind: type[T]) -> list[T]:
    """Outside the effects that it gives, which speak of their own holder."""
    found: list[T] = []
    unseen: list[Any] = [tree]
    while unseen:
        node = unseen.pop()
        if type(node) is tuple:
            unseen += node
        elif (names := _parts_of(node.__class__)) is not None:
            unseen += filter(None, [getattr(node, name) for name in names])
            if isinstance(node, kind):
                found.append(node)
    return found[::-1]


def mentions(tree: object, *wanted: object) -> bool:
    return any(node in wanted for node in nodes_of(tree, object))


def swapped(tree: T, old: object, new: object) -> T:
    return rewritten(tree, lambda node: new if node == old else node)


def is_this(thing: object) -> bool:
    return thing == THIS or isinstance(thing, ThisIf)


@cache
def _parts_of(kind: type) -> tuple[str, ...] | None:
    """None for what is no node."""
    if not is_dataclass(kind) or kind is Definition:
        return None
    # The timing that an action names is another effect's.
    names = (one.name for one in fields(kind))
    own = (
        name for name in names if not (name.startswith("timing") and issubclass(kind, do.Action))
    )
    return ("amount",) if kind is Gains else tuple(own)
