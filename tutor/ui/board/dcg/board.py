"""The Digimon Card Game's table, details and buttons."""

from collections.abc import Collection, Mapping

from tutor.core.decisions import Decision, Move
from tutor.core.steps import Refusal, Secret, Step
from tutor.dcg.effects.doubts import is_for_want_of_text
from tutor.dcg.events.attacks import Battled, Checked
from tutor.dcg.events.cards import Looked, Searched
from tutor.dcg.events.turns import TurnBegan
from tutor.dcg.moves import things_of
from tutor.dcg.rules import by_hand
from tutor.dcg.state import Card, State
from tutor.dcg.terms import PLAYER
from tutor.dcg.trees.unknown import UnknownLine
from tutor.dcg.view import PieceView, View
from tutor.dcg.words.routine import is_routine
from tutor.scenarios.table import Table, Told
from tutor.ui.board import pace
from tutor.ui.board.board import Board
from tutor.ui.board.dcg.actions import Menu
from tutor.ui.board.dcg.mat import Mat
from tutor.ui.board.dcg.printed import with_printed_text
from tutor.ui.board.dcg.things import Loose, find, name_of
from tutor.ui.board.scene import Action, Picture, Sight


class DcgBoard(Board):
    table: Table[State, View]
    styles = ("table.css",)
    is_quick = True

    def draw(self, sight: Sight) -> Picture:
        picture = Mat(sight).picture()
        if not by_hand.is_open(self.table.match.state):
            return picture
        things = [with_printed_text(one, self.catalogue, self.lang) for one in picture.things]
        return picture._replace(things=things)

    def answers(self, decision: Decision, view: View) -> list[Action]:
        return self._menu(decision, view).answers()

    def actions_for(self, key: str, decision: Decision, view: View) -> list[Action]:
        return self._menu(decision, view).for_thing(key)

    def strays(
        self, key: str, taken: Collection[str], decision: Decision, view: View
    ) -> Mapping[str, Action | Told]:
        found: dict[str, Action | Told] = {**self._menu(decision, view).strays(key, taken)}
        if key in self._hand(decision, view):
            elsewhere = {f"{seat}.{area}" for seat in (0, 1) for area in ("breeding", "battle")}
            why = Told("CR 7-1-1", self.t("board-dcg-own-battle-area"), self.lang)
            found |= dict.fromkeys(sorted(elsewhere.difference(taken)), why)
        return found

    def candidate_name(self, thing: int, view: View) -> str:
        found = find(view, thing)
        if found is None:
            return self.t("board-dcg-pick.player" if thing == PLAYER else "board-dcg-pick.hidden")
        name = name_of(view, thing)
        if isinstance(found, PieceView):
            owner = self.names[found.owner]
            return f"{name} ({owner}, {found.dp} DP)" if found.dp else f"{name} ({owner})"
        if found.host:
            host = name_of(view, found.host.id)
            return self.t(f"board-dcg-pick.{found.zone}", name=name, host=host)
        return f"{name} ({self.t(f'board-dcg-zone.{found.zone}')})"

    def candidate_caption(self, thing: int, view: View) -> str:
        found = find(view, thing)
        if not isinstance(found, Loose):
            return self.candidate_name(thing, view)
        if found.host:
            return self.t(f"board-dcg-lies.{found.zone}", host=name_of(view, found.host.id))
        return f"{self.t(f'board-dcg-zone.{found.zone}')} ({self.names[found.card.owner]})"

    def key_of(self, thing: int, view: View) -> str | None:
        if thing == PLAYER:
            return f"{1 - view.active}.security"
        return str(thing) if find(view, thing) else None

    def things_of(self, move: Move) -> tuple[int, ...]:
        return things_of(move)

    def tap_advice(self, decision: Decision) -> str:
        if decision.kind == "by-hand":
            return self.t("board-dcg-by-hand.how")
        if decision.kind in ("block", "counter"):
            return self.t(f"board-dcg-tap.{decision.kind}")
        return super().tap_advice(decision)

    def question_text(self, decision: Decision) -> str:
        if decision.kind == "declare" and decision.facts["purpose"] == "option":
            return self.t("board-dcg-which-effect")  # Its buttons list them.
        if decision.kind == "declare" and decision.facts["purpose"] == "deck-end":
            return self.t("board-dcg-which-end")
        card, line = decision.facts.get("card"), decision.facts.get("line")
        if isinstance(card, Card) and isinstance(line, UnknownLine) and not line.damage:
            # Beside a card's buttons, only the question's start is in sight.
            return self.t("board-dcg-by-hand.ask", card=card.name, text=line.text)
        question = super().question_text(decision)
        if decision.pick and PLAYER in decision.pick.candidates:
            return f"{question} {self.t('board-dcg-tap.player')}"
        return question

    def is_doubt(self, refusal: Refusal) -> bool:
        return is_for_want_of_text(refusal)

    def time_for(self, step: Step) -> int:
        if isinstance(step.event, Checked | Battled):
            return pace.MOMENT_MS
        return pace.ROUTINE_MS if is_routine(step) else pace.PLAIN_MS

    def both_watch(self, view: View) -> bool:
        return view.attack is not None or view.ending or view.active != view.viewer

    def reader_of(self, step: Step) -> int | None:
        match step.event:
            case Looked(cards=Secret(known_to=seat)) | Searched(cards=Secret(known_to=seat)):
                return seat
        return None

    def turn_begun(self, step: Step) -> int | None:
        return step.event.turn if isinstance(step.event, TurnBegan) else None

    def _menu(self, decision: Decision, view: View) -> Menu:
        return Menu(
            self.table.match.state, decision, view, self.lang, self.table.viewer, self.catalogue
        )

    def _hand(self, decision: Decision, view: View) -> list[str]:
        """The keys of the cards in hand that could be played."""
        cards = filter(None, view.sides[decision.player].hand)
        return [str(card.id) for card in cards if "option" not in card.definition.kinds]
