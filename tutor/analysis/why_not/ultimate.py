"""Ultimate Battle: the state of each ability, from the round's steps and the engine's checks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from tutor.analysis.why.entries import Status
from tutor.analysis.why.remarks import Said, remark
from tutor.core.decisions import Decision, Move
from tutor.core.match import Match
from tutor.core.steps import Card, Step, refusal
from tutor.ultimate import cards
from tutor.ultimate.cards import AnyCard, Level, OptionCard
from tutor.ultimate.events.evolution import UbEvolved, UbPaidNamed
from tutor.ultimate.events.lanes import UbDirectAttack, UbFightWon, UbGained, UbLpCapped, UbTied
from tutor.ultimate.events.options import UbUsed
from tutor.ultimate.events.rounds import UbFirstNext, UbFirstStays
from tutor.ultimate.moves import GiveSupport, MoveStack
from tutor.ultimate.notation.activations import Part, parts_of
from tutor.ultimate.rules.candidates import for_card
from tutor.ultimate.rules.options import check_usable, uses_of
from tutor.ultimate.rules.power import applies
from tutor.ultimate.state import BOXES, Side, State
from tutor.ultimate.view import LaneView, SideView, View, view_of

Standing: TypeAlias = tuple[Status, Sequence[Said]]
"""The first reason has the rule that decides."""


def in_sight(
    match: Match[State], shown: int, viewer: int | None, is_meant: Callable[[Card], bool]
) -> Iterator["Seen"]:
    """Each card in sight that is meant, after that many steps."""
    steps = match.steps[:shown]
    ends = (n for n, step in enumerate(steps) if isinstance(step.event, UbFirstNext | UbFirstStays))
    steps = steps[max(ends, default=0) :]
    for seat in (0, 1):
        state, decision = _moment(match, shown, seat)
        view = view_of(state, viewer)
        for card, zone, box in _places(view.sides[seat]):
            if card and is_meant(card):
                yield Seen(card, seat, zone, box, state, view, decision, steps)


def near_misses(match: Match[State], first: int, seat: int) -> Iterator[tuple[int, Card, str]]:
    """That seat's abilities that came to nothing in a lane decided since that step."""
    for shown, step in enumerate(match.steps[first:], first + 1):
        if isinstance(event := step.event, UbFightWon | UbTied | UbDirectAttack):
            for seen in in_sight(match, shown, seat, lambda card: True):
                if (seen.seat, seen.zone) == (seat, "top") and seen.lane.number == event.lane:
                    yield from ((shown, seen.card, rule) for rule in seen.just_missed())


def _moment(match: Match[State], shown: int, seat: int) -> tuple[State, Decision | None]:
    """The table, and what that seat is asked before the next step, if anything."""
    if shown >= len(match.steps):
        asked = match.decision
        return match.state, asked if asked and asked.player == seat else None
    items = match.replay(max(shown - 1, 0))
    states = (state for item, state in items if isinstance(item, Step))
    then = (next(states) if shown else match.checkpoints[0].state).copy()
    for item, state in items:
        if isinstance(item, Step):
            break
        if item.player == seat:
            return state, item
    return then, None


def _places(side: SideView) -> Iterator[tuple[AnyCard | None, str, int]]:
    for number, box in enumerate(side.boxes, 1):
        yield from ((card, "covered" if n else "top", number) for n, card in enumerate(box.cards))
        yield from ((card, "plan", number) for card in box.plans)
    yield side.support, "support", 0
    yield from ((card, "held", 0) for card in (*(slot.card for slot in side.slots), *side.hand))
    paid = (entry.card for entry in side.growing)
    yield from ((card, "away", 0) for card in (*paid, *side.starters, *side.dark_area))


def _as(status: Status, rule: str, reason: str, **facts: object) -> Standing:
    return status, [remark(rule, f"ub-{reason}", **facts)]


