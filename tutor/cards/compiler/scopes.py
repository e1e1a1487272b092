"""How far a sentence reaches into those after it (CR 15-6-2, 15-7-2, 15-15-3-4).

An "if" ends with its sentence. A cost covers the rest of the effect, and revealing goes on until
the rest of the cards is put away.
"""

from collections import deque
from dataclasses import replace

from tutor.cards.compiler import drafts
from tutor.cards.compiler.drafts import (
    DID,
    RESULT,
    Actions,
    Doing,
    Pronoun,
    UnclearError,
    mentions,
    need,
    nodes_of,
    rewritten,
)
from tutor.cards.compiler.giving import lasting
from tutor.cards.compiler.targeting import is_on_field
from tutor.cards.compiler.unpacking import unpacked
from tutor.cards.compiler.verbs import unnamed, verbs_of
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import walk
from tutor.dcg.trees.conditions import AllOf, Did, Not, Owned
from tutor.dcg.trees.grants import Dp
from tutor.dcg.trees.measuring import PerMemory
from tutor.dcg.trees.shuffling import ShuffleSecurity
from tutor.dcg.trees.targets import (
    THIS,
    Amount,
    Bound,
    Cards,
    Choose,
    Like,
    Per,
    Pieces,
    Ref,
    Under,
    ValueOf,
)

_Queues = list[deque[do.Action]]
"""What is left of the sentence at hand, and of each that it stands in."""
_REVEALED = Cards(("revealed",))
_LEFTOVERS = (drafts.THE_REST, drafts.THE_REVEALED, drafts.THAT_CARD, drafts.IT_OR_THEY)


def nested(actions: Actions) -> Actions:
    return _fold([deque(actions)])


def _fold(queues: _Queues) -> Actions:
    done: list[do.Action] = []
    while queues[0]:
        action = queues[0].popleft()
        if spelt_out := unpacked(action, queues[0]):
            queues[0].extendleft(reversed(spelt_out))
        elif done and isinstance(action, drafts.PayingInstead):
            done[-1:] = _paid_instead(done[-1], action)
        elif amended := _amendment(done, action):
            done[-1] = amended
        else:
            if any(one.verb == "suspend" for one in nodes_of(action, Pronoun)):
                done = [_only_what_turns(one) for one in done]
            done.append(_opened(_checked(_if_there_is_one(action, done), done), queues))
    return tuple(done)


def _opened(action: do.Action, queues: _Queues) -> do.Action:
    match action:
        case do.By() | do.Delay() | do.DigiBurst() | do.Later("battle"):
            rest = [one for queue in queues for one in queue]
            for queue in queues:
                queue.clear()
            return replace(action, then=nested((*action.then, *rest)))
        case do.If(_, _, [do.By()] as otherwise):
            # Both ways pay a cost, which would have to cover what follows.
            need(not any(queues))
            return replace(action, then=nested(action.then), otherwise=nested(otherwise))
        case do.If() | do.May():
            return _gated(action, queues)
        case do.Later() | do.Repeat():
            return replace(action, then=nested(action.then))
        case do.Instead():
            return replace(action, usually=nested(action.usually), then=nested(action.then))
        case drafts.Options(options, count):
            return do.OneOf(tuple(map(nested, options)), count)
        case drafts.Revealing(count):
            return _revealing(count, queues)
        case drafts.Searching():
            inner: list[do.Action] = []
            while not isinstance(step := _next(queues), drafts.Shuffling):
                inner.append(step)
            return do.Search(rewritten(nested(tuple(inner)), _in_security))
    return action


def _gated(gate: do.If | do.May, queues: _Queues) -> do.Action:
    inner = deque(gate.then)
    following = next((queue[0] for queue in queues if queue), None)
    is_choice = isinstance(inner[-1], do.Pick) and is_on_field(inner[-1].target)
    if is_choice and not mentions(following, Doing()):
        # A choice alone does nothing, so the next sentence hangs on the same condition.
        inner.append(_next(queues))
    shuffles_anyway = drafts.Searching() in inner and drafts.Shuffling() not in inner
    then = _fold([inner, *queues])
    if isinstance(gate, do.If) and shuffles_anyway:
        return replace(gate, then=then, otherwise=(ShuffleSecurity(),))
    return replace(gate, then=then)


