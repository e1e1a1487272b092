"""Values and words that the lists lost or kept from previews and first printings.

They come from rulings and from public comparisons of those lists with Bandai's, and not from the
cards themselves.
"""

from dataclasses import replace
from typing import Any

from tutor.cards.lists.rows import Row

_ONCE = "[When Attacking]", "[When Attacking] [Once Per Turn]"
_ON_MOVING = "[On Play]", "[When Moving]"
_FROM_LINKS = "digivolution cards to 1 of your Digimon", "link cards"
_VACCINE = ("Data",), ("Vaccine",)
_ANY_TAMER = "under one of your Tamers", "under your Tamers"

_VALUES: dict[str, tuple[str, object, object]] = {
    "BT26-060": ("types", ("Shaman", "Iliad", "TS"), ("Shaman", "Iliad", "Titan", "TS")),
    "BT26-091": ("play_cost", 4, 3),
    "BT26-096": ("play_cost", 3, 4),
    "EX11-010": ("attributes", *_VACCINE),
    "EX12-034": ("attributes", *_VACCINE),
    "EX12-057": ("attributes", *_VACCINE),
    "ST24-08": ("dp", 1000, 2000),
}
"""The field, what is wrong in it, and what is right."""

_WORDS: tuple[tuple[str, str, str, str], ...] = (
    ("BT10-087", "effect", *_ANY_TAMER),
    ("BT10-088", "effect", *_ANY_TAMER),
    ("BT12-027", "effect", "another blue", "1 of your other blue"),
    ("BT24-056", "effect", " with the [Appmon] trait from your trash without paying the cost.", ""),
    ("BT26-009", "inherited_effect", *_ONCE),
    ("EX6-011", "effect", "and Digimon", "and this Digimon"),
    ("EX6-051", "effect", "hand, trash 1", "hand, they trash 1"),
    ("EX7-010", "effect", *_ONCE),
    ("EX8-059", "inherited_effect", *_ONCE),
    ("EX11-029", "effect", *_ON_MOVING),
    ("EX11-033", "effect", *_ON_MOVING),
    ("EX11-033", "effect", *_FROM_LINKS),
    ("EX11-042", "effect", *_FROM_LINKS),
    ("EX12-016", "effect", "<Security A. +1>\n", ""),
    ("P-244", "effect", "[All Turns]", "[Your Turn]"),
    ("ST12-13", "effect", "names and [Royal", "names or [Royal"),
    ("ST18-05", "effect", "with [Bird]", "with [Avian] or [Bird]"),
    ("ST23-13", "effect", "[All Turns]", "[Your Turn]"),
    # Nobody can be made to take a certain kind of card from their hand (Q2340).
    ("BT6-112", "effect", "Then, use", "Then, you may use"),
    ("BT13-093", "effect", "] Place 1", "] You may place 1"),
    ("BT14-102", "inherited_effect", "] Place 1", "] You may place 1"),
)


def corrected(row: Row) -> Row:
    """A row that has it right already is left alone."""
    changes: dict[str, Any] = {}
    if row.number in _VALUES:
        field, wrong_value, right_value = _VALUES[row.number]
        if getattr(row, field) == wrong_value:
            changes[field] = right_value
    for number, field, wrong, right in _WORDS:
        if number == row.number:
            text = changes.get(field, getattr(row, field))
            if wrong not in right or right not in text:
                changes[field] = text.replace(wrong, right, 1)
    return replace(row, **changes)
