"""Words that the lists lost or kept from previews. Each names what shows it to be wrong."""

from dataclasses import replace
from typing import Any

from tutor.cards.lists.rows import Row

_FROM_LINKS = "digivolution cards to 1 of your Digimon", "link cards"
_ANY_TAMER = "under one of your Tamers", "under your Tamers"

_WORDS: tuple[tuple[str, str, str, str], ...] = (
    ("BT10-087", "effect", *_ANY_TAMER),  # Q2011
    ("BT10-088", "effect", *_ANY_TAMER),  # Q2016
    ("BT12-027", "effect", "another blue", "1 of your other blue"),  # Q2166
    ("EX6-011", "effect", "and Digimon", "and this Digimon"),  # Q3707
    ("EX6-051", "effect", "hand, trash 1", "hand, they trash 1"),  # As on EX6-046 and EX6-049.
    ("EX11-033", "effect", "[On Play]", "[When Moving]"),  # Q5850
    ("EX11-033", "effect", *_FROM_LINKS),  # Q5850
    ("EX11-042", "effect", *_FROM_LINKS),  # As on EX11-033.
    ("EX12-016", "effect", "<Security A. +1>\n", ""),  # TakaOtaku's list has none.
    ("ST12-13", "effect", "names and [Royal", "names or [Royal"),  # As on ST12-12.
    ("ST18-05", "effect", "with [Bird]", "with [Avian] or [Bird]"),  # As on ST18-09 and ST18-10.
)
"""The card, its field, what is wrong in it, and what is right."""

_REQUIREMENTS = {"EX12-032": ("Lv.5", "Lv.4")}  # As on EX12-028, EX12-044 and EX12-055.


def corrected(row: Row) -> Row:
    """A row that has it right already is left alone."""
    for number, field, wrong, right in _WORDS:
        if number == row.number and (wrong not in right or right not in row.texts[field]):
            change: dict[str, Any] = {field: row.texts[field].replace(wrong, right, 1)}
            row = replace(row, **change)
    if row.number in _REQUIREMENTS:
        wrong, right = _REQUIREMENTS[row.number]
        row = replace(
            row, requirements=tuple(one.replace(wrong, right) for one in row.requirements)
        )
    return row
