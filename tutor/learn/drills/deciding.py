"""Which steps decided a question's answer: those that moved what is asked, and their causes."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import cast

from tutor.core.dialect import SEATS
from tutor.core.steps import Card, Event, Step
from tutor.dcg.effects import queries
from tutor.dcg.events.attacks import (
    Attacked,
    Battled,
    Blocked,
    CheckCount,
    Checked,
    ChecksStop,
    CheckTrashed,
    DpChange,
    Jamming,
    NoWinWithoutChecks,
    Pierces,
    Redirected,
    SecurityDigimonStays,
    StageBegan,
    WonByAttack,
)
from tutor.dcg.events.cards import Drew, PlacedUnder, Sent
from tutor.dcg.events.costs import (
    CostRaised,
    CostReduced,
    CostStopsAtZero,
    GainedMemory,
    GaugeEnds,
    LostMemory,
    MarkerMoved,
    MemorySet,
    NoDiscount,
    Paid,
)
from tutor.dcg.events.effects import (
    Activated,
    ConditionUnmet,
    Expired,
    Given,
    KeywordUsed,
    NotTaken,
    Prevented,
    PutOff,
    Triggered,
    Unaffected,
    UseCounted,
)
from tutor.dcg.events.pieces import (
    DeDigivolveStops,
    Deleted,
    Digivolved,
    ExtraLink,
    LeftField,
    Linked,
    LinksTrashed,
    Moved,
    PlacedInBattleArea,
    Played,
    StackTrashed,
    Turned,
)
from tutor.dcg.events.turns import (
    DeckedOut,
    HandReturned,
    NoFirstDraw,
    PhaseBegan,
    Rebooted,
    TurnBegan,
    TurnEnding,
    TurnGoesOn,
    UnsuspendedAll,
    WonByEffect,
)
from tutor.dcg.rules.battle import dp_in_battle
from tutor.dcg.state import Piece, State
from tutor.learn.games import DRILLING
from tutor.learn.goals import is_about
from tutor.learn.questions import Question

_LEAVING = (Deleted, LeftField)
_MOVING = (
    *_LEAVING, Sent, StackTrashed, LinksTrashed, PlacedUnder, Played, CheckTrashed,
    PlacedInBattleArea,
)  # fmt: skip
_SPARING = (Prevented, Unaffected, Jamming)
_PRICING = (CostReduced, CostRaised, CostStopsAtZero, NoDiscount)
_TURNING = (UnsuspendedAll, Attacked, Blocked, Turned, Rebooted)
_DONE_BY_EFFECTS = (
    *_MOVING, *_PRICING, Prevented, Unaffected, Given, Turned, Redirected, Attacked,
    Drew, GainedMemory, LostMemory, MemorySet, Digivolved, PutOff,
)  # fmt: skip
_DONE_BY_RULES = ("CR 9-1-5", "CR 4-7-8", "CR 8-1-3-3", "CR 14-2-2", "CR 17-1-3")
_BETWEEN_EFFECTS = (StageBegan, PhaseBegan, TurnBegan, Battled, Checked, Triggered)
_ANSWERS_WITHIN_A_MOVE = ("yes", "no", "choose", "first", "declare")
_DELAYED = "CR 18-1-1"
_DECLINING = (ConditionUnmet, NotTaken)
_INSTEAD: dict[str, tuple[type[Event], ...]] = {
    "checks": (Battled,),
    "where": (Redirected,),
    "winner": (Checked, Drew),
    "memory": (KeywordUsed, Activated),
    "turn": (Paid,),
    "suspended": (UnsuspendedAll, Digivolved),
    "count": (Played, Moved),
}
"""By kind of question, what happens in place of the change that a learner may expect."""


class DpSum(Event):
    piece: Card
    printed: int | None
    dp: int | None
    changes: tuple[DpChange, ...]


class Course:
    """The steps that a question's moves made."""

    def __init__(self, question: Question) -> None:
        self.question, self.subject = question, "".join(question.ask.of[:1])
        first = len(question.before.steps)
        self.steps = question.after.steps[first:]
        answers = question.after.answers[len(question.before.answers) :]
        self._move_starts = {
            one.steps_before - first
            for one in answers
            if one.move.verb not in _ANSWERS_WITHIN_A_MOVE
        }

    def events(self, *kinds: type[Event], naming: str | None = None) -> list[Step]:
        found = (step for step in self.steps if isinstance(step.event, kinds))
        return [step for step in found if naming is None or naming in _numbers(step)]

    def attacks_by_effects(self) -> list[Step]:
        attacks = (
            place for place, step in enumerate(self.steps) if isinstance(step.event, Attacked)
        )
        return [self.steps[place] for place in attacks if self._effect_at(place)]

    def with_causes(self, steps: Iterable[Step]) -> list[Step]:
        """In the order in which they happened."""
        found = list(steps)
        for step in found:
            place = next(place for place, one in enumerate(self.steps) if one is step)
            found += self._causes(step, place) + self._rescues_missed(step, place)
        return [step for step in self.steps if any(step is one for one in found)]

    def _causes(self, step: Step, place: int) -> list[Step]:
        def earlier(card: Card, *kinds: type[Event]) -> list[Step]:
            before = (one for one in self.steps[:place] if isinstance(one.event, kinds))
            return [one for one in before if card.number in _numbers(one)]

        match step.event:
            case Deleted(piece=piece, cause="battle") | Jamming(piece) | Pierces(piece):
                return earlier(piece, Battled)[-1:]
            case Deleted(piece=piece, cause="zero-dp") | CheckCount(piece):
                return earlier(piece, Given)
            case StackTrashed(piece) | LinksTrashed(piece) | ChecksStop(piece):
                return earlier(piece, *_LEAVING)[-1:]
            case Battled(attacker=attacker):
                return earlier(attacker, Redirected) + self.attacks_by_effects()
            case Activated(effect=effect) if step.rule == _DELAYED:
                before = self.steps[:place]
                return [
                    s for s in before if isinstance(s.event, PutOff) and s.event.card is effect.card
                ]
        is_by_rule = any(is_about(rule, step) for rule in _DONE_BY_RULES)
        return (
            self._effect_at(place)
            if isinstance(step.event, _DONE_BY_EFFECTS) and not is_by_rule
            else []
        )

    def _rescues_missed(self, step: Step, place: int) -> list[Step]:
        before = reversed(self.steps[:place] if isinstance(step.event, _LEAVING) else ())
        return list(takewhile(lambda one: isinstance(one.event, _DECLINING), before))

    def _effect_at(self, place: int) -> list[Step]:
        """The activation of the effect that is being carried out there, if any."""
        while place and place not in self._move_starts:
            place -= 1
            step = self.steps[place]
            if isinstance(step.event, Activated | KeywordUsed):
                return [step]
            if isinstance(step.event, _BETWEEN_EFFECTS):
                break
        return []


