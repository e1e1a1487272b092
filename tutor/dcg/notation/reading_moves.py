"""From the words of a move to the cards and pieces that they mean here."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import cast

from tutor.core.decisions import DECLINE, Bare, Choose, Decision, Move
from tutor.core.errors import InputError
from tutor.core.steps import Refusal, refusal
from tutor.dcg.effects import activation
from tutor.dcg.effects.context import EffectAtHand
from tutor.dcg.moves import (
    NO,
    YES,
    Activate,
    Attack,
    Block,
    Burst,
    ChangeDp,
    ChangeMemory,
    Counter,
    Declare,
    Delete,
    Digivolve,
    Dna,
    Ending,
    Extend,
    First,
    Forbid,
    Fuse,
    GainKeyword,
    Link,
    MakeToken,
    Peel,
    Picker,
    Play,
    Plug,
    Put,
    Restrict,
    Spare,
    StackOn,
    Take,
    TuckSpot,
    TuckUnder,
    Turn,
    Use,
    things_of,
)
from tutor.dcg.notation.scopes import is_named, is_unseen, scope
from tutor.dcg.notation.spelling import UNSEEN, Name, Words
from tutor.dcg.notation.writing_moves import write
from tutor.dcg.rules import by_hand, digivolution, zones
from tutor.dcg.rules.by_hand_grants import KEYWORDS_BY_HAND, RESTRICTIONS_BY_HAND
from tutor.dcg.rules.choosing import SECURITY_PLACE
from tutor.dcg.rules.numbering import place_of
from tutor.dcg.rules.refusals import MAIN_VERBS, out_of_place
from tutor.dcg.state import Card, Piece, State, Thing
from tutor.dcg.terms import PLAYER

_NOTHING = -1
"""The id of what isn't there. The engine then says what the move would have needed."""
_MOST_READINGS = 500
_WORDS = {"player": PLAYER, **{word: code for code, word in by_hand.TOP_CARDS.items()}}
_OF_IDS_ALONE: dict[str, Callable[..., Move]] = {
    "dna": Dna,
    "burst": Burst,
    "fuse": Fuse,
    "use": Use,
    "link": Link,
    "attack": Attack,
    "block": Block,
    "delete": Delete,
    "turn": Turn,
    "spare": Spare,
    "stack": StackOn,
    "plug": Plug,
    "peel": Peel,
}

_VERBS = {
    "redraw": ("keep", "mulligan"),
    "breeding": ("hatch", "move", "skip"),
    "main": (*MAIN_VERBS, *by_hand.VERBS),
    "by-hand": ("decline", *by_hand.VERBS),
    "block": ("block", "decline"),
    "counter": ("counter", "decline"),
    "offer": ("yes", "no", "decline"),
    "order": ("first",),
    "choose": ("choose",),
    "declare": ("declare",),
}


def answers(words: Words, state: State, decision: Decision) -> bool:
    if _place_of_named_card(words, state, decision):
        return True
    if words.verb not in _VERBS[decision.kind]:
        # A counter that comes too late is refused here, before the attack plays on.
        return decision.kind == "block" and words.verb == "counter" and bool(state.reactions)
    if words.verb == "decline" or (words.verb in ("yes", "no") and not words.names):
        return not decision.forced
    if decision.kind == "offer":
        return _names_the_offer(words, state, decision)
    return decision.kind != "order" or bool(waiting_effects(words, state, decision))


def _place_of_named_card(words: Words, state: State, decision: Decision) -> Declare | None:
    """Whoever writes a scenario knows the security cards, and may name one for its place."""
    if words.verb != "choose" or decision.facts.get("purpose") != SECURITY_PLACE:
        return None
    named = [name.word for name in words.names]
    stack = state.areas[1 - decision.player].security
    return next((Declare(n) for n, card in enumerate(stack, 1) if [card.number] == named), None)


