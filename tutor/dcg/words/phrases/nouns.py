"""Nouns, and how many of them are meant."""

from typing import NamedTuple

from tutor.language.grammar import Part, Phrase, joined


class Quantity(NamedTuple):
    """How many of a group are meant. Each kind has a message `text-quantity-<kind>`."""

    kind: str
    figure: Part | int = 1
    """A count, or a phrase such as "at least 2"."""
    many: bool = False


ALL, SOME, EACH, NONE = Quantity("all"), Quantity("some"), Quantity("each"), Quantity("none")


PLURAL, ONE = Quantity("plural"), Quantity("count")


def bracketed(names: tuple[str, ...], joint: str = "list-or") -> Part:
    return joined([f"[{name}]" for name in names], joint)


def size_of(many: bool) -> str:
    return "many" if many else "one"


def counted(head: str, quantity: Quantity, side: str = "any") -> Part:
    agreeing = head if head in ("digimon", "tamer") else "card"
    return quantified(noun_for(head), agreeing, quantity, side)


def quantified(noun: Part, head: str, quantity: Quantity, side: str = "any") -> Part:
    return Phrase(
        f"text-quantity-{quantity.kind}",
        noun=noun,
        head=head,
        side=side,
        count=quantity.figure,
        size=size_of(quantity.many),
    )


def noun_for(head: str) -> Part:
    return Phrase("text-noun", head=head)
