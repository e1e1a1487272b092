"""The buttons for each kind of decision, and for each tapped thing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from tutor.core.decisions import Bare, Choose, Decision, Move, Pick
from tutor.language.catalogue import listed
from tutor.ui.board.rendering import say_once
from tutor.ui.board.scene import Action
from tutor.ui.board.ultimate.things import Place, find, visible
from tutor.ultimate.cards import AnyCard, Cost, Relocate, Waive
from tutor.ultimate.moves import (
    DONE,
    DRAW,
    EVOLVE_ALL,
    REFILL,
    Attack,
    Discard,
    Evolve,
    GiveSupport,
    MoveStack,
    Pay,
    PlaceChild,
    Plan,
    SetOption,
    Use,
    boxes_of,
    cards_of,
)
from tutor.ultimate.rules import candidates
from tutor.ultimate.rules.evolution import costs_of, is_in_vain, planned_costs
from tutor.ultimate.state import HAND_LIMIT, Side, State, facing_box
from tutor.ultimate.view import View
from tutor.ultimate.words import cost_text

_BIN = "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14"
_UP = "M6 12l6-6 6 6M6 19l6-6 6 6"
_ICONS = {
    "discard": _BIN,
    "draw": "cards",
    "place": "plus",
    "set": "download",
    "plan": _UP,
    "evolve": _UP,
    "move": "M4 8h16l-4-4M20 16H4l4 4",
    "support": "people",
    "use": "bolt",
    "attack": "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M7 17l-3 3",
    "refill": "undo",
    "done": "check",
}


@dataclass
class Menu:
    """Of the deciding player. It reads only that player's side of the state."""

    state: State
    decision: Decision
    view: View
    lang: str
    names_cards: bool = True
    """A tapped card's own buttons needn't repeat its name."""

    def answers(self) -> list[Action]:
        decision = self.decision
        if decision.pick:
            return []
        if decision.kind == "ub-preparation":
            return [*self._renewal(), self.button(DONE)]
        if decision.kind == "ub-evolution":
            # One row of buttons, so that the table keeps its size. Each plan has its own, too.
            steps = [move for move in decision.moves if move.verb == "evolve"]
            steps = [EVOLVE_ALL] if EVOLVE_ALL in steps else steps[:2]
            return [self.button(move) for move in (*steps, DONE)]
        return [self.button(move) for move in decision.moves]

    def for_thing(self, key: str) -> list[Action]:
        state, decision = self.state, self.decision
        card, place = find(self.view, key) or (None, None)
        if place is None or place.seat != decision.player or decision.kind == "ub-payment":
            return []
        if place.box:
            own = [move for move, _ in candidates.for_box(state, decision, place.box)]
            own = [move for move in own if place.area == "boxes" or move.verb == "evolve"]
            aimed = [
                move
                for move in decision.moves
                if isinstance(move, PlaceChild | Plan | GiveSupport | Use)
                and move.box == place.box
                and (place.area == "boxes" or move.verb != "place")
            ]
            return self._buttons([*aimed, *own], place)
        if place.area == "net_ocean":
            return self._buttons([DRAW, REFILL], place)
        found = candidates.for_card(state, decision, card.id) if card else []
        return replace(self, names_cards=False)._buttons((move for move, _ in found), place)

    def completed(self, picked: Move) -> Move:
        """The legal moves name the first of several copies, and any copy may have been tapped."""
        numbers = self._numbers(picked)
        alike = (one for one in self.decision.moves if self._numbers(one) == numbers)
        return next(alike, picked) if isinstance(picked, Choose) else picked

    def button(self, move: Move) -> Action:
        refusal = self.decision.check(move)
        warning = "" if refusal else self._warning(move)
        is_main = move.verb in ("evolve", "attack", "refill") or (move == DRAW and self._to_draw)
        is_main = is_main or list(self.decision.moves) == [move]
        return Action(
            self._label(move),
            move,
            refusal,
            note=warning or ("" if refusal else self._note(move)),
            icon=_ICONS.get(move.verb, ""),
            tone="warning" if warning else "primary" if is_main else "",
        )

    def _buttons(self, moves: Iterable[Move], tapped: Place) -> list[Action]:
        """Legal ones first. Where all of a kind are forbidden for one reason, one says so."""
        buttons = []
        for (verb, _), group in groupby(moves, key=lambda move: (move.verb, len(boxes_of(move)))):
            kind = [self._dragged(self.button(move), tapped) for move in group]
            telling = [one for one in kind if _reason(one) != "ub-empty-box"] or kind
            first, *others = telling
            if first.refusal and {_reason(one) for one in others} == {_reason(first)}:
                onto = tuple(key for one in telling for key in one.onto)
                telling = [first._replace(label=self._say(f"any-{verb}"), onto=onto)]
            buttons += telling
        return sorted(buttons, key=lambda button: button.refusal is not None)

    def _dragged(self, action: Action, tapped: Place) -> Action:
        """With its targets, if the tapped thing acts."""
        move = action.move
        if tapped.box and cards_of(move):
            return action
        leads = not action.refusal and self._gains(move)
        return action._replace(leads=leads, onto=self._targets(move, tapped))

    def _gains(self, move: Move) -> bool:
        """Only such a move makes its card glow."""
        if isinstance(move, Plan):
            return not is_in_vain(self._side, move)
        return move.verb != "discard" and (move != DRAW or self._to_draw > 0)

    def _targets(self, move: Move, tapped: Place) -> tuple[str, ...]:
        seat = tapped.seat
        match move:
            case Plan(box=box):
                return f"{seat}.boxes.{box}", f"{seat}.plans.{box}"
            case GiveSupport(box=box):
                return f"{seat}.boxes.{box}", f"{seat}.support"
            case Attack(box):
                return f"{1 - seat}.lp", f"{1 - seat}.boxes.{facing_box(box)}"
            case PlaceChild(box=box) | MoveStack(to=box) | Use(box=int(box)):
                return (f"{seat}.boxes.{box}",)
            case Evolve(int(box)) if tapped.area == "plans":
                return (f"{seat}.boxes.{box}",)
        targets = {
            "set": f"{seat}.slots",
            "discard": f"{seat}.dark_area",
            "draw": f"{seat}.hand",
            "use": "lanes",
        }
        return (targets[move.verb],) if move.verb in targets else ()

    def _renewal(self) -> list[Action]:
        if DRAW not in self.decision.moves:
            return []
        held = tuple(card.id for card in (*self._side.hand, *(s.card for s in self._side.slots)))
        pick = Pick(held, 1, len(held), ordered=False)
        label = self._say("discard-several")
        several = Action(label, Discard(()), icon=_BIN, pick=pick, with_picked=Discard)
        return [several] * bool(held) + [self.button(DRAW)] * bool(self._to_draw)

    def _label(self, move: Move) -> str:
        verb = move.verb
        match move:
            case Bare("draw"):
                return self._say("draw", count=self._to_draw)
            case Discard((card,)) | SetOption(card):
                return self._say(verb, card=self._name(card))
            case PlaceChild(card, box) | Plan(card, box) | GiveSupport(card, box):
                return self._say(verb, card=self._name(card), box=box)
            case Evolve(int(box)) if self._side.plans[box - 1]:
                return self._say(verb, card=self._side.plans[box - 1][0].name)
            case Evolve():
                return self._say("evolve-all" if move == EVOLVE_ALL else "any-evolve")
            case MoveStack(to=to):
                return self._say("swap" if self._side.boxes[to - 1] else "move", box=to)
            case Use(card):
                return self._use_label(self._cards[card], *boxes_of(move))
            case Pay(count, named):
                names = listed(self.lang, [self._cards[one].name for one in named])
                return self._say(verb, count=count, cards=names or "none")
            case Bare("decline") if REFILL in self.decision.moves:
                return self._say("no-refill")
        return self._say(verb)

    def _use_label(self, card: AnyCard, box: int = 0, to: int = 0) -> str:
        match getattr(card.face, "effect", None):
            case Waive():
                return self._say("use-on", card=self._name(card.id), box=box)
            case Relocate():
                return self._say("use-to", box=box, to=to)
        return self._say("use", card=self._name(card.id))

    def _note(self, move: Move) -> str:
        side = self._side
        match move:
            case Plan():
                return self._cost(planned_costs(side, move))
            case Evolve():
                return self._cost(costs_of(side, move.box))
            case Use(card) if self._is_in_hand_and_slot(self._cards[card].number):
                return self._say("from-hand" if side.in_hand(card) else "from-slot")
            case Bare("decline") if self.decision.forced:
                return self._say("none-fits")
        return ""

    def _is_in_hand_and_slot(self, number: str) -> bool:
        places = self._side.hand, [slot.card for slot in self._side.slots]
        return all(any(card.number == number for card in cards) for cards in places)

    def _warning(self, move: Move) -> str:
        """What a legal move gives up, where a beginner would not expect it."""
        side = self._side
        match move:
            case PlaceChild(box=box) if side.boxes[box - 1]:
                return self._say("replaces", card=side.stack(box).top.name)
            case Plan() if not planned_costs(side, move):
                return self._say("name-unfit")
            case Use() if self.decision.kind == "ub-lp-option" and not self._loses_lp:
                return self._say("nothing-lost")
            case Bare("done") if self.decision.kind == "ub-evolution" and any(side.plans):
                return self._say("drops-plans")
        if DRAW in self.decision.moves and self._to_draw and move.verb not in ("discard", "draw"):
            return self._say("skips-drawing")
        return ""

    def _cost(self, costs: list[Cost]) -> str:
        texts = dict.fromkeys(cost_text(cost, self.lang) for cost in costs)
        return self._say("cost", cost=" / ".join(texts))

    def _name(self, card: int) -> str:
        return self._cards[card].name if self.names_cards else "none"

    def _numbers(self, move: Move) -> list[str]:
        return sorted(self._cards[one].number for one in cards_of(move) if one in self._cards)

    def _say(self, name: str, **values: object) -> str:
        return say_once(self.lang, f"board-ub-do.{name}", **values)

    @property
    def _side(self) -> Side:
        return self.state.sides[self.decision.player]

    @property
    def _to_draw(self) -> int:
        return min(HAND_LIMIT - len(self._side.hand), len(self._side.net_ocean))

    @property
    def _loses_lp(self) -> bool:
        losses = self.state.results[self.state.lane - 1].losses
        return any(loss.player == self.decision.player and loss.due for loss in losses)

    @cached_property
    def _cards(self) -> dict[int, AnyCard]:
        return {card.id: card for card, _ in visible(self.view)}


def _reason(action: Action) -> str:
    return action.refusal.reason if action.refusal else ""
