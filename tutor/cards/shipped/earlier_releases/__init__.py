"""How earlier releases played the cards, which what they saved depends on.

`by_hand.json` has the cards that the first left to the players, as it read them from the Aegis list
and, where that differs, from a sound one such as TakaOtaku's. For each section, that is the
keywords that worked and the timings at which it stopped to ask. Null is an automated card.

`costs.json` has, likewise, the digivolution costs that it knew, for cards with more ways today.

`parts.json` has each thing that a card's effects give, and for each effect whether it has a limit
per turn, in the order in which a released position's `part` counts them.

Those never change. `corrected.jsonl` grows: `make corrected-cards` writes it.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any


@cache
def recorded(name: str) -> dict[str, Any]:
    cards: dict[str, Any] = json.loads(Path(__file__).with_name(f"{name}.json").read_bytes())
    return cards
