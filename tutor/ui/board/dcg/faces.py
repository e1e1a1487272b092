"""A card's face as SVG. It needs no stylesheet, and is as wide as its parent."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

from tutor.dcg.definitions import Definition
from tutor.pictures.tiles import COLOURS, ink_on
from tutor.ui.board.creatures import INK, creature, emblem, person

_HUES = {"red": 15, "blue": 205, "yellow": 40, "green": 110, "purple": 280}
_SKIES = {
    "red": "#ffdcd0",
    "blue": "#d0ecff",
    "yellow": "#fff6cf",
    "green": "#d6f7d4",
    "black": "#d5d9e8",
    "purple": "#eadbff",
    "white": "#fff",
}
_RAYS = "M50 60L22 4h16zL62 4h16zL96 26v16zL96 68v18zL4 68v18zL4 26v16z"
_HILL = "M4 98V84q46-16 92 0v14z"
_LINE_LETTERS = 10


@lru_cache(maxsize=1024)
def face(card: Definition) -> Markup:
    """Decorative: whatever holds it gives the card's name to screen readers."""
    colours = card.colors or ("white",)
    frame, ink = COLOURS[colours[0]][0], ink_on(colours[0]) or INK
    stripes = "".join(
        f'<path d="M92 2q6 0 6 6v124q0 6-6 6H{2 + 96 * n // len(colours)}V2z" '
        f'fill="{COLOURS[colour][0]}"/>'
        for n, colour in enumerate(colours)
        if n
    )
    symbols = "".join(COLOURS[colour][1] for colour in card.colors)
    rank = f"Lv.{card.level}" if card.level else card.kinds[0].capitalize()
    scenery = _RAYS if (card.level or 6) >= 5 else _HILL
    plate = f'<path d="M4 121h92v14H4z" fill="{frame}"/>' if stripes else ""
    return Markup(
        '<svg class="dt-face" viewBox="0 0 100 140" aria-hidden="true" font-weight="800" '
        f'text-anchor="middle" fill="{INK}">'
        f'<rect x="1" y="1" width="98" height="138" rx="8" fill="{frame}" stroke="{INK}" '
        f'stroke-width="2"/>{stripes}{plate}'
        f'<rect x="4" y="4" width="92" height="100" rx="5" fill="{_SKIES[colours[0]]}"/>'
        f'<path d="{scenery}" fill="{frame}" fill-opacity=".25"/>'
        f'<g transform="translate(7 {9 if card.is_digimon else 8})scale(.86)">{_art(card)}</g>'
        f'<path d="M4 93h92v28H4z" fill="#fff"/>{_name(card.name)}'
        f'<g fill="{ink}" font-size="14"><text x="7" y="134.5" text-anchor="start">{rank}</text>'
        f'<text x="93" y="134.5" text-anchor="end">{symbols}</text></g>'
        f"{_cost(card)}{_digivolution_cost(card)}{_dp(card)}</svg>"
    )


def _art(card: Definition) -> Markup:
    hue = _HUES.get(card.colors[0]) if card.colors else None
    if card.is_digimon:
        stage = min(max((card.level or 4) - 2, 0), 4)
        return creature(card.name, stage, card.traits, hue)
    return person(card.name) if "tamer" in card.kinds else emblem(card.name, hue)


def _cost(card: Definition) -> str:
    if card.cost is None:
        return ""
    hidable = ' class="dt-face-digimon-cost"' if card.dp is not None else ""
    size = 19 if card.cost < 10 else 15
    return (
        f'<g{hidable}><circle cx="15" cy="15" r="13" stroke="#fff" stroke-width="2"/>'
        f'<text x="15" y="{15 + size * 0.36:g}" font-size="{size}" fill="#fff">{card.cost}</text>'
        "</g>"
    )


def _digivolution_cost(card: Definition) -> str:
    costs = [way.cost for way in card.requirements if isinstance(way.cost, int)]
    if not costs:
        return ""
    return (
        f'<path d="M13 30l10 9v15H3V39z" fill="#fff" stroke="{INK}" stroke-width="2"/>'
        f'<text x="13" y="51" font-size="15">{costs[0]}</text>'
    )


def _dp(card: Definition) -> str:
    if card.dp is None:
        return ""
    return (
        '<g class="dt-face-dp">'
        '<rect x="40" y="2" width="58" height="18" rx="7"/>'
        f'<text x="69" y="16.5" font-size="15" fill="#fff">{card.dp}</text></g>'
    )


def _name(name: str) -> str:
    lines = _two_lines(name)
    size, top = (15, 112.5) if len(lines) == 1 else (13.5, 105)
    return "".join(
        f'<text x="50" y="{top + 13 * n}" font-size="{size}"'
        + (' textLength="88" lengthAdjust="spacingAndGlyphs"' if len(line) * size > 119 else "")
        + f">{escape(line)}</text>"
        for n, line in enumerate(lines)
    )


def _two_lines(name: str) -> list[str]:
    """Broken at the space or inner capital that is nearest to the middle."""
    breaks = [found.start() for found in re.finditer(r" |(?<=[a-z])[A-Z]", name)]
    if len(name) <= _LINE_LETTERS or not breaks:
        return [name]
    at = min(breaks, key=lambda place: abs(2 * place - len(name)))
    return [name[:at], name[at:].strip()]
