"""Activating one effect, action by action (CR 15-1, 15-4-1).

`tutor.dcg.effects.performing` registers each kind of action with the functions here.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import singledispatch

from tutor.core.causes import caused_by
from tutor.core.decisions import Procedure
from tutor.core.steps import Refusal, Step
from tutor.dcg.effects import doubts, queries
from tutor.dcg.effects.context import Context, Happening
from tutor.dcg.effects.dispatch import by_kind
from tutor.dcg.effects.triggers import uses_allowed
from tutor.dcg.events.effects import Activated, UseCounted
from tutor.dcg.rules.keywords import KEYWORD_RULES
from tutor.dcg.rules.lookup import DP_FOR_DP
from tutor.dcg.state import Card, Piece, State, Thing
from tutor.dcg.trees.abilities import PLACE_RULES
from tutor.dcg.trees.actions import Action, ByHand, Gate, Targeted
from tutor.dcg.trees.kinship import kinship_of
from tutor.dcg.trees.targets import Cards, Choose, FromEnd, OneEach, Target
from tutor.dcg.trees.unknown import Matter

_ORIGIN_RULES = {
    "succession": "CR 16-47-1",
    "borrowed": "CR 15-15-2-1",
    "inherited": "CR 15-3-1",
    "link": "CR 4-3-5",
    "gained": "CR 15-13-1",
    "pending": "CR 18-1-1",
}


@by_kind
def perform(action: Action, context: Context) -> Procedure[bool]:
    """Carry it out as far as possible (1-3-2). Returns whether it happened."""
    raise TypeError(action)


@by_kind
def is_possible(action: Action, context: Context, whole: bool) -> bool:
    """Whether it would do anything, or, as a cost must, all that it says (15-7-3)."""
    if not isinstance(action, Targeted):
        return True
    target = action.target
    if whole and isinstance(target, OneEach):
        each = all(_has_enough(action, group, 1, context) for group in target.groups)
        return each and _has_enough(action, target, len(target.groups), context)
    return _has_enough(action, target, needed_as_cost(target, context) if whole else 1, context)


def needed_as_cost(target: Target, context: Context) -> int:
    if isinstance(target, Choose) and not target.up_to:
        return queries.amount(target.count, context)
    if isinstance(target, FromEnd):
        piles = len(context.seats(target.of.side)) if isinstance(target.of, Cards) else 1
        return queries.amount(target.count, context) * piles
    return 1


def _has_enough(action: Action, group: Target, needed: int, context: Context) -> bool:
    """Of the things that the action works on."""
    usable, does_work_on = [], works_on.dispatch(type(action))
    for thing in queries.members(group, context):
        if does_work_on(action, thing, context):
            usable.append(thing)
            if len(usable) == needed and not kinship_of(group):
                return True
    return (queries.size_together(usable, group, context) if usable else 0) >= needed


@by_kind
def works_on(action: Action, thing: Thing, context: Context) -> bool:
    """Whether the action would do anything to this card or piece."""
    return not isinstance(thing, Piece) or is_within_reach(thing, context)


@singledispatch
def hindrance(action: Action, context: Context) -> Refusal | None:
    """The rule that stands in the way of an action that isn't possible, if one does."""
    return None


@singledispatch
def objection(action: Action, thing: Thing, context: Context) -> Refusal | None:
    """The rule against it, for "why not?". Ask only about a thing that it doesn't work on."""
    return None


def is_within_reach(piece: Piece, context: Context) -> bool:
    return piece.area is not None and queries.shield_against(context, piece) is None


def ask_about(
    state: State, matters: Collection[Matter], things: Sequence[Thing]
) -> Procedure[dict[Piece, Card]]:
    """Let players deal with the unknown lines that bear on what is about to happen.

    Returns the pieces that they leave out of it, each with the card that does so.
    """
    return _ask(state, doubts.about(state, matters, things), things)


def _ask(
    state: State, lines: Sequence[Context], things: Sequence[Thing]
) -> Procedure[dict[Piece, Card]]:
    spared: dict[Piece, Card] = {}
    for context in lines:
        if (key := (context.card, doubts.line_of(context))) not in state.asked:
            state.asked.add(key)
            pieces = [one for one in things if isinstance(one, Piece) and one not in spared]
            context.happening = happening = Happening("would-leave", pieces)
            yield from perform_all(context.effect.actions, context)
            spared |= {piece: context.card for piece in pieces if piece not in happening.pieces}
            if happening.pieces != pieces:
                state.asked.discard(key)  # It may spare another later on.
    return spared


def activate(context: Context, rule: str | None = None) -> Procedure[None]:
    if doubts.exist(context.state) and not context.is_hidden:
        return _activate_in_doubt(context, rule)
    return _activate(context, rule)


def _activate_in_doubt(context: Context, rule: str | None) -> Procedure[None]:
    state, outer = context.state, context.state.spared
    is_known = ByHand not in context.effect.node_types
    lines = doubts.about_effect(context) if is_known else []
    spared = yield from _ask(state, lines, state.pieces())
    if context.piece not in spared:
        state.spared = spared
        yield from _activate(context, rule)
        state.spared = outer
    if context.begun:
        yield from ask_about(state, ["aftermath"], ())


def _activate(context: Context, rule: str | None) -> Procedure[None]:
    rule = (
        (context.keyword and KEYWORD_RULES[context.keyword.name])
        or PLACE_RULES.get(context.effect.place)
        or _ORIGIN_RULES.get(context.origin)
        or rule
        or "CR 15-4-1-1"
    )
    context.unsaid.append(Step(rule, Activated(context.player, context.at_hand)))
    for count in context.effect.fixed_at_activation:
        context.fixed[count] = queries.amount(count, context)
    earlier = len(context.state.triggered)
    outer, context.state.at_work = context.state.at_work, context
    yield from caused_by(lambda: context.because, perform_all(context.effect.actions, context))
    context.state.at_work = outer
    context.unsaid.clear()
    for triggered in context.state.triggered[earlier:]:
        triggered.because = triggered.because or context.because


def perform_all(actions: Sequence[Action], context: Context) -> Procedure[bool]:
    """In the order of the text (15-1-2). A cost stops at the first part that fails."""
    all_done, outer = True, context.binding
    for action in actions:
        if context.unsaid and not isinstance(action, Gate):
            yield from begin(context)
        if DP_FOR_DP in context.state.vocabulary.keys:
            queries.note_dp_bonuses(context.state)
        context.binding = action.binds
        done = yield from perform.dispatch(type(action))(action, context)
        context.binding = outer
        if action.binds:
            context.done[action.binds] = done
        all_done &= done
        if context.paying and not all_done:
            break
    return all_done


def begin(context: Context) -> Iterator[Step]:
    """From here on the effect counts as activated (15-1-6, 15-14-1-4)."""
    unsaid, context.unsaid = context.unsaid, []
    for step in unsaid:
        yield step
        context.because = step
    context.committed = False
    if not context.begun and context.given_by and context.effect.per_turn:
        # "The next time": each instance is spent by itself.
        if context.given_by in context.state.lasting:
            context.state.lasting.remove(context.given_by)
    elif not context.begun and context.effect.per_turn:
        uses = context.state.uses
        uses[context.use_key] = used = uses.get(context.use_key, 0) + 1
        yield Step("CR 15-14-1-1", UseCounted(context.card, used, uses_allowed(context)))
    context.begun = True
