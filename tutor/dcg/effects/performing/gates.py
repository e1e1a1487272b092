"""Actions that decide about other actions (CR 15-6, 15-7, 15-9, 15-15-7, 18-1, 18-2)."""

from tutor.core.causes import following
from tutor.core.decisions import Procedure
from tutor.core.steps import Refusal, Secret, Step, refusal
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.offers import offer
from tutor.dcg.effects.running import (
    begin,
    hindrance,
    is_possible,
    is_within_reach,
    perform,
    perform_all,
)
from tutor.dcg.effects.selecting import select
from tutor.dcg.events.attacks import NoSecondAttack
from tutor.dcg.events.effects import (
    ActivatesOther,
    ConditionUnmet,
    CostFailed,
    Forbidden,
    Instead,
    KeywordUsed,
    NothingToDo,
    NotTaken,
    OptionPicked,
    PutOff,
)
from tutor.dcg.rules import memory
from tutor.dcg.rules.choosing import declare
from tutor.dcg.rules.keywords import KEYWORD_RULES
from tutor.dcg.rules.keywords.processing import spelled_out
from tutor.dcg.state import Piece, Scheduled
from tutor.dcg.terms import NO_TURN, Duration
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import MUTED_BY, Effect
from tutor.dcg.trees.conditions import Did
from tutor.dcg.trees.targets import Cards, Choose, FromEnd, Pieces


def end_of(duration: Duration, context: Context) -> int | str:
    """The number of the turn that is meant, or "attack" or "battle"."""
    if duration in ("attack", "battle"):
        return duration
    state = context.state
    if duration == "leaving":
        return NO_TURN
    if duration == "opponent-next-turn":
        return state.turn + (1 if state.active == context.player else 2)
    is_running = duration == "turn" or (state.active == context.player) == (duration == "your-turn")
    return state.turn if is_running else state.turn + 1


@perform.register
def _(action: do.If, context: Context) -> Procedure[bool]:
    if queries.holds(action.condition, context):
        return (yield from perform_all(action.then, context))
    if action.otherwise:
        return (yield from perform_all(action.otherwise, context))
    if not isinstance(action.condition, Did) and not context.is_hidden:
        is_a_part = context.begun or action in context.effect.actions[:-1]
        rule = "CR 15-6-2" if is_a_part else "CR 15-6-3"
        yield Step(rule, ConditionUnmet(context.player, context.at_hand, action.condition))
    return False


@perform.register
def _(action: do.May, context: Context) -> Procedure[bool]:
    if action.who == "opponent" or (context.committed and context.happening is None):
        # Declaring it, or asking the opponent, is its activation, whatever follows (15-14-1-4).
        committed = context.committed
        yield from begin(context)
        context.committed = committed
    wrong = None
    if not is_possible(action, context, False):
        vague = refusal("CR 1-3-2", "nothing-possible", card=context.card)
        wrong = hindrance(action.then[0], context) or vague
        if wrong.reason == "attack-under-way":
            yield Step("CR 11-2-4", NoSecondAttack(context.card))
    if not (yield from _takes(action, context, "CR 15-9-2-2", wrong)):
        return False
    return (yield from perform_all(action.then, context))


@perform.register
def _(action: do.By, context: Context) -> Procedure[bool]:
    wrong = None
    if not is_possible(action, context, True):
        wrong = refusal("CR 15-7-4", "cannot-pay", card=context.card, costs=action.costs)
    if not (yield from _takes(action, context, "CR 15-7-1", wrong)):
        return False
    context.paying = True
    paid = yield from perform_all(action.costs, context)
    context.paying = context.bursting = False
    if not paid:
        yield Step("CR 15-7-2", CostFailed(context.card))
        return False
    yield from perform_all(action.then, context)
    return True