@dataclass(frozen=True)
class Seen:
    card: AnyCard
    seat: int
    zone: str
    box: int
    state: State
    view: View
    decision: Decision | None
    steps: Sequence[Step]
    """Of this round."""

    def standings(self) -> Iterator[tuple[Part, Standing]]:
        for part in parts_of(self.card.face):
            status, said = self._standing(part)
            if status == "waiting" and self.state.winner is not None:
                status, said = "off", [refusal("UB 6-1", "ub-game-over")]
            yield part, (status, said)

    def just_missed(self) -> Iterator[str]:
        """The rules of what its player could well have expected in its decided lane."""
        result = self.lane.result
        assert result
        is_guarding = bool(result.attacks) and result.attacks[self.seat].letter == "C"
        for part, (status, said) in self.standings():
            if isinstance(part, cards.GainOnWinning):
                is_near = result.winner is None
            else:
                is_bonus = isinstance(part, cards.PowerAgainst) and bool(result.attacks)
                is_near = is_bonus or (part == "guard" and is_guarding)
            if is_near and status in ("off", "missed"):
                yield said[0].rule

    @property
    def _side(self) -> Side:
        return self.state.sides[self.seat]

    @property
    def lane(self) -> LaneView:
        return self.view.lanes[self.state.box_in(self.box, self.seat) - 1]

    def _told(self, *kinds: type) -> list[Step]:
        steps = (step for step in self.steps if isinstance(step.event, kinds))
        return [step for step in steps if self.card in step.event.named("card", "cards")]

    def _gains(self, rule: str, amount: int) -> list[Step]:
        gains = (step for step in self._told(UbGained) if step.rule == rule)
        found = [step for step in gains if getattr(step.event, "amount", None) == amount]
        caps = (step for step in self.steps if isinstance(step.event, UbLpCapped))
        return found + [cap for cap in caps if any(cap.cause is step for step in found)]

    def _standing(self, part: Part) -> Standing:
        card, zone = self.card, self.zone
        if isinstance(card, OptionCard):
            return self._option(card)
        if isinstance(part, cards.GainOnEvolving | cards.GainOnWinning):
            rule = "UB 5-5" if isinstance(part, cards.GainOnWinning) else "UB 7-16"
            if gains := self._gains(rule, part.amount):
                return "activated", gains
        match part, zone:
            case cards.Support(), _:
                return self._support(part)
            case cards.NoWaiver(), "plan":
                return "active", [refusal("UB 7-13", "ub-no-waiver", card=card)]
            case cards.NoWaiver(), _:
                return _as("off", "UB 7-13", "not-planned", card=card)
            case cards.GainOnEvolving(), "held" | "plan":
                return _as("waiting", "UB 7-16", "not-evolved", card=card)
            case _, "covered":
                top = self._side.stack(self.box).top
                return _as("off", "UB 7-16", "covered", card=card, top=top)
            case _, "support":
                return _as("off", "UB 7-17", "only-support", card=card)
            case _, "held" | "plan" | "away":
                return _as("off", "UB 7-16", "not-in-box", card=card)
            case cards.GainOnEvolving(), _:
                if evolved := self._told(UbEvolved):
                    return "triggered", evolved
                return _as("off", "UB 7-16", "evolved-before", card=card)
            case cards.GainOnWinning(), _:
                return self._winning()
            case "mobility", _:
                return self._mobility()
        return self._in_fight(part)

    def _tried(self, moves: Sequence[Move], rule: str) -> Standing:
        if self.decision is None:
            return _as("waiting", rule, "not-asked", card=self.card)
        refusals = [refused for move in moves if (refused := self.decision.check(move))]
        if len(refusals) < len(moves):
            return _as("usable", rule, "usable")
        return "off", [one for one in refusals if one.reason != "ub-empty-box"] or refusals

    def _in_evolution_turn(self, moves: Sequence[Move], rule: str) -> Standing:
        if self.state.phase != "evolution":
            return _as("waiting", rule, "other-phase")
        return self._tried(moves, rule)

    def _option(self, card: OptionCard) -> Standing:
        if used := self._told(UbUsed, UbPaidNamed):
            return "activated", used
        if self.zone != "held":
            return _as("off", "UB 7-19", "not-held", card=card)
        tries = for_card(self.state, self.decision, card.id) if self.decision else []
        if any(move.verb == "pay" and not refused for move, refused in tries):
            return _as("usable", "UB 7-10", "usable")
        if refused := check_usable(self._side, card.id, self.state.phase):
            return "off", [refused]
        return self._tried(uses_of(self.state, card), "UB 7-19")

    def _mobility(self) -> Standing:
        stack = self._side.stack(self.box)
        if stack.level is Level.CHILD:
            return "off", [refusal("UB 3-7", "ub-child-stays", card=self.card)]
        # Another Digimon's move may still swap it, so the move's check can't tell this.
        if stack.moved:
            return "off", [refusal("UB 7-15", "ub-moved-already", card=self.card)]
        moves = [MoveStack(self.box, to) for to in BOXES if to != self.box]
        status, said = self._in_evolution_turn(moves, "UB 3-7")
        boxes = self.view.sides[self.seat].boxes
        if status == "off" and any(None in box.cards for box in boxes):
            return _as("off", "UB 7-15", "no-way", card=self.card)
        return status, said

    def _support(self, ability: cards.Support) -> Standing:
        if self.zone == "held":
            moves = [GiveSupport(self.card.id, box) for box in self._side.occupied() or BOXES]
            return self._in_evolution_turn(moves, "UB 7-17")
        if self.zone != "support":
            return _as("off", "UB 7-17", "not-supporting", card=self.card)
        for box in self._side.occupied():
            if self._side.stack(box).supported:
                return _as("active", "UB 7-17", "supporting", box=box, amount=ability.amount)
        return _as("off", "UB 7-17", "support-over")

    def _winning(self) -> Standing:
        lane, state = self.lane, self.state
        if not (lane.decided and lane.result):
            return _as("waiting", "UB 5-5", "undecided", lane=lane.number)
        if lane.result.winner != self.seat:
            return _as("missed", "UB 5-5", "not-won", card=self.card, lane=lane.number)
        if state.phase == "close" or (state.phase == "lp" and state.lane > lane.number):
            return _as("off", "UB 5-5", "settled", lane=lane.number)
        return _as("waiting", "UB 5-5", "won", card=self.card, lane=lane.number)

    def _in_fight(self, part: Part) -> Standing:
        """Guard, or more power against a trait."""
        result, lane = self.lane.result, self.lane.number
        if result is None:
            return _as("waiting", "UB 7-6", "face-down", lane=lane)
        if not result.attacks or result.attacks[self.seat].card is not self.card:
            return _as("off", "UB 4-1", "no-fight", card=self.card, lane=lane)
        own, other = result.attacks[self.seat], result.attacks[1 - self.seat]
        if isinstance(part, cards.PowerAgainst):
            works, rule = applies(part, other.card.face), "UB 7-16"
            reason = "has-trait" if part.trait in other.card.face.traits else "lacks-trait"
            said = [remark(rule, f"ub-{reason}", other=other.card, trait=part.trait)]
        else:
            works, rule = other.guarded, "UB 7-21"
            letters = {"letter": own.letter, "against": other.letter}
            said = [remark(rule, "ub-letters", card=self.card, other=other.card, **letters)]
        if not self.lane.decided:
            said.append(remark(rule, "ub-undecided", lane=lane))
        return "active" if works else "off", said
