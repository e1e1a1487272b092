"""What keeps lines from compiling, ranked, so that one knows what to work on next."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from tutor.cards.compiler.lines import grammar, parser, readings
from tutor.cards.compiler.meanings import all_meanings
from tutor.cards.compiler.parser import Parser, TooHardError
from tutor.cards.compiler.words import Word, words_of_line
from tutor.dcg.definitions import Definition

_STAND_INS = {"BRACKETED": "[…]", "NUMBER": "N", "SIGNED": "±N"}


class Obstacle(NamedTuple):
    kind: Literal["grammar", "engine"]
    """The grammar can't read the words in one way, or it can, and no tree holds what they mean."""
    words: str
    """Those at which the reading stops, as the parser spells them. Empty for several readings."""


class Ranked(NamedTuple):
    obstacle: Obstacle
    cards: list[str]
    """One number for each line that it stops."""
    example: str


def ranked(cards: Iterable[Definition]) -> list[Ranked]:
    """For cards whose unknown lines have their printed text."""
    found: dict[Obstacle, list[tuple[str, str]]] = defaultdict(list)
    for card in cards:
        for text in (line.text for line in card.unknown if line.text):
            found[obstacle_of(text)].append((card.number, text))
    ranking = (
        Ranked(obstacle, [number for number, _ in lines], min((t for _, t in lines), key=len))
        for obstacle, lines in found.items()
    )
    return sorted(ranking, key=lambda one: (-len(one.cards), one.obstacle))


def obstacle_of(line: str) -> Obstacle:
    words = words_of_line(line)
    try:
        if len(readings(words)) > 1:
            return Obstacle("grammar", "")
        if not _without_meanings().readings(words):
            place = min(_without_meanings().furthest(words), len(words) - 1)
            return Obstacle("grammar", _spelt(words[max(place - 1, 0) : place + 2]))
        place = parser().furthest(words)
    except (TooHardError, RecursionError):
        return Obstacle("grammar", "")
    return Obstacle("engine", _spelt(words[max(place - 3, 0) : place + 1]))


@cache
def _without_meanings() -> Parser:
    names = (name for name in all_meanings() if not name.startswith("_"))
    return Parser(grammar(), dict.fromkeys(names, lambda *parts: None))


def _spelt(words: Sequence[Word]) -> str:
    return " ".join(_STAND_INS.get(word.terminal or "", word.text) for word in words)
