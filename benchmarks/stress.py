"""Seeded random games of both kinds, with the invariants: `python -m benchmarks.stress GAMES`.

Decks come from the six starter decks, the teaching pool and every automated card, imported ones
too. A second argument is the first seed. With `--first-decks`, every game is ST1 against
ST2, and thorough.
"""

import random
import sys
import traceback
from collections import Counter
from functools import lru_cache

from tests.catalogues import TEACHING_POOL
from tests.dcg import invariants
from tests.ultimate import helpers as ultimate
from tests.ultimate.invariants import check_table as check_ultimate_table
from tutor.cards.installed import installed_catalogue
from tutor.cards.shipped import STARTER_DECKS

KINDS = (*["starter decks", "ultimate"] * 3, *["built-in cards", "automated cards"] * 2)
BUILT_IN_CARDS = tuple(TEACHING_POOL.values())
THOROUGH_EVERY = 251
"""These games also check every listed move, both views, undo, forks and saves."""


@lru_cache(maxsize=16)
def deck_of(cards, seed):
    return invariants.random_deck(cards, random.Random(seed))


def play(seed, automated):
    kind, rng = KINDS[seed % len(KINDS)], random.Random(seed)
    if kind == "ultimate":
        table = ultimate.new_table(seed)
        for count, _ in enumerate(ultimate.random_play(table, seed)):
            assert count < invariants.MOST_DECISIONS
            check_ultimate_table(table.match.state)
        return kind
    if kind == "starter decks":
        decks = [deck.cards for deck in rng.choices(list(STARTER_DECKS.values()), k=2)]
    else:
        # Building a deck takes as long as a game, so each meets several others.
        cards = BUILT_IN_CARDS if kind == "built-in cards" else automated
        decks = [deck_of(cards, seed // 50 * 4 + rng.randrange(4)) for _ in range(2)]
    thorough = seed % THOROUGH_EVERY == 0
    check = invariants.check_all if thorough else lambda match: invariants.check_table(match.state)
    invariants.play_random(tuple(decks), seed, check=check, thorough=thorough)
    return kind


def play_first_decks(seed, automated):
    decks = STARTER_DECKS["ST1"].cards, STARTER_DECKS["ST2"].cards
    invariants.play_random(decks, seed, check=invariants.check_all, thorough=True)
    return "ST1 against ST2"


def main(play, games, first_seed=0):
    automated = tuple(
        card
        for card in map(installed_catalogue().card, sorted(installed_catalogue().numbers()))
        if card.automated
    )
    played, faults = Counter(), Counter()
    for seed in range(first_seed, first_seed + games):
        try:
            played[play(seed, automated)] += 1
        except Exception as error:
            where = "".join(traceback.format_tb(error.__traceback__)[-2:])
            faults[where] += 1
            if faults[where] == 1:
                print(f"seed {seed}: {error!r}\n{where}", flush=True)
    print(f"{len(automated)} automated cards; {dict(played)}; {faults.total()} faults")
    return bool(faults)


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:] if word != "--first-decks"]
    sys.exit(main(play_first_decks if "--first-decks" in sys.argv else play, *numbers))
