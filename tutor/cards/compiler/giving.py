"""Who gets a grant, for how long, and how often."""

from dataclasses import replace

from tutor.cards.compiler.drafts import (
    Actions,
    Pronoun,
    Raising,
    Revealing,
    UnclearError,
    Undated,
    need,
    rewritten,
)
from tutor.cards.compiler.nouns import Phrase
from tutor.cards.compiler.targeting import is_on_field, targets
from tutor.dcg.terms import Duration
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.trees.grants import DeletionLimit, Dp, Gains, Grant, SecurityDp
from tutor.dcg.trees.targets import (
    ANYTHING,
    THIS,
    THIS_CARD,
    Amount,
    Cards,
    Choose,
    FromEnd,
    Group,
    Per,
    Pieces,
    Player,
    Target,
)


def given_to(phrase: Phrase, grants: tuple[Grant, ...]) -> Actions:
    items, actions = [], []
    for item in phrase.items:
        for noun in item.nouns:
            if "security" in noun.marks:
                need(noun.like == ANYTHING and item.count in (None, "all"))
                actions.append(Undated(Player(noun.side or "any"), _for_security(grants)))
        pieces = tuple(noun for noun in item.nouns if "security" not in noun.marks)
        if pieces or item.ref:
            items.append(replace(item, nouns=pieces))
    found = targets(replace(phrase, items=tuple(items)), "all") if items else ()
    return (*(Undated(as_piece(one), grants) for one in found), *actions)


def given_to_any(phrase: Phrase, grants: tuple[Grant, ...]) -> Actions:
    """After "can't" and "don't", "any of your Digimon" is all of them."""
    items = (
        replace(one, count="all") if one.freely and one.count == 1 else one for one in phrase.items
    )
    return given_to(replace(phrase, items=tuple(items)), grants)


def as_piece(target: Target) -> Target:
    """Early cards say "this card" for the Digimon too."""
    need(is_on_field(target))
    return THIS if target == THIS_CARD else target


def lasting(actions: Actions, until: Duration) -> Actions:
    def dated(node: object) -> object:
        return do.Give(node.target, node.grants, until) if isinstance(node, Undated) else node

    return rewritten(actions, dated)


def continued(actions: Actions) -> Actions:
    """ "It further gets" shares the duration of what it got before (CR 4-29-1)."""
    dates: list[Duration] = []

    def dated(node: object) -> object:
        if isinstance(node, Undated) and isinstance(node.target, Pronoun) and dates:
            return do.Give(node.target, node.grants, dates[-1])
        if isinstance(node, do.Give) and not isinstance(node, Undated):
            dates.append(node.until)
        return node

    return rewritten(actions, dated)


def scaled(action: do.Action, per: Per) -> do.Action:
    """Done once with a multiple of its number, as CR 4-27-2 and 4-27-3 have it."""
    match action:
        case do.May(then):
            return replace(action, then=tuple(_at_will(scaled(one, per)) for one in then))
        case do.GainMemory() | do.ReduceCost() | Raising():
            return replace(action, amount=times(action.amount, per))
        case do.Draw() | do.Recovery() | do.PlayToken() | Revealing():
            return replace(action, count=times(action.count, per))
        case do.Give(_, grants) if all(map(_has_a_number, grants)):
            return replace(action, grants=tuple(scaled_grant(one, per) for one in grants))
        case do.Give(Choose() as chosen, grants) if not any(map(_has_a_number, grants)):
            return replace(action, target=replace(chosen, count=times(chosen.count, per)))
        case (
            do.Delete()
            | do.Suspend()
            | do.Unsuspend()
            | do.Send()
            | do.PlaceUnder()
            | do.Play(_, None)
        ):
            if isinstance(some := action.target, Choose | FromEnd):
                need(not getattr(some, "total", None))
                return replace(action, target=replace(some, count=times(some.count, per)))
    raise UnclearError


def may_change(action: do.Action, counted: Group) -> bool:
    """False where it only gives, or touches only the other player's things."""
    if isinstance(action, do.Give | do.GainMemory):
        return False
    touched = {node.side for node in walk(action) if isinstance(node, Pieces | Cards)}
    read = {node.side for node in walk(counted) if isinstance(node, Pieces | Cards)}
    return touched != {"opponent"} or not read <= {"you"}


def scaled_grant(grant: Grant, per: Per) -> Grant:
    if not (_has_a_number(grant) and isinstance(grant, Dp | SecurityDp | DeletionLimit | Gains)):
        raise UnclearError
    return replace(grant, amount=times(grant.amount, per))


def times(amount: Amount, per: Per) -> Per:
    if not isinstance(amount, int):
        raise UnclearError
    return replace(per, each=amount)


def _at_will(action: do.Action) -> do.Action:
    """Of "for each …, you may place 1"."""
    if isinstance(action, do.Targeted) and isinstance(action.target, Choose):
        return replace(action, target=replace(action.target, up_to=True))
    return action


def _has_a_number(grant: Grant) -> bool:
    if isinstance(grant, Gains):
        return isinstance(grant.ability, Keyword) and grant.ability.name == "Security A."
    return isinstance(grant, Dp | SecurityDp | DeletionLimit)


def _for_security(grants: tuple[Grant, ...]) -> tuple[Grant, ...]:
    need(all(isinstance(grant, Dp) for grant in grants))
    return tuple(SecurityDp(grant.amount) for grant in grants if isinstance(grant, Dp))
