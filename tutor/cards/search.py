"""Finding cards of either game by words and filters. No card is built or compiled for that."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz

from tutor.cards.catalogue import Catalogue
from tutor.cards.lists.rows import Row
from tutor.cards.rules_touched import keywords_printed
from tutor.core.card_numbers import card_number, number_order
from tutor.ultimate.cards import Digimon, Face
from tutor.ultimate.teaching_set import CARDS

MAX_QUERY_LENGTH = 100
FILTERS = ("kind", "colour", "level", "set", "keyword")
_NEAR_ENOUGH = 78


class Entry(NamedTuple):
    number: str
    name: str
    facets: Mapping[str, tuple[str, ...]]
    """Its values for each of the filters."""
    words: str
    """All that a search reads, in lower case."""


def dcg_entries(catalogue: Catalogue) -> list[Entry]:
    """The built-in cards first, then the other rows."""
    newer = sorted(catalogue.newer_rows(), key=lambda row: number_order(row.number))
    return [*_built_in_entries(catalogue.without_list), *map(_row_entry, newer)]


def ultimate_entries(faces: Iterable[Face] = CARDS.values()) -> list[Entry]:
    return [_ultimate_entry(face) for face in faces]


def find_cards(entries: list[Entry], query: str, filters: Mapping[str, str]) -> list[Entry]:
    """Each word must occur. Where none is found so, a number or name nearly alike counts."""
    fitting = [
        entry
        for entry in entries
        if all(value in entry.facets.get(name, ()) for name, value in filters.items())
    ]
    wanted = " ".join((card_number(query) or query).casefold().split())
    if not wanted:
        return fitting
    if exact := [entry for entry in fitting if entry.number.casefold() == wanted]:
        return exact
    words = [word.strip("<>[]") for word in wanted.split()]
    if found := [entry for entry in fitting if all(word in entry.words for word in words)]:
        names = {entry.number: entry.name.casefold() for entry in found}
        return sorted(
            found, key=lambda e: (names[e.number] != wanted, wanted not in names[e.number])
        )
    if loose := _loosely_numbered(fitting, wanted):
        return loose
    likeness = {entry.name: fuzz.ratio(wanted, entry.name.casefold()) for entry in fitting}
    near = (entry for entry in fitting if likeness[entry.name] >= _NEAR_ENOUGH)
    return sorted(near, key=lambda entry: -likeness[entry.name])


def _loosely_numbered(entries: list[Entry], wanted: str) -> list[Entry]:
    """ST23-06 for `st2306`, `st23-6` and `23.6`."""
    if parts := re.fullmatch(r"([a-z]*)\W*([0-9]+)\W+0*([0-9]+)", wanted):
        number = re.compile(rf"{parts[1] or '[a-z]+'}{parts[2]}-0*{parts[3]}", re.IGNORECASE)
        return [entry for entry in entries if number.fullmatch(entry.number)]
    glued = wanted.replace(" ", "")
    return [entry for entry in entries if entry.number.casefold().replace("-", "") == glued]


@cache
def _built_in_entries(catalogue: Catalogue) -> list[Entry]:
    return [
        _entry(
            card.number,
            card.name,
            card.terms,
            kind=card.kinds,
            colour=card.colours,
            level=() if card.level is None else _alone(str(card.level)),
            keyword=card.keywords,
            set=_alone(card.number.partition("-")[0]),
        )
        for card in catalogue.starters_first
    ]


@cache
def _alone(value: str) -> tuple[str]:
    """One object for the many entries that have it."""
    return (value,)


def _row_entry(row: Row) -> Entry:
    return _entry(
        row.number,
        row.name,
        (*row.forms, *row.attributes, *row.types, row.option_name),
        kind=row.kinds,
        colour=row.colours,
        level=() if row.level is None else (str(row.level),),
        keyword=tuple(keywords_printed(row)),
        set=(row.card_set,),
    )


def _ultimate_entry(face: Face) -> Entry:
    if not isinstance(face, Digimon):
        return _entry(face.number, face.name, (), kind=("option",))
    level = face.level.name.lower()
    return _entry(face.number, face.name, (level, *face.traits), kind=("digimon",), level=(level,))


def _entry(number: str, name: str, more: tuple[str, ...], **facets: tuple[str, ...]) -> Entry:
    words = " ".join((number, name, *more, *facets.get("keyword", ())))
    return Entry(number, name, facets, words.casefold())
