"""How an ability stands at this moment, whatever has happened before."""

from typing import NamedTuple, cast

from tutor.analysis.why.entries import Status
from tutor.analysis.why.remarks import Remark, Said, remark
from tutor.analysis.why_not import misfits, shortfalls
from tutor.analysis.why_not.abilities import Owned, misplaced
from tutor.analysis.why_not.misses import UNEXPLAINED, held_back, wrong_turn
from tutor.analysis.why_not.obstacles import obstacles
from tutor.dcg.effects import activation, queries, situation, triggers
from tutor.dcg.effects.context import Context, Happening
from tutor.dcg.rules.keywords import KEYWORD_RULES
from tutor.dcg.rules.lookup import grant_keys
from tutor.dcg.state import Piece, State
from tutor.dcg.trees.abilities import (
    COUNTER,
    MAIN,
    ON_USE,
    SECURITY,
    TIMING_RULES,
    Effect,
    Keyword,
    Persistent,
)
from tutor.dcg.trees.actions import Action, Digivolve, Link, Play, Use
from tutor.dcg.trees.conditions import Condition
from tutor.dcg.trees.targets import THIS_CARD, Pieces, Player


class Standing(NamedTuple):
    status: Status
    reasons: list[Said]
    """The first has the rule that decides."""


def standing(state: State, ability: Owned, viewer: int | None) -> Standing:
    context, tree = ability.context(state), ability.tree
    if ability.unknown:
        return Standing("unknown", [remark("CR 1-3-1", "unknown")])
    if effect := ability.effect:
        return _of_effect(effect, ability, context, viewer)
    if isinstance(tree, Keyword):
        return _of_keyword(tree, ability, context)
    assert isinstance(tree, Persistent)
    return _of_persistent(tree, ability, context, viewer)


def brings_a_card(effect: Effect) -> bool:
    """Players like to pool the discounts of two such effects."""
    return not effect.node_types.isdisjoint((Play, Use, Link, Digivolve))


def _off(*reasons: Said) -> Standing:
    return Standing("off", list(reasons))


def _of_effect(effect: Effect, ability: Owned, context: Context, viewer: int | None) -> Standing:
    state, timings = context.state, effect.timings
    heard = [
        timing
        for timing in timings
        if any(
            _is_it(one, context) for one in triggers.within_earshot(state, Happening(timing.event))
        )
    ]
    if ability.origin == "own" and not (heard and MAIN in timings):
        if SECURITY in timings and (len(timings) == 1 or not heard):
            return Standing("waiting", [remark("CR 15-16-10-1", "waits-for-check")])
        if ON_USE in timings:
            return Standing("waiting", [remark("CR 9-1-9-3", "waits-for-use")])
    travels = ability.origin == "own" and any(one.subject == THIS_CARD for one in timings)
    if not (heard or travels):
        return _off(misplaced(state, ability) or UNEXPLAINED)
    if obstacle := held_back(context):
        return _off(obstacle)
    if MAIN in timings or COUNTER in timings:
        declared = _of_declared(effect, context, viewer)
        if len(timings) == 1 or declared.status == "usable":
            return declared
    rule = TIMING_RULES.get(timings[0], "CR 15-5-1")
    rule = KEYWORD_RULES[context.keyword.name] if context.keyword else rule
    waits = remark(rule, "waits-for", timing=timings, **misfits.scope(context))
    return Standing("waiting", [waits])


def _is_it(one: Context, context: Context) -> bool:
    return one.use_key == context.use_key and one.origin == context.origin


