"""What an engine tells: steps and refusals. They hold facts, never text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

Facts = Mapping[str, object]
"""Immutable values by name. The fact `player` is a seat: the one whom the sentence is about."""


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One physical card. Two copies share a number, but not an id."""

    id: int
    number: str
    name: str


class Secret(NamedTuple):
    """A fact that only one seat may learn, or nobody."""

    value: object
    known_to: int | None


class Term(NamedTuple):
    """A fact that is a word of the game, such as a phase: the id of its message."""

    message: str


@dataclass(slots=True)
class Step:
    """Something that happened, and the rule that caused it. Games share steps: never change one."""

    rule: str
    event: str
    facts: Facts


class Refusal(NamedTuple):
    """Why a move is not legal, and the rule that says so."""

    rule: str
    reason: str
    facts: Facts


def step(rule: str, event: str, **facts: object) -> Step:
    """A step, worded by the message `step-<event>`."""
    return Step(rule, event, facts)


def refusal(rule: str, reason: str, **facts: object) -> Refusal:
    """A refusal, worded by the message `refusal-<reason>`."""
    return Refusal(rule, reason, facts)


def as_seen_by(fact: object, viewer: int | None) -> object:
    """The fact, or None where it is kept from `viewer`. The viewer None plays with open cards."""
    if isinstance(fact, Secret):
        return fact.value if viewer is None or viewer == fact.known_to else None
    return fact
