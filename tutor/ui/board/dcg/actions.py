"""The buttons for each kind of decision, and for each tapped thing."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from markupsafe import Markup

from tutor.core.decisions import Decision, Move
from tutor.core.steps import Card
from tutor.dcg.catalogue import Catalogue
from tutor.dcg.effects.context import EffectAtHand
from tutor.dcg.moves import (
    HATCH,
    MOVE,
    NO,
    PASS,
    SKIP,
    YES,
    Activate,
    Attack,
    Block,
    Burst,
    Counter,
    Declare,
    Digivolve,
    Dna,
    First,
    Fuse,
    Link,
    Play,
    Use,
    things_of,
)
from tutor.dcg.rules import by_hand
from tutor.dcg.rules.choices import Offer, judge, offers_for
from tutor.dcg.rules.choosing import SECURITY_PLACE
from tutor.dcg.rules.main_phase import PASSING_GIVES
from tutor.dcg.state import State
from tutor.dcg.terms import MEMORY_LIMIT, PLAYER
from tutor.dcg.view import PieceView, View
from tutor.dcg.words.trees import effect_text, tree_text
from tutor.ui.board.dcg.blasts import blasts
from tutor.ui.board.dcg.by_hand import by_hand_actions
from tutor.ui.board.dcg.reading import has_unknown_text
from tutor.ui.board.dcg.recipes import recipes
from tutor.ui.board.dcg.things import find, name_of, pieces_of
from tutor.ui.board.player import number_in
from tutor.ui.board.rendering import say_once
from tutor.ui.board.scene import NOTHING, Action

_UP = "M6 12l6-6 6 6M6 19l6-6 6 6"
_SWORD = "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M7 17l-3 3"
_ICONS = {
    "play": "plus",
    "use": "bolt",
    "digivolve": _UP,
    "dna": _UP,
    "burst": _UP,
    "fuse": _UP,
    "link": "M10 14l4-4M8 11l-3 3a3.5 3.5 0 005 5l3-3M16 13l3-3a3.5 3.5 0 00-5-5l-3 3",
    "attack": _SWORD,
    "activate": "star",
    "counter": "bolt",
    "block": "shield",
    "hatch": "M12 3c-4 0-7 7-7 11a7 7 0 0014 0c0-4-3-11-7-11zM5 13l4 2 3-3 3 3 4-2",
    "move": "M12 20V5M6 11l6-6 6 6",
    "keep": "check",
    "mulligan": "undo",
    "yes": "check",
    "no": "close",
}
_FIXED_ANSWERS = {"breeding": (HATCH, MOVE, SKIP), "offer": (YES, NO), "main": (PASS,)}
_INVITING = frozenset({"keep", "hatch", "move", "yes"})


@dataclass(frozen=True)
class Menu:
    """Only the engine's checks see `state`. Every name comes from `view`."""

    state: State
    decision: Decision
    view: View
    lang: str
    viewer: int
    catalogue: Catalogue

    def answers(self) -> list[Action]:
        if pick := self.decision.pick:
            is_only_order = pick.ordered and pick.fewest == len(pick.candidates)
            label = say_once(self.lang, "board-dcg-do.any-order")
            return [Action(label, self.decision.moves[0])] if is_only_order else []
        moves = _FIXED_ANSWERS.get(self.decision.kind, self.decision.moves)
        if sum(bool(things_of(move)) for move in moves) > 1:
            moves = tuple(move for move in moves if not things_of(move))  # The cards are tapped.
        return [self.button(judge(self.state, self.decision, move)) for move in moves]

    def for_thing(self, key: str) -> list[Action]:
        if self.decision.kind == "redraw":
            return []
        if self.decision.kind == "order" and (waiting := self._waiting(key)):
            return waiting
        offers = list(self._offers(key))
        if counters := [one for one in offers if isinstance(one.move, Counter) and not one.refusal]:
            offers = counters  # "You can't digivolve now" would be wrong of a Blast Digivolve.
        buttons = [self.button(offer, key) for offer in offers if not _has_materials(offer.move)]
        if counters:
            ways = partial(blasts, self.state, self.decision.player, self.view, self.lang)
            buttons = [way for one in buttons for way in ways(one) or [one]]
        buttons += self._recipes(key)
        buttons.sort(key=lambda button: button.refusal is not None)
        if by_hand.is_open(self.state):
            extra = by_hand_actions(key, self.decision, self.view, self.lang, self.catalogue)
            buttons = extra if self.decision.kind == "by-hand" else buttons + extra
        if self.decision.kind == "main":
            return buttons
        others = [one for one in self.answers() if all(one.move != b.move for b in buttons)]
        return sorted(buttons + others, key=lambda one: one.refusal is not None) if buttons else []

    def strays(self, key: str, taken: Collection[str]) -> dict[str, Action]:
        """A card that is dropped on a piece would digivolve it, and a piece would attack it."""
        thing, found = find(self.view, number_in(key) or PLAYER), dict[str, Action]()
        if thing and not self.decision.check(Counter(int(key), 0)):
            return found
        for target in (piece.id for side in self.view.sides for piece in pieces_of(side)):
            if thing is None or str(target) in (key, *taken):
                continue
            is_piece = isinstance(thing, PieceView)
            move = Attack(int(key), target) if is_piece else Digivolve(target, int(key))
            if refusal := self.decision.check(move):
                found[str(target)] = Action("", move, refusal)
        return found

    def button(self, offer: Offer, key: str = "") -> Action:
        move, cost = offer.move, offer.cost
        note, passes_turn = self._price(cost)
        if move == PASS:
            note = say_once(self.lang, "board-dcg-do.pass-note", memory=PASSING_GIVES)
        elif isinstance(move, Attack) and not offer.refusal:
            note = self._odds(move)
        elif isinstance(move, First):
            note = effect_text(self._effects[move.effect], self.lang)
        return Action(
            self._label(move, key),
            move,
            offer.refusal,
            note,
            _ICONS.get(move.verb, ""),
            "warning" if passes_turn else "primary" if move.verb in _INVITING else "",
            leads=bool(key) and key == self._actor(move, key),
            onto=self._targets(offer) if key == self._actor(move, key) else (),
            preview=NOTHING if offer.refusal else self._landing(move, cost),
            group=self._group(move),
        )

    def _group(self, move: Move) -> tuple[str, ...]:
        is_one_of_many = isinstance(move, Digivolve | Dna | Burst | Fuse | Link) or (
            isinstance(move, Attack) and move.target != PLAYER
        )
        return (say_once(self.lang, f"board-dcg-way.{move.verb}"),) if is_one_of_many else ()

    def _actor(self, move: Move, key: str) -> str | None:
        if isinstance(move, Digivolve | Burst | Fuse | Dna):
            return str(move.card)
        if move == MOVE or (move == HATCH and key.endswith(".eggs")):
            return key
        return next(map(str, things_of(move)), None)

    def _targets(self, offer: Offer) -> tuple[str, ...]:
        player, move = self.decision.player, offer.move
        match move:
            case Attack(target=target):
                return (f"{1 - player}.security" if target == PLAYER else str(target),)
            case Dna(piece, partner):
                return str(piece), str(partner)
            case Burst(piece, tamer=tamer) if not offer.refusal:
                return str(piece), str(tamer)
            case Digivolve(piece) | Burst(piece) | Fuse(piece) | Link(host=piece):
                return (str(piece),)
            case Block() if self.view.attack:
                return (str(self.view.attack.attacker),)
        if isinstance(move, Play | Use) or move == MOVE:
            return (f"{player}.battle",)
        return (f"{player}.breeding",) if move == HATCH else ()

    def _landing(self, move: Move, cost: int | None) -> Markup:
        """Where the marker would be, counted toward the viewer."""
        if cost is None and move != PASS:
            return NOTHING
        left = -PASSING_GIVES if cost is None else max(self._memory - cost, -MEMORY_LIMIT)
        at = left if self.decision.player == self.viewer else -left
        passes = " data-passes" if left < 0 else ""
        return Markup(f'<em style="--at:{at}"{passes}>{abs(left)}</em>')

    @property
    def _effects(self) -> Sequence[EffectAtHand]:
        return cast("Sequence[EffectAtHand]", self.decision.facts["effects"])

    @property
    def _memory(self) -> int:
        return self.view.memory * (-1 if self.decision.player else 1)

    def _offers(self, key: str) -> Iterator[Offer]:
        player = self.decision.player
        moves: list[Move] = []
        if key in (f"{player}.eggs", f"{player}.breeding"):
            moves = [HATCH]
        elif key in (f"{1 - player}.security", f"{1 - player}.hand"):
            own = (piece for piece in self.view.sides[player].battle if piece.definition.is_digimon)
            moves = [Attack(piece.id, PLAYER) for piece in own]
        elif key.isascii() and key.isdigit() and find(self.view, int(key)):
            yield from offers_for(self.state, self.decision, int(key))
        yield from (judge(self.state, self.decision, move) for move in moves)

    def _waiting(self, key: str) -> list[Action]:
        """Its own, of the effects that are to be put in order."""
        effects = self._effects
        return [
            one._replace(leads=True)
            for one in self.answers()
            if isinstance(one.move, First) and key == str(_holder(effects[one.move.effect]).id)
        ]

    def _recipes(self, key: str) -> Iterator[Action]:
        hand = self.view.sides[self.decision.player].hand
        card = next((card for card in hand if card and str(card.id) == key), None)
        if card and self.decision.kind == "main":
            button = partial(self.button, key=key)
            yield from recipes(self.state, self.decision, card, self.lang, button)

    def _price(self, cost: int | None) -> tuple[str, bool]:
        if cost is None:
            return "", False
        left = self._memory - cost
        message = "board-dcg-price.passes" if left < 0 else "board-dcg-price"
        return say_once(self.lang, message, cost=cost, memory=left), left < 0

    def _odds(self, move: Attack) -> str:
        attacker, target = find(self.view, move.attacker), find(self.view, move.target)
        if not isinstance(attacker, PieceView):
            return ""
        if isinstance(target, PieceView):
            is_unsure = has_unknown_text(attacker) or has_unknown_text(target)
            message = "board-dcg-odds.unsure" if is_unsure else "board-dcg-odds"
            return say_once(self.lang, message, own=attacker.dp or 0, other=target.dp or 0)
        left = len(self.view.sides[1 - attacker.owner].security)
        return say_once(self.lang, "board-dcg-odds.security", count=left)

    def _label(self, move: Move, key: str) -> str:
        verb, facts = move.verb, self.decision.facts
        if isinstance(move, First | Declare):
            return self._numbered(move, facts)
        things = things_of(move)
        names = dict(zip("abc", (name_of(self.view, one) for one in things), strict=False))
        tapped_first = bool(things) and key == str(things[0])
        if isinstance(move, Attack):
            on_player = move.target == PLAYER
            verb = "attack-with" if not tapped_first else "attack-player" if on_player else verb
        elif verb == "digivolve" and tapped_first:
            verb = "digivolve-into"
        elif isinstance(move, Dna | Burst | Fuse | Link) and key == self._actor(move, key):
            verb += "-short"  # The selected card needs no naming.
        elif isinstance(move, Counter) and key and not move.effect:
            verb = "counter-short"
        elif verb == "decline" and self.decision.kind == "by-hand":
            verb = "no-by-hand" if self.decision.default else "pass-over"
        elif verb == "decline":
            verb = f"no-{self.decision.kind}"
        elif isinstance(move, Activate | Counter) and move.effect:
            names["a"] += f" ({move.effect + 1})"
        elif _has_materials(move):
            verb = "play-with"
        return say_once(self.lang, f"board-dcg-do.{verb}", **names)

    def _numbered(self, move: First | Declare, facts: Any) -> str:
        if isinstance(move, First):
            effect = self._effects[move.effect]
            holder, name = _holder(effect), effect.card.name
            is_seen = holder.name == name and find(self.view, holder.id)
            return f"{name_of(self.view, holder.id) if is_seen else name}:"
        number = move.number
        if facts["purpose"] == "option":
            return tree_text(facts["options"][number - 1], self.lang)
        if facts["purpose"] == "deck-end":
            return say_once(self.lang, "board-dcg-do.top" if number == 1 else "board-dcg-do.bottom")
        if facts["purpose"] == "digivolution-cost":
            return say_once(self.lang, "board-dcg-cost", cost=number)
        return self._security_place(number) if facts["purpose"] == SECURITY_PLACE else str(number)

    def _security_place(self, number: int) -> str:
        side = self.view.sides[1 - self.decision.player]
        if side.face_up[number - 1] and (card := side.security[number - 1]):
            return f"{number}: {card.name}"
        end = "top" if number == 1 else "bottom" if number == len(side.security) else ""
        return say_once(self.lang, f"board-dcg-end.{end}", number=number) if end else str(number)


def _holder(effect: EffectAtHand) -> Card:
    return effect.host or effect.card


def _has_materials(move: Move) -> bool:
    return isinstance(move, Play) and bool(move.materials)