@perform.register
def _(action: do.Instead, context: Context) -> Procedure[bool]:
    replaces = queries.holds(action.condition, context)
    if replaces and action.optional:
        replaces = yield from _takes(action, context, "CR 18-2-2", None)
    if not replaces:
        return (yield from perform_all(action.usually, context))
    rule = "CR 18-2-2" if action.optional else "CR 18-2-3"
    said = Step(rule, Instead(context.card))
    context.unsaid.append(said)
    state, outer = context.state, context.state.overwriting
    state.overwriting |= context.timing is not None and context.timing.event.startswith("would-")
    done = yield from perform_all(action.then, context)
    state.overwriting = outer
    context.leave(said)
    return done


@perform.register
def _(action: do.Shorthand, context: Context) -> Procedure[bool]:
    assert action.keyword
    said = Step(
        KEYWORD_RULES[action.keyword], KeywordUsed(context.card, action, holder=context.player)
    )
    context.unsaid.append(said)
    context.bursting = isinstance(action, do.DigiBurst)
    done = yield from perform_all([spelled_out(action)], context)
    context.bursting = False
    context.unsaid = [other for other in context.unsaid if other is not said]
    context.leave(said)
    return done


@perform.register
def _(action: do.OneOf, context: Context) -> Procedure[bool]:
    left, done = list(action.options), False
    if context.paying:
        left = [one for one in left if all(is_possible(cost, context, True) for cost in one)]
    elif action.possible_first:
        left = [one for one in left if is_possible(one[0], context, False)] or left[:1]
    for _ in range(min(action.count, len(left))):
        facts = {"card": context.card, "options": tuple(left)}
        numbers = range(1, len(left) + 1)
        rule = "CR 15-15-7-2"
        nth = yield from declare(context.state, context.player, numbers, rule, "option", **facts)
        chosen = left.pop(nth - 1)
        yield Step(rule, OptionPicked(context.player, actions=chosen))
        done |= yield from perform_all(chosen, context)
    return done


@is_possible.register
def _(action: do.OneOf, context: Context, whole: bool) -> bool:
    return any(is_possible(option[0], context, whole) for option in action.options)


@perform.register
def _(action: do.Repeat, context: Context) -> Procedure[bool]:
    done = False
    for _ in range(queries.amount(action.times, context)):
        done |= yield from perform_all(action.then, context)
    return done


@perform.register
def _(action: do.Spend, context: Context) -> Procedure[bool]:
    amounts = _spendable(action, context)
    if not amounts:
        yield Step("CR 1-3-2", NothingToDo(context.card, action, holder=context.player))
        return False
    facts = {"card": context.card, "what": action.what}
    count = yield from declare(
        context.state, context.player, amounts, "CR 15-7-1", "spend", **facts
    )
    cost: do.Action = do.PayMemory(count)
    if action.what == "security":
        cost = do.Send(FromEnd(Cards(("security",)), "top", count), "trash")
    return (yield from perform_all((cost, do.Repeat(count, action.then)), context))


@is_possible.register
def _(action: do.Spend, context: Context, whole: bool) -> bool:
    return bool(_spendable(action, context))


def _spendable(action: do.Spend, context: Context) -> range:
    state, player = context.state, context.player
    if action.what == "security":
        return range(1, len(state.areas[player].security) - action.limit + 1)
    payable = [n for n in range(1, action.limit + 1) if memory.can_pay(state, player, n)]
    return range(1, len(payable) + 1)


@perform.register
def _(action: do.Pick, context: Context) -> Procedure[bool]:
    return bool((yield from select(action.target, action, context)))


@perform.register
def _(action: do.Later, context: Context) -> Procedure[bool]:
    meant = queries.members(action.remembered[-1], context) if action.remembered else []
    it = tuple(thing.id for thing in meant if isinstance(thing, Piece))
    if not it and all(getattr(one, "target", None) in action.remembered for one in action.then):
        return False  # It is all about a Digimon that never came.
    due = end_of(action.end_of, context)
    if isinstance(due, str) and context.state.attack is None:
        return False
    put_off = Step("CR 18-1-1", PutOff(context.player, context.card, action))
    context.state.scheduled.append(Scheduled(action, due, queries.source_of(context), it, put_off))
    yield put_off
    return True


