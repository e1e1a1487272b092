"""An account of each of a card's abilities: its state, and the reason with its rule."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, cast

from tutor.analysis.why.entries import Status
from tutor.analysis.why.remarks import Said, remark
from tutor.analysis.why_not.abilities import PRINTED, Owned, is_seen, of_card
from tutor.analysis.why_not.inquiry import Inquiry, Record, is_interrupting
from tutor.analysis.why_not.lookalikes import other_event
from tutor.analysis.why_not.standing import Standing, brings_a_card, standing
from tutor.core.match import Match
from tutor.core.steps import Step
from tutor.dcg.effects.context import EffectAtHand
from tutor.dcg.events.effects import ConditionUnmet, Lapsed, Unaffected
from tutor.dcg.rules import zones
from tutor.dcg.state import Card, State
from tutor.dcg.trees.abilities import END_OF_ATTACK, TIMING_RULES, When
from tutor.dcg.trees.actions import By, May
from tutor.dcg.trees.targets import THIS, THIS_CARD, OneEach

_FOILED = (Lapsed, ConditionUnmet, Unaffected)


class Account(NamedTuple):
    ability: Owned
    status: Status
    rule: str
    reasons: list[Said]


def accounts(
    match: Match[State], shown: int, viewer: int | None, is_meant: Callable[[Card], bool]
) -> list[tuple[Card, list[Account]]]:
    """For each card in sight that is meant, after that many steps."""
    inquiry = Inquiry(viewer)
    first = _start_of_turn(match, shown)
    items = match.replay(first, inquiry.watch)
    if not shown and match.steps:
        inquiry.watch(match.checkpoints[0].state.copy())
        return concluded(inquiry, standings(inquiry, is_meant), is_meant)
    count = first
    for item, _ in items:
        inquiry.follow(item)
        count += isinstance(item, Step)
        if count == shown < len(match.steps):
            break
    now = standings(inquiry, is_meant)
    # What a step triggers is often settled just after it is told.
    inquiry.only_told = True
    next(items, None)
    return concluded(inquiry, now, is_meant)


def near_misses(match: Match[State], first: int, seat: int) -> Iterator[tuple[int, Card, str]]:
    """That seat's effects on the field that missed since that step: where to look, and the rule."""
    start = max(one.steps_before for one in match.checkpoints if one.steps_before <= first)
    inquiry, ends, count = Inquiry(seat), {}, start
    for item, _ in match.replay(start, inquiry.watch):
        inquiry.follow(item)
        count += isinstance(item, Step)
        ends[inquiry.action] = count
    for record in (one for records in inquiry.records.values() for one in records):
        card, origin = record.ability.card, record.ability.origin
        is_covered = origin == "own" and record.top not in (None, card)
        if card.owner != seat or record.host is None or origin not in PRINTED or is_covered:
            continue
        reasons = [one for one in record.setbacks if isinstance(getattr(one, "event", 0), _FOILED)]
        if record.miss and record.miss.is_near and not record.has_run:
            reasons = record.miss.reasons
        if reasons:
            yield ends[record.action], card, reasons[0].rule


def names_at_work(match: Match[State]) -> set[str]:
    """Of each card in sight whose effect is running or waiting, and of the piece that has it."""
    state, decision = match.state, match.decision
    if decision is None:
        return set()
    effects = [
        one.at_hand
        for one in (state.at_work, *state.triggered, *(c for g in state.waiting for c in g))
        if one and is_seen(state, one.card, decision.player)
    ]
    # Effects that interrupt are in no queue while their order is chosen.
    if decision.kind == "order":
        effects += cast("tuple[EffectAtHand, ...]", decision.facts["effects"])
    return {card.name for one in effects for card in (one.card, one.host) if card}


Standings = dict[Card, list[tuple[Owned, Standing]]]


def standings(inquiry: Inquiry, is_meant: Callable[[Card], bool]) -> Standings:
    state, viewer = inquiry.state, inquiry.viewer
    found: Standings = {}
    for card in filter(is_meant, state.cards.values()):
        if is_seen(state, card, viewer):
            found[card] = [
                (one, standing(state, one, viewer))
                for one in of_card(state, card)
                if one.origin not in PRINTED or is_seen(state, one.card, viewer)
            ]
    order = {"top": 0, "aside": 0, "under": 1, "link": 1}
    places = {card: order.get(zones.where(state, card).zone or "", 2) for card in found}
    return dict(sorted(found.items(), key=lambda one: (places[one[0]], one[0].owner)))


