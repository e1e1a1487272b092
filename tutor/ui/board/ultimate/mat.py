"""A step's picture: the lanes, and each card in its place."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from tutor.core.steps import PlayerEvent
from tutor.language.catalogue import say
from tutor.ui.board.rendering import render, render_once
from tutor.ui.board.scene import NOTHING, Picture, Sight, Thing
from tutor.ui.board.ultimate.faces import face, letter_badge
from tutor.ui.board.ultimate.things import AREA_RULES, PLACES, Place, cards_in, key_of
from tutor.ui.icons import icon
from tutor.ultimate import words
from tutor.ultimate.cards import AnyCard, Digimon, Face, Level
from tutor.ultimate.events.evolution import (
    UbPaidGrowing,
    UbPaymentDiscarded,
    UbPlansDiscarded,
    UbPlanShown,
)
from tutor.ultimate.events.lanes import (
    UbAttack,
    UbDefeated,
    UbFight,
    UbFightWon,
    UbGained,
    UbLoss,
    UbLpCapped,
    UbTied,
)
from tutor.ultimate.events.options import UbCostPaid, UbOptionSpent, UbUsed, UbWaived
from tutor.ultimate.events.preparation import (
    UbDiscarded,
    UbDiscardedSet,
    UbDrew,
    UbOceanDry,
    UbPlaced,
    UbPlanned,
    UbReplaced,
    UbSet,
)
from tutor.ultimate.events.rounds import (
    UbCleanedUp,
    UbMarker,
    UbOpeningHand,
    UbPhase,
    UbRefilled,
    UbShuffled,
    UbStarter,
    UbSupportEnded,
)
from tutor.ultimate.state import Result
from tutor.ultimate.view import BoxView, LaneView, View

_BACK = Markup('<i class="dt-ub-back">{}</i>')
_TAG = Markup('<span class="dt-ub-tag">{}<br>{}</span>')
_IN_A_ROW = 5
_LIT_AREAS: dict[str, tuple[type[PlayerEvent], ...]] = {
    "net_ocean": (UbShuffled, UbDrew, UbOpeningHand, UbOceanDry, UbRefilled, UbPaidGrowing),
    "dark_area": (
        UbDiscarded,
        UbDiscardedSet,
        UbPaymentDiscarded,
        UbPlansDiscarded,
        UbOptionSpent,
        UbDefeated,
        UbReplaced,
        UbCleanedUp,
        UbSupportEnded,
        UbCostPaid,
    ),
    "lp": (UbMarker, UbLoss, UbGained, UbLpCapped),
    "slots": (UbSet, UbUsed),
    "plans": (UbPlanned, UbPlanShown, UbWaived),
    "boxes": (UbStarter, UbPlaced, UbReplaced),
}


class Lane(NamedTuple):
    """A lane, with as much of its result as the learner is shown."""

    number: int
    boxes: tuple[int, int]
    result: Result | None
    decided: bool
    in_focus: bool
    told: tuple[int, ...]
    """The seats whose attack is shown."""


class Mat:
    def __init__(self, sight: Sight, *, forecasts: bool) -> None:
        self.sight, self.forecasts, self.lang = sight, forecasts, sight.lang
        self.view: View = sight.view
        self.event = sight.step.event if sight.step else None

    def picture(self) -> Picture:
        view, sight = self.view, self.sight
        abouts = {key: self._about(None, place) for key, place in PLACES.items()}
        shared = {**_helpers(self.lang), "viewer": sight.viewer, "names": sight.names}
        for lane in self.lanes:
            abouts[f"lane.{lane.number}"] = render(
                "ultimate/lane.html", self.lang, lane=lane, **shared
            )
        lit = {key for one in sight.named if (key := key_of(view, one))}
        return Picture(
            mat=render("ultimate/table.html", self.lang, view=view, mat=self, **shared),
            things=[
                thing for seat in (sight.viewer, 1 - sight.viewer) for thing in self._side(seat)
            ],
            stocks={
                f"{seat}.{pile}": len(getattr(view.sides[seat], pile))
                for seat in (0, 1)
                for pile in ("net_ocean", "dark_area")
            },
            abouts=abouts,
            lit=lit | {key for key, place in PLACES.items() if self._is_named(place)},
            clash=self._clash,
            splash=self._splash,
        )

    @cached_property
    def lanes(self) -> list[Lane]:
        """From the viewer's left to right."""
        viewer = self.sight.viewer
        return sorted(map(self._lane, self.view.lanes), key=lambda lane: lane.boxes[viewer])

    def _lane(self, lane: LaneView) -> Lane:
        view, event, result = self.view, self.event, lane.result
        is_current = lane.number == view.lane and not isinstance(event, UbPhase)
        in_focus = is_current and result is not None and result.kind in ("fight", "direct")
        looks_ahead = self.forecasts and view.phase in ("preparation", "evolution", "battle")
        if not (lane.decided or in_focus or looks_ahead):
            result = None
        told: tuple[int, ...] = (0, 1)
        if in_focus and isinstance(event, UbFight):
            told = ()
        elif in_focus and isinstance(event, UbAttack) and event.player == view.first:
            told = (view.first,)
        return Lane(lane.number, lane.boxes, result, lane.decided, in_focus, told)

    def at_stake(self, seat: int) -> int:
        """The LP that it loses in this round, if the lanes end as they are shown."""
        if not self.forecasts or self.view.phase not in ("preparation", "evolution", "battle"):
            return 0
        losses = (loss for lane in self.lanes if lane.result for loss in lane.result.losses)
        return min(self.view.sides[seat].lp, sum(one.due for one in losses if one.player == seat))

    def just_lost(self, seat: int) -> int:
        event = self.event
        return event.due if isinstance(event, UbLoss) and event.player == seat else 0

    def shows_hand(self, seat: int) -> bool:
        """As cards. Otherwise it is a pile with a number."""
        is_open = self.view.viewer is None and bool(self.view.sides[seat].hand)
        return is_open or seat == self.sight.viewer

    def can_be_flat(self, seat: int) -> bool:
        """Whether its Options and its support, if any, have room beside its hand."""
        laid, hand = self._laid(seat), self.view.sides[seat].hand
        return not laid or (self.shows_hand(seat) and laid + len(hand) <= _IN_A_ROW)

    @property
    def rows(self) -> str:
        """What the style needs to share out the height."""
        hands = {seat for seat in (0, 1) if self.shows_hand(seat) and self.view.sides[seat].hand}
        flat = {seat for seat in (0, 1) if self.can_be_flat(seat)}
        filled = hands | set(filter(self._laid, flat))
        return f"--hand-rows:{len(hands)};--flat:{len(flat)};--flat-rows:{len(filled)}"

    def _laid(self, seat: int) -> int:
        side = self.view.sides[seat]
        return len(side.slots) + bool(side.support)

    def _is_named(self, place: Place) -> bool:
        event = self.event
        if not isinstance(event, _LIT_AREAS.get(place.area, ())) or event.player != place.seat:
            return False
        return not place.box or event.facts.get("box") == place.box

    @property
    def _clash(self) -> tuple[str, ...]:
        lane = next((lane for lane in self.lanes if lane.in_focus), None)
        if lane is None or not isinstance(self.event, UbFightWon | UbTied):
            return ()
        return tuple(Place(seat, "boxes", lane.boxes[seat]).key for seat in (0, 1))

    @property
    def _splash(self) -> Markup:
        match self.event:
            case UbPhase(name="preparation", round=number):
                text = self._say("round", number=number)
            case UbFightWon(card=card):
                text = self._say("wins", card=card.name)
            case UbTied():
                text = self._say("outcome.tie")
            case _:
                return NOTHING
        return Markup("<p>{}</p>").format(text)

    def _side(self, seat: int) -> Iterator[Thing]:
        side, hand, slots = self.view.sides[seat], Place(seat, "hand"), Place(seat, "slots")
        yield from (self._thing(card, hand, n) for n, card in enumerate(side.hand))
        for n, slot in enumerate(side.slots):
            thing = self._thing(slot.card, slots, n)._replace(place=f"{slots.key}.{n}")
            yield thing._replace(pose="used" if slot.used else "secret") if slot.card else thing
        for number, box in enumerate(side.boxes, 1):
            yield from self._box(box, Place(seat, "boxes", number))
            yield from self._plans(box, Place(seat, "plans", number))
        if side.support:
            support = Place(seat, "support")
            yield self._thing(side.support, support, 0)._replace(key=support.key)
        for n, paid in enumerate(side.growing):
            thing = self._thing(paid.card if paid.mark == "named" else None, hand, n)
            if paid.mark != "named":
                back = _BACK.format("●" if paid.mark == "circle" else "×")
                thing = Thing(f"{seat}.growing.{n}", "", back)
            if paid.mark == "circle":  # UB 7-9
                thing = thing._replace(pose="sideways")
            yield thing._replace(place=f"{seat}.growing", key="")
        for child in side.starters:
            yield self._thing(child, Place(seat, "net_ocean"), 0)._replace(place="", key="")

    def _box(self, box: BoxView, place: Place) -> Iterator[Thing]:
        for depth, card in enumerate(box.cards):
            thing = self._thing(card, place, depth)
            if depth:
                yield thing._replace(key="", pose="under")
                continue
            what = _spoken(card.face, self.lang) if card else self._say("state.face-down")
            where = self._say("box", box=place.box)
            yield thing._replace(
                key=place.key,
                label=f"{self.sight.names[place.seat]}, {where}: {what}",
                pose="secret" if card and box.face_down else "",
                badges=Markup("<em>{}</em>").format(icon("people")) if box.supported else NOTHING,
            )

    def _plans(self, box: BoxView, place: Place) -> Iterator[Thing]:
        """The first stands for the Evolution Box."""
        names = [card.name if card else self._say("state.face-down") for card in box.plans]
        where = f"{self.sight.names[place.seat]}, {self._say('area.plans')} {place.box}"
        for depth, card in enumerate(box.plans):
            thing = self._thing(card, place, depth)._replace(key="", pose="secret" if card else "")
            if not depth:
                thing = thing._replace(
                    key=place.key,
                    label=f"{where}: {', '.join(names)}",
                    badges=_TAG.format(self._say("short.plans"), self._say("box", box=place.box)),
                    about=NOTHING if box.plans[1:] else thing.about,
                )
            yield thing

    def _thing(self, card: AnyCard | None, place: Place, n: int) -> Thing:
        if card is None:
            return Thing(f"{place.key}.hidden.{n}", place.key, _BACK.format(""))
        area = self._say(f"area.{place.area}")
        label = f"{_spoken(card.face, self.lang)}, {area}"
        key, drawn = str(card.id), face(card.face, self.lang)
        return Thing(key, place.key, drawn, key, label, card.number, about=self._about(card, place))

    def _say(self, name: str, **values: object) -> str:
        return say(self.lang, f"board-ub-{name}", **values)

    def _about(self, card: AnyCard | None, place: Place) -> Markup:
        box = self.view.sides[place.seat].boxes[place.box - 1] if place.area == "boxes" else None
        return render_once(
            "ultimate/details.html",
            self.lang,
            card=card,
            place=place,
            box=box,
            name=self.sight.names[place.seat],
            cards=tuple(cards_in(self.view, place)) if box or not card else (),
            area_rules=AREA_RULES[place.area],
            **_helpers(self.lang),
        )


@lru_cache
def _helpers(lang: str) -> dict[str, object]:
    levels = tuple(words.level_name(level, lang) for level in Level)
    return {"letter": letter_badge, "words": words, "levels": levels}


@lru_cache(maxsize=512)
def _spoken(card: Face, lang: str) -> str:
    status = words.status_text(card, lang, short=True)
    if not isinstance(card, Digimon):
        return f"{card.name}, {say(lang, 'board-ub-option')}, {status}"
    level, (a, b, c) = words.level_name(card.level, lang), card.power
    values = say(lang, "board-ub-spoken", type=card.battle_type, a=a, b=b, c=c)
    return f"{card.name}, {level}, {values}, {status}"
