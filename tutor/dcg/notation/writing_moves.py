"""A move as text that reads back as that very move."""

from typing import cast

from tutor.core.decisions import Bare, Choose, Decision, Move
from tutor.dcg.effects import activation
from tutor.dcg.effects.context import EffectAtHand
from tutor.dcg.moves import (
    Activate,
    ChangeDp,
    ChangeMemory,
    Counter,
    Declare,
    Digivolve,
    Extend,
    First,
    Forbid,
    GainKeyword,
    MakeToken,
    Play,
    Put,
    Restrict,
    Take,
    TuckUnder,
    things_of,
)
from tutor.dcg.notation.scopes import is_unseen, number_of, scope
from tutor.dcg.notation.spelling import UNSEEN
from tutor.dcg.rules import by_hand, digivolution, zones
from tutor.dcg.state import Card, Piece, State
from tutor.dcg.terms import PLAYER

_PATTERNS = {
    "digivolve": "digivolve {} into {}",
    "dna": "dna {} + {} into {}",
    "burst": "burst {} into {} with {}",
    "fuse": "fuse {} into {} with {}",
    "use": "use {}",
    "link": "link {} to {}",
    "attack": "attack {} -> {}",
    "block": "block {}",
    "delete": "delete {}",
    "turn": "turn {}",
    "spare": "spare {}",
    "stack": "stack {} on {}",
    "tuck": "tuck {} under {}",
    "plug": "plug {} into {}",
    "peel": "peel {}",
}


def write(move: Move, state: State, decision: Decision) -> str:
    verb = move.verb
    names = [_name(verb, i, one, state, decision) for i, one in enumerate(things_of(move))]
    match move:
        case Play(materials=materials):
            return f"play {names[0]}" + (f" with {', '.join(names[1:])}" if materials else "")
        case Digivolve(piece, card, cost):
            base, into = cast(Piece, state.find(piece)), cast(Card, state.find(card))
            is_one_of_several = cost is not None and len(digivolution.costs(state, base, into)) > 1
            return _PATTERNS[verb].format(*names) + (f" for {cost}" if is_one_of_several else "")
        case Choose():
            return f"choose {', '.join(names) or 'nothing'}"
        case Activate(holder, index) | Counter(holder, index):
            timing = activation.timing_of(move)
            effects = activation.effects_by_holder(state, decision.player, timing).get(holder, ())
            return f"{verb} {names[0]}" + (f" effect {index + 1}" if len(effects) > 1 else "")
        case Bare("yes" | "no"):
            return f"{verb} {cast(Card, decision.facts['card']).number}"
        case First(index):
            waiting = cast(tuple[EffectAtHand, ...], decision.facts["effects"])
            number = waiting[index].card.number
            same = [i for i, effect in enumerate(waiting) if effect.card.number == number]
            return f"first {number}" + (f"#{same.index(index) + 1}" if len(same) > 1 else "")
        case Put(place=place):
            return f"put {names[0]} in {place}"
        case ChangeDp(change=change):
            return f"dp {names[0]} {change:+}"
        case GainKeyword(_, word) | Forbid(_, word):
            return f"{verb} {names[0]} {word}"
        case Restrict(what, side):
            return f"restrict {side} {what}"
        case TuckUnder(spot=spot) if spot != "bottom":
            return f"{_PATTERNS[verb].format(*names)} as {spot}"
        case Extend(until=until):
            return f"extend {names[0]} until {until}"
        case MakeToken(token, for_opponent):
            return f"token {token.number}" + (" for opponent" if for_opponent else "")
        case Take(place, picker):
            return f"take to {place} by {picker}"
        case ChangeMemory(change):
            return f"memory {change:+}"
        case Declare(declared):
            return f"declare {declared}"
    return _PATTERNS[verb].format(*names) if verb in _PATTERNS else verb


def _name(verb: str, position: int, thing_id: int, state: State, decision: Decision) -> str:
    thing = state.find(thing_id)
    if thing is None:
        return "player" if thing_id == PLAYER else by_hand.TOP_CARDS.get(thing_id, "nothing")
    if isinstance(thing, Piece) and thing.label:
        return thing.label
    things = scope(verb, position, state, decision)
    unseen = [one for one in things if is_unseen(one, state, decision.player)]
    if thing in unseen:
        return f"{UNSEEN}#{unseen.index(thing) + 1}"
    number = number_of(thing)
    same = [one for one in things if number_of(one) == number and one not in unseen]
    spots = {zones.where(state, one) if isinstance(one, Card) else one for one in same}
    return f"{number}#{same.index(thing) + 1}" if len(spots) > 1 and thing in same else number
