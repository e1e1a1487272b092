"""What the board and a game's table tell each other.

A key names what can be tapped: a card's or piece's id, "memory", or a place such as "0.security".
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from markupsafe import Markup

from tutor.core.decisions import Choose, Decision, Move, Pick
from tutor.core.steps import Card, Refusal, Step, as_seen_by

NOTHING = Markup()


class Sight(NamedTuple):
    """One step, as the viewer may see it."""

    view: Any
    step: Step | None
    viewer: int
    names: tuple[str, str]
    lang: str
    named: frozenset[int]
    """The cards and pieces that the step names."""


class Thing(NamedTuple):
    """A card on the table."""

    id: str
    """It stays the same wherever the card goes. A hidden card has one made of its place."""
    place: str
    face: Markup
    key: str = ""
    """Without one, a tap goes through to its place."""
    label: str = ""
    number: str = ""
    name: str = ""
    """A scenario's label for it."""
    pose: Literal["", "upright", "sideways", "under", "link", "secret", "used"] = ""
    """A card that is "under" or a "link" belongs to the last one before it that isn't."""
    badges: Markup = NOTHING
    about: Markup = NOTHING


class Picture(NamedTuple):
    mat: Markup
    """The places, with no card on them."""
    things: Sequence[Thing]
    stocks: Mapping[str, int]
    """How many cards each pile has that are not among the things."""
    abouts: Mapping[str, Markup]
    """The details of what is no card, by key."""
    lit: Collection[str]
    arrow: tuple[str, ...] = ()
    """From one key to another."""
    clash: tuple[str, ...] = ()
    """The keys of two that fight."""
    splash: Markup = NOTHING


class Action(NamedTuple):
    """A move as a button, and as a drag. With a refusal it is muted, and gives the reason."""

    label: str
    move: Move
    refusal: Refusal | None = None
    note: str = ""
    """A second, smaller line."""
    icon: str = ""
    tone: Literal["", "primary", "warning"] = ""
    leads: bool = False
    """The tapped thing is the one that acts, so it glows if the move is legal."""
    onto: tuple[str, ...] = ()
    """The keys that the tapped thing is dropped on to make the move."""
    preview: Markup = NOTHING
    """For the mat's `data-previews`, while the move is at hand."""
    pick: Pick | None = None
    """The button starts picking things."""
    with_picked: Callable[[tuple[int, ...]], Move] = Choose
    """The move that the picked things make."""
    advice: str = ""
    """What to pick."""
    previews: Mapping[int, Markup] = MappingProxyType({})
    """By how many things are picked."""
    group: tuple[str, ...] = ()
    """The labels of the buttons that it may be folded into, the outermost first."""
    then: Callable[[Decision], Move | None] | None = None
    """Answers the next question, if that only asks for the target that was named already."""


def named_in(fact: object, viewer: int | None) -> Iterator[int]:
    """The ids of the cards and pieces in a fact."""
    fact = as_seen_by(fact, viewer)
    if isinstance(fact, Card):
        yield fact.id
    elif isinstance(fact, tuple):
        for part in fact:
            yield from named_in(part, viewer)
