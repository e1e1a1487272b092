"""A checkpoint gives back all that the state held, and shares nothing that changes."""

import random
from dataclasses import fields

import pytest

from tests.catalogues import TEACHING_POOL
from tests.dcg.invariants import play_random, random_deck
from tutor.dcg.state import Areas, Piece, State

FIELDS = [field.name for field in fields(State)]
KEPT = FIELDS[FIELDS.index("cards") : FIELDS.index("witness")]


def values(state):
    pieces = [
        [getattr(piece, name) for name in Piece.__slots__ if name != "earshot"]
        for piece in state.pieces()
    ]
    piles = [[getattr(side, f.name) for f in fields(Areas)[:-2]] for side in state.areas]
    rest = [getattr(state, name) for name in KEPT if name != "earshot"]
    return pieces, piles, rest, state.earshot.keys


@pytest.mark.parametrize("seed", range(4))
def test_a_checkpoint_restores_the_state(seed):
    def check(match):
        if match.decision.checkpoint:
            state, restore = match.state, match.checkpoints[-1].restore
            one, other = restore(), restore()
            assert values(one) == values(state)
            assert all(piece.earshot is one.earshot for piece in one.pieces())
            changing = [name for name in KEPT if isinstance(getattr(one, name), list | set | dict)]
            assert [n for n in changing if getattr(one, n) is getattr(other, n)] == ["cards"]

    rng = random.Random(seed)
    play_random(tuple(random_deck(TEACHING_POOL.values(), rng) for _ in "ab"), seed, check=check)
