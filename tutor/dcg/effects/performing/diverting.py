"""A Digimon that gives up its digivolution cards in another's place (CR 18-2-4)."""

from dataclasses import replace

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context, Happening
from tutor.dcg.effects.interrupts import interrupt
from tutor.dcg.effects.running import is_possible, perform
from tutor.dcg.effects.selecting import affected, select
from tutor.dcg.effects.triggers import set_off_by
from tutor.dcg.events.effects import Diverted
from tutor.dcg.state import Piece, Thing
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.diverting import LoseSourcesInstead
from tutor.dcg.trees.targets import Choose, FromEnd, Result, Target, Under

_HOSTS = Result("hosts after diverting")
_is_possible_as_it_stands = is_possible.dispatch(do.Targeted)


def stand_ins(action: do.Send, context: Context) -> list[Piece]:
    """The Digimon that could take this trashing upon themselves."""
    if action.to != "trash" or "would-lose-sources" not in context.state.vocabulary.keys:
        return []
    stack = _stack_of(action.target)
    if stack is None or stack.links or stack.host == _HOSTS:
        return []
    hosts = [one for one in queries.members(stack.host, context) if isinstance(one, Piece)]
    happening = Happening("would-lose-sources", hosts, cause=context.cause)
    return [one.piece for one in set_off_by(context.state, happening) if one.piece]


def trash_unless_diverted(action: do.Send, context: Context) -> Procedure[bool]:
    """The stack is settled first, and may be an empty one. The cards are settled afterwards."""
    stack = _stack_of(action.target)
    assert stack
    chosen = queries.members(stack.host, context)
    if isinstance(stack.host, Choose):
        chosen = yield from select(stack.host, action, context, only=bool, purpose="stack")
    happening = Happening("would-lose-sources", (yield from affected(chosen, context)))
    happening.cause = context.cause
    yield from interrupt(context.state, happening)
    hosts: list[Thing] = list(happening.pieces)
    action = replace(action, target=_from_the_hosts(action.target))
    if stand_in := happening.other:
        hosts = list(dict.fromkeys([stand_in, *hosts]))
        if isinstance(action.target, Choose):
            # The stand-in's player picks among its cards.
            is_own = stand_in.owner == context.player
            cards = replace(action.target, chooser="you" if is_own else "opponent")
            action, hosts = replace(action, target=cards), [stand_in]
    context.bound[_HOSTS] = hosts
    is_enough = not context.paying or is_possible(action, context, True)
    return (yield from perform(action, context)) and is_enough


@is_possible.register
def _(action: do.Send, context: Context, whole: bool) -> bool:
    """A cost may be begun if a stand-in could pay it."""
    return _is_possible_as_it_stands(action, context, whole) or any(
        _is_possible_as_it_stands(
            replace(action, target=_from_the_hosts(action.target)),
            replace(context, bound={**context.bound, _HOSTS: [piece]}),
            whole,
        )
        for piece in stand_ins(action, context)
    )


@perform.register
def _(action: LoseSourcesInstead, context: Context) -> Procedure[bool]:
    happening, piece = context.happening, context.piece
    assert happening and piece
    happening.pieces = [one for one in happening.pieces if one not in context.that]
    happening.other = piece
    yield Step("CR 18-2-4", Diverted(piece.face))
    return True


@is_possible.register
def _(action: LoseSourcesInstead, context: Context, whole: bool) -> bool:
    """What replaces the trashing can't be interrupted again."""
    return context.happening is not None and context.happening.other is None


def _stack_of(target: Target) -> Under | None:
    match target:
        case (Under() as stack) | Choose(Under() as stack) | FromEnd(Under() as stack):
            return stack
    return None


def _from_the_hosts(target: Target) -> Target:
    match target:
        case Choose(Under() as stack):
            return replace(target, among=replace(stack, host=_HOSTS))
        case FromEnd(Under() as stack):
            return replace(target, of=replace(stack, host=_HOSTS))
    assert isinstance(target, Under)
    return replace(target, host=_HOSTS)