def read(words: Words, state: State, decision: Decision) -> Move | Refusal:
    if place := _place_of_named_card(words, state, decision):
        return place
    if words.verb not in _VERBS[decision.kind]:
        return decision.unanswered or out_of_place(state, Bare(words.verb))
    readings = list(islice(_readings(words, state, decision), _MOST_READINGS))
    if not readings:
        return out_of_place(state, Bare(words.verb))
    problems = [decision.check(move) for move in readings]
    legal = [move for move, problem in zip(readings, problems, strict=True) if not problem]
    if not legal:
        return _unknown_label(words, state) or cast(Refusal, problems[0])
    if words.verb != "first" and len({_gist(move, state) for move in legal}) > 1:
        ways = dict.fromkeys(write(move, state, decision) for move in legal[:4])
        raise InputError("ambiguous-move", ways=" / ".join(ways))
    return legal[0]


def waiting_effects(words: Words, state: State, decision: Decision) -> list[Move]:
    """The `first` moves for the effects that the name means."""
    effects = cast(tuple[EffectAtHand, ...], decision.facts["effects"])
    name = words.names[0]
    found = [i for i, effect in enumerate(effects) if effect.card.number == name.word]
    found = found or [i for i, effect in enumerate(effects) if _is_on(effect, name, state)]
    found = [index for index in found if _is_that_effect(effects[index], words)]
    chosen = found[name.nth - 1 : name.nth] if name.nth else found
    return [First(index) for index in chosen]


def _names_the_offer(words: Words, state: State, decision: Decision) -> bool:
    effect = cast(EffectAtHand | None, decision.facts["effect"])
    number = cast(Card, decision.facts["card"]).number
    return _is_that_effect(effect, words) and all(
        name.word == number or (effect is not None and _is_on(effect, name, state))
        for name in words.names
    )


def _is_that_effect(effect: EffectAtHand | None, words: Words) -> bool:
    return words.number is None or (effect is not None and place_of(effect) == words.number)


def _is_on(effect: EffectAtHand, name: Name, state: State) -> bool:
    """People also name the Digimon that has the effect."""
    if effect.host is None:
        return False
    host = state.find(effect.host.id)
    return effect.host.number == name.word or (host is not None and is_named(host, name))


def _readings(words: Words, state: State, decision: Decision) -> Iterator[Move]:
    verb, names = words.verb, words.names
    match verb:
        case "decline":
            yield NO if decision.kind == "offer" else DECLINE
        case "yes" | "no":
            if _names_the_offer(words, state, decision):
                yield YES if verb == "yes" else NO
        case "first":
            yield from waiting_effects(words, state, decision)
        case "activate" | "counter":
            yield from _activations(words, state, decision)
        case "token":
            if words.token:
                yield MakeToken(words.token, words.option == "opponent")
        case _:
            options = [_meanings(verb, i, name, state, decision) for i, name in enumerate(names)]
            for ids in _combinations(options, state):
                yield _move(words, ids, state)


def _move(words: Words, ids: tuple[int, ...], state: State) -> Move:
    verb = words.verb
    match verb, ids, words.number:
        case "choose", _, _:
            return Choose(ids)
        case "play", _, _:
            return Play(ids[0], materials=ids[1:])
        case "digivolve", (piece, card), cost:
            return Digivolve(piece, card, _cheapest(piece, card, state) if cost is None else cost)
        case "declare", _, int(declared):
            return Declare(declared)
        case "memory", _, int(change):
            return ChangeMemory(change)
        case "dp", (piece,), int(change):
            return ChangeDp(piece, change)
        case "put", (thing,), int(index):
            return Put(thing, by_hand.PLACES[index])
        case "gain", (piece,), int(index):
            return GainKeyword(piece, list(KEYWORDS_BY_HAND)[index])
        case "ban", (piece,), _:
            return Forbid(piece, words.option)
        case "restrict", _, int(index):
            what = list(RESTRICTIONS_BY_HAND)[index]
            return Restrict(what, "you" if words.option == "you" else "opponent")
        case "tuck", (thing, host), _:
            return TuckUnder(thing, host, cast(TuckSpot, words.option or "bottom"))
        case "extend", (piece,), _:
            return Extend(piece, cast(Ending, words.option))
        case "take", _, int(index):
            return Take(by_hand.PLACES[index], cast(Picker, words.option))
    return _OF_IDS_ALONE[verb](*ids) if ids else Bare(verb)


