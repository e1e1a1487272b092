"""Decks as a user gives them: by name, as a file, or as a list."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tutor.cards.decks.entries import Written
from tutor.cards.decks.legality import judge
from tutor.cards.decks.reading import MAX_BYTES, read_list
from tutor.cards.decks.starters import Starter, find_starter
from tutor.core.errors import InputError
from tutor.core.files.text_files import read_file
from tutor.scenarios.games import GameKinds

Given = str | Mapping[str, int]
"""A known deck's name, or the copies of each card."""


class Found(NamedTuple):
    deck: Given
    lines: Sequence[Written] = ()
    """Of a written list, for its notes."""


def find_deck(source: str | os.PathLike[str], kinds: GameKinds) -> Found:
    """A name goes before a file of that name."""
    if not isinstance(source, str):
        return Found(*read_list(read_file(Path(source), MAX_BYTES)))
    text = source.strip()
    if text.upper() in kinds.named("ultimate-battle").deck_names():
        return Found(text.upper())
    if starter := find_starter(text, kinds.catalogue.playable_starters()):
        return Found(starter.card_set)
    looks_like_a_file = re.fullmatch(r"[^\n]{1,250}\.[a-zA-Z]{2,4}", text) and "://" not in text
    if looks_like_a_file or os.path.isfile(text):  # noqa: PTH113  (Path raises for a long list)
        return find_deck(Path(text).expanduser(), kinds)
    try:
        return Found(*read_list(source))
    except InputError:
        if len(text.split()) == 1:
            kinds.with_deck(text)  # It names the decks that there are.
        raise


def seated(decks: Sequence[Given], kinds: GameKinds) -> tuple[tuple[str, str], GameKinds]:
    """Two names, and the games that know them. A list that breaks the rules is refused."""
    names = [deck if isinstance(deck, str) else f"#{n}" for n, deck in enumerate(decks, 1)]
    own = []
    for name, deck in zip(names, decks, strict=True):
        if not isinstance(deck, str):
            if problems := judge(deck, kinds.catalogue).problems:
                raise InputError("deck-not-playable", deck=name, why=problems[0])
            own.append(Starter(name, name, deck))
    if own:
        catalogue = replace(kinds.catalogue, starters=(*kinds.catalogue.starters, *own))
        kinds = GameKinds(lambda: catalogue)
    if len({kinds.with_deck(name).game for name in names}) > 1:
        raise InputError("mixed-games", first=names[0], second=names[1])
    return (names[0], names[1]), kinds


def has_likely_counts(deck: Given, kinds: GameKinds) -> bool:
    starter = starter_named(deck, kinds)
    return bool(starter and starter.counts_are_likely)


def starter_named(deck: Given, kinds: GameKinds) -> Starter | None:
    return find_starter(deck, kinds.catalogue.starters) if isinstance(deck, str) else None
