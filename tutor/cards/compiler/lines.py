"""One line of card text as what it means."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from tutor.cards.compiler.drafts import Draft
from tutor.cards.compiler.meanings import all_meanings
from tutor.cards.compiler.parser import Parser, TooHardError
from tutor.cards.compiler.words import Word, words_of_line
from tutor.dcg.trees import walk

LONGEST_LINE = 1000
"""In characters, notes included."""

_LOST_ITS_OWNER = re.compile(
    r"(?:^|[\].,]|\band)\s*(?:Digimon|Tamer) (?:gets|gains|is|isn't|has|doesn't)\b"
)
"""The grammar ignores a verb's number, and would read this as all of them."""

Parts = tuple[object, ...]
"""Abilities, requirements, and what rule lines add."""


def grammar() -> str:
    """The files that `%extend` the rules of others come last."""
    parts = sorted(files(__package__).joinpath("grammar").iterdir(), key=lambda part: part.name)
    texts = [part.read_text(encoding="utf-8") for part in parts]
    return "\n".join(sorted(texts, key=lambda text: "%extend" in text))


@cache
def parser() -> Parser:
    return Parser(grammar(), all_meanings())


def readings(words: list[Word]) -> list[Any]:
    found = parser().readings(words)
    return [one for one in found if not any(isinstance(node, Draft) for node in walk(one))]


@lru_cache(maxsize=2048)
def compile_line(line: str) -> Parts | None:
    """None unless the line has exactly one meaning."""
    if len(line) > LONGEST_LINE or _LOST_ITS_OWNER.search(line):
        return None
    try:
        found = readings(words_of_line(line))
    except (TooHardError, RecursionError):
        return None
    return tuple(part for part in found[0] if part is not None) if len(found) == 1 else None