def deciding_steps(question: Question, rule: str) -> list[Step]:
    """Empty where the answer is that nothing changed. `rule` is what the question practises."""
    course = Course(question)
    if finder := DRILLING[question.game_kind.game].finders.get(question.ask.kind):
        return course.with_causes(finder(course))
    # Here one step is the answer. Before it, the rule may have left a step of its own.
    shown = [step for step in course.steps if step is question.outcome]
    if question.ask.kind in ("order", "phase"):
        return []  # No step decides the order of steps.
    if question.ask.kind == "first":
        return shown
    rules = [rule, "UB 7-21"] if question.ask.kind == "fight" else [rule]
    citing = [
        step
        for step in course.steps
        if any(is_about(one, step) for one in rules)
        and not isinstance(step.event, Triggered | Drew)
    ]
    return course.with_causes(citing[-1:] + ([] if question.ask.kind == "legal" else shown))


def happened_instead(question: Question) -> list[Step]:
    """Where no step decided: the one that shows best what the moves did."""
    course = Course(question)
    if question.ask.kind == "legal":
        return [
            s for s in course.steps if s is question.outcome and not isinstance(s.event, StageBegan)
        ]
    kinds = (*_DECLINING, *_INSTEAD.get(question.ask.kind, ()))
    return course.with_causes(next(filter(None, map(course.events, kinds)), [])[-1:])


