"""Ultimate Battle in the editor."""

from collections.abc import Sequence
from typing import Any

from tutor.cards.search import Entry, ultimate_entries
from tutor.core.dialect import SEATS
from tutor.core.files.documents import read_document, write_document
from tutor.language.catalogue import say
from tutor.sandbox.draft import Area, Draft, Laid, Spot, Thing, Zone, loose, written_pile
from tutor.sandbox.kit import Kit, Names, Setting
from tutor.ultimate.cards import Catalogue, Digimon, Face
from tutor.ultimate.notation.faces import MAX_VALUE, filled, look_up, read_catalogue, write_face
from tutor.ultimate.notation.positions import FILLER, MAX_SIDE, MOST_ROUNDS, PHASES, STAGES_IN
from tutor.ultimate.state import HAND_LIMIT, MOST_STEPS, SLOTS
from tutor.ultimate.teaching_set import CARDS
from tutor.ultimate.view import View

BOXES = tuple(Area(f"boxes.{n}", 1, True, ("face_down", "moved", "supported")) for n in (1, 2, 3))
PLANS = tuple(Area(f"plans.{n}", MOST_STEPS) for n in (1, 2, 3))
_SLOTS = Area("slots", SLOTS, marks=("used",))
_OTHERS = (
    Area("hand", HAND_LIMIT),
    Area("net_ocean", MAX_SIDE, is_pile=True, has_unnamed=True),
    Area("dark_area", MAX_SIDE, is_pile=True, has_unnamed=True),
    Area("support", 1),
    Area("marker", 1),
)
_FILLER = CARDS[FILLER].number


class UltimateKit(Kit[View]):
    game = "ultimate-battle"
    filler = _FILLER
    first_area = "boxes.2"

    def __init__(self, own_cards: Catalogue = CARDS) -> None:
        self._own_cards = own_cards
        self._catalogue = dict(own_cards)

    @staticmethod
    def area_name(area: str, lang: str) -> str:
        kind, _, box = area.partition(".")
        name = say(lang, "sandbox-marker" if kind == "marker" else f"board-ub-area.{kind}")
        return f"{name} {box}".strip()

    @staticmethod
    def phase_name(phase: str, lang: str) -> str:
        return say(lang, f"ub-phase-{phase}")

    @staticmethod
    def areas(
        report: dict[str, Any], view: View, seat: int, names: Names, lang: str
    ) -> dict[str, Any]:
        side = view.sides[seat]
        areas: dict[str, Any] = {"lp": str(report["lp"])}
        for box, (stack, plans) in enumerate(zip(report["boxes"], report["plans"], strict=True), 1):
            areas[f"boxes.{box}"] = " / ".join(map(names, stack.split("/"))) if stack else "–"
            areas[f"plans.{box}"] = ", ".join(map(names, plans)) or "–"
        areas["support"] = names(report["support"]) if report["support"] else "–"
        used = f" ({say(lang, 'sandbox-state.used')})"
        areas["slots"] = [
            names(slot.card.number) + used * slot.used for slot in side.slots if slot.card
        ]
        return areas | {
            pile: [*map(names, report[pile])] for pile in ("hand", "net_ocean", "dark_area")
        }

    def read(self, position: dict[str, Any]) -> Draft:
        listed = read_document(write_document(position.get("cards", [])))
        self._catalogue = {**self._own_cards, **read_catalogue(listed)}
        settings = {key: value for key, value in position.items() if key not in SEATS}
        zones = tuple(_read_side(position[seat]) for seat in SEATS)
        life = [position[seat].get("lp", position["starting_lp"]) for seat in SEATS]
        return Draft(self.game, settings, zones, life)

    def write(self, draft: Draft) -> dict[str, Any]:
        position = dict(draft.settings)
        for seat, zones, life in zip(SEATS, draft.zones, draft.life, strict=True):
            side = {"lp": life, **_write_side(zones)}
            if position["phase"] == "setup":
                ocean = zones["net_ocean"]
                side = {"deck": _numbers(ocean) + [_FILLER] * ocean.unnamed}
            position[seat] = side
        return position

    def put(self, draft: Draft, spot: Spot, number: str) -> Spot:
        card = self.card(number)
        listed = [one["number"] for one in draft.settings.get("cards", ())]
        if card.status == "own" and card.number not in listed:
            draft.settings.setdefault("cards", []).append(write_face(card))
        return super().put(draft, spot, number)

    def settings(self, draft: Draft) -> list[Setting]:
        """Setup has no table to edit, so it is offered only to a position that came in it."""
        phase = draft.settings["phase"]
        turns = [Setting("active", SEATS), Setting("stage", STAGES_IN.get(phase, ()))]
        return [
            Setting("phase", PHASES if phase == "setup" else PHASES[1:]),
            *(turns if phase in STAGES_IN else ()),
            Setting("first", SEATS),
            Setting("round", range(1, MOST_ROUNDS + 1)),
            Setting("starting_lp", range(1, MAX_VALUE + 1)),
        ]

    def change(self, draft: Draft, key: str, value: Any) -> None:
        if key == "phase":
            draft.settings["stage"] = "start"
        if key == "starting_lp":
            full = draft.settings[key]
            draft.life = [value if life == full else min(life, value) for life in draft.life]
        super().change(draft, key, value)

    def entries(self) -> list[Entry]:
        return ultimate_entries(sorted(self._catalogue.values(), key=lambda f: f.status != "own"))

    def card(self, number: str) -> Face:
        return look_up(number, self._catalogue)

    def level(self, number: str) -> int | None:
        card = self.card(number)
        return card.level if isinstance(card, Digimon) else None

    def suggested(self, draft: Draft, spot: Spot, likely: Sequence[str]) -> list[Entry]:
        kind, _, box = spot.area.partition(".")
        if kind == "slots":
            return [entry for entry in self.entries() if self.level(entry.number) is None]
        if not box and kind != "support":
            return self.entries()
        zones = draft.zones[spot.seat]
        below = zones[f"boxes.{box}"].things + zones[spot.area].things if box else []
        name = self.card(below[-1].cards[0].number).name if below else None

        def rank(entry: Entry) -> tuple[bool, int]:
            card = self.card(entry.number)
            assert isinstance(card, Digimon)
            return all(line.previous != name for line in card.lines), card.level

        return sorted((e for e in self.entries() if self.level(e.number) is not None), key=rank)


