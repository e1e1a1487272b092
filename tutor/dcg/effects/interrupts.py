"""Immediate-type effects, which step in when something would happen (CR 15-8-5)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context, Happening
from tutor.dcg.effects.ordering import lapse, take_next
from tutor.dcg.effects.running import activate, is_possible, works_on
from tutor.dcg.effects.triggers import may_be_heard, set_off_by, witnessed
from tutor.dcg.events.effects import Interrupts
from tutor.dcg.rules.matching import assignment
from tutor.dcg.rules.memory import can_pay
from tutor.dcg.rules.zones import where
from tutor.dcg.state import Card, Piece, State, Supply, Thing
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.prices import OpenWay, SetCost
from tutor.dcg.trees.targets import Cards, Choose, Chosen, OneEach, Result
from tutor.dcg.trees.underlaying import Underlay

WAYS_TO_LEAVE = ("would-be-deleted", "would-be-returned")
_FROM_THE_TRASH = do.MoreMaterials(Cards(("trash",)))


def interrupt(state: State, happening: Happening) -> Procedure[None]:
    """The effects may shorten `happening.pieces`, or change its cost."""
    group = witnessed(state, happening, _interrupters(state, happening))
    if not group:
        return
    outermost = not state.interrupting
    state.interrupting.update(context.use_key for context in group)
    state.declared += happening.cards
    next_times = [one.given_by for one in group if one.given_by and one.effect.per_turn]
    while group := [context for context in group if _still_has_a_point(context)]:
        if openers := _openers(group):
            group.remove(context := openers[0])
        else:
            context = yield from take_next(state, group)
        if lapsed := lapse(context):
            yield lapsed
            continue
        if happening.cost is not None and happening.player == context.player:
            others = sum(_foreseen(other.effect.actions, other) for other in group)
            needed = happening.cost - happening.later_discount - others
            context.committed = not can_pay(state, context.player, needed)
        if happening.lacking and _materials_offered(context.effect.actions, context):
            later = [one for c in group for one in _materials_offered(c.effect.actions, c)]
            given = state.more_materials[happening.cards[0]]
            context.committed |= not can_supply(happening.lacking, [*given, *later])
        context.committed |= bool(openers) and happening.way_is_closed
        context.unsaid.append(
            Step("CR 15-8-5-2", Interrupts(context.player, context.at_hand, would=happening.event))
        )
        yield from activate(context)
        if not context.begun:
            state.interrupting.discard(context.use_key)
    del state.declared[len(state.declared) - len(happening.cards) :]
    if next_times:
        # This was "the next time", whether or not the player made use of it.
        state.lasting = [one for one in state.lasting if all(one is not it for it in next_times)]
    if outermost:
        state.interrupting.clear()


def lowest_cost(state: State, happening: Happening, optional: bool = True) -> int:
    """What the cost would come to, with the reductions that can be had (1-3-11-2, 1-3-11-3)."""
    assert happening.cost is not None
    group = _interrupters(state, happening)
    state.declared += happening.cards
    discount = sum(_foreseen(context.effect.actions, context, optional) for context in group)
    del state.declared[len(state.declared) - len(happening.cards) :]
    return max(happening.cost - happening.later_discount - discount, 0)


def can_open_a_way(state: State, happening: Happening) -> bool:
    openers = _openers(_interrupters(state, happening))
    return any(is_possible(one.effect.actions[0], one, True) for one in openers)


def _openers(group: Sequence[Context]) -> list[Context]:
    """They go before all others, which wait for the card on the field to be chosen (8-1-2-4)."""
    return [context for context in group if OpenWay in context.effect.node_types]


def supplies(action: do.MoreMaterials, context: Context) -> list[Supply]:
    target = action.target
    parts = [Choose(one) for one in target.groups] if isinstance(target, OneEach) else [target]
    found = [(part, queries.members(part, context)) for part in parts]
    return [
        Supply(some, queries.amount(part.count, context) if isinstance(part, Choose) else len(some))
        for part, some in found
        if some
    ]


def places_in(offers: Sequence[Supply]) -> list[Callable[[Thing], bool]]:
    return [test for one in offers for test in [one.things.__contains__] * one.most]


def can_supply(materials: Sequence[Thing], offers: Sequence[Supply]) -> bool:
    return assignment(materials, places_in(offers)) is not None


def foreseen_materials(state: State, card: Card) -> list[Supply]:
    """What effects could make available to its DigiXros, once it is declared (1-3-11-4)."""
    if "would-play" not in state.vocabulary.keys:
        return []
    happening = Happening("would-play", (), (card,), card.owner, out_of=where(state, card).zone)
    group = _interrupters(state, happening)
    return [one for context in group for one in _materials_offered(context.effect.actions, context)]


def unknown_interrupters(state: State, happening: Happening) -> list[Context]:
    return [one for one in _interrupters(state, happening) if do.ByHand in one.effect.node_types]


def discount_ban(state: State, happening: Happening) -> Card | None:
    """The card that forbids making this cheaper (15-1-3)."""
    assert happening.player is not None
    if happening.event == "would-play":
        return queries.ban(state, happening.player, "reduce-play-cost", happening.cards[0])
    if happening.event == "would-digivolve":
        return queries.ban(state, happening.player, "reduce-digivolution-cost", happening.cards[0])
    return None


def _interrupters(state: State, happening: Happening) -> list[Context]:
    if state.overwriting:
        return []
    group = set_off_by(state, happening) if happening.event in state.vocabulary.keys else []
    if happening.event in WAYS_TO_LEAVE and may_be_heard(state, "would-leave", happening.pieces):
        for context in set_off_by(state, replace(happening, event="would-leave")):
            context.happening = happening
            group.append(context)
    if not state.interrupting:
        return group
    # Each only once, until the first cause is resolved (15-8-5-4).
    return [context for context in group if context.use_key not in state.interrupting]


def _still_has_a_point(context: Context) -> bool:
    """A cost may be paid even for nothing (15-7-5)."""
    return do.By in context.effect.node_types or not context.comes_too_late


def _foreseen(actions: Sequence[do.Action], context: Context, optional: bool = True) -> int:
    assert context.happening
    total = 0
    for action in actions:
        match action:
            case do.ReduceCost(amount):
                size = queries.amount(amount, context)
                total += 0 if size > 0 and discount_ban(context.state, context.happening) else size
            case SetCost(amount, printed):
                total += printed - queries.amount(amount, context)
            case do.If(condition, then, otherwise):
                branch = then if queries.holds(condition, context) else otherwise
                total += _foreseen(branch, context, optional)
            case do.Spend("security", left, then):
                spare = len(context.state.areas[context.player].security) - left
                total += max(spare, 0) * _foreseen(then, context)
            case do.May(then) if optional:
                total += max(_foreseen(then, context), 0)
            case do.By(costs, then) if optional:
                payable = all(is_possible(cost, context, True) for cost in costs)
                total += max(_foreseen(then, _at_best(costs, context)), 0) if payable else 0
            case do.OneOf(options, 1):
                total += max(_foreseen(option, context, optional) for option in options)
    return total


def _at_best(costs: Sequence[do.Action], context: Context) -> Context:
    """As if the costs had been paid with as many and as dear cards as can be."""
    bound = dict(context.bound)
    for cost in costs:
        if cost.binds and isinstance(cost, do.Targeted):
            things = [
                t for t in queries.members(cost.target, context) if works_on(cost, t, context)
            ]
            things.sort(key=lambda thing: -(thing.definition.cost or 0))
            most = queries.size_together(things, cost.target, context)
            if isinstance(cost.target, Choose):
                most = min(most, queries.amount(cost.target.count, context))
            bound[Result(cost.binds)] = bound[Chosen(cost.binds)] = things[:most]
    return replace(context, bound=bound) if bound else context


def _materials_offered(actions: Sequence[do.Action], context: Context) -> list[Supply]:
    found = []
    for action in actions:
        match action:
            case do.MoreMaterials():
                found += supplies(action, context)
            case do.If(condition, then) if queries.holds(condition, context):
                found += _materials_offered(then, context)
            case do.May(then) | do.By(_, then) if is_possible(action, context, True):
                found += _materials_offered(then, context)
                if isinstance(action, do.By) and _FROM_THE_TRASH in then:
                    found += _trashed_in_paying(action.costs, context)
    return found


def _trashed_in_paying(costs: Sequence[do.Action], context: Context) -> list[Supply]:
    """A Digimon that goes under the card leaves its own cards in the trash (Q2253)."""
    placed = (queries.members(one.target, context) for one in costs if isinstance(one, Underlay))
    stacks = [piece.cards[1:] for some in placed for piece in some if isinstance(piece, Piece)]
    return [Supply(list(cards), len(cards)) for cards in stacks if cards]
