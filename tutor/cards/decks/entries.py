"""What every reader of a deck format yields."""

import re
from typing import NamedTuple

from tutor.core.card_numbers import card_number
from tutor.core.errors import InputError


class Entry(NamedTuple):
    number: str
    copies: int


class Written(NamedTuple):
    """A card's line in a written list."""

    place: int
    text: str
    number: str
    copies: int | None
    """None where the line gives no count, and so stands for one copy."""
    bare: bool
    """Whether it is only a number."""

    @property
    def entry(self) -> Entry:
        return Entry(self.number, 1 if self.copies is None else self.copies)


def entry(number: object, copies: object, written: object) -> Entry:
    """An entry of a machine-written list, or an error that quotes it as `written`."""
    found = card_number(number) if isinstance(number, str) else None
    if not found or not re.fullmatch(r"[0-9]{1,3}(\.0)?", str(copies)):
        raise InputError("deck-unreadable-entry", found=excerpt(str(written)))
    return Entry(found, int(float(str(copies))))


def excerpt(text: str) -> str:
    """Some of the input, fit to stand in a message."""
    text = "".join(c if c.isprintable() else " " for c in text.strip()[:61])
    return text if len(text) <= 60 else f"{text[:59]}…"
