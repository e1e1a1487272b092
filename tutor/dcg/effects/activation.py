"""Activation-type effects, which a player declares: [Main] and [Counter] (CR 15-8-4)."""

from collections.abc import Sequence
from typing import Literal

from tutor.core.decisions import Move, Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.effects import doubts, queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.running import activate, is_possible
from tutor.dcg.effects.triggers import in_its_turn, is_used_up, listeners, may_be_heard
from tutor.dcg.events.effects import Declared
from tutor.dcg.moves import Activate, Counter
from tutor.dcg.rules.keywords.processing import spelled_out
from tutor.dcg.state import Piece, State, Thing, face_of
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import Effect, Place, When
from tutor.dcg.trees.targets import THIS_CARD

Timing = Literal["main", "counter"]
MOVES: dict[Timing, type[Activate | Counter]] = {"main": Activate, "counter": Counter}


def effects_by_holder(state: State, player: int, timing: Timing) -> dict[int, list[Context]]:
    """By the id of the piece or loose card that has them."""
    found: dict[int, list[Context]] = {}
    for context in listeners(state, timing, player=player):
        if context.player == player:
            found.setdefault((context.piece or context.card).id, []).append(context)
    return found


def moves(state: State, player: int, timing: Timing) -> list[Move]:
    if not may_be_heard(state, timing, ()):
        return []
    distinct: dict[object, Move] = {}
    for holder, contexts in effects_by_holder(state, player, timing).items():
        for index, context in enumerate(contexts):
            if not problem(context):
                twin = context.piece or context.card.number, index
                distinct.setdefault(twin, MOVES[timing](holder, index))
    return list(distinct.values())


def timing_of(move: Activate | Counter) -> Timing:
    return "main" if isinstance(move, Activate) else "counter"


def find(state: State, player: int, move: Activate | Counter) -> Context | Refusal:
    holder, index, timing = move.holder, move.effect, timing_of(move)
    contexts = effects_by_holder(state, player, timing).get(holder, [])
    if 0 <= index < len(contexts):
        return problem(contexts[index]) or contexts[index]
    piece = state.find(holder)
    if isinstance(piece, Piece) and piece.area == "breeding" and timing in piece.abilities:
        return refusal("CR 3-4-7-4", "no-effects-in-breeding", piece=piece.face)
    if piece and (place := _other_place(state, piece, timing)):
        facts = {"card": face_of(piece), "timing": timing, "place": place}
        rule = "CR 11-3-1" if timing == "counter" else "CR 15-8-4-1"
        return doubts.qualified(state, refusal(rule, "effect-works-elsewhere", **facts), [piece])
    if timing == "counter":
        return doubts.qualified(state, refusal("CR 11-3-1", "no-counter-effect"), [piece])
    if isinstance(piece, Piece) and piece.owner != player and timing in piece.abilities:
        return refusal("CR 15-8-4-2", "not-its-main-phase", piece=piece.face)
    return doubts.qualified(state, refusal("CR 15-8-4-1", "no-main-effect"), [piece])


def _other_place(state: State, thing: Thing, timing: Timing) -> Place | None:
    """Where the card would have to be for the effect that it prints."""
    here: str | None
    if isinstance(thing, Piece):
        here = thing.area
    else:
        areas = state.areas[thing.owner]
        here = "hand" if thing in areas.hand else "trash" if thing in areas.trash else None
    effects = (one for one in thing.definition.abilities if isinstance(one, Effect))
    places = [one.place for one in effects if When(timing) in one.timings]
    return places[0] if places and here not in places else None


def declare(context: Context, rule: str) -> Procedure[None]:
    context.committed = True
    context.because = Step(rule, Declared(context.player, context.at_hand))
    yield context.because
    yield from activate(context)


def problem(context: Context) -> Refusal | None:
    if is_used_up(context):
        return refusal("CR 15-14-1-2", "used-up", card=context.card)
    if not in_its_turn(context):
        return refusal("CR 15-16-8-1", "wrong-turn", card=context.card)
    return _obstacle(context.effect.actions, context, may_be_idle=context.piece is not None)


def _obstacle(actions: Sequence[do.Action], context: Context, may_be_idle: bool) -> Refusal | None:
    """Why it can't be declared. On the field, that it would do nothing is no reason (15-8-4-2)."""
    card = context.card
    match actions:
        case [do.Delay()] if context.piece and context.piece.arrived == context.state.turn:
            return refusal("CR 16-17-3", "delay-too-early", card=card)
        case [do.MindLink() as only] if not is_possible(only, context, False):
            return refusal("CR 16-28-1", "nothing-possible", card=card)
        case [do.Shorthand() as keyword, *rest]:
            return _obstacle([spelled_out(keyword), *rest], context, may_be_idle=False)
        case [do.If(condition, then, ())]:
            if not queries.holds(condition, context):
                return refusal("CR 15-8-4-3-1", "condition-unmet", card=card, condition=condition)
            return _obstacle(then, context, may_be_idle)
        case [do.By(costs), *_] if not all(is_possible(cost, context, True) for cost in costs):
            return refusal("CR 15-8-4-4-1", "cannot-pay", card=card, costs=costs)
        case [do.May() as only] if not may_be_idle and not is_possible(only, context, False):
            return refusal("CR 1-3-2", "nothing-possible", card=card)
        case [do.Play() as only] if only.target == THIS_CARD and not is_possible(
            only, context, False
        ):
            return refusal("CR 1-3-11-1", "nothing-possible", card=card)
        case [do.BlastDnaDigivolve() as only] if not is_possible(only, context, False):
            return refusal("CR 16-31-5", "nothing-possible", card=card)
    return None