def _of_declared(effect: Effect, context: Context, viewer: int | None) -> Standing:
    state = context.state
    is_own_turn = state.active == context.player
    if MAIN in effect.timings:
        rule, when = "CR 15-8-4-2", "main"
        is_due = is_own_turn and state.phase == "main" and not state.attack and not state.ending
        is_due = is_due and not (state.triggered or any(state.waiting) or state.aside)
    else:
        rule, when = "CR 11-3-1", "counter"
        is_due = not is_own_turn and state.attack is not None and state.attack.stage == "counter"
    if not is_due or shortfalls.reads_hidden_cards(effect.actions, context, viewer):
        return Standing("waiting", [remark(rule, f"declared-in-{when}")])
    problem = activation.problem(context)
    if problem is None:
        said: list[Said] = [remark(rule, "usable")]
        tops = [piece.top.definition for piece in state.areas[context.player].battle]
        if brings_a_card(effect) and sum(top is context.card.definition for top in tops) > 1:
            said.append(remark(rule, "one-at-a-time"))
        return Standing("usable", said)
    if condition := cast(Condition | None, problem.facts.get("condition")):
        return _off(*shortfalls.unmet(problem.rule, condition, context, viewer))
    if costs := cast(tuple[Action, ...], problem.facts.get("costs", ())):
        unpaid = remark(problem.rule, "cannot-pay", costs=costs, **misfits.scope(context))
        return _off(unpaid, *obstacles(problem.rule, costs, context, viewer, whole=True))
    return _off(problem)


def _of_keyword(keyword: Keyword, ability: Owned, context: Context) -> Standing:
    state, piece, rule = context.state, context.piece, KEYWORD_RULES[keyword.name]
    if keyword.name == "Use Req.":
        return Standing("waiting", [remark(rule, "waits-for-use")])
    sources = queries.keyword_sources(state, piece, keyword.name) if piece else ()
    if piece and any(one[1:3] == (ability.card, ability.origin) for one in sources):
        return Standing("active", [remark(rule, "has-keyword", piece=piece.face)])
    return _off(misplaced(state, ability) or UNEXPLAINED)


def _of_persistent(
    effect: Persistent, ability: Owned, context: Context, viewer: int | None
) -> Standing:
    state, condition, target = context.state, effect.condition, effect.target
    keys = [grant_keys(grant)[-1] for grant in effect.grants]
    if "Allow ignore-color" in keys and ability.origin == "own":
        if condition and not queries.holds(condition, context):
            return _off(*shortfalls.unmet("CR 15-6-1", condition, context, viewer))
        return Standing("waiting", [remark("CR 1-3-1", "waits-for-use")])
    # A grant doesn't say which part of its card it is from, so the place is settled first.
    if reason := misplaced(state, ability):
        return _off(reason)
    if not situation.is_during(effect.during, state, context.player):
        return _off(wrong_turn(context))
    meant: list[Piece | int] = [context.piece] if context.piece else []
    if isinstance(target, Player):
        meant = [*context.seats(target.side)]
    elif isinstance(target, Pieces):
        meant = [one for one in queries.members(target, context) if isinstance(one, Piece)]
    amounts = {
        on: one.amount
        for on in meant
        for key in keys
        for one in queries.granted(state, on, key)
        if one.card is ability.card and one.grant in effect.grants
    }
    # Two lines of one card may give the same thing, each on its own condition.
    is_shared = sum(getattr(one, "grants", ()) == effect.grants for one in _lines(ability)) > 1
    if condition and (is_shared or not amounts) and not queries.holds(condition, context):
        return _off(*shortfalls.unmet("CR 15-8-2-6-1", condition, context, viewer))
    others = _unreached([on for on in meant if on not in amounts], context)
    if isinstance(target, Pieces):
        others += misfits.passed_over("CR 15-8-2-1", target, context)
    if not amounts:
        nobody = remark(others[0].rule if others else "CR 15-8-2-1", "reaches-nothing")
        return _off(nobody, *others) if others or not meant else _off(UNEXPLAINED)
    pieces = tuple(on.face for on in amounts if isinstance(on, Piece))
    said = [remark("CR 15-8-2-1", "works-on" if pieces else "works", cards=pieces)]
    if not any(amounts.values()):
        said.append(remark("CR 4-27-1", "comes-to-zero"))
    return Standing("active", [*said, *others])


def _lines(ability: Owned) -> tuple[object, ...]:
    printed = ability.card.definition
    return printed.inherited if ability.origin == "inherited" else printed.abilities


def _unreached(meant: list[Piece | int], context: Context) -> list[Remark]:
    pieces = (on for on in meant if isinstance(on, Piece))
    return list(filter(None, (misfits.immunity(piece, context) for piece in pieces)))
