"""The moves of the Digimon Card Game, legal or not. Cards and pieces are named by their ids."""

from typing import Literal, NamedTuple

from tutor.core.decisions import Bare, Choose, Move
from tutor.dcg.definitions import Definition
from tutor.dcg.terms import Destination

KEEP, MULLIGAN = Bare("keep"), Bare("mulligan")
HATCH, MOVE, SKIP = Bare("hatch"), Bare("move"), Bare("skip")
PASS = Bare("pass")
YES, NO = Bare("yes"), Bare("no")


class Play(NamedTuple):
    card: int
    materials: tuple[int, ...] = ()
    verb: Literal["play"] = "play"


class Digivolve(NamedTuple):
    piece: int
    card: int
    cost: int | None = None
    """It picks one of the card's requirements. Without it, the cheapest counts."""
    verb: Literal["digivolve"] = "digivolve"


class Dna(NamedTuple):
    piece: int
    partner: int
    card: int
    verb: Literal["dna"] = "dna"


class Burst(NamedTuple):
    piece: int
    card: int
    tamer: int
    verb: Literal["burst"] = "burst"


class Fuse(NamedTuple):
    piece: int
    card: int
    link: int
    verb: Literal["fuse"] = "fuse"


class Use(NamedTuple):
    card: int
    verb: Literal["use"] = "use"


class Link(NamedTuple):
    thing: int
    host: int
    verb: Literal["link"] = "link"


class Attack(NamedTuple):
    attacker: int
    target: int
    """A piece, or `PLAYER`."""
    verb: Literal["attack"] = "attack"


class Block(NamedTuple):
    blocker: int
    verb: Literal["block"] = "block"


class Activate(NamedTuple):
    holder: int
    effect: int
    """Which of the holder's [Main] effects, from 0."""
    verb: Literal["activate"] = "activate"


class Counter(NamedTuple):
    holder: int
    effect: int
    """Which of the holder's [Counter] effects, from 0."""
    verb: Literal["counter"] = "counter"


class First(NamedTuple):
    effect: int
    """Which of the waiting effects, from 0."""
    verb: Literal["first"] = "first"


class Declare(NamedTuple):
    number: int
    verb: Literal["declare"] = "declare"


# The rest carry out a card's text by hand.

PutPlace = Destination | Literal["battle"]
TuckSpot = Literal["bottom", "top", "face-down"]
"""Among the digivolution cards. A face-down card goes to the bottom."""
Picker = Literal["opponent", "chance", "you"]
Ending = Literal["next-turn", "turn-after", "leaving"]


class Put(NamedTuple):
    thing: int
    place: PutPlace
    verb: Literal["put"] = "put"


class Delete(NamedTuple):
    piece: int
    verb: Literal["delete"] = "delete"


class Turn(NamedTuple):
    piece: int
    verb: Literal["turn"] = "turn"


class Spare(NamedTuple):
    piece: int
    verb: Literal["spare"] = "spare"


class ChangeMemory(NamedTuple):
    change: int
    verb: Literal["memory"] = "memory"


class ChangeDp(NamedTuple):
    piece: int
    change: int
    verb: Literal["dp"] = "dp"


class GainKeyword(NamedTuple):
    piece: int
    keyword: str
    """A key of `KEYWORDS_BY_HAND`."""
    verb: Literal["gain"] = "gain"


class Forbid(NamedTuple):
    piece: int
    what: str
    """A key of `BANS_BY_HAND`."""
    verb: Literal["ban"] = "ban"


class Restrict(NamedTuple):
    what: str
    """A key of `RESTRICTIONS_BY_HAND`."""
    side: Literal["you", "opponent"]
    verb: Literal["restrict"] = "restrict"


class StackOn(NamedTuple):
    card: int
    host: int | None = None
    """None until a board's player has picked it."""
    verb: Literal["stack"] = "stack"


class TuckUnder(NamedTuple):
    thing: int
    host: int | None = None
    spot: TuckSpot = "bottom"
    verb: Literal["tuck"] = "tuck"


class Plug(NamedTuple):
    """Links at no cost."""

    thing: int
    host: int | None = None
    verb: Literal["plug"] = "plug"


class Peel(NamedTuple):
    """Trashes its top card."""

    piece: int
    verb: Literal["peel"] = "peel"


class Extend(NamedTuple):
    """Makes its latest change by hand outlast this turn."""

    piece: int
    """With `PLAYER`, the latest restriction."""
    until: Ending
    verb: Literal["extend"] = "extend"


class MakeToken(NamedTuple):
    token: Definition
    for_opponent: bool = False
    verb: Literal["token"] = "token"


class Take(NamedTuple):
    """One card from the opponent's hand."""

    place: PutPlace
    picker: Picker
    verb: Literal["take"] = "take"


def things_of(move: Move) -> tuple[int, ...]:
    """The ids in it, in the order in which it is written."""
    match move:
        case Choose(things):
            return things
        case Play(card, materials):
            return card, *materials
        case Digivolve(one, two) | Attack(one, two) | Link(one, two):
            return one, two
        case Dna(one, two, three) | Burst(one, two, three) | Fuse(one, two, three):
            return one, two, three
        case StackOn(thing, host) | TuckUnder(thing, host) | Plug(thing, host):
            return (thing,) if host is None else (thing, host)
        case Use(one) | Block(one) | Activate(one) | Counter(one) | Peel(one) | Extend(one):
            return (one,)
        case Put(one) | Delete(one) | Turn(one) | Spare(one) | ChangeDp(one) | GainKeyword(one):
            return (one,)
        case Forbid(one):
            return (one,)
    return ()