def _read_side(side: dict[str, Any]) -> dict[str, Zone]:
    side = {"net_ocean": side.get("deck"), **side}
    zones = [Zone(_SLOTS, [_read_thing(slot, "card", _SLOTS) for slot in side.get("slots", ())])]
    for area, stack in zip(BOXES, side.get("boxes", [None] * 3), strict=True):
        zones.append(Zone(area, [_read_thing(stack, "cards", area)] if stack else []))
    for area, plans in zip(PLANS, side.get("plans", [[]] * 3), strict=True):
        zones.append(loose(area, plans, _FILLER))
    for area in _OTHERS:
        cards = side.get(area.name, [])
        zones.append(loose(area, [cards] if isinstance(cards, str) else cards, _FILLER))
    return {zone.area.name: zone for zone in zones}


def _read_thing(written: str | dict[str, Any], key: str, area: Area) -> Thing:
    details: dict[str, Any] = {key: written} if isinstance(written, str) else dict(written)
    cards = [Laid(number) for number in details.pop(key).split("/")]
    return Thing(cards, {mark for mark in area.marks if details.pop(mark, False)}, details)


def _write_side(zones: dict[str, Zone]) -> dict[str, Any]:
    stacks = (next(iter(zones[area.name].things), None) for area in BOXES)
    plans = [_numbers(zones[area.name]) for area in PLANS]
    side: dict[str, Any] = {
        "boxes": [stack and _write_thing(stack, "cards") for stack in stacks],
        "plans": plans if any(plans) else None,
        "slots": [_write_thing(slot, "card") for slot in zones["slots"].things],
    }
    for area in _OTHERS:
        numbers = _numbers(zones[area.name])
        side[area.name] = written_pile(zones[area.name], numbers, _FILLER)
        if area.most == 1 and numbers:
            side[area.name] = numbers[0]
    return filled(side) | {"net_ocean": side["net_ocean"]}


def _write_thing(thing: Thing, key: str) -> object:
    cards = "/".join(card.number for card in thing.cards)
    details = filled(thing.details) | dict.fromkeys(sorted(thing.marks), True)
    return {key: cards, **details} if details else cards


def _numbers(zone: Zone) -> list[str]:
    return [thing.cards[0].number for thing in zone.things]
