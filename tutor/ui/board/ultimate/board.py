"""Ultimate Battle's table, details and buttons."""

from collections.abc import Collection, Mapping

from tutor.core.decisions import Decision, Move
from tutor.core.steps import Step
from tutor.scenarios.table import Table, Told
from tutor.ui.board import pace
from tutor.ui.board.board import Board
from tutor.ui.board.scene import Action, Picture, Sight
from tutor.ui.board.ultimate import things
from tutor.ui.board.ultimate.actions import Menu
from tutor.ui.board.ultimate.mat import Mat
from tutor.ui.board.ultimate.strays import strays
from tutor.ultimate.events.evolution import UbPaymentDiscarded
from tutor.ultimate.events.lanes import (
    UbChildStays,
    UbDirectAttack,
    UbFightWon,
    UbLaneEmpty,
    UbLoss,
    UbSettling,
    UbTied,
)
from tutor.ultimate.events.preparation import UbHandFull
from tutor.ultimate.events.rounds import (
    UbCleanedUp,
    UbDone,
    UbFirstStays,
    UbMarker,
    UbOpeningHand,
    UbPhase,
    UbShuffled,
    UbSupportEnded,
    UbTurn,
)
from tutor.ultimate.state import State
from tutor.ultimate.view import View

_OWN_WORDS = {
    "board-timeline.turn": "board-ub-round",
    "board-graphs": "board-ub-graph",
    "board-pick-materials": "board-ub-pick-discards",
}
_ROUTINE = (
    UbShuffled,
    UbMarker,
    UbOpeningHand,
    UbPhase,
    UbTurn,
    UbDone,
    UbHandFull,
    UbPaymentDiscarded,
    UbLaneEmpty,
    UbSettling,
    UbChildStays,
    UbCleanedUp,
    UbSupportEnded,
    UbFirstStays,
)


class UltimateBoard(Board):
    table: Table[State, View]
    styles = ("table.css", "fight.css")

    def t(self, message: str, /, **values: object) -> str:
        return super().t(_OWN_WORDS.get(message, message), **values)

    def draw(self, sight: Sight) -> Picture:
        # A locked board may be posing a question, which a forecast would answer.
        return Mat(sight, forecasts=not self.options.locked).picture()

    def answers(self, decision: Decision, view: View) -> list[Action]:
        return self._menu(decision, view).answers()

    def actions_for(self, key: str, decision: Decision, view: View) -> list[Action]:
        return self._menu(decision, view).for_thing(key)

    def strays(
        self, key: str, taken: Collection[str], decision: Decision, view: View
    ) -> Mapping[str, Action | Told]:
        return strays(key, taken, decision, view, self.lang)

    def question_text(self, decision: Decision) -> str:
        if decision.forced and decision.checkpoint:
            return self.t("board-ub-nothing-left")
        return super().question_text(decision)

    def completed(self, move: Move, decision: Decision, view: View) -> Move:
        return self._menu(decision, view).completed(move)

    def key_of(self, thing: int, view: View) -> str | None:
        return things.key_of(view, thing)

    def candidate_name(self, thing: int, view: View) -> str:
        card, place = things.find(view, str(thing)) or (None, None)
        assert card is not None and place is not None
        where = self.t("board-ub-do.from-slot") if place.area == "slots" else card.number
        return f"{card.name} ({where})"

    def things_of(self, move: Move) -> tuple[int, ...]:
        return things.things_of(move, self.table.match.state.active)

    def time_for(self, step: Step) -> int:
        if isinstance(step.event, UbFightWon | UbTied | UbDirectAttack | UbLoss):
            return pace.MOMENT_MS
        is_routine = isinstance(step.event, _ROUTINE) and not self.turn_begun(step)
        return pace.ROUTINE_MS if is_routine else pace.PLAIN_MS

    def both_watch(self, view: View) -> bool:
        return view.phase not in ("preparation", "evolution") or view.active != view.viewer

    def turn_begun(self, step: Step) -> int | None:
        match step.event:
            case UbPhase(name="preparation", round=number):
                return number
        return None

    def _menu(self, decision: Decision, view: View) -> Menu:
        return Menu(self.table.match.state, decision, view, self.lang)