def _only_what_turns(action: do.Action) -> do.Action:
    """So that "each that you suspended this way" leaves out those that were suspended before."""
    match action:
        case do.Suspend(Pieces() as group):
            return do.Suspend(replace(group, like=replace(group.like, suspended=False)))
        case do.Suspend(Choose(_, count)) | do.May([do.Suspend(Choose(_, count))]):
            need(count == 1)
    return action


def _if_there_is_one(action: do.Action, done: list[do.Action]) -> do.Action:
    """The DP, cost or stack of nothing would count as 0, which some Digimon have."""
    if not done or isinstance(action, do.Gate | do.Repeat) or mentions(action, THIS):
        return action
    likes = tuple(nodes_of(action, Like))
    compared = [one.thing for one in nodes_of(likes, ValueOf) if one.measure != "level"]
    compared += [one.host for one in nodes_of(likes, Under) if isinstance(one.host, Ref)]
    last = (
        done[-1].then[0] if isinstance(done[-1], do.May) and len(done[-1].then) == 1 else done[-1]
    )
    may_be_none = isinstance(last, do.Pick | do.Play) and nodes_of(tuple(compared), Pronoun)
    return do.If(Doing(), (action,)) if may_be_none else action


def _paid_instead(usually: do.Action, other: drafts.PayingInstead) -> Actions:
    need(_doer(usually) is _doer(other.then[0]) and len(other.then) == 1)
    return do.By(other.costs, _as_long_as(usually, other.then)), do.If(Not(DID), (usually,))


def _as_long_as(usually: do.Action, then: Actions) -> Actions:
    is_dated = type(usually) is do.Give
    return nested(
        lasting(then, usually.until) if isinstance(usually, do.Give) and is_dated else then
    )


def _next(queues: _Queues) -> do.Action:
    for queue in queues:
        if queue:
            return queue.popleft()
    raise UnclearError


def _in_security(node: object) -> object:
    is_revealed = isinstance(node, Cards) and node.piles == _REVEALED.piles
    return replace(node, piles=("security",)) if isinstance(node, Cards) and is_revealed else node


def _revealing(count: Amount, queues: _Queues) -> do.Reveal:
    inner: list[do.Action] = []
    while True:
        step = _next(queues)
        last = step.then[0] if isinstance(step, drafts.Otherwise) and len(step.then) == 1 else step
        match last:
            case do.Send(cards, to) if _is_the_rest(cards, step, inner):
                if to in ("deck-top", "deck-bottom", "trash"):
                    return do.Reveal(count, nested(tuple(inner)), to)
                return do.Reveal(count, nested((*inner, replace(last, target=_REVEALED))))
            case do.OneOf([[do.Send(cards, "deck-top")], [do.Send(_, "deck-bottom")]]) if (
                cards in _LEFTOVERS
            ):
                return do.Reveal(count, nested(tuple(inner)), "deck-top-or-bottom")
        inner.append(step)


def _is_the_rest(cards: object, step: do.Action, before: list[do.Action]) -> bool:
    is_all_that_is_left = isinstance(step, drafts.Otherwise) or not before
    return cards in (drafts.THE_REST, drafts.THE_REVEALED) or (
        cards in _LEFTOVERS and is_all_that_is_left
    )


def _checked(action: do.Action, done: list[do.Action]) -> do.Action:
    """ "If you do" asks about the one action before it, and a verb may reach further back."""
    if not isinstance(action, do.If):
        return action
    before, is_second = done[-1] if done else None, False
    while isinstance(before, do.If | do.May | do.Reveal | do.Search) and len(before.then) == 1:
        if getattr(before, "otherwise", ()):
            break
        is_second |= isinstance(before, do.If) and DID in walk(before.condition)
        before = before.then[0]

    def plain(node: object) -> object:
        if isinstance(node, AllOf) and node.conditions[0] == DID and len(node.conditions) == 2:
            # It could do that to no other player's.
            sides = {Owned(RESULT, one.side) for one in nodes_of(before, Pieces)}
            return DID if sides == {node.conditions[1]} else node
        if not isinstance(node, Doing):
            return node
        if node.verb:
            return DID if before and _always_does(before, node.verb) else Did(unnamed(node.verb))
        need(before and not is_second)
        need(not isinstance(before, do.Reveal | do.Search | do.If | do.May | do.Give))
        return DID

    return replace(action, condition=rewritten(action.condition, plain))


