"""Cards that have changed since the release that wrote saves of version 2, as they were then."""

import re
from functools import cache
from pathlib import Path

from tutor.cards.compiler import tree_json
from tutor.dcg.definitions import Definition

_NUMBER = re.compile(r'"number":"([^"]+)"')


@cache
def before_its_correction(card: Definition) -> Definition:
    """Today's card stands in where the engine no longer has the nodes of the old one."""
    try:
        return tree_json.from_json(_lines()[card.number])
    except (ValueError, LookupError, TypeError):
        return card


@cache
def _lines() -> dict[str, str]:
    lines = Path(__file__).with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    return {found[1]: line for line in lines if (found := _NUMBER.search(line))}
