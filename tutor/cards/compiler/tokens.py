"""The tokens that a card's unknown lines describe, compiled like cards of their own."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import cast, get_args

from tutor.cards.compiler.cards import compile_card
from tutor.cards.lists.rows import Row
from tutor.dcg.definitions import Definition
from tutor.dcg.terms import Color

_DESCRIBED = re.compile(
    r"\[([^\[\]]+)\] Tokens?\b[^()\[\]]{0,80}\(Digimon/((?:[^()]|\([^()]*\))*)\)"
)
_TEXT_BEGINS = re.compile(r"/ ?(?=[\[<])(?<![\])]/)(?<![\])]/ )")
"""Not between two names or icons."""
_VALUE = re.compile(r"(?:(cost|level|lv\.) ?)?(\d{1,5})(?: ?(dp|cost))?", re.IGNORECASE)


@cache
def described_tokens(card: Definition) -> tuple[Definition, ...]:
    """Cached, since definitions compare by identity."""
    return tuple(token for line in card.unknown for token in _tokens(line.text))


def _tokens(text: str) -> Iterator[Definition]:
    for name, note in _DESCRIBED.findall(text):
        head, *lines = _TEXT_BEGINS.split(note)
        values: dict[str, int] = {}
        words = []
        for field in map(str.strip, head.split("/")):
            if found := _VALUE.fullmatch(field):
                values[(found[1] or found[3] or "").lower()] = int(found[2])
            else:
                words.append(field)
        colours = [word.lower() for word in words if word.lower() in get_args(Color)]
        if colours and "dp" in values:
            row = Row(
                "-".join(["TOKEN", *re.findall(r"\w+", name, re.ASCII)]),
                name,
                ("digimon",),
                cast(tuple[Color, ...], tuple(colours)),
                level=values.get("level", values.get("lv.")),
                play_cost=values.get("cost"),
                dp=values["dp"],
                types=tuple(word for word in words if word.lower() not in colours),
                effect="\n".join(lines),
            )
            yield replace(compile_card(row), token=True)