def _always_does(action: do.Action, verb: str) -> bool:
    if isinstance(action, do.OneOf):
        return all(len(way) == 1 and _always_does(way[0], verb) for way in action.options)
    return verb in verbs_of(action)


def _amendment(done: list[do.Action], action: do.Action) -> do.Action | None:
    """The action before, where this sentence only says more about that."""
    if not done:
        return None
    last = done[-1]
    match action, last:
        case drafts.SourcesTrashed(), _:
            need(any(isinstance(node, do.Send | do.Delete) for node in walk(last)))
            return last
        case drafts.Silencing(), _:
            return _changed(last, rewritten(last, _silent))
        case drafts.Otherwise(then), do.If(_, _, ()) as gate:
            return replace(gate, otherwise=nested(then))
        case drafts.Replacing(condition, then, optional), _:
            need(len(then) == 1 and (len(done) == 1 or _doer(then[0]) is _doer(last)))
            need(_doer(then[0]) and _doer(last))
            return do.Instead((last,), condition, _as_long_as(last, then), optional)
        case do.If(_, [drafts.Raising()], ()), do.If(_, [usually], ()) as gate:
            need(not isinstance(usually, do.Instead))
            return replace(gate, then=(_amendment([usually], action) or usually,))
        case drafts.Raising() as raising, _:
            return _raised(last, raising)
        case do.If(condition, [drafts.Raising() as raising], ()), _:
            need(not isinstance(last, do.If | do.Instead))
            return do.Instead((last,), condition, (_raised(last, raising),))
        case do.Targeted(Pronoun(verb=None | "choose")) | do.Give(
            Pronoun(verb=None | "choose")
        ), do.Pick(chosen):
            assert isinstance(action, do.Targeted | do.Give)
            return replace(action, target=chosen)
    return None


def _doer(action: do.Action) -> type:
    need(not isinstance(action, do.Gate) or isinstance(action, do.May))
    return type(action.then[0] if isinstance(action, do.May) else action)


def _silent(node: object) -> object:
    return replace(node, silent=True) if isinstance(node, do.Play) else node


def _changed(before: do.Action, after: do.Action) -> do.Action:
    need(before != after)
    return after


def _raised(action: do.Action, raising: drafts.Raising) -> do.Action:
    what, more = raising.what, raising.amount
    raised = []

    def plus(amount: Amount) -> Amount:
        if not isinstance(amount, int) or not isinstance(more, int | Per | PerMemory):
            raise UnclearError
        raised.append(amount)
        return amount + more if isinstance(more, int) else replace(more, plus=amount)

    def change(node: object) -> object:
        if what == "dp-change" and isinstance(node, Dp):
            return Dp(plus(node.amount))
        if what == "discount" and isinstance(node, do.ReduceCost):
            return do.ReduceCost(plus(node.amount))
        if (
            what == "discount"
            and isinstance(node, do.Play | do.Use | do.Digivolve)
            and node.discount is not None
        ):
            return replace(node, discount=plus(node.discount))
        if isinstance(node, Choose) and node.total and node.total[0] == what:
            return replace(node, total=(node.total[0], plus(node.total[1])))
        bound: Bound | None = getattr(node, what, None) if isinstance(node, Like) else None
        if isinstance(node, Like) and bound and bound.low is None and bound.high is not None:
            return replace(node, **{what: Bound(high=plus(bound.high))})  # type: ignore[arg-type]
        return node

    result = rewritten(action, change)
    need(len(raised) == 1)
    return result
