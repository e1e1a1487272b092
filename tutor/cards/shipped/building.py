"""From a card list to shipped cards: compiled, completed by what we wrote, and without its text."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from tutor.cards.compiler.by_hand import icons_of
from tutor.cards.compiler.cards import WrittenLines, compile_card
from tutor.cards.compiler.drafts import rewritten
from tutor.cards.lists.rows import Row
from tutor.cards.shipped import written
from tutor.cards.shipped.earlier_releases.parts import with_parts_as_numbered
from tutor.dcg.definitions import Definition
from tutor.dcg.trees.unknown import UnknownLine


def built(row: Row) -> Definition:
    """With the text of its unknown lines, which `without_text` takes out."""
    facts = _written(row.card_set, "FACTS").get(row.number, {})
    if "requirements" in facts:
        row = replace(row, damage=tuple(one for one in row.damage if one != "digivolution-missing"))
    card = with_parts_as_numbered(compile_card(row, written_lines(row)))
    return replace(card, **facts)


def written_lines(row: Row) -> WrittenLines:
    return {
        (section, place): parts if isinstance(parts, tuple) else (parts,)
        for (number, section, place), parts in _written(row.card_set, "LINES").items()
        if number == row.number
    }


def without_text(card: Definition) -> Definition:
    """An unknown line keeps its icons, by which a player finds it on the card."""

    def shortened(node: Any) -> Any:
        if isinstance(node, UnknownLine) and node.text:
            return replace(node, text=f"{icons_of(node.text)} …".strip())
        return node

    if card.automated:
        return card
    lower = card.option_side
    return replace(
        card,
        abilities=rewritten(card.abilities, shortened),
        inherited=rewritten(card.inherited, shortened),
        link=rewritten(card.link, shortened),
        option_side=lower and without_text(lower),
        unknown=rewritten(card.unknown, shortened),
    )


@cache
def _written(card_set: str, name: str) -> Mapping[Any, Any]:
    module = f"{written.__name__}.{card_set.lower()}"
    return getattr(import_module(module), name, {}) if find_spec(module) else {}