def concluded(
    inquiry: Inquiry, now: Standings, is_meant: Callable[[Card], bool]
) -> list[tuple[Card, list[Account]]]:
    found = {
        card: {one.key: _account(inquiry, one, present) for one, present in abilities}
        for card, abilities in now.items()
    }
    # What a card had or did in this action counts, though it has since lost that or left.
    for key, (*_, record) in inquiry.records.items():
        if record.action == inquiry.action and record.is_notable:
            ability = record.ability
            has_left = all(piece.id != record.host for piece in inquiry.state.pieces())
            is_its_own = ability.origin in PRINTED or record.top is None
            is_passed_on = ability.origin != "own" and (has_left or ability.origin not in PRINTED)
            cards = [ability.card if is_its_own else None, record.top if is_passed_on else None]
            for card in filter(is_meant, filter(None, cards)):
                found.setdefault(card, {}).setdefault(key, _of_record(record, inquiry))
    return [(card, list(entries.values())) for card, entries in found.items()]


def _account(inquiry: Inquiry, ability: Owned, now: Standing) -> Account:
    records = inquiry.records.get(ability.key, [])
    latest = records[-1] if records and records[-1].action == inquiry.action else None
    used_up = [one for one in now.reasons if one.rule == "CR 15-14-1-2"]
    if latest and latest.is_notable:
        account = _of_record(latest, inquiry)
        if used_up and latest.has_run and not (latest.miss and latest.miss.is_near):
            rule = account.rule if latest.setbacks else used_up[0].rule
            return account._replace(rule=rule, reasons=account.reasons + used_up)
        return account
    other = other_event(inquiry, ability, is_waiting=now.status == "waiting" and not latest)
    if other and not used_up and now.status != "unknown":
        return Account(ability, "missed", other[0].rule, other)
    if now.status == "off" and (left := _departure(inquiry, ability)):
        return Account(ability, "off", left[0].rule, left + now.reasons)
    earlier = [one for one in records if one.is_notable and one.turn >= inquiry.turn]
    if earlier and now.status == "waiting":
        account = _of_record(earlier[-1], inquiry)
        return account._replace(status="earlier", reasons=account.reasons + now.reasons)
    if latest and now.status == "waiting":
        return _of_record(latest, inquiry)
    return Account(ability, now.status, now.reasons[0].rule, now.reasons)


def _of_record(record: Record, inquiry: Inquiry) -> Account:
    missed: list[Said] = []
    if record.miss and (record.miss.is_near or not record.has_run):
        rule, on = record.miss.reasons[0].rule, record.missed_on
        missed = [remark(rule, "missed-on", step=on)] if on else []
        missed += record.miss.reasons
    if not record.has_run:
        return Account(record.ability, "missed", missed[0].rule, missed)
    said: list[Said] = [
        remark("CR 15-5-1", "triggered-on" if on else "triggered", step=on)
        for on in record.triggers
    ]
    if record.activation:
        said.append(remark(record.activation.rule, "activated"))
    elif not record.setbacks:
        said.append(remark("CR 15-4-2-3", "not-activated-yet"))
    decisive = (missed or record.setbacks or said[-1:])[0]
    status: Status = "triggered" if record.triggers else "activated"
    if not (record.triggers or record.activation):
        status = "missed"
    reasons = [*said, *record.setbacks, *_how_it_went(record, inquiry), *missed]
    return Account(record.ability, status, decisive.rule, reasons)


def _how_it_went(record: Record, inquiry: Inquiry) -> list[Said]:
    """The rules that players doubt even where an effect did just what it says."""
    effect, said = record.ability.effect, list(record.notes)
    if effect is None:
        return said
    if record.triggers and brings_a_card(effect) and inquiry.has_twin(record):
        said.append(remark("CR 15-4-2-3", "one-at-a-time"))
    if record.activation and OneEach in effect.node_types and not {May, By} & effect.node_types:
        said.append(remark("CR 15-10-2-1", "one-of-each"))
    return said


def _departure(inquiry: Inquiry, ability: Owned) -> list[Said]:
    """It would be waiting for an event, had its piece not just left."""
    effect = ability.effect
    step, stack = inquiry.departures.get(ability.card, (None, ()))
    if not (step and effect) or effect.place != "battle" or is_interrupting(effect):
        return []
    if ability.piece(inquiry.state) or any(map(_outlasts_its_piece, effect.timings)):
        return []
    has_worked = ability.origin == ("own" if ability.card is stack[0] else "inherited")
    awaits = any(one not in TIMING_RULES or one == END_OF_ATTACK for one in effect.timings)
    return [remark("CR 15-4-4-3", "left-field", step=step)] if has_worked and awaits else []


def _outlasts_its_piece(timing: When) -> bool:
    is_own_exit = timing.subject == THIS and timing.event in ("deleted", "leaves", "returned")
    return is_own_exit or timing.subject == THIS_CARD


def _start_of_turn(match: Match[State], shown: int) -> int:
    """The last checkpoint before the turn in which the latest action began."""
    before = [one for one in match.checkpoints if one.steps_before < shown] or match.checkpoints[:1]
    earlier = [one for one in before if one.state.turn < before[-1].state.turn] or before[:1]
    return earlier[-1].steps_before
