"""How Ultimate Battle is taught."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tutor.core.decisions import Decision
from tutor.core.dialect import SEATS
from tutor.core.steps import Card, Step
from tutor.language.reasons import Reason
from tutor.learn.games.parts import Fact, Teaching
from tutor.learn.questions import ultimate
from tutor.ultimate.events.evolution import UbPaidGrowing, UbPlanShown, UbUsesMobility
from tutor.ultimate.events.lanes import UbFightWon, UbLoss, UbLostDirect, UbTied
from tutor.ultimate.events.rounds import UbDone, UbFirst, UbFirstNext, UbFirstStays, UbPhase, UbTurn
from tutor.ultimate.state import State
from tutor.ultimate.view import View

_PLACES = ("lp", "net_ocean", "dark_area", "boxes.1", "boxes.2", "boxes.3")
_PRELIMINARY = (UbPhase, UbTurn, UbPlanShown, UbPaidGrowing, UbUsesMobility)
_FIGHTS_COUNTED = (UbFirstNext, UbFirstStays)
_QUESTIONS = {"fight": ultimate.fight, "letter": ultimate.letter, "power": ultimate.power}


class UltimateTeaching(Teaching[State]):
    questions = _QUESTIONS
    phases = ("preparation", "evolution", "battle", "lp")
    winning_rule = "UB 6-1"
    turn_rule = "UB 7-7"
    life = "lp"
    fights_by_itself = True
    findable = tuple(f"{seat}.{place}" for seat in SEATS for place in _PLACES)
    hidden_places = (
        *("opponent.slots", "opponent.plans", "opponent.hand"),
        *("you.net_ocean", "opponent.net_ocean"),
    )

    def marks(self, state: State, areas: Sequence[str]) -> list[str]:
        boxes = (
            f"{seat}.{area}.{n}" for seat in SEATS for area in ("boxes", "plans") for n in "123"
        )
        return ["lanes", *areas, *boxes]

    def last_turn(self, start: State, turns: int) -> int:
        return start.round + turns - 1

    def must_idle(self, decision: Decision, turns_left: int, turns: int) -> bool:
        return turns_left >= 0

    def is_puzzle_over(self, start: State, now: State, *, to_survive: bool) -> bool:
        return now.round > start.round

    def cards(self, state: State) -> Iterable[Card]:
        return (card for side in state.sides for card in side.cards())

    def shown_cards(self, view: View) -> Iterator[tuple[int, str, str]]:
        for seat, side in zip(SEATS, view.sides, strict=True):
            areas = {
                "hand": side.hand,
                "slots": tuple(slot.card for slot in side.slots),
                "support": (side.support,),
                **{f"boxes.{n}": box.cards for n, box in enumerate(side.boxes, 1)},
                **{f"plans.{n}": box.plans for n, box in enumerate(side.boxes, 1)},
            }
            for area, cards in areas.items():
                yield from ((card.id, card.name, f"{seat}.{area}") for card in cards if card)

    def deciding_fact(
        self, steps: Sequence[Step], right: Sequence[Step], *, about_life: bool
    ) -> Fact | None:
        for step in (step for step in steps if step not in right):
            match step.event:
                case UbFightWon(player=1) as fight if about_life:
                    return Fact(step, Reason("went-wrong.fight", {**fight.facts, "player": 0}))
                case UbLostDirect(player=0) as loss if about_life:
                    return Fact(step, Reason("went-wrong.direct", loss.facts))
                case UbTied() if about_life:
                    return Fact(step)
                case UbFirst(player=1) if not about_life:
                    return Fact(step)
        told = next((step for step in steps if not isinstance(step.event, _PRELIMINARY)), None)
        if told and isinstance(told.event, UbDone):
            return Fact(told, Reason("went-wrong.done", told.event.facts))
        return Fact(told, only_names_move=True) if told else None

    def obstacle(self, steps: Sequence[Step], right: Sequence[Step], lack: str) -> Reason | None:
        events = [step.event for step in steps]
        for event in events:
            if isinstance(event, UbLoss) and event.player == 0 and event.lp == 0:
                is_direct = isinstance(event, UbLostDirect)
                return Reason("obstacle.last-lp", {"lane": event.lane, "direct": is_direct})
        for step in (step for step in steps if step not in right):
            match step.event:
                case UbFightWon(player=1) as fight:
                    return Reason("obstacle.fight", {**fight.facts, "player": 0})
                case UbTied() as tie:
                    return Reason("obstacle.tie", tie.facts)
        return None

    def forgone(self, steps: Sequence[Step], right: Sequence[Step], lack: str) -> Reason | None:
        if lack == "first":
            counts = (one.event for one in steps)
            count = next((one for one in counts if isinstance(one, _FIGHTS_COUNTED)), None)
            return Reason("obstacle.fights", {}) if count and count.player == 1 else None
        dealt = _dealt(steps)
        for lane, _ in (_dealt(right) - dealt).most_common(1):
            return Reason("obstacle.little", {"lane": lane, "dealt": dealt[lane]})
        return None

    def places_at(self, key: str, view: View) -> list[str]:
        if ".plans." in key:  # The Evolution Box bears the number of the box beside it.
            return [key.replace("plans", "boxes")]
        lanes = (lane for lane in view.lanes if key == f"lane.{lane.number}")
        return [f"{SEATS[seat]}.boxes.{lane.boxes[seat]}" for lane in lanes for seat in (0, 1)]


def _dealt(steps: Sequence[Step]) -> Counter[int]:
    """The LP that the opponent loses, by lane."""
    dealt: Counter[int] = Counter()
    for step in steps:
        if isinstance(step.event, UbLoss) and step.event.player == 1:
            dealt[step.event.lane] += step.event.due
    return dealt


TEACHING = UltimateTeaching()
