"""The meanings of stacks.lark."""

from tutor.cards.compiler.drafts import Actions, need
from tutor.dcg.terms import Side
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.measuring import HoldsSoMany, PerFaceDown
from tutor.dcg.trees.targets import (
    Bound,
    Cards,
    FromEnd,
    Like,
    Target,
    TopCard,
)

FIXED = {
    "lying_face_down": Like(face_down=True),
    "with_face_down": Like(holding=Like(face_down=True)),
}


def so_many_such(count: Bound, like: Like) -> HoldsSoMany:
    need(count.low != count.high)
    return HoldsSoMany(like, count)


def cheaper_per_face_down(amount: int) -> Actions:
    return (do.ReduceCost(PerFaceDown(amount)),)


def trash_top_cards(count: int, piece: Target) -> Actions:
    return (do.Send(TopCard(piece, count), "trash"),)


def trash_from_deck(side: Side, count: int) -> Actions:
    return (do.Send(FromEnd(Cards(("deck",), side=side), count=count), "trash"),)
