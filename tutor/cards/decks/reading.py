"""Any deck list as its cards. The format is told from the content."""

import unicodedata
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from tutor.cards.decks.entries import Entry, Written
from tutor.cards.decks.json_lists import find_json, read_json
from tutor.cards.decks.links import read_links
from tutor.cards.decks.text_lists import read_text
from tutor.core.card_numbers import DASHES
from tutor.core.errors import InputError
from tutor.core.files.text_files import decode

MAX_BYTES = 1_000_000
MAX_CARDS = 1000

_INVISIBLE = dict.fromkeys((0x200C, 0x200D, 0x200E, 0x200F, 0x2060))


class DeckList(NamedTuple):
    cards: dict[str, int]
    """Copies by card number, in the list's order: eggs included, the sideboard left out."""
    lines: list[Written]
    """Empty for JSON, a link or a code."""


def read_deck(content: bytes | str) -> dict[str, int]:
    return read_list(content).cards


def read_list(content: bytes | str) -> DeckList:
    if isinstance(content, str):
        content = content[: MAX_BYTES + 1].encode(errors="replace")
    text = unicodedata.normalize("NFKC", decode(content, MAX_BYTES)).translate(DASHES | _INVISIBLE)
    if not text.strip():
        raise InputError("empty")
    lines, packed = _parts(text)
    written = [line.entry for line in lines]
    cards = _added_up(written or packed)
    if packed and cards != _added_up(packed):
        raise InputError("deck-several")
    if not cards:
        raise InputError("deck-no-cards")
    if cards.total() > MAX_CARDS:
        raise InputError("deck-too-many-cards", most=MAX_CARDS)
    return DeckList(dict(cards), lines)


def _parts(text: str) -> tuple[list[Written], list[Entry]]:
    """The written lines, and what JSON, a link or a code holds."""
    start = find_json(text)
    if start is not None:
        packed, end = read_json(text, start)
        written = read_text(text[:start] + "\n" * text.count("\n", start, end) + text[end:])
    elif written := read_text(text):
        packed = []
        # Beside a written list, a link may only say where it is from.
        with suppress(InputError):
            packed = read_links(text)
    else:
        packed = read_links(text)
    return written, packed


def _added_up(entries: list[Entry]) -> Counter[str]:
    cards: Counter[str] = Counter()
    for number, copies in entries:
        cards[number] += copies
    return +cards
