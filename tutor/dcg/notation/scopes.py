"""Which cards and pieces each name in a move could mean. Reading and writing share this."""

from tutor.core.decisions import Decision
from tutor.dcg.effects import activation
from tutor.dcg.notation.spelling import Name
from tutor.dcg.rules import by_hand
from tutor.dcg.state import Piece, State, Thing

_SLOTS = {
    "play": ("hand", "materials"),
    "digivolve": ("own", "hand"),
    "dna": ("own", "own", "hand"),
    "burst": ("own", "hand", "own"),
    "fuse": ("own", "hand", "links"),
    "use": ("hand",),
    "link": ("linkable", "own"),
    "attack": ("own", "theirs"),
    "block": ("own",),
    "activate": ("main",),
    "counter": ("counter",),
    "choose": ("candidates",),
    "put": ("reachable",),
    **dict.fromkeys(("stack", "tuck", "plug"), ("reachable", "pieces")),
    **dict.fromkeys(
        ("delete", "turn", "dp", "gain", "ban", "spare", "peel", "extend"), ("pieces",)
    ),
}
"""The last slot of a verb takes all further names."""


def scope(verb: str, position: int, state: State, decision: Decision) -> list[Thing]:
    slots = _SLOTS[verb]
    own, theirs = state.areas[decision.player], state.areas[1 - decision.player]
    match slot := slots[min(position, len(slots) - 1)]:
        case "hand":
            return [*own.hand]
        case "own":
            return [*own.battle, *own.breeding]
        case "theirs":
            return [*theirs.battle, *theirs.breeding]
        case "materials":
            stacked = [card for piece in own.battle for card in piece.cards[1:]]
            return [*own.hand, *own.battle, *own.trash, *stacked]
        case "linkable":
            return [*own.hand, *own.battle]
        case "pieces":
            return [*state.pieces()]
        case "reachable":
            return by_hand.reachable(state, decision.player)
        case "links":
            return [card for piece in own.battle for card in piece.links]
        case "main" | "counter":
            timing: activation.Timing = "main" if slot == "main" else "counter"
            ids = tuple(activation.effects_by_holder(state, decision.player, timing))
        case _:
            ids = decision.pick.candidates if decision.pick else ()
    return [thing for thing_id in ids if (thing := state.find(thing_id))]


def number_of(thing: Thing) -> str:
    return thing.top.number if isinstance(thing, Piece) else thing.number


def is_unseen(thing: Thing, state: State, player: int) -> bool:
    """A face-down card under one of the opponent's pieces (4-7-10)."""
    return thing.owner != player and any(thing in piece.face_down for piece in state.pieces())


def is_named(thing: Thing, name: Name) -> bool:
    label = thing.label if isinstance(thing, Piece) else None
    return name.word == number_of(thing) or (label is not None and name.word == label.lower())