def _cheapest(piece_id: int, card_id: int, state: State) -> int | None:
    match state.find(piece_id), state.find(card_id):
        case Piece() as piece, Card() as card:
            return next(iter(digivolution.costs(state, piece, card)), None)
    return None


def _activations(words: Words, state: State, decision: Decision) -> Iterator[Move]:
    timing: activation.Timing = "main" if words.verb == "activate" else "counter"
    effects = activation.effects_by_holder(state, decision.player, timing)
    name, activating = words.names[0], activation.MOVES[timing]
    holders = _meanings(words.verb, 0, name, state, decision)
    if words.number is not None:
        yield from (activating(holder, words.number - 1) for holder in holders)
        return
    named = [(holder, i) for holder in holders for i in range(len(effects.get(holder, ())))]
    printed_by_it = [
        (holder, index)
        for holder, contexts in effects.items()
        for index, context in enumerate(contexts)
        if context.card.number == name.word
    ]
    for holder, index in [one for one in named if one in printed_by_it] or named or printed_by_it:
        yield activating(holder, index)
    if not (named or printed_by_it):
        yield activating(holders[0], 0)


def _meanings(verb: str, position: int, name: Name, state: State, decision: Decision) -> list[int]:
    if name.word in _WORDS:
        return [_WORDS[name.word]]
    within = scope(verb, position, state, decision)
    unseen = [one for one in within if is_unseen(one, state, decision.player)]
    # A scenario's author knows a face-down card, and may name it by its number.
    named = sorted((one for one in within if is_named(one, name)), key=unseen.__contains__)
    things = unseen if name.word == UNSEEN else named
    if name.nth:
        things = things[name.nth - 1 : name.nth]
    elif name.face_down:
        things.sort(key=lambda thing: isinstance(thing, Card) and zones.is_public(state, thing))
    # A piece that is out of the question is still worth naming, for the real reason.
    things = things or [piece for piece in state.pieces() if is_named(piece, name) and not name.nth]
    return [thing.id for thing in things] or [_NOTHING]


def _combinations(options: list[list[int]], state: State) -> Iterator[tuple[int, ...]]:
    """A name given twice means two things. Of twins, only the first is tried."""

    def extend(chosen: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if len(chosen) == len(options):
            yield chosen
            return
        meanings = options[len(chosen)]
        tried = set()
        for thing_id in [one for one in meanings if one not in chosen] or meanings[:1]:
            thing = state.find(thing_id)
            twin = zones.where(state, thing) if isinstance(thing, Card) else thing_id
            if twin not in tried:
                tried.add(twin)
                yield from extend((*chosen, thing_id))

    return extend(())


def _gist(move: Move, state: State) -> object:
    """Equal for moves that differ only in which of several like things they take."""
    if isinstance(move, Activate | Counter):
        holder = state.find(move.holder)
        assert holder
        effects = activation.effects_by_holder(state, holder.owner, activation.timing_of(move))
        meant = effects[move.holder][move.effect]
        return _look(holder, state), meant.card.number, meant.effect.id
    looks = [repr(_look(state.find(thing_id), state)) for thing_id in things_of(move)]
    # Among copies of a card, a number means any of them, wherever they are.
    return tuple(looks[1:] if isinstance(move, Link) else sorted(looks))


def _look(thing: Thing | None, state: State) -> object:
    if not isinstance(thing, Piece):
        return thing and thing.number
    effects = [one.source.card.number for one in state.lasting if one.on == thing.id]
    links = [card.number for card in thing.links]
    is_new = thing.arrived == state.turn
    return repr((thing.owner, thing.area, thing, thing.suspended, is_new, links, effects))


def _unknown_label(words: Words, state: State) -> Refusal | None:
    for name in words.names:
        is_label = name.word == name.word.lower() and name.word not in (*_WORDS, UNSEEN)
        if is_label and not any(is_named(piece, name) for piece in state.pieces()):
            return refusal("CR 1-3-2", "no-such-label", label=name.word[:40])
    return None
