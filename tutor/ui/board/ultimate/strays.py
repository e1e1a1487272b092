"""Why a card can't be dropped where none of its moves leads."""

from collections.abc import Collection

from tutor.core.decisions import Decision, Move
from tutor.scenarios.table import Told
from tutor.ui.board.rendering import say_once
from tutor.ui.board.scene import Action
from tutor.ui.board.ultimate.things import PLACES, Place, find
from tutor.ultimate.moves import Attack, GiveSupport, PlaceChild, Plan, SetOption
from tutor.ultimate.view import View

_RULES = {
    "own-side": "UB 2-3",
    "no-choice": "UB 4-1",
    "hand": "UB 2-1",
    "boxes": "UB 2-2",
    "plans": "UB 2-6",
    "slots": "UB 7-18",
    "net_ocean": "UB 2-1",
}
"""By message. One that is named after an area says where its cards can go."""


def strays(
    key: str, taken: Collection[str], decision: Decision, view: View, lang: str
) -> dict[str, Action | Told]:
    """The move that a drop would mean, with the engine's refusal, or else the rule in words."""
    card, source = find(view, key) or (None, None)
    found: dict[str, Action | Told] = {}
    for onto, target in PLACES.items():
        if source is None or target == source or onto in taken:
            continue
        move = _meant(card.id if card else None, source, target, view)
        if move and (refusal := decision.check(move)):
            found[onto] = Action("", move, refusal)
        elif (reason := _reason(source, target)) in _RULES:
            found[onto] = Told(_RULES[reason], say_once(lang, f"board-ub-stray.{reason}"), lang)
    return found


def _meant(card: int | None, source: Place, target: Place, view: View) -> Move | None:
    if target.seat != source.seat:
        return Attack(source.box) if (source.area, target.area) == ("boxes", "lp") else None
    if card is None or source.area != "hand":
        return None
    occupied = (n for n, box in enumerate(view.sides[source.seat].boxes, 1) if box.cards)
    moves: dict[str, Move] = {
        "boxes": PlaceChild(card, target.box),
        "plans": Plan(card, target.box),
        "slots": SetOption(card),
        "support": GiveSupport(card, next(occupied, 1)),
    }
    return moves.get(target.area)


def _reason(source: Place, target: Place) -> str:
    if target.seat == source.seat:
        return source.area
    return "no-choice" if source.area == "boxes" else "own-side"
