"""The Digimon Card Game in the editor."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, cast, get_args

from tutor.cards.catalogue import Catalogue
from tutor.cards.lists.rows import Row
from tutor.cards.search import Entry, dcg_entries
from tutor.core.dialect import SEATS
from tutor.core.errors import InputError
from tutor.dcg.definitions import Definition
from tutor.dcg.notation.cards import definition_of
from tutor.dcg.notation.positions import FILLER, MOST_IN_AN_AREA, MOST_TURNS
from tutor.dcg.terms import MEMORY_LIMIT, Phase
from tutor.dcg.view import PieceView, View
from tutor.dcg.words.cards import keyword_label, phase_name
from tutor.language.catalogue import say
from tutor.sandbox.draft import LINK, Area, Draft, Laid, Spot, Thing, Zone, loose, written_pile
from tutor.sandbox.kit import Kit, Names, Setting

IN_FORCE = ("lasting", "pending", "used")
_FIELD = Area("battle", MOST_IN_AN_AREA, True, ("suspended", "new"), ("face_down", LINK))
_PILE = Area("trash", MOST_IN_AN_AREA, is_pile=True)
AREAS = (
    _FIELD,
    _FIELD._replace(name="breeding", most=1),
    Area("hand", MOST_IN_AN_AREA),
    _PILE._replace(name="security", marks=("face_up",), has_unnamed=True),
    _PILE._replace(name="deck", has_unnamed=True),
    _PILE._replace(name="eggs"),
    _PILE,
)
_USUAL_KINDS = {"battle": {"digimon", "tamer"}, "breeding": {"egg", "digimon"}, "eggs": {"egg"}}


class DcgKit(Kit[View]):
    game = "dcg"
    filler = FILLER
    first_area = "battle"
    has_card_list = True

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._rows: Mapping[str, Row] | None = None
        self._entries: list[Entry] = []

    @staticmethod
    def area_name(area: str, lang: str) -> str:
        return say(lang, f"board-dcg-zone.{area}")

    @staticmethod
    def phase_name(phase: str, lang: str) -> str:
        return phase_name(cast(Phase, phase), lang)

    @staticmethod
    def areas(
        report: dict[str, Any], view: View, seat: int, names: Names, lang: str
    ) -> dict[str, Any]:
        side = view.sides[seat]

        def named(number: str) -> str:
            face_up = f" ({say(lang, 'sandbox-state.face_up')})" if number.endswith("!") else ""
            return names(number.removesuffix("!")) + face_up

        piles = ("hand", "security", "deck", "eggs", "trash")
        return {
            "battle": [_piece(piece, lang) for piece in side.battle],
            "breeding": [_piece(side.breeding, lang)] if side.breeding else [],
            **{pile: [*map(named, report[pile])] for pile in piles},
        }

    def read(self, position: dict[str, Any]) -> Draft:
        zones = tuple(
            {area.name: _read_zone(area, position[seat].get(area.name, [])) for area in AREAS}
            for seat in SEATS
        )
        settings = {key: value for key, value in position.items() if key not in SEATS}
        draft = Draft(self.game, settings, zones)
        for place, piece in _places(draft):
            piece.known_as = place
        return draft

    def write(self, draft: Draft) -> dict[str, Any]:
        position = {key: value for key, value in draft.settings.items() if key not in IN_FORCE}
        for seat, zones in zip(SEATS, draft.zones, strict=True):
            position[seat] = {
                name: _write_zone(zone)
                for name, zone in zones.items()
                if zone.things or zone.area.has_unnamed
            }
        return position | _still_in_force(draft)

    def settings(self, draft: Draft) -> list[Setting]:
        return [
            Setting("active", SEATS),
            Setting("phase", get_args(Phase)),
            Setting("turn", range(1, MOST_TURNS + 1)),
            Setting("memory", range(-MEMORY_LIMIT, MEMORY_LIMIT + 1)),
        ]

    def change(self, draft: Draft, key: str, value: Any) -> None:
        if key == "turn":
            for entry in (*draft.settings.get("lasting", ()), *draft.settings.get("pending", ())):
                entry["until"] += value - draft.settings["turn"]
        super().change(draft, key, value)

    def entries(self) -> list[Entry]:
        try:
            return self._entries_of(self.catalogue)
        except InputError:  # The card browser explains a damaged list, and replaces it.
            return self._entries_of(self.catalogue.without_list)

    def _entries_of(self, catalogue: Catalogue) -> list[Entry]:
        if (rows := catalogue.rows()) is not self._rows:
            self._rows, self._entries = rows, [*dcg_entries(catalogue), *_token_entries(catalogue)]
        return self._entries

    def card(self, number: str) -> Definition:
        return definition_of(self.catalogue, number)

    def level(self, number: str) -> int | None:
        card = self.card(number)
        return (card.level or 0) if card.is_digimon and not card.token else None

    def suggested(self, draft: Draft, spot: Spot, likely: Sequence[str]) -> list[Entry]:
        kinds = _USUAL_KINDS.get(spot.area, {"digimon", "tamer", "option"})
        things = [thing for zone in draft.zones[spot.seat].values() for thing in zone.things]
        sets = {thing.cards[0].number.partition("-")[0] for thing in things}
        sets = sets or {("ST1", "ST2")[spot.seat]}
        host = draft.thing(spot) if draft.zone(spot).area.stacks else None
        levels = {self.level(card.number) for card in host.stacked} if host else set()
        if levels - {None}:
            kinds = kinds | {"egg"}

        places = {number: place for place, number in enumerate(dict.fromkeys(likely))}

        def distance(entry: Entry) -> int:
            return 0 if entry.number in places else 1 + sets.isdisjoint(entry.facets["set"])

        def rank(entry: Entry) -> tuple[int, bool, bool, int]:
            level = next(map(int, entry.facets["level"]), -1)
            return distance(entry), level in levels, level == 2, places.get(entry.number, 0)

        usual = (
            entry
            for entry in self.entries()
            if kinds.intersection(entry.facets.get("kind", ()))
            and (entry.number.startswith("ST") or distance(entry) < 2)
        )
        return sorted(usual, key=rank)


def _token_entries(catalogue: Catalogue) -> list[Entry]:
    rows = catalogue.newer_rows()
    texts = (text for row in rows for text in row.texts.values() if "] Token" in text)
    names = {name for text in texts for name in re.findall(r"\[([^\[\]]+)\] Token", text)}
    numbers = {"-".join(["TOKEN", *re.findall(r"\w+", name)]): name for name in sorted(names)}
    numbers |= {one: definition_of(catalogue, one).name for one in catalogue.token_numbers}
    return [Entry(number, name, {}, f"token {name}".casefold()) for number, name in numbers.items()]


def _read_zone(area: Area, written: Any) -> Zone:
    if area.stacks:
        pieces = written if isinstance(written, list) else [written]
        return Zone(area, [_read_piece(piece) for piece in pieces])
    zone = loose(area, written, FILLER)
    for thing in zone.things:
        if thing.cards[0].number.endswith("!"):
            thing.cards[0].number, thing.marks = thing.cards[0].number[:-1], {"face_up"}
    return zone


def _read_piece(written: str | dict[str, Any]) -> Thing:
    details: dict[str, Any] = {"cards": written} if isinstance(written, str) else dict(written)
    names = details.pop("cards").split("/")
    cards = [Laid(name.strip("()"), {"face_down"} if name[0] == "(" else set()) for name in names]
    cards += [Laid(number, {LINK}) for number in details.pop("links", ())]
    return Thing(cards, {mark for mark in _FIELD.marks if details.pop(mark, False)}, details)


def _write_zone(zone: Zone) -> object:
    if zone.area.stacks:
        pieces = [_write_piece(piece) for piece in zone.things]
        return pieces if zone.area.most > 1 else pieces[0]
    numbers = [thing.cards[0].number + ("!" if thing.marks else "") for thing in zone.things]
    return written_pile(zone, numbers, FILLER)


def _write_piece(piece: Thing) -> object:
    stack = "/".join(f"({card.number})" if card.marks else card.number for card in piece.stacked)
    details = piece.details | dict.fromkeys(sorted(piece.marks), True)
    if piece.linked:
        details["links"] = [card.number for card in piece.linked]
    return {"cards": stack, **details} if details else stack


def _places(draft: Draft) -> list[tuple[str, Thing]]:
    return [
        (f"{seat} {number}", piece)
        for seat, zones in zip(SEATS, draft.zones, strict=True)
        for number, piece in enumerate(zones["battle"].things + zones["breeding"].things, 1)
    ]


def _still_in_force(draft: Draft) -> dict[str, Any]:
    """An effect follows its piece. It ends with the piece that it is on, not with its source."""
    now = {piece.known_as: place for place, piece in _places(draft)}
    kept: dict[str, Any] = {}
    for kind in IN_FORCE:
        for old in draft.settings.get(kind, ()):
            needed = old.get("of" if kind == "used" else "on")
            if needed and needed not in now:
                continue
            entry = {key: value for key, value in old.items() if key not in ("on", "of", "it")}
            entry |= {key: now[old[key]] for key in ("on", "of") if old.get(key) in now}
            if it := [now[place] for place in old.get("it", ()) if place in now]:
                entry["it"] = it
            kept.setdefault(kind, []).append(entry)
    return kept


def _piece(piece: PieceView, lang: str) -> str:
    stack = " / ".join(card.definition.name for card in piece.cards if card)
    facts = [
        "" if piece.dp is None else f"{piece.dp} DP",
        say(lang, "sandbox-state.suspended") if piece.suspended else "",
        say(lang, "sandbox-state.new") if piece.new else "",
        say(lang, "board-dcg-badge.held") if piece.is_banned("attack") else "",
        *(f"{say(lang, 'sandbox-state.link')}: {card.definition.name}" for card in piece.links),
        *dict.fromkeys(keyword_label(one.keyword) for one in piece.keywords),
    ]
    return f"{stack} ({', '.join(filter(None, facts))})" if any(facts) else stack
