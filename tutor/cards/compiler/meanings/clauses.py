"""The meanings of the clauses of sentences.lark: who does what, how often and for how long."""

from dataclasses import replace

from tutor.cards.compiler import drafts
from tutor.cards.compiler.drafts import (
    IT,
    RESULT,
    SUBJECT,
    THAT_PIECE,
    Actions,
    Pronoun,
    UnclearError,
    Undated,
    mentions,
    need,
    nodes_of,
)
from tutor.cards.compiler.giving import (
    as_piece,
    given_to,
    lasting,
    may_change,
    scaled,
    scaled_grant,
)
from tutor.cards.compiler.nouns import Phrase, pointing_at, ref_of
from tutor.cards.compiler.targeting import pair_of, target, targets
from tutor.dcg.terms import Duration, Moment
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.conditions import Condition
from tutor.dcg.trees.grants import Ban, Grant
from tutor.dcg.trees.targets import (
    THIS,
    Choose,
    FromEnd,
    Per,
    Pieces,
    Ref,
    Target,
    Under,
)

Grants = tuple[Grant, ...]


FIXED = {
    "misses_next_phase": (do.Give(SUBJECT, (Ban("unsuspend-in-phase"),), "opponent-next-turn"),),
}


def and_chain(first: Actions, rest: Actions) -> Actions:
    """A duration at the end of a sentence is meant for all of it."""
    dates = {node.until for node in rest if type(node) is do.Give}
    if len(dates) == 1:
        first = lasting(first, dates.pop())
    return first + rest


def and_predicates(first: Actions, rest: Actions) -> Actions:
    """In "may do this and that", the "may" could be meant for both."""
    need(not isinstance(first[-1], do.May) or isinstance(rest[0], do.May))
    return and_chain(first, rest)


def may_gain(grants: Grants, until: Duration, more: Actions | None) -> Actions:
    return (do.May((do.Give(SUBJECT, grants, until), *(more or ()))),)


def and_per(first: Actions, per: Per, rest: Actions) -> Actions:
    return and_chain(first, per_first(per, rest))


def and_if(first: Actions, condition: Condition, rest: Actions) -> Actions:
    return and_chain(first, conditional(condition, rest))


def conditional(condition: Condition, then: Actions) -> Actions:
    return (do.If(condition, then),)


def per_first(per: Per, then: Actions) -> Actions:
    """CR 4-27-3 counts once, and the engine for each action, so the count must not change."""
    match then:
        case [do.DeDigivolve(Choose(_, 1) as piece, count)]:
            # One Digimon takes it that many times.
            need(all(one.verb for one in nodes_of(per, Pronoun) if one == RESULT))
            return do.Pick(piece), do.Repeat(per, (do.DeDigivolve(IT, count),))
        case [do.DeDigivolve(Pieces())] | [drafts.Options()]:
            return (do.Repeat(per, then),)
        case [do.Send(FromEnd(Under(Choose(_, 1) as piece) as cards) as some) as action] if (
            mentions(per, THAT_PIECE)
        ):
            # It counts something of the Digimon that it has yet to choose.
            action = replace(action, target=replace(some, of=replace(cards, host=IT)))
            return do.Pick(piece), scaled(action, per)
    need(not any(may_change(action, per.group) for action in then[:-1]))
    return tuple(scaled(action, per) for action in then)


def per_last(then: Actions, per: Per) -> Actions:
    return per_first(per, then)


def later(moment: Moment, then: Actions) -> Actions:
    return (do.Later(moment, then),)


def later_last(then: Actions, moment: Moment) -> Actions:
    return later(moment, then)


def dated(actions: Actions, per: Per | None, until: Duration | None) -> Actions:
    actions = per_first(per, actions) if per else actions
    return lasting(actions, until) if until else actions


def dated_per(actions: Actions, until: Duration, per: Per) -> Actions:
    return dated(actions, per, until)


def granted(grants: Grants, per: Per | None, until: Duration | None) -> Actions:
    if per:
        grants = (*grants[:-1], scaled_grant(grants[-1], per))
    return (do.Give(SUBJECT, grants, until) if until else Undated(SUBJECT, grants),)


def granted_per(grants: Grants, until: Duration, per: Per) -> Actions:
    return granted(grants, per, until)


def following_effect(phrase: Phrase, until: Duration, grants: Grants) -> Actions:
    return lasting(given_to(phrase, grants), until)


def with_subject(phrase: Phrase, predicates: Actions) -> Actions:
    actions: list[do.Action] = []
    for predicate in _merged(predicates):
        if actions:
            subject = target(phrase, "all")
            phrase = phrase if isinstance(subject, Ref | Pieces) else pointing_at(IT)
        actions += _said_of(phrase, predicate)
    return tuple(actions)


def _merged(predicates: Actions) -> list[do.Action]:
    """ "Gets this and gains that" is one action."""
    merged = [predicates[0]]
    for new in predicates[1:]:
        last = merged[-1]
        match last, new:
            case do.Give(_, first), do.Give(_, second) if replace(new, grants=first) == last:
                merged[-1] = replace(last, grants=first + second)
            case _:
                merged.append(new)
    return merged


def _said_of(phrase: Phrase, predicate: do.Action) -> Actions:
    match predicate:
        case do.May(then):
            return (do.May(with_subject(phrase, then)),)
        case do.If(condition, then):
            return (do.If(condition, with_subject(phrase, then)),)
        case do.MindLink():
            need(ref_of(phrase) == THIS)
            return (predicate,)
        case do.Suspend() | do.Unsuspend():
            return tuple(replace(predicate, target=as_piece(one)) for one in targets(phrase))
        case Undated(_, grants):
            return given_to(phrase, grants)
        case do.Give(_, grants, until):
            return lasting(given_to(phrase, grants), until)
        case do.DnaDigivolve():
            return (replace(predicate, pair=pair_of(phrase)),)
        case do.Targeted():
            alone = isinstance(predicate, do.Digivolve | do.Attack)
            subject: Target = as_piece(target(phrase, "one" if alone else None))
            need(not alone or isinstance(subject, Ref) or getattr(subject, "count", 0) == 1)
            return (replace(predicate, target=subject),)
    raise UnclearError
