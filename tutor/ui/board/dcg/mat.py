"""A step's picture: the mat, and each card in its place."""

from collections.abc import Iterator

from markupsafe import Markup

from tutor.core.steps import PlayerEvent
from tutor.dcg.events.attacks import Battled, Checked, CheckTrashed, Jamming, SecurityDigimonStays
from tutor.dcg.events.cards import Drew, Revealed, SecurityShuffled
from tutor.dcg.events.costs import MarkerMoved
from tutor.dcg.events.pieces import Hatched
from tutor.dcg.events.turns import (
    DeckedOut,
    DecksShuffled,
    EggsShuffled,
    HandReturned,
    SecurityLaid,
    TurnBegan,
    TurnEnding,
    TurnGoesOn,
)
from tutor.dcg.state import Card
from tutor.dcg.view import View
from tutor.dcg.words import trees
from tutor.ui.board.dcg import tiles, words
from tutor.ui.board.dcg.things import pieces_of, twin_number
from tutor.ui.board.rendering import render, render_once
from tutor.ui.board.scene import NOTHING, Picture, Sight, Thing

_AREA_RULES = {
    "deck": "CR 3-2",
    "eggs": "CR 3-3",
    "breeding": "CR 3-4-7",
    "hand": "CR 3-5",
    "trash": "CR 3-6",
    "security": "CR 3-7",
}
_CHECK_AND_BATTLE = (Checked, Battled, Jamming, SecurityDigimonStays)
_LIT_AREAS: dict[type, str] = {
    Drew: "deck",
    Revealed: "deck",
    Checked: "security",
    Hatched: "eggs",
    DecksShuffled: "deck",
    EggsShuffled: "eggs",
    SecurityLaid: "security",
    SecurityShuffled: "security",
    CheckTrashed: "trash",
    DeckedOut: "deck",
    HandReturned: "hand",
}


class Mat:
    def __init__(self, sight: Sight) -> None:
        self.sight, self.lang = sight, sight.lang
        self.view: View = sight.view
        self.event = sight.step.event if sight.step else None

    def picture(self) -> Picture:
        view, viewer = self.view, self.sight.viewer
        things = [thing for seat in (viewer, 1 - viewer) for thing in self._side(seat)]
        named = set(map(str, self.sight.named))
        return Picture(
            mat=self._places(),
            things=things,
            stocks={
                place: count
                for seat, side in enumerate(view.sides)
                for place, count in (
                    (f"{seat}.deck", side.deck - len(side.revealed)),
                    (f"{seat}.eggs", side.eggs),
                )
            },
            abouts=dict(self._abouts()),
            lit={one.key for one in things if one.key and {one.key, one.id} & named}
            | set(self._lit_places()),
            arrow=self._arrow,
            clash=self._arrow if isinstance(self.event, Battled) else (),
            splash=self._splash(),
        )

    def _places(self) -> Markup:
        view, sight = self.view, self.sight
        counts = tuple(
            (len(one.hand), len(one.security), one.deck, one.eggs, len(one.trash))
            for one in view.sides
        )
        near, far = view.sides[sight.viewer], view.sides[1 - sight.viewer]
        has_far = pieces_of(far) or far.revealed or view.aside or view.attack
        rows = {"hand": near.hand or near.revealed, "far": has_far}
        return render_once(
            "dcg/table.html",
            self.lang,
            viewer=sight.viewer,
            names=sight.names,
            counts=counts,
            empty_rows=tuple(name for name, cards in rows.items() if not cards),
            active=None if view.phase == "setup" else view.active,
            both_open=any(far.hand),
            memory=-view.memory if sight.viewer else view.memory,
            memory_in_words=words.memory_in_words(view, sight.names, self.lang),
            place=words.place(view, self.lang),
            waiting=len(view.waiting),
            revealed=tuple(len(one.revealed) for one in view.sides),
        )

    def _side(self, seat: int) -> Iterator[Thing]:
        view, lang, side = self.view, self.lang, self.view.sides[seat]
        for n, card in enumerate(side.hand):
            yield self._card(card, seat, "hand", n)
        for piece in pieces_of(side):
            area = "breeding" if piece is side.breeding else "battle"
            twin, owner = twin_number(view, piece), self.sight.names[seat]
            yield from tiles.stack(piece, f"{seat}.{area}", twin, view.active, owner, lang)
        yield from (self._card(card, seat, "revealed", 0) for card in side.revealed)
        yield from (self._aside(card) for card in view.aside if card.owner == seat)
        # From the bottom, so that the top card is the one that comes and goes.
        for n, card in enumerate(reversed(side.security)):
            thing = self._card(card, seat, "security", n)._replace(key="")
            if card and not side.face_up[-1 - n]:
                yield thing._replace(place="")
                thing = self._card(None, seat, "security", n)
            yield thing
        for card in side.trash:
            yield self._card(card, seat, "trash", 0)._replace(key="")

    def _card(self, card: Card | None, seat: int, area: str, n: int) -> Thing:
        place = f"{seat}.{area}"
        if card is None:
            return Thing(f"{place}.{n}", place, tiles.BACK)
        return tiles.loose(card, place, area, self.lang)

    def _aside(self, card: Card) -> Thing:
        """A card that lies in no area. A checked one is large until its battle is over."""
        attack, why, area, dp = self.view.attack, "aside", "battle", None
        if attack and card is attack.checked:
            why, dp = "checked", attack.checked_dp
            area = "spot" if isinstance(self.event, _CHECK_AND_BATTLE) else area
        return tiles.loose(card, f"{card.owner}.{area}", why, self.lang, is_tagged=True, dp=dp)

    def _abouts(self) -> Iterator[tuple[str, Markup]]:
        view, lang, names = self.view, self.lang, self.sight.names
        heading = words.memory_in_words(view, names, lang)
        yield "memory", render_once("dcg/area.html", lang, area="memory", heading=heading)
        if view.waiting:
            effects = [(one.card.name, trees.effect_text(one, lang)) for one in view.waiting]
            yield "waiting", render("dcg/area.html", lang, area="waiting", effects=effects)
        for seat, side in enumerate(view.sides):
            for area, rule in _AREA_RULES.items():
                cards = getattr(side, area) if area in ("trash", "security") else ()
                yield (
                    f"{seat}.{area}",
                    render_once(
                        "dcg/area.html",
                        lang,
                        area=area,
                        seat=seat,
                        name=names[seat],
                        rule=rule,
                        cards=tuple(filter(None, cards)),
                        dp=side.security_dp if area == "security" else 0,
                    ),
                )

    def _lit_places(self) -> Iterator[str]:
        event = self.event
        if isinstance(event, MarkerMoved | TurnEnding | TurnGoesOn):
            yield "memory"
        if area := _LIT_AREAS.get(type(event)):
            seats = (event.player,) if isinstance(event, PlayerEvent) else (0, 1)
            yield from (f"{seat}.{area}" for seat in seats)

    @property
    def _arrow(self) -> tuple[str, ...]:
        attack = self.view.attack
        if attack is None or attack.stage == "end":
            return ()
        target = attack.checked.id if attack.checked else attack.target
        return str(attack.attacker), str(target or f"{1 - self.view.active}.security")

    def _splash(self) -> Markup:
        event, view = self.event, self.view
        if isinstance(event, Battled):
            return render("dcg/splash.html", self.lang, battle=event)
        if isinstance(event, TurnBegan):
            name = self.sight.names[view.active]
            return render("dcg/splash.html", self.lang, battle=None, turn=view.turn, name=name)
        return NOTHING