@perform.register
def _(action: do.ActivateOther, context: Context) -> Procedure[bool]:
    what, piece = MUTED_BY.get(action.timing), context.piece
    if what and piece and (card := queries.ban(context.state, piece, what)):
        yield Step("CR 15-1-3", Forbidden(piece.face, what, card))
        return False
    effects = [
        effect
        for thing in (yield from select(action.card, action, context))
        for half in filter(None, (thing.definition, thing.definition.option_side))
        for effect in half.abilities
        if isinstance(effect, Effect) and action.timing in effect.timings
        # One that activates others in turn could go on for ever.
        if do.ActivateOther not in effect.node_types
    ]
    # The other effect has names of its own.
    own, context.bound, context.done = (context.bound, context.done), {}, {}
    done = yield from _one_of_them(effects, context)
    context.bound, context.done = own
    return done


def _one_of_them(effects: list[Effect], context: Context) -> Procedure[bool]:
    if len(effects) > 1:
        options = do.OneOf(tuple(effect.actions for effect in effects))
        return (yield from perform(options, context))
    for effect in effects:
        at_hand = context.at_hand._replace(effect=effect)
        other = Step("CR 15-15-7-1", ActivatesOther(context.player, at_hand))
        yield other
        yield from following(other, perform_all(effect.actions, context))
    return bool(effects)


@is_possible.register
def _(action: do.May, context: Context, whole: bool) -> bool:
    """What follows the first action may build on it, so it can't be judged beforehand."""
    first, *rest = action.then
    if is_possible(first, context, False) or _is_worth_choosing(first, context):
        return True
    return any(
        not isinstance(other, do.Gate | do.Give) and is_possible(other, context, False)
        for other in rest
    )


def _is_worth_choosing(action: do.Action, context: Context) -> bool:
    """A piece may be chosen though nothing happens to it (1-3-3, 15-15-5-2)."""
    if not isinstance(action, do.Delete | do.Send | do.Suspend | do.Unsuspend | do.DeDigivolve):
        return False
    target = action.target
    if not (isinstance(target, Choose) and isinstance(target.among, Pieces)):
        return False
    return any(
        action.binds or isinstance(action, do.Suspend) or not is_within_reach(piece, context)
        for piece in queries.members(target, context)
        if isinstance(piece, Piece)
    )


@is_possible.register
def _(action: do.By, context: Context, whole: bool) -> bool:
    return all(is_possible(cost, context, True) for cost in action.costs)


@is_possible.register
def _(action: do.Shorthand, context: Context, whole: bool) -> bool:
    return is_possible(spelled_out(action), context, whole)


def _takes(gate: do.Gate, context: Context, rule: str, wrong: Refusal | None) -> Procedure[bool]:
    """Offer it, unless the player has declared the effect and so taken it (15-8-4-4-1)."""
    card = context.card
    declared = context.committed and context.happening is None and not wrong
    needed = refusal("CR 1-3-11-3", "needed-to-pay", card=card) if context.committed else None
    keyword = context.keyword and KEYWORD_RULES[context.keyword.name]
    player = context.seats(gate.who if isinstance(gate, do.May) else "you")[0]
    taken = (declared and player == context.player) or (
        yield from offer(
            context.state,
            player,
            card,
            keyword or rule,
            "effect",
            not_yes=wrong,
            not_no=needed,
            discreet=gate.looks_at_a_hand,
            effect=context.at_hand,
            action=gate,
            holder=context.player,
            in_vain=context.comes_too_late,
        )
    )
    if taken:
        yield from begin(context)
    elif not context.is_hidden:
        # The opponent isn't told whether the player could not, or would not.
        is_a_part = context.begun or isinstance(gate, do.Instead) or _has_a_sequel(gate, context)
        event = NotTaken(player, context.at_hand, card, is_a_part, Secret(not wrong, player))
        yield Step("CR 15-7-2" if isinstance(gate, do.By) else rule, event)
    return taken


def _has_a_sequel(gate: do.Gate, context: Context) -> bool:
    """More of the effect follows, and not only "if you do"."""
    actions = context.effect.actions
    later = actions[actions.index(gate) + 1 :] if gate in actions else ()
    return any(not (isinstance(one, do.If) and isinstance(one.condition, Did)) for one in later)
