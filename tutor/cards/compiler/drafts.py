"""What a piece of text means before the rest of its effect is known. None reaches the engine."""

from collections.abc import Callable
from dataclasses import dataclass, field, is_dataclass, replace
from typing import Any, Literal, TypeVar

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
        return tuple(rewritten(item, change) for item in node)  # type: ignore[return-value]
    if not is_dataclass(node) or isinstance(node, Definition | type):
        return tree
    names = ("amount",) if isinstance(node, Gains) else node.__dataclass_fields__
    parts = {
        name: new
        for name in names
        # The timing that an action names is another effect's.
        if not (name.startswith("timing") and isinstance(node, do.Action))
        if (old := getattr(node, name)) and (new := rewritten(old, change)) is not old
    }
    result: T = change(replace(node, **parts) if parts else node)
    return result


def mentions(tree: object, *wanted: object) -> bool:
    """Outside the effects that it gives, which speak of their own holder."""
    found = []

    def look(node: object) -> object:
        found.append(node in wanted)
        return node

    rewritten(tree, look)
    return any(found)


def nodes_of(tree: object, kind: type[T]) -> list[T]:
    """Outside the effects that it gives, as for `mentions`."""
    found = []

    def look(node: object) -> object:
        if isinstance(node, kind):
            found.append(node)
        return node

    rewritten(tree, look)
    return found


def swapped(tree: T, old: object, new: object) -> T:
    return rewritten(tree, lambda node: new if node == old else node)


def is_this(thing: object) -> bool:
    return thing == THIS or isinstance(thing, ThisIf)