def dp_sum(question: Question, rule: str) -> Step:
    """Lasting effects leave no step, so this one says what the DP are made of in the end."""
    state, piece = cast(State, question.after.state), _asked_about(question)
    total, changes = queries.dp(state, piece), dp_in_battle(state, piece)[1]
    return Step(rule, DpSum(piece.face, piece.definition.dp, total, changes))


def _memory(course: Course) -> list[Step]:
    return course.events(MarkerMoved) + course.events(GaugeEnds, *_PRICING)


def _turn(course: Course) -> list[Step]:
    ending = course.events(TurnEnding, TurnGoesOn)[-1:]
    return ending and _memory(course) + ending


def _cost(course: Course) -> list[Step]:
    return course.events(*_PRICING, *_DECLINING) + course.events(Paid)[-1:]


def _deleted(course: Course) -> list[Step]:
    return course.events(Battled, Deleted, SecurityDigimonStays, *_SPARING)


def _where(course: Course) -> list[Step]:
    """The last move of the card, or else what it came through."""
    card = course.subject
    if fate := course.events(*_MOVING, *_SPARING, naming=card):
        return fate[-1:]
    return course.events(Battled, Given, naming=card)


def _checks(course: Course) -> list[Step]:
    checked = course.events(ChecksStop, CheckCount) or course.events(Checked)
    decided = course.events(Blocked, Pierces) + checked
    unused = [
        step
        for step in course.steps
        if isinstance(step.event, NotTaken) and step.event.effect.keyword
    ]
    return decided and decided + course.attacks_by_effects() + unused


def _suspended(course: Course) -> list[Step]:
    turned = course.events(*_TURNING, naming=course.subject)[-1:]
    by_attack = any(isinstance(step.event, Attacked) for step in turned)
    return turned + course.events(UseCounted) * by_attack


def _dp(course: Course) -> list[Step]:
    """What changed it on the way. The sum itself is no step of the game."""
    piece = _asked_about(course.question)
    own = [
        step
        for step in course.steps
        if isinstance(step.event, Given | Linked | ExtraLink) and step.event.piece.id == piece.id
    ]
    return own and own + course.events(Expired)


def _asked_about(question: Question) -> Piece:
    pieces = cast(State, question.after.state).pieces()
    return next(piece for piece in pieces if piece.top.number == question.ask.of[0])


def _count(course: Course) -> list[Step]:
    seat, _, area = course.subject.partition(".")
    own = [step for step in course.steps if _changes(step.event, SEATS.index(seat), area)]
    return course.events(DeDigivolveStops) * (area == "trash") + own


def _changes(event: Event, seat: int, area: str) -> bool:
    match event:
        case Drew(player) | HandReturned(player) | NoFirstDraw(player):
            return (player, area) == (seat, "hand")
        case Checked(player):
            return (player, area) == (seat, "security")
        case Sent(player, to=to) | LeftField(player, to=to):
            return player == seat and to.startswith(area)
    return False


def _winner(course: Course) -> list[Step]:
    ended = course.events(WonByAttack, WonByEffect, DeckedOut)
    no_checks = course.events(NoWinWithoutChecks)
    return ended or (no_checks and course.events(CheckCount) + no_checks)


def _numbers(step: Step) -> Sequence[str]:
    """Of the cards that the step is done to."""
    if isinstance(step.event, CheckTrashed):
        return [step.event.card.number]
    cards = step.event.named("piece", "pieces", "cards", "attacker", "defender")
    return [card.number for card in cards]


FINDERS: dict[str, Callable[[Course], list[Step]]] = {
    "memory": _memory,
    "turn": _turn,
    "cost": _cost,
    "deleted": _deleted,
    "where": _where,
    "checks": _checks,
    "suspended": _suspended,
    "dp": _dp,
    "count": _count,
    "winner": _winner,
}
